package pack

import (
	"container/heap"
	"math/bits"
)

// A graph links the variables that share an item. The variables are the
// towers, and after them the bans.
type graph struct {
	scopes [][]int32 // the variables of each item
	later  [][]int32 // of each variable, its neighbours when it is eliminated
	order  []int32   // of elimination
	turn   []int32   // each variable's place in order
	// bit is each variable's place in a mask. Variables that are ever in one
	// table have different bits, so that masks need no translation.
	bit []uint8

	seen  []int32
	stamp int32
}

func newGraph(p *Problem) *graph {
	n := len(p.Idle) + len(p.Bans)
	g := &graph{
		scopes: make([][]int32, len(p.Items)), later: make([][]int32, n),
		turn: make([]int32, n), bit: make([]uint8, n), seen: make([]int32, n),
	}
	for i, item := range p.Items {
		g.scopes[i] = append(item.Covers[:len(item.Covers):len(item.Covers)], item.Needs...)
	}
	for b, ban := range p.Bans {
		for _, i := range ban {
			g.scopes[i] = append(g.scopes[i], int32(len(p.Idle)+b))
		}
	}
	for _, scope := range g.scopes {
		for _, v := range scope {
			g.link(v, scope, v)
		}
	}
	return g
}

// link adds others to the neighbours of v, and takes gone away.
func (g *graph) link(v int32, others []int32, gone int32) {
	g.stamp++
	g.seen[v], g.seen[gone] = g.stamp, g.stamp
	list := g.later[v][:0]
	for _, u := range g.later[v] {
		if g.seen[u] = g.stamp; u != gone {
			list = append(list, u)
		}
	}
	for _, u := range others {
		if g.seen[u] != g.stamp {
			list = append(list, u)
		}
	}
	g.later[v] = list
}

// eliminate orders the variables, fewest neighbours first, and gives them
// bits. It reports whether 64 were enough.
func (g *graph) eliminate(work *int64) bool {
	queue := make(degreeQueue, len(g.later))
	for v := range queue {
		queue[v] = g.entry(int32(v))
	}
	heap.Init(&queue)
	done := make([]bool, len(g.later))
	for len(g.order) < len(g.later) {
		entry := queue.pop()
		v := int32(entry)
		if done[v] || entry != g.entry(v) {
			continue
		}
		if len(g.later[v]) >= 64 {
			return false
		}
		done[v], g.turn[v], g.order = true, int32(len(g.order)), append(g.order, v)
		for _, u := range g.later[v] {
			g.link(u, g.later[v], v)
			queue.push(g.entry(u))
			*work += linkWork + int64(len(g.later[u]))
		}
	}
	g.colour()
	return true
}

func (g *graph) colour() {
	for i := len(g.order) - 1; i >= 0; i-- {
		v := g.order[i]
		var used uint64
		for _, u := range g.later[v] {
			used |= g.mask(u)
		}
		g.bit[v] = uint8(bits.TrailingZeros64(^used))
	}
}

func (g *graph) mask(variables ...int32) (m uint64) {
	for _, v := range variables {
		m |= 1 << g.bit[v]
	}
	return m
}

// firstOf returns the first to be eliminated of the variables that are in scope.
func (g *graph) firstOf(scope uint64, variables []int32) int32 {
	first := int32(-1)
	for _, v := range variables {
		if scope&g.mask(v) != 0 && (first < 0 || g.turn[v] < g.turn[first]) {
			first = v
		}
	}
	return first
}

// entry packs a variable under its degree.
func (g *graph) entry(v int32) int64 { return int64(len(g.later[v]))<<32 | int64(v) }

// A degreeQueue is a heap of entries. Stale ones are skipped when they come up.
type degreeQueue []int64

func (q degreeQueue) Len() int           { return len(q) }
func (q degreeQueue) Less(i, j int) bool { return q[i] < q[j] }
func (q degreeQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }

// Push and Pop pass no values, which would be allocated: push and pop do.
func (q *degreeQueue) Push(any) {}
func (q *degreeQueue) Pop() any { return nil }

func (q *degreeQueue) push(entry int64) {
	*q = append(*q, entry)
	heap.Push(q, nil)
}

func (q *degreeQueue) pop() int64 {
	heap.Pop(q)
	last := len(*q) - 1
	entry := (*q)[last]
	*q = (*q)[:last]
	return entry
}
