package solve

import (
	"context"
	"crypto/sha256"
	"fmt"
	"reflect"
	"runtime"
	"sync/atomic"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/star"
	"trolls/solve/internal/tiny"
)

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
	case !plan.HasCeiling || plan.Fault != nil || plan.Score > plan.Ceiling:
		t.Fatalf("score %d, ceiling %d, fault %v", plan.Score, plan.Ceiling, plan.Fault)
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

// solveBriefly is for boards that stay unproven, and so would use all their work.
func solveBriefly(t testing.TB, game sim.Game, steps int64) Plan {
	t.Helper()
	plan, _ := usual.solve(t.Context(), game, steps)
	check(t, game, plan)
	return plan
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many searches")
	}
}

func rowsOf(n int, height func(r, c int) int) [][]int {
	rows := make([][]int, n)
	for i := range n * n {
		rows[i/n] = append(rows[i/n], height(i/n, i%n))
	}
	return rows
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
			if plan := solveAndCheck(t, tiny.New(c.budget, c.rows)); plan.Score != c.want || !plan.Optimal() {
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

func TestProvesSmallSpikyBoards(t *testing.T) {
	for size := 2; size <= 15; size++ {
		if plan := solveAndCheck(t, random(t, "spikes", size, 1000, 1, 1000)); !plan.Optimal() {
			t.Errorf("N = %d: %+v", size, plan.Bounds())
		}
	}
}

func TestProvesHardSpikyBoards(t *testing.T) {
	for _, c := range []struct {
		hardship string
		size     int
		seed     int64
	}{
		{"a costly star cannot get past a blocker", 6, 13},
		{"a blocker rules out the best star", 6, 54},
		{"a blocker rules out the best star", 7, 140},
		{"a blocker rules out the best star", 10, 186},
		{"a blocker rules out the best star", 15, 31},
		{"a costly star must push a tall blocker", 13, 702},
		{"stars are rebuilt on spikes that never go", 10, 9},
		{"a case is hard to price", 13, 306},
		{"demand never meets the budget", 11, 1044},
		{"two ways must take turns", 9, 117},
		{"the best play wastes moves on a knot", 10, 538},
		{"two knots waste moves", 15, 286},
		{"a knot runs through three ways", 13, 14},
	} {
		game, err := sim.Random(sim.Recipe{Size: c.size, Budget: 1000, Kind: "spikes", Low: 1, High: 1000, Seed: c.seed})
		if err != nil {
			t.Fatal(err)
		}
		if plan := solveAndCheck(t, game); !plan.Optimal() {
			t.Errorf("N = %d, where %s: %+v", c.size, c.hardship, plan.Bounds())
		}
	}
}

// Prices play a third of each of the four stars that these spikes allow, so each spike seems to be certain.
func TestSplitsABlockOfFourSpikes(t *testing.T) {
	skipIfShort(t)
	game, err := sim.Random(sim.Recipe{Size: 10, Budget: 1000, Kind: "spikes", Low: 1, High: 1000, Seed: 1167})
	if err != nil {
		t.Fatal(err)
	}
	if plan := solveAndCheck(t, game); plan.Ceiling > plan.Score+plan.Score/40 {
		t.Errorf("%+v", plan.Bounds())
	}
}

func TestCrowdedBoardsWorkOvertime(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		game    sim.Game
		crowded bool
	}{{random(t, "uniform", 36, 360, 98, 100), true}, {random(t, "uniform", 20, 110, 98, 100), false}, {chequered(60, 160, 1, 101), false}} {
		plain, longer := newSearch(t.Context(), c.game, usual), newSearch(t.Context(), c.game, usual)
		longer.overtime = 200_000_000
		plain.run(50_000_000)
		longer.run(50_000_000)
		if plain.score() == plain.proof.Ceiling() || longer.score() > plain.score()+plain.score()/500 != c.crowded || longer.meter.Used > plain.meter.Used != c.crowded {
			t.Errorf("crowded %v: %d after %d steps becomes %d after %d", c.crowded, plain.score(), plain.meter.Used, longer.score(), longer.meter.Used)
		}
	}
}

func TestAFalseCeilingIsReported(t *testing.T) {
	game := tiny.New(2, [][]int{{5, 6}, {9, 8}})
	s := newSolver(t.Context(), game, usual)
	s.search.proof = proof.New(star.NewField(tiny.New(2, [][]int{{1, 2}, {3, 4}}).Board), 2, s.search.meter)
	plan, _ := s.run(1e6, 1e6)
	if plan.Fault == nil || plan.HasCeiling || plan.Optimal() || plan.Score != 28 || len(plan.Moves) != 2 {
		t.Errorf("with the proof of a poorer board: %+v", plan)
	}
}

func TestMoreEffortIsNeverWorse(t *testing.T) {
	skipIfShort(t)
	const round = 4_000_000
	improved := 0
	for i, game := range []sim.Game{
		random(t, "uniform", 16, 90, 1, 3), random(t, "ramp", 14, 50, 1, 1000), random(t, "spikes", 8, 600, 1, 1000),
		chequered(17, 60, 7, 8), loose(14, 60, 96, 100), loose(24, 40, 1, 2),
	} {
		var last Plan
		for effort := int64(1); effort <= 5; effort++ {
			plan, used := newSolver(t.Context(), game, usual).run(effort*round, round)
			check(t, game, plan)
			if effort > 1 && (plan.Score < last.Score || plan.Ceiling > last.Ceiling) {
				t.Errorf("board %d: effort %d gives %+v after %+v", i, effort, plan.Bounds(), last.Bounds())
			}
			if !plan.Optimal() && used < effort*round*3/4 {
				t.Errorf("board %d: effort %d stops at %+v after only %d steps", i, effort, plan.Bounds(), used)
			}
			if effort > 1 && plan.Bounds() != last.Bounds() {
				improved++
			}
			last = plan
		}
	}
	if improved == 0 {
		t.Error("no board gains from effort, so none tests it")
	}
}

// A countdown is a context that ends after it has been asked a number of times.
type countdown struct {
	context.Context
	left atomic.Int64
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelledAtAnyMoment(t *testing.T) {
	skipIfShort(t)
	for _, game := range []sim.Game{random(t, "uniform", 12, 80, 1, 10), chequered(9, 18, 5, 6), loose(9, 25, 1, 6), loose(14, 12, 1, 2)} {
		const steps = 20_000_000
		best := solveBriefly(t, game, steps).Score
		for calls := int64(0); calls < 5000; calls += 1 + calls/4 {
			ctx := &countdown{Context: t.Context()}
			ctx.left.Store(calls)
			plan, _ := usual.solve(ctx, game, steps)
			check(t, game, plan)
			if plan.Ceiling < best {
				t.Fatalf("after %d checks the ceiling is %d, but %d can be scored", calls, plan.Ceiling, best)
			}
		}
	}
}

func TestLeavesTheBoardAlone(t *testing.T) {
	for _, game := range []sim.Game{random(t, "uniform", 10, 100, 1, 50), tiny.New(9, [][]int{{4, 4}, {1, 3}})} {
		before := game.Board.Clone()
		solveAndCheck(t, game)
		if !reflect.DeepEqual(before, game.Board) {
			t.Error("the board has changed")
		}
	}
}

// The digest changes with the search, and may then be updated. It must not
// differ between systems, processors or Go releases.
func TestSameMovesEverywhere(t *testing.T) {
	games := []sim.Game{chequered(24, 120, 59, 60), loose(20, 100, 1, 8), loose(30, 60, 1, 2)}
	for _, kind := range sim.Kinds() {
		games = append(games, random(t, kind, 24, 200, 1, 60))
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 4} {
		runtime.GOMAXPROCS(cores)
		digest := sha256.New()
		for _, game := range games {
			fmt.Fprint(digest, solveBriefly(t, game, 60_000_000).Moves)
		}
		if got, want := fmt.Sprintf("%.8x", digest.Sum(nil)), "4ca11089f39d726f"; got != want {
			t.Errorf("on %d cores the moves' digest is %s, want %s", cores, got, want)
		}
	}
}

// travel returns how far a play goes from each collapse to the next, and how many it interrupts.
func travel(replay *sim.Replay) (collapses, tiles, interrupted int) {
	var last sim.Tile
	for k := 1; k <= replay.Len(); k++ {
		step := replay.Step(k)
		if step.Role == sim.ClosingIn && replay.Step(k+1).FallsAt != step.FallsAt {
			interrupted++
		}
		if at := step.Move.Tile; step.Role == sim.Collapsing {
			tiles += max(at.Row-last.Row, last.Row-at.Row, at.Col-last.Col, last.Col-at.Col)
			collapses, last = collapses+1, at
		}
	}
	return collapses, tiles, interrupted
}

func TestReplayReadsWell(t *testing.T) {
	for _, game := range []sim.Game{random(t, "uniform", 100, 1000, 1, 1000), loose(100, 1000, 1, 100), loose(100, 500, 1, 3)} {
		collapses, tiles, interrupted := travel(check(t, game, solveBriefly(t, game, 100_000_000)))
		// In a random order the next collapse would be about 47 tiles away.
		if tiles > 7*collapses || interrupted > collapses/50 {
			t.Errorf("%d collapses travel %d tiles, and %d are interrupted", collapses, tiles, interrupted)
		}
	}
}
