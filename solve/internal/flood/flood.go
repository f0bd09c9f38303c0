// Package flood plays a board with plateaus greedily. A plateau, a joined group
// of level towers, falls as a whole when a move lands on its height beside it.
//
// Unlike a packing, it follows the board as it changes, so it can cut plateaus
// and fell the pieces, and takes any size of them. It proves nothing.
package flood

import (
	"container/heap"

	"trolls/sim"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

// A Flood is the moves of one tower that bring down its neighbours and their plateaus.
type Flood struct {
	Moves  []sim.Move
	Gain   int
	Towers int
}

// care, in 256ths of a move, is added up to twice to the cost of a flood whose moving tower cuts its own plateau.
const care = 128

// A trigger sends one tower, or an empty tile, to the height of a neighbour. A
// tower that is level with it already steps away and back.
type trigger struct {
	tile       star.Tile
	height     int32
	plateau    int32 // the largest that it fells
	gain, cost int64
	worth      int64
}

// Greedy returns floods that can be played one after another within the budget.
// No one rule suits every board, so each seed but 0 bends it a little.
// It stops early only if the meter's context ends.
func Greedy(meter *work.Meter, f *star.Field, budget int, seed uint64) []Flood {
	l := newLand(meter, f, seed)
	var floods []Flood
	var waiting queue
	for left := int64(budget); left > 0 && meter.Context.Err() == nil; {
		if len(waiting) == 0 {
			waiting = l.scan(left)
			if len(waiting) == 0 {
				break
			}
		}
		meter.Charge(stepsPerTrigger)
		queued := heap.Pop(&waiting).(trigger)
		switch now := l.best(queued.tile, left); {
		case now.worth == 0:
		case now.worth < queued.worth: // earlier floods have taken some of its gain
			heap.Push(&waiting, now)
		default:
			floods, left = append(floods, l.play(now)), left-now.cost
			l.requeue(&waiting, left)
		}
	}
	return floods
}

// requeue adds the triggers that the last flood may have freed: on its shore, and on the towers beside it.
func (l *land) requeue(waiting *queue, budget int64) {
	best := map[int32]int64{} // the most worth that has been added, by plateau
	add := func(t star.Tile) {
		l.meter.Charge(stepsPerTile)
		// A long shore has thousands of triggers for one plateau, and only one can be played.
		if found := l.best(t, budget); found.worth > best[found.plateau] {
			l.meter.Charge(stepsPerTrigger / 2)
			heap.Push(waiting, found)
			if found.plateau != 0 && l.sizes[found.plateau] > star.MaxPlateau {
				best[found.plateau] = found.worth
			}
		}
	}
	for _, t := range l.fallen {
		for _, u := range l.Around(t) {
			if l.Heights[u] > 0 {
				add(u)
			}
		}
	}
	for _, t := range l.fallen {
		if a := l.Around(t); l.Heights[a[0]]|l.Heights[a[1]]|l.Heights[a[2]]|l.Heights[a[3]] != 0 {
			add(t)
		}
	}
}

// A queue is a heap of triggers, the richest on top.
type queue []trigger

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(t any)   { *q = append(*q, t.(trigger)) }

func (q queue) Less(i, j int) bool {
	return q[i].worth > q[j].worth || q[i].worth == q[j].worth && q[i].tile < q[j].tile
}

func (q *queue) Pop() any {
	t := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return t
}
