// Package solve looks for the best play of a game, and proves a ceiling on the score:
//
//	plan := solve.Solve(ctx, game, solve.Options{})
//
// Review finds where another play lost its points.
//
// # Inside
//
// A tower can never pass a standing neighbour, so every collapse is a star: a
// centre that moves last, and leaves that are all above it or all below.
//
//	. 7 .      . 6 .      . 6 .      . . .
//	6 4 6  →   6 4 6  →   6 6 6  →   . . .     gain 7+6+4+6 = 23
//	. 2 .      . 2 .      . 2 .      . 2 .     cost 1+2     =  3
//
// A play is thus a set packing: stars that share no tower and whose costs fit
// the budget. Each step of the search has a package under internal:
//
//	star      lists the stars, and the ways round what blocks them
//	  ↓
//	price     proposes prices for moves and towers
//	  ↓
//	proof     checks them, for a Lagrangian bound, and hands the ways   ←┐
//	  ↓       of low reduced cost to pack, which chooses exactly         │ bans
//	schedule  finds an order of play, or the ways that have none       ──┘
//
// A way whose reduced cost is more than the gap between the best plan and the
// bound is in no better plan. So once all the others have been searched, the best
// plan is optimal. Where they are too many, sweep and flood find good plans
// without a proof. README.md has the argument in full.
package solve

import (
	"context"

	"trolls/sim"
)

// Options tune a search. The zero value is the contest's setting.
type Options struct {
	// Effort multiplies the work that the search may do. Below 1 it counts as 1.
	// More never gives a lower score or a higher ceiling.
	Effort int
}

// A Plan is a way to play a game, with what is known of its quality.
type Plan struct {
	Moves []sim.Move // exactly the game's budget of them
	Score int        // as the simulator counts it
	// Ceiling is a score that no play can beat. It is known only if HasCeiling,
	// as it is in every plan from Solve that has no Fault.
	Ceiling    int
	HasCeiling bool
	// Prices say what a move is worth, and prove a bound that is at or above the ceiling. They
	// are nil if ctx ended too soon, or if the board has many equal neighbours.
	Prices *sim.Prices
	// Fault says that the moves beat the ceiling which the solver had derived.
	// That is a bug in its proof. The moves and the score still hold.
	Fault error
}

// Bounds returns what the plan shows of the best score.
func (p Plan) Bounds() sim.Bounds {
	return sim.Bounds{Score: p.Score, Ceiling: p.Ceiling, HasCeiling: p.HasCeiling}
}

// Optimal reports whether it is proven that no play scores more.
func (p Plan) Optimal() bool { return p.Bounds().Optimal() }

// withProof returns the plan with a ceiling and prices, or with the fault if its own score refutes them.
func (p Plan) withProof(ceiling int, prices *sim.Prices) Plan {
	bounds := sim.Bounds{Score: p.Score, Ceiling: ceiling, HasCeiling: true}
	p.Fault = bounds.Check()
	if p.Fault == nil {
		p.Ceiling, p.HasCeiling, p.Prices = ceiling, true, prices
	}
	return p
}

// Solve plans a game. The same game and options always give the same plan. If
// ctx ends first, Solve soon returns the best whole plan so far. A game with no
// board or no moves gets the empty plan, which is optimal.
func Solve(ctx context.Context, game sim.Game, options Options) Plan {
	plan, _ := usual.solve(ctx, game, allowance(game, options.Effort))
	return plan
}

// solve plans a game in about so many steps, and returns how many it took.
// Neither number counts the passes over the board that every search makes.
func (t tuning) solve(ctx context.Context, game sim.Game, steps int64) (plan Plan, used int64) {
	if game.Board == nil || game.Budget <= 0 {
		return Plan{HasCeiling: true}, 0
	}
	return newSolver(ctx, game, t).run(steps, allowance(game, 1))
}
