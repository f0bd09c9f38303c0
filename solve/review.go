package solve

import (
	"context"
	"errors"
	"runtime"

	"trolls/sim"
	"trolls/sim/num"
	"trolls/solve/internal/review"
	"trolls/solve/internal/star"
)

// ReviewOptions tune a review. The zero value takes a few seconds at most on a contest game.
type ReviewOptions struct {
	// Effort multiplies the work that the review may do. Below 1 it counts as 1.
	Effort int
	// Progress, if set, is told how far the review has come. The calls
	// come one at a time, from any goroutine.
	Progress func(done, total int)
}

// A review's work at effort 1, in steps.
const (
	reviewSplit    = 5_000_000_000 // about 5 to 11 s of one core
	reviewProve    = 3_000_000_000
	reviewPosition = 120_000_000

	reviewOverspend = 5

	// What a position costs beyond the steps that its search counts.
	reviewStepsPerTile = 120
	reviewStepsPerMove = 1500
	reviewStepsPerStar = 600 // of the richest, which every search lists first
)

// Positions are solved side by side only as far as they fit this memory.
const (
	reviewBytes        = 400 << 20
	reviewBytesEach    = 25 << 20
	reviewBytesPerTile = 80
)

// Review finds the moves at which a play lost points, and what was better. The
// work is counted, so the same play and effort always give the same review, on
// any number of cores. If ctx ends first, Review soon returns its error.
func Review(ctx context.Context, play *sim.Replay, options ReviewOptions) (*sim.Review, error) {
	if play == nil {
		return nil, errors.New("there is no play to review")
	}
	game := play.Game()
	stars := starsWorthPricing(ctx, game)
	work := reviewWork(game, stars, options.Effort)
	return review.Job{
		Play: play, Solve: positionSolver(game, stars, work), Work: work,
		Workers: reviewWorkers(game), Progress: options.Progress,
	}.Run(ctx)
}

// starsWorthPricing counts the richest stars that would spend the budget a few times over. Solve
// allows for stars of one move each, but in a long game they cost many, so these are far fewer.
func starsWorthPricing(ctx context.Context, game sim.Game) (count int) {
	left := reviewOverspend * game.Budget
	for _, s := range star.NewField(game.Board).Richest(ctx, int32(game.Budget), left) {
		if left > 0 {
			count, left = count+1, left-int(s.Cost)
		}
	}
	return count
}

// positionSolver solves the start as Solve does. It prices later positions from their share of so many
// stars, and one more for each row of the board, which costs less than a pass over the board does.
func positionSolver(start sim.Game, stars int, work review.Work) review.Solver {
	return func(ctx context.Context, game sim.Game, steps int64) review.Solution {
		t := usual
		if game.Budget < start.Budget {
			t.richest, t.richestPerMove = start.Board.Size()+stars*game.Budget/start.Budget, 0
			t.hasty = steps <= work.Position
		}
		plan, used := t.solve(ctx, game, steps)
		return review.Solution{Bounds: plan.Bounds(), Moves: plan.Moves, Prices: plan.Prices, Used: used}
	}
}

// reviewWork gives the start all that Solve would, so that a review's best is never below Solve's.
func reviewWork(game sim.Game, stars, effort int) review.Work {
	// The rest grows with the effort and the budget as Solve's allowance does.
	scaled := func(steps int64, effort int) int64 {
		return steps / 1000 * (allowance(game, effort) * 1000 / allowance(sim.Game{Board: game.Board, Budget: 1}, 1))
	}
	tiles, moves := int64(game.Board.Size()*game.Board.Size()), int64(game.Budget)
	return review.Work{
		Start: allowance(game, effort), Position: scaled(reviewPosition, 1),
		Split: scaled(reviewSplit, effort), Prove: scaled(reviewProve, effort),
		Overhead: reviewStepsPerTile*tiles + reviewStepsPerMove*moves + reviewStepsPerStar*int64(stars),
	}
}

func reviewWorkers(game sim.Game) int {
	n := game.Board.Size()
	fit := reviewBytes / (reviewBytesEach + reviewBytesPerTile*n*n)
	return num.Min(num.Max(fit, 2), runtime.GOMAXPROCS(0))
}
