package solve

import (
	"flag"
	"math/rand"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/tiny"
)

var tinyBoards = flag.Int("boards", 1500, "tiny boards of each kind to check against exhaustive search")

func TestTinyBoardsAgainstExhaustiveSearch(t *testing.T) {
	boards := tiny.Scaled(*tinyBoards)
	for _, level := range []bool{false, true} {
		reached, proven := 0, 0
		for seed := range int64(boards) {
			game := tiny.Game(seed, level)
			best := tiny.Optimum(game)
			plan := solveBriefly(t, game, briefSteps-1) // or every play would be tried
			holds(t, game, plan, best)
			if plan.Score == best {
				reached++
			}
			if plan.Optimal() {
				proven++
			}
			// With these sizes and so little work, the search runs into every limit that it has.
			cramped := tuning{richest: 1 + int(seed%4), core: 1, states: 1 + int(seed%3), points: 2}
			plan, _ = newSolver(t.Context(), game, cramped).run(300_000, 40_000<<(seed%4))
			check(t, game, plan)
			holds(t, game, plan, best)
		}
		t.Logf("equal neighbours %v: of %d boards, %d reached the optimum and %d proved it", level, boards, reached, proven)
		if reached < boards*99/100 || proven < boards*97/100 {
			t.Error("too few")
		}
	}
}

func holds(t *testing.T, game sim.Game, plan Plan, optimum int) {
	t.Helper()
	if plan.Score > optimum || optimum > plan.Ceiling {
		t.Fatalf("%s: score %d, optimum %d, ceiling %d", tiny.Describe(game), plan.Score, optimum, plan.Ceiling)
	}
}

// A board's mirror images have the same optimum, but meet every tie and limit in another order.
// Short searches stop at ceilings that a long one would have replaced.
func TestSymmetricBoardsAgree(t *testing.T) {
	skipIfShort(t)
	games := []sim.Game{chequered(9, 18, 5, 6), chequered(10, 90, 1, 40), loose(10, 40, 1, 8), loose(12, 30, 1, 3), loose(14, 15, 1, 2)}
	for _, kind := range sim.Kinds() {
		for _, high := range []int{4, 30, 1000} {
			games = append(games, random(t, kind, 10, 20+high/4, 1, high))
		}
	}
	for i, game := range games {
		n, best, lowest := game.Board.Size(), 0, game.Board.Cubes()
		for symmetry := range 8 {
			image := tiny.New(game.Budget, rowsOf(n, func(r, c int) int {
				if symmetry&1 != 0 {
					r = n - 1 - r
				}
				if symmetry&2 != 0 {
					c = n - 1 - c
				}
				if symmetry&4 != 0 {
					r, c = c, r
				}
				return game.Board.Height(sim.Tile{Row: r, Col: c})
			}))
			plan := solveBriefly(t, image, 300_000<<symmetry)
			best, lowest = max(best, plan.Score), min(lowest, plan.Ceiling)
		}
		if best > lowest {
			t.Errorf("board %d: one image scores %d, and another rules out more than %d", i, best, lowest)
		}
	}
}

func TestSmallBoardsAreAlwaysProven(t *testing.T) {
	rng, exhausted := rand.New(rand.NewSource(1)), 0
	for range tiny.Scaled(*tinyBoards) {
		low, span := rng.Intn(6), 2+rng.Intn(5)
		game := tiny.New(1+rng.Intn(6), rowsOf(2+rng.Intn(3), func(_, _ int) int { return low + rng.Intn(span) }))
		if plan := solveAndCheck(t, game); !plan.Optimal() {
			t.Fatalf("%s: %+v", tiny.Describe(game), plan.Bounds())
		}
		if !solveBriefly(t, game, briefSteps-1).Optimal() {
			exhausted++
		}
	}
	if exhausted == 0 {
		t.Error("stars prove them all, so none needs every play tried")
	}
}
