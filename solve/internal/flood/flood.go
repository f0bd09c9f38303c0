// Package flood plays the collapses that only a board with equal neighbours
// has. There a plateau, a joined group of level towers, falls as a whole when
// a move lands on its height beside it.
//
// The choice is greedy, by gain per move, and proves nothing.
package flood

import (
	"container/heap"
	"context"

	"trolls/sim"
	"trolls/solve/internal/star"
)

// A Flood is the moves that bring down one or more plateaus.
type Flood struct {
	Moves []sim.Move
	Gain  int
}

// A trigger sends one tower, or an empty tile, to the height of a plateau. A
// tower of the plateau itself steps away and back.
type trigger struct {
	tile   star.Tile
	height int32
	gain   int64
	cost   int64
}

func (a trigger) beats(b trigger) bool {
	if x, y := a.gain*b.cost, b.gain*a.cost; x != y {
		return x > y
	}
	return a.tile < b.tile || a.tile == b.tile && a.height < b.height
}

// Greedy returns floods that can be played one after another within the budget,
// the richest first.
func Greedy(ctx context.Context, game sim.Game) []Flood {
	l := newLand(game.Board)
	queue := l.triggers(ctx, game.Budget)
	var floods []Flood
	for left := int64(game.Budget); len(queue) > 0 && left > 0 && ctx.Err() == nil; {
		t := heap.Pop(&queue).(trigger)
		now, ok := l.measure(t.tile, t.height)
		switch {
		case !ok || now.cost > left:
		case t.beats(now): // earlier floods have taken some of its gain
			heap.Push(&queue, now)
		default:
			floods = append(floods, l.play(now))
			left -= now.cost
		}
	}
	return floods
}

// A queue is a heap of triggers, the richest on top.
type queue []trigger

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].beats(q[j]) }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(t any)        { *q = append(*q, t.(trigger)) }

func (q *queue) Pop() any {
	t := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return t
}
