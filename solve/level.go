package solve

import (
	"context"

	"trolls/sim"
	"trolls/solve/internal/flood"
	"trolls/solve/internal/price"
	"trolls/solve/internal/schedule"
	"trolls/solve/internal/star"
)

// solveLevel plays a board that starts with equal neighbours: first the floods
// that earn more than stars would, then the stars of what is left.
func solveLevel(ctx context.Context, game sim.Game, steps int64) Plan {
	floods := flood.Greedy(ctx, game)
	counts := []int{worthPlaying(ctx, game, floods)}
	// Floods and stars compete for towers too, which that count ignores. Where
	// searches are cheap, other counts are tried.
	others := int(lower(5, int64(120/game.Board.Size())))
	for i := 0; i < others; i++ {
		if n := (2*i + 1) * (len(floods) + 1) / (2 * others); n != counts[0] && n != counts[len(counts)-1] {
			counts = append(counts, n)
		}
	}
	var best Plan
	for i, n := range counts {
		if plan := afterFloods(ctx, game, floods[:n], steps/int64(2*len(counts))); i == 0 || plan.Score > best.Score {
			best = plan
		}
	}
	return best
}

// worthPlaying counts the floods that earn more per move than the stars which
// they would leave no moves for.
func worthPlaying(ctx context.Context, game sim.Game, floods []flood.Flood) int {
	rivals, left := starByMove(ctx, game), game.Budget
	for n, fl := range floods {
		if left -= len(fl.Moves); left >= len(rivals) {
			continue
		}
		if s := rivals[left]; int64(fl.Gain)*int64(s.Cost) < int64(s.Gain)*int64(len(fl.Moves)) {
			return n
		}
	}
	return len(floods)
}

// starByMove returns the star that greedy play would spend each move on.
func starByMove(ctx context.Context, game sim.Game) (stars []star.Star) {
	f, used := star.NewField(game.Board), map[star.Tile]bool{}
	for _, s := range price.Richest(ctx, f, int32(game.Budget), richestDepth*game.Budget) {
		towers, free := f.Towers(nil, s), len(stars) < game.Budget
		for _, t := range towers {
			free = free && !used[t]
		}
		if !free {
			continue
		}
		for _, t := range towers {
			used[t] = true
		}
		for i := int32(0); i < s.Cost; i++ {
			stars = append(stars, s)
		}
	}
	return stars
}

// afterFloods plays the floods, and searches the rest of the game.
func afterFloods(ctx context.Context, game sim.Game, floods []flood.Flood, steps int64) Plan {
	var moves []sim.Move
	rest := sim.Game{Board: game.Board.Clone()}
	for _, fl := range floods {
		for _, m := range fl.Moves {
			rest.Board.Play(m)
		}
		moves = append(moves, fl.Moves...)
	}
	if rest.Budget = game.Budget - len(moves); rest.Budget > 0 {
		s := newSearch(ctx, rest, steps)
		s.run()
		moves = append(moves, s.moves()...)
	}
	var plan Plan
	plan.Moves, plan.Score = schedule.Finish(game, moves)
	return plan
}
