package solve

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand"
	"reflect"
	"testing"

	"trolls/sim"
)

func newGame(t testing.TB, budget int, rows [][]int) sim.Game {
	t.Helper()
	board, err := sim.NewBoard(rows)
	if err != nil {
		t.Fatal(err)
	}
	return sim.Game{Board: board, Budget: budget}
}

// check replays a plan, and holds it to what every plan promises.
func check(t testing.TB, game sim.Game, plan Plan) *sim.Replay {
	t.Helper()
	replay, err := sim.NewReplay(game, plan.Moves)
	switch {
	case err != nil:
		t.Fatal(err)
	case len(plan.Moves) != game.Budget:
		t.Fatalf("%d moves in a game of %d", len(plan.Moves), game.Budget)
	case plan.Score != replay.Score():
		t.Fatalf("the plan claims %d and scores %d", plan.Score, replay.Score())
	case plan.HasCeiling && plan.Score > plan.Ceiling:
		t.Fatalf("the score %d is above the ceiling %d", plan.Score, plan.Ceiling)
	}
	for k := 1; k <= replay.Len(); k++ {
		if replay.Step(k).Role == sim.Wasted && replay.Tally(k).CubesLeft > 0 {
			t.Fatalf("move %d is wasted while cubes remain", k)
		}
	}
	return replay
}

func solveAndCheck(t testing.TB, game sim.Game) Plan {
	t.Helper()
	plan := Solve(context.Background(), game, Options{})
	check(t, game, plan)
	return plan
}

