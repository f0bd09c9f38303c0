package review

import (
	"context"

	"trolls/sim"
	"trolls/sim/list"
	"trolls/solve/internal/work"
)

// A Solver plans a game in about so many steps. It must be safe
// to call from many goroutines, and must not depend on their order.
type Solver func(ctx context.Context, game sim.Game, steps int64) Solution

// A Solution is a plan for a game, with what is known of the best score.
type Solution struct {
	sim.Bounds
	Moves  []sim.Move
	Prices *sim.Prices // may be nil
	Used   int64       // steps
}

// Work bounds a review, in the solver's steps.
type Work struct {
	Start    int64 // for the position before move 1, on top of the rest
	Position int64 // for a first look at any other
	Split    int64 // in all, after which ranges stay as they are
	Prove    int64 // in all, after which unproven positions get no second look
	// Overhead is charged for each position, beyond the steps that the solver counts.
	Overhead int64
}

// A Job is a play to review.
type Job struct {
	Play     *sim.Replay
	Solve    Solver
	Work     Work
	Workers  int                   // the result is the same for any number
	Progress func(done, total int) // may be nil
}

// Run reviews the play. It fails if ctx ends, or if a play beats a ceiling.
func (j Job) Run(ctx context.Context) (*sim.Review, error) {
	s := &search{Job: j, curve: newCurve(j.Play)}
	if err := s.run(ctx); err != nil {
		return nil, err
	}
	r := &sim.Review{Play: j.Play, Best: j.Play, Prices: s.prices}
	r.Curve = list.Map(s.known(), (*position).outlook)
	r.Losses = list.Map(s.spans(span.falls), span.loss)
	r.Mistakes = s.mistakes(r.Losses)
	err := work.Each(ctx, j.Workers, len(r.Mistakes), func(i int) error { return s.explain(&r.Mistakes[i]) })
	if err == nil && len(r.Losses) > 0 {
		r.Best, err = sim.NewReplay(j.Play.Game(), s.bestFrom(0))
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}
