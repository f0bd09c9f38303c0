package study

import (
	"context"

	"trolls/draw"
	"trolls/sim"
)

// Solution is Solve, for a figure.
func Solution(ctx context.Context, game sim.Game, o Options) (draw.Solution, error) {
	s, err := Solve(ctx, game, o)
	if err != nil {
		return draw.Solution{}, err
	}
	return draw.Solution{Replay: s.Shown, Bounds: s.Bounds, Prices: s.Prices}, nil
}
