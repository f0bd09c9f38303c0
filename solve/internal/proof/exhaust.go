package proof

import (
	"trolls/sim"
	"trolls/sim/num"
	"trolls/solve/internal/star"
)

// Every play of a game up to this size can be tried.
const (
	smallSize, smallBudget = 4, 6

	stepsPerPosition = 250
)

// A position is a small field's heights.
type position [(smallSize + 2) * (smallSize + 2)]int32

type exhaustion struct {
	*Proof
	towers []star.Tile
	seen   map[position]int32 // the most moves that were left there
	line   []sim.Move
	fallen []star.Tile

	best  []sim.Move
	score int
}

// Small reports whether Exhaust may be called.
func (p *Proof) Small() bool { return p.field.Size() <= smallSize && p.budget <= smallBudget }

// Exhaust tries every play, and lowers the ceiling to the best. It returns that play's moves, less any spare ones at its end.
func (p *Proof) Exhaust() []sim.Move {
	e := exhaustion{Proof: p, seen: map[position]int32{}}
	p.field.Each(p.meter.Context, func(t star.Tile) { e.towers = append(e.towers, t) })
	var start position
	copy(start[:], p.field.Heights)
	e.explore(&start, 0, p.budget)
	if p.meter.Context.Err() == nil {
		p.ceiling.lowerTo(e.score)
	}
	return e.best
}

// explore leaves the position as it found it.
func (e *exhaustion) explore(at *position, score int, left int32) {
	if score > e.score {
		e.score, e.best = score, append(e.best[:0], e.line...)
	}
	if left == 0 || left > 1 && (e.seen[*at] >= left || e.score >= e.Ceiling() || e.meter.Context.Err() != nil) {
		return
	}
	if left > 1 { // the last move is quicker to try than to look up
		e.seen[*at] = left
	}
	e.meter.Charge(stepsPerPosition)
	for _, t := range e.towers {
		for from, to := at[t], num.Abs(at[t]-1); to <= from+1; to += 2 {
			around := e.field.Around(t)
			falls := to > 0 && (at[around[0]] == to || at[around[1]] == to || at[around[2]] == to || at[around[3]] == to)
			if left == 1 && !falls && score < e.score {
				continue
			}
			start := len(e.fallen)
			if at[t] = to; falls {
				e.fallen = e.field.Fell(at[:], t, e.fallen)
			}
			e.line = e.field.Moves(e.line, t, from, to)
			e.explore(at, score+int(from-to)+int(to)*(len(e.fallen)-start), left-1)
			for _, u := range e.fallen[start:] {
				at[u] = to
			}
			at[t], e.fallen, e.line = from, e.fallen[:start], e.line[:len(e.line)-1]
		}
	}
}
