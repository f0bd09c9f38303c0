// Package solve finds the best play of a game, and proves how good it is.
package solve

import (
	"context"

	"trolls/sim"
	"trolls/solve/internal/schedule"
)

// Options tune a search. The zero value is the contest's setting.
type Options struct {
	// Effort multiplies the work that the search may do. Below 1 it counts as 1.
	Effort int
}

// A Plan is a way to play a game, with what is known of its quality.
type Plan struct {
	Moves []sim.Move // exactly the game's budget of them
	Score int        // as the simulator counts it
	// Ceiling is a score that no play can beat. It is known only if HasCeiling:
	// a board that starts with equal neighbours has none.
	Ceiling    int
	HasCeiling bool
}

// Optimal reports whether it is proven that no play scores more.
func (p Plan) Optimal() bool { return p.HasCeiling && p.Score == p.Ceiling }

// Solve plans a game. The same game and options always give the same plan. If
// ctx ends first, Solve soon returns the best whole plan so far.
func Solve(ctx context.Context, game sim.Game, options Options) Plan {
	steps := allowance(game, options.Effort)
	if len(game.Board.EqualNeighbours(1)) > 0 {
		return solveLevel(ctx, game, steps)
	}
	s := newSearch(ctx, game, steps)
	s.run()
	plan := Plan{Ceiling: s.ceiling, HasCeiling: true}
	plan.Moves, plan.Score = schedule.Finish(game, s.moves())
	return plan
}
