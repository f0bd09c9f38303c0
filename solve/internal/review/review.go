package review

import (
	"context"

	"trolls/sim"
	"trolls/solve/internal/work"
)

// A Solver plans a game in about so many steps, and says how many it took. It
// must be safe to call from many goroutines, and must not depend on their order.
type Solver func(ctx context.Context, game sim.Game, steps int64) (moves []sim.Move, best sim.Bounds, used int64)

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
	r := &sim.Review{Play: j.Play, Best: j.Play, Curve: s.curve.outlooks(), Losses: s.curve.losses()}
	r.Mistakes = s.curve.mistakes(r.Losses)
	err := work.Each(ctx, j.Workers, len(r.Mistakes), func(i int) error { return s.curve.explain(&r.Mistakes[i]) })
	if err == nil && len(r.Losses) > 0 {
		r.Best, err = sim.NewReplay(j.Play.Game(), s.curve.bestFrom(0))
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}
