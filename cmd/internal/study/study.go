// Package study solves a game, or reviews a play of it, for a replay to show.
package study

import (
	"context"
	"reflect"

	"trolls/sim"
	"trolls/site"
	"trolls/solve"
)

// A Study is a play, and what is known of how good it is.
type Study struct {
	Shown  *sim.Replay
	Bounds sim.Bounds  // its score, and the ceiling
	Fault  error       // why no ceiling is claimed, if its proof is at fault
	Review *sim.Review // of given moves
	Solver *sim.Replay // our play, if it is not the one shown

	Misreading sim.Misreading
}

// Options say how hard to look. The zero value will do.
type Options struct {
	Effort    int
	NoReview  bool
	Reviewing func(done, total int)
}

// Make reviews the given moves. If they are nil, it finds the solver's.
func Make(ctx context.Context, game sim.Game, given *sim.Replay, o Options) (s *Study, err error) {
	if given != nil && !o.NoReview {
		s, err = review(ctx, given, o)
	} else {
		s, err = solved(ctx, game, o)
	}
	if err != nil {
		return nil, err
	}
	if s.Shown = given; given == nil {
		s.Shown = s.Solver
	}
	if reflect.DeepEqual(s.Shown.Moves(), s.Solver.Moves()) {
		s.Solver = nil
	}
	s.Bounds.Score = s.Shown.Score()
	if fault := s.Bounds.Check(); fault != nil {
		s.Bounds.HasCeiling, s.Fault = false, fault
	}
	return s, nil
}

func review(ctx context.Context, given *sim.Replay, o Options) (*Study, error) {
	r, err := solve.Review(ctx, given, solve.ReviewOptions{Effort: o.Effort, Progress: o.Reviewing})
	if err != nil {
		return nil, err
	}
	return &Study{Bounds: r.Bounds(), Review: r, Solver: r.Best, Misreading: r.Misreading()}, nil
}

func solved(ctx context.Context, game sim.Game, o Options) (*Study, error) {
	plan := solve.Solve(ctx, game, solve.Options{Effort: o.Effort})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	ours, err := sim.NewReplay(game, plan.Moves)
	return &Study{Bounds: plan.Bounds(), Fault: plan.Fault, Solver: ours}, err
}

// Apply returns a replay's options, with what the study found.
func (s *Study) Apply(o site.Options) site.Options {
	o.Review, o.Solver, o.Ceiling, o.HasCeiling = s.Review, s.Solver, s.Bounds.Ceiling, s.Bounds.HasCeiling
	return o
}
