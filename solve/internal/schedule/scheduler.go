// Package schedule turns a choice of ways into moves: it finds an order in
// which no tower runs into another, or the ways that have none.
package schedule

import (
	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

// A Run is a tower's moves from one height to another.
type Run struct {
	Tile     star.Tile
	From, To int32
}

// A Script is a legal play, without its spare moves.
type Script struct {
	Runs       []Run
	Played     []int // indices of the ways, in the order of their collapses
	Gain, Cost int
}

// Profit returns what the script gains beyond spare moves, which earn 1 each.
func (s Script) Profit() int { return s.Gain - s.Cost }

// A Scheduler rehearses scripts on its own copy of the heights, one at a time.
type Scheduler struct {
	meter  *work.Meter
	field  *star.Field
	now    []int32 // heights
	owner  []int32 // by tile, the waiting way that covers it, counted from 1
	budget int

	ways   []*star.Way
	script Script
	undo   []Run       // every change to now, collapses included
	felled []star.Tile // of the star being tried
	fallen []star.Tile // scratch for fell
}

// NewScheduler returns a scheduler for scripts of at most budget moves.
func NewScheduler(meter *work.Meter, f *star.Field, budget int) *Scheduler {
	return &Scheduler{
		meter: meter, field: f, budget: budget,
		now: list.Clone(f.Heights), owner: make([]int32, len(f.Heights)),
	}
}

// rewind goes back to an earlier script, at which there had been so many changes.
func (s *Scheduler) rewind(script Script, changes int) {
	for i := len(s.undo) - 1; i >= changes; i-- {
		s.now[s.undo[i].Tile] = s.undo[i].From
	}
	s.script, s.undo = script, s.undo[:changes]
}

func (s *Scheduler) set(t star.Tile, height int32) {
	s.undo = append(s.undo, Run{t, s.now[t], height})
	s.script.Gain += int(s.now[t] - height)
	s.now[t] = height
}

func (s *Scheduler) move(t star.Tile, height int32) {
	if height != s.now[t] {
		s.script.Runs = append(s.script.Runs, Run{t, s.now[t], height})
		s.script.Cost += int(num.Abs(height - s.now[t]))
		s.set(t, height)
	}
}

// fell empties t and every tower joined to it at its height. Those reach beyond
// its star only on a board that starts with equal neighbours.
func (s *Scheduler) fell(t star.Tile) {
	s.fallen = s.field.Joined(s.now, t, s.fallen[:0])
	for _, u := range s.fallen {
		s.set(u, 0)
	}
}
