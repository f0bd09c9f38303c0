package solve

import (
	"math/rand"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/tiny"
)

func chequered(size, budget, low, high int) sim.Game {
	return tiny.New(budget, rowsOf(size, func(r, c int) int { return [2]int{low, high}[(r+c)%2] }))
}

// loose draws each height on its own, so that some neighbours are equal.
func loose(size, budget, low, high int) sim.Game {
	rng := rand.New(rand.NewSource(1))
	return tiny.New(budget, rowsOf(size, func(_, _ int) int { return low + rng.Intn(high-low+1) }))
}

// tiled scores the play that moves every fifth tile of a chequerboard, whose stars tile the plane.
func tiled(game sim.Game) (score int) {
	board, n := game.Board.Clone(), game.Board.Size()
	for i, moves := 0, 0; i < n*n && moves < game.Budget; i++ {
		if r, c := i/n, i%n; (r+2*c)%5 == 0 {
			score += board.Play(sim.Move{Action: [2]sim.Action{sim.Put, sim.Take}[(r+c)%2], Tile: sim.Tile{Row: r, Col: c}}).Gain
			moves++
		}
	}
	return score
}

func TestRegularBoardsAreTiled(t *testing.T) {
	for _, game := range []sim.Game{chequered(30, 180, 999, 1000), chequered(25, 125, 1, 2)} {
		if plan := solveBriefly(t, game, 150_000_000); plan.Score < tiled(game) || plan.Ceiling > plan.Score*11/10 {
			t.Errorf("%+v, but a plain tiling scores %d", plan.Bounds(), tiled(game))
		}
	}
	if plan := solveAndCheck(t, chequered(16, 400, 997, 1000)); plan.Score != 128*1997 || !plan.Optimal() {
		t.Errorf("%+v, but pairs clear the board", plan.Bounds())
	}
}

func TestSpareMovesRebuildOnTheTilesThatAStarEmpties(t *testing.T) {
	// One star of five fits, for 405. The 60 spare moves earn more than 1 each only on the tiles that it empties.
	if plan := solveBriefly(t, chequered(20, 160, 1, 101), 50_000_000); plan.Score <= 405+60 || plan.Ceiling > 480 {
		t.Errorf("%+v, want more than 465 and a ceiling near it", plan.Bounds())
	}
}

func TestEqualNeighbours(t *testing.T) {
	for _, c := range []struct {
		name         string
		budget, want int
		rows         [][]int
	}{
		{"all level", 2, 7 * 200 * 200, rowsOf(200, func(_, _ int) int { return 7 })},
		{"all level at 1", 2, 25, rowsOf(5, func(_, _ int) int { return 1 })},
		{"one move is not enough", 1, 1, rowsOf(5, func(_, _ int) int { return 7 })},
		{"the tallest stripes", 4, 10*100 + 10*90, rowsOf(10, func(r, _ int) int { return 10 + 10*r })},
		{"a move for each long row", 101, 100 * 5050, rowsOf(100, func(r, _ int) int { return r + 1 })},
		{"a neighbour sets it off", 1, 19, [][]int{{5, 5}, {5, 4}}},
		{"a plateau lends a tower before it falls", 2, 52, [][]int{{6, 6, 5}, {6, 6, 6}, {6, 6, 5}}},
		{"a star beats a flood", 2, 301, [][]int{{1, 1, 50}, {30, 99, 100}, {60, 100, 70}}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if plan := solveAndCheck(t, tiny.New(c.budget, c.rows)); plan.Score != c.want || !plan.Optimal() {
				t.Errorf("%+v, want %d for both", plan.Bounds(), c.want)
			}
		})
	}
}

// The best packing of this board cannot be played, and no ban says so.
func TestPolishingGetsRoundAKnot(t *testing.T) {
	if plan := solveBriefly(t, tiny.New(7, [][]int{{4, 5, 4, 5, 5}, {4, 4, 4, 3, 3}, {3, 5, 3, 3, 5}, {5, 5, 3, 3, 3}, {4, 3, 4, 5, 5}}), 50_000_000); plan.Score != 100 {
		t.Errorf("%+v, want 100", plan.Bounds())
	}
}

func TestProvesBoardsWithFewEqualNeighbours(t *testing.T) {
	for _, game := range []sim.Game{loose(30, 1000, 1, 1000), loose(40, 500, 1, 100), loose(200, 300, 1, 50), loose(40, 1000, 1, 3)} {
		if plan := solveAndCheck(t, game); !plan.Optimal() {
			t.Errorf("N = %d, C = %d: %+v", game.Board.Size(), game.Budget, plan.Bounds())
		}
	}
}

func TestLargePlateausGetAUsefulCeiling(t *testing.T) {
	if plan := solveBriefly(t, loose(200, 50, 1, 2), 30_000_000); plan.Ceiling > plan.Score*5/4 {
		t.Errorf("%+v", plan.Bounds())
	}
}

func TestHugeFloodsOverflowNothing(t *testing.T) {
	// The two moves fell the tallest quarter of the board.
	game := tiny.New(2, rowsOf(600, func(r, c int) int { return sim.MaxHeight - 1000*(r/300+2*(c/300)) }))
	if plan := solveBriefly(t, game, 50_000_000); int64(plan.Score) != 300*300*sim.MaxHeight {
		t.Errorf("%+v", plan.Bounds())
	}
}