func random(t testing.TB, kind string, size, budget, low, high int) sim.Game {
	t.Helper()
	game, err := sim.Random(sim.Recipe{Kind: kind, Size: size, Budget: budget, Low: low, High: high, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestKnownOptima(t *testing.T) {
	for _, c := range []struct {
		name   string
		budget int
		rows   [][]int
		want   int
	}{
		{"the statement's first", 2, [][]int{{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 1, 8, 7}, {1, 2, 3, 4}}, 36},
		{"the statement's second", 4, [][]int{{1, 2, 3}, {5, 6, 7}, {9, 1, 8}}, 32},
		{"a rebuilt centre", 3, [][]int{{1, 3, 1}, {3, 2, 3}, {1, 3, 2}}, 18},
		{"a centre that starts empty", 2, [][]int{{0, 2, 0}, {2, 0, 2}, {0, 2, 0}}, 8},
		{"one tall tower", 5, [][]int{{9}}, 5},
		{"one short tower", 1000, [][]int{{9}}, 9},
		{"no towers", 3, [][]int{{0, 0}, {0, 0}}, 0},
		{"cleared early", 1000, [][]int{{5, 9}, {7, 3}}, 24},
		{"the tallest towers", 1, [][]int{{100_000, 99_999}, {99_999, 1}}, 299_998},
	} {
		t.Run(c.name, func(t *testing.T) {
			if plan := solveAndCheck(t, newGame(t, c.budget, c.rows)); plan.Score != c.want || !plan.Optimal() {
				t.Errorf("score %d and ceiling %d, want %d for both", plan.Score, plan.Ceiling, c.want)
			}
		})
	}
}

func TestProvesOrdinaryBoards(t *testing.T) {
	for _, c := range []struct {
		kind                    string
		size, budget, low, high int
	}{
		{"uniform", 5, 1000, 1, 1000},
		{"uniform", 30, 1000, 1, 1000},
		{"uniform", 300, 1000, 1, 1000},
		{"uniform", 200, 7, 1, 1000},
		{"uniform", 20, 200, 1, 10},
		{"uniform", 40, 1000, 1, 100_000},
		{"uniform", 60, 3000, 1, 1000},
		{"hills", 40, 1000, 1, 1000},
		{"spikes", 30, 1000, 1, 1000},
		{"checker", 20, 1000, 1, 1000},
	} {
		if plan := solveAndCheck(t, random(t, c.kind, c.size, c.budget, c.low, c.high)); !plan.Optimal() {
			t.Errorf("%v: score %d, ceiling %d", c, plan.Score, plan.Ceiling)
		}
	}
}

// However early the search is stopped, its ceiling must hold for the best plan of all.
func TestEveryCeilingHolds(t *testing.T) {
	for _, kind := range sim.Kinds() {
		for _, high := range []int{4, 30, 1000} {
			game := random(t, kind, 9, 20+high/4, 1, high)
			best, lowest := 0, game.Board.Cubes()
			for steps := int64(100_000); steps < 50_000_000; steps *= 3 {
				s := newSearch(context.Background(), game, steps)
				s.run()
				best, lowest = max(best, s.score()), min(lowest, s.ceiling)
			}
			if best > lowest {
				t.Errorf("%s to %d: one search scores %d, and another rules out more than %d", kind, high, best, lowest)
			}
		}
	}
}

// A countdown is a context that ends after it has been asked a number of times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelledAtAnyMoment(t *testing.T) {
	game := random(t, "uniform", 12, 80, 1, 10)
	best := solveAndCheck(t, game).Score
	for calls := 0; calls < 5000; calls += 1 + calls/8 {
		plan := Solve(&countdown{context.Background(), calls}, game, Options{})
		check(t, game, plan)
		if plan.Ceiling < best {
			t.Fatalf("after %d checks the ceiling is %d, but %d can be scored", calls, plan.Ceiling, best)
		}
	}
}

func TestLeavesTheBoardAlone(t *testing.T) {
	for _, game := range []sim.Game{random(t, "uniform", 10, 100, 1, 50), newGame(t, 9, [][]int{{4, 4}, {1, 3}})} {
		before := game.Board.Clone()
		if solveAndCheck(t, game); !reflect.DeepEqual(before, game.Board) {
			t.Error("the board has changed")
		}
	}
}

// The digest changes with the search, and may then be updated. It must not
// differ between systems, processors or Go releases.
func TestSameMovesEverywhere(t *testing.T) {
	digest := sha256.New()
	for _, kind := range sim.Kinds() {
		fmt.Fprint(digest, solveAndCheck(t, random(t, kind, 24, 200, 1, 60)).Moves)
	}
	if got, want := fmt.Sprintf("%.8x", digest.Sum(nil)), "645749eddb4760b0"; got != want {
		t.Errorf("the moves' digest is %s, want %s", got, want)
	}
}

func TestReplayReadsWell(t *testing.T) {
	game := random(t, "uniform", 100, 1000, 1, 1000)
	replay := check(t, game, solveAndCheck(t, game))
	var last sim.Tile
	collapses, travel, interleaved := 0, 0, 0
	for k := 1; k <= replay.Len(); k++ {
		step := replay.Step(k)
		if step.Role == sim.ClosingIn && replay.Step(k+1).FallsAt != step.FallsAt {
			interleaved++
		}
		if at := step.Move.Tile; step.Role == sim.Collapsing {
			travel += max(at.Row-last.Row, last.Row-at.Row, at.Col-last.Col, last.Col-at.Col)
			collapses, last = collapses+1, at
		}
	}
	// In a random order the next collapse would be about 47 tiles away.
	if travel > 7*collapses || interleaved > collapses/50 {
		t.Errorf("%d collapses travel %d tiles, and %d are interrupted", collapses, travel, interleaved)
	}
}

func TestEqualNeighbours(t *testing.T) {
	grid := func(n int, height func(r, c int) int) [][]int {
		rows := make([][]int, n)
		for i := range n * n {
			rows[i/n] = append(rows[i/n], height(i/n, i%n))
		}
		return rows
	}
	rng := rand.New(rand.NewSource(1))
	for _, c := range []struct {
		name         string
		budget, want int
		rows         [][]int
	}{
		{"all level", 2, 7 * 200 * 200, grid(200, func(_, _ int) int { return 7 })},
		{"all level at 1", 2, 25, grid(5, func(_, _ int) int { return 1 })},
		{"one move is not enough", 1, 1, grid(5, func(_, _ int) int { return 7 })},
		{"the tallest stripes", 4, 10*100 + 10*90, grid(10, func(r, _ int) int { return 10 + 10*r })},
		{"a neighbour sets it off", 1, 19, [][]int{{5, 5}, {5, 4}}},
		{"a star beats a flood", 2, 299, [][]int{{1, 1, 50}, {30, 99, 100}, {60, 100, 70}}},
		{"random heights", 1000, 0, grid(40, func(_, _ int) int { return 1 + rng.Intn(3) })},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := newGame(t, c.budget, c.rows)
			if c.want == 0 {
				c.want = game.Board.Cubes()
			}
			if plan := solveAndCheck(t, game); plan.Score < c.want || plan.HasCeiling || plan.Optimal() {
				t.Errorf("score %d and ceiling %v, want %d and none", plan.Score, plan.HasCeiling, c.want)
			}
		})
	}
}
