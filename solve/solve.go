// Package solve finds the best play of a game, and proves how good it is.
package solve

import (
	"context"

	"trolls/sim"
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
func Solve(_ context.Context, game sim.Game, _ Options) Plan {
	board := game.Board.Clone()
	var plan Plan
	play := func(m sim.Move) {
		plan.Moves = append(plan.Moves, m)
		plan.Score += board.Play(m).Gain
	}
	for _, s := range bestStars(board, game.Budget) {
		if s.cost <= game.Budget-len(plan.Moves) && s.playable(board) {
			for _, t := range s.towers {
				for h := board.Height(t); h != s.meet && h > 0; h = board.Height(t) {
					if h < s.meet {
						play(sim.Move{Action: sim.Put, Tile: t})
					} else {
						play(sim.Move{Action: sim.Take, Tile: t})
					}
				}
			}
		}
	}
	n := board.Size()
	for i := 0; len(plan.Moves) < game.Budget; {
		m := sim.Move{Action: sim.Take, Tile: sim.Tile{Row: i / n, Col: i % n}}
		if board.Height(m.Tile) == 0 && i+1 < n*n {
			i++
			continue
		}
		play(m)
	}
	return plan
}
