package pack

import (
	"math/bits"
)

// A graph links the variables that share a way. The variables are the
// towers, and after them the bans.
type graph struct {
	scopes [][]int32 // the variables of each way
	later  [][]int32 // of each variable, its neighbours when it is eliminated
	order  []int32   // of elimination
	turn   []int32   // each variable's place in order, counted from 1
	// bit is each variable's place in a mask. Variables that are ever in one
	// table have different bits, so that masks need no translation.
	bit []uint8

	lists slab[int32]
	seen  []int32
	stamp int32
}

func newGraph(p *Problem) *graph {
	n := len(p.Prices) + len(p.Bans)
	g := &graph{
		scopes: make([][]int32, len(p.Ways)), later: make([][]int32, n),
		turn: make([]int32, n), bit: make([]uint8, n), seen: make([]int32, n),
	}
	for i, way := range p.Ways {
		g.scopes[i] = g.lists.take(len(way.Covers) + len(way.Needs))
		copy(g.scopes[i][copy(g.scopes[i], way.Covers):], way.Needs)
	}
	for b, ban := range p.Bans {
		for _, i := range ban {
			g.scopes[i] = append(g.scopes[i], int32(len(p.Prices)+b))
		}
	}
	g.connect()
	return g
}

// connect lists the neighbours of each variable.
func (g *graph) connect() {
	first := make([]int32, len(g.later)+2) // ways[first[v]:first[v+1]] mention v
	for _, scope := range g.scopes {
		for _, v := range scope {
			first[v+2]++
		}
	}
	for v := range g.later {
		first[v+2] += first[v+1]
	}
	ways := make([]int32, first[len(first)-1])
	for i, scope := range g.scopes {
		for _, v := range scope {
			ways[first[v+1]] = int32(i)
			first[v+1]++
		}
	}
	var list []int32
	for v := range g.later {
		g.stamp++
		g.seen[v], list = g.stamp, list[:0]
		for _, i := range ways[first[v]:first[v+1]] {
			for _, u := range g.scopes[i] {
				if g.seen[u] != g.stamp {
					g.seen[u], list = g.stamp, append(list, u)
				}
			}
		}
		g.later[v] = g.lists.copyOf(list)
	}
}

// link adds others to the neighbours of v, and takes gone away.
func (g *graph) link(v int32, others []int32, gone int32) {
	g.stamp++
	g.seen[v], g.seen[gone] = g.stamp, g.stamp
	list := g.later[v][:0]
	for _, u := range g.later[v] {
		g.seen[u] = g.stamp
		if u != gone {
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
// bits. It reports whether there were enough.
func (g *graph) eliminate(work *int64) bool {
	var queue degreeQueue
	for v := len(g.later) - 1; v >= 0; v-- {
		queue.push(int32(v), len(g.later[v]))
	}
	for len(g.order) < len(g.later) {
		v, degree := queue.pop()
		if degree == maskBits {
			return false
		}
		if g.turn[v] > 0 || degree != len(g.later[v]) {
			continue
		}
		g.order = append(g.order, v)
		g.turn[v] = int32(len(g.order))
		for _, u := range g.later[v] {
			g.link(u, g.later[v], v)
			queue.push(u, len(g.later[u]))
			*work += linkWork + 2*int64(len(g.later[u]))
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

const maskBits = 64

// A degreeQueue holds variables by their number of neighbours. An entry goes
// stale when that changes, and is skipped when it comes up.
type degreeQueue [maskBits][]int32

func (q *degreeQueue) push(v int32, degree int) {
	if degree < maskBits {
		q[degree] = append(q[degree], v)
	}
}

// pop returns maskBits as the degree if no variable has a lower one.
func (q *degreeQueue) pop() (v int32, degree int) {
	for degree := range q {
		if n := len(q[degree]); n > 0 {
			v, q[degree] = q[degree][n-1], q[degree][:n-1]
			return v, degree
		}
	}
	return 0, maskBits
}
