// Package study is the way from a game to its replay: Make solves the game or reviews a play
// of it, and Study.Write puts the result in a folder or a file.
//
// The commands, the app and the judge reach the solver only through this package.
package study

import (
	"context"
	"reflect"

	"trolls/sim"
	"trolls/site/pages"
	"trolls/solve"
)

// Options say how hard to look. The zero value will do.
type Options struct {
	Effort    int
	NoReview  bool                  // Make does not look for the mistakes of given moves
	Reviewing func(done, total int) // may be nil
}

// Plan returns the solver's moves and bounds. If ctx ends first, it returns the best so far.
func Plan(ctx context.Context, game sim.Game, o Options) solve.Plan {
	return solve.Solve(ctx, game, solve.Options{Effort: o.Effort})
}

// Review finds where a play lost its points. If ctx ends first, it returns the error.
func Review(ctx context.Context, play *sim.Replay, o Options) (*sim.Review, error) {
	return solve.Review(ctx, play, solve.ReviewOptions{Effort: o.Effort, Progress: o.Reviewing})
}

// A Study is a play, and what is known of how good it is.
type Study struct {
	Shown  *sim.Replay
	Bounds sim.Bounds  // its score, and the ceiling
	Prices *sim.Prices // of the game, if it has any
	Fault  error       // why no ceiling is claimed, if its proof is at fault
	Review *sim.Review // of given moves
	Solver *sim.Replay // our play, if it is not the one shown
}

// Solve returns the study of the solver's play. If ctx ends first, it returns the error.
func Solve(ctx context.Context, game sim.Game, o Options) (*Study, error) {
	plan := Plan(ctx, game, o)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	ours, err := sim.NewReplay(game, plan.Moves)
	return &Study{Shown: ours, Bounds: plan.Bounds(), Prices: plan.Prices, Fault: plan.Fault}, err
}

// Make returns the study of the given moves or, if they are nil, of the solver's.
func Make(ctx context.Context, game sim.Game, given *sim.Replay, o Options) (*Study, error) {
	if given == nil {
		return Solve(ctx, game, o)
	}
	s := &Study{Shown: given}
	if o.NoReview {
		solved, err := Solve(ctx, game, o)
		if err != nil {
			return nil, err
		}
		s.Solver, s.Bounds, s.Prices, s.Fault = solved.Shown, solved.Bounds, solved.Prices, solved.Fault
	} else {
		review, err := Review(ctx, given, o)
		if err != nil {
			return nil, err
		}
		s.Solver, s.Bounds, s.Prices, s.Review = review.Best, review.Bounds(), review.Prices, review
	}
	if reflect.DeepEqual(given.Moves(), s.Solver.Moves()) {
		s.Solver = nil
	}
	s.Bounds.Score = given.Score()
	if fault := s.Bounds.Check(); fault != nil {
		s.Bounds, s.Prices, s.Fault = sim.Bounds{Score: given.Score()}, nil, fault
	}
	return s, nil
}

// Apply returns a replay's options, with what the study found.
func (s *Study) Apply(o pages.Options) pages.Options {
	o.Review, o.Solver = s.Review, s.Solver
	o.Ceiling, o.Prices = s.Bounds.Ceiling, s.Prices
	return o
}
