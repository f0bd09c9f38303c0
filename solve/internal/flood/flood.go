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

// A Style bends the greedy rule, gain per move, since no one rule suits every board.
type Style struct {
	Patience int64 // 256ths of a move added to each cost, which favours large floods
	Care     int64 // and to that of a flood whose moving tower cuts its own plateau
	Noise    int64 // the most that a tile's worth is raised at random, in 256ths
	// Borrow, unless 0, is the gain per move for which a tower leaves a plateau that
	// is about to fall, to set off a neighbour first. Afterwards that would cost more.
	Borrow int64
	Seed   uint64
}

// A trigger sends one tower, or an empty tile, to the height of a neighbour. A
// tower that is level with it already steps away and back.
type trigger struct {
	tile       star.Tile
	height     int32
	plateau    int32 // the largest that it fells
	gain, cost int64
	worth      int64
}

func (a trigger) beats(b trigger) bool {
	return a.worth > b.worth || a.worth == b.worth && a.tile < b.tile
}

// Greedy returns floods that can be played one after another within the budget.
// It stops early only if the meter's context ends.
func Greedy(meter *work.Meter, f *star.Field, budget int, style Style) []Flood {
	l := newLand(meter, f, style)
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
			play := func(t trigger) {
				floods, left = append(floods, l.play(t)), left-t.cost
				l.requeue(&waiting, left)
			}
			for _, t := range l.lenders(now) {
				if early, ok := l.borrow(t, now, left-now.cost); ok {
					play(early)
				}
			}
			if now, ok := l.measure(now.tile, now.height); ok {
				play(now)
			}
		}
	}
	return floods
}

// lenders returns the towers of the largest plateau that a trigger is about to fell, if the style borrows.
func (l *land) lenders(next trigger) (towers []star.Tile) {
	for _, u := range l.Around(next.tile) {
		if l.Borrow == 0 || next.plateau == 0 || l.plateau[u] != next.plateau {
			continue
		}
		l.spread(u, func(t star.Tile) bool {
			fresh := l.plateau[t] != 0
			if fresh {
				l.plateau[t], towers = 0, append(towers, t)
			}
			return fresh
		})
	}
	for _, t := range towers {
		l.plateau[t] = next.plateau
	}
	return towers
}

// borrow returns a trigger on a lender that pays, and leaves the next one whole but for that tower.
func (l *land) borrow(t star.Tile, next trigger, budget int64) (best trigger, ok bool) {
	l.meter.Charge(stepsPerTile)
	around := l.Around(t)
	if t == next.tile || star.Has(around[:], next.tile) || l.cuts(t) {
		return best, false
	}
	for _, u := range around {
		if l.plateau[u] != 0 && l.plateau[u] == l.plateau[next.tile] && l.Heights[u] != next.height {
			return best, false // it could fell the next one's own tower
		}
	}
	for _, u := range around {
		if h := l.Heights[u]; h > 0 && h != next.height {
			found, playable := l.measure(t, h)
			if playable && found.cost <= budget && found.gain-int64(next.height) >= l.Borrow*found.cost && found.gain > best.gain {
				best = found
			}
		}
	}
	return best, best.gain > 0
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

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].beats(q[j]) }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(t any)        { *q = append(*q, t.(trigger)) }

func (q *queue) Pop() any {
	t := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return t
}
