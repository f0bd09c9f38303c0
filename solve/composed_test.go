package solve

import (
	"flag"
	"testing"
	"time"

	"trolls/sim"
	"trolls/solve/internal/star"
	"trolls/solve/internal/tiny"
)

var (
	composedBoards = flag.Int64("composed", 0, "check so many composed boards of the contest's size, in place of a few small ones")
	firstComposed  = flag.Int64("from", 1, "the seed of the first composed board")
)

// The best plays of these boards are not known, but some things must hold between related ones.
func TestComposedBoards(t *testing.T) {
	skipIfShort(t)
	boards, size, budget, steps := int64(16), 120, 150, int64(40_000_000)
	slack := 100 // a related board may score this fraction more
	small := usual
	small.apart = 50
	solve := func(game sim.Game) Plan {
		plan, _ := small.solve(t.Context(), game, steps)
		check(t, game, plan)
		return plan
	}
	if *composedBoards > 0 {
		boards, size, budget = *composedBoards, 1000, 1000
		slack = 50
		solve = func(game sim.Game) Plan { return solveAndCheck(t, game) }
	}
	for seed := *firstComposed; seed < *firstComposed+boards; seed++ {
		c := compose(seed, size, budget)
		plan := solve(c.Game)
		t.Logf("seed %d: score %d, ceiling %d: %v", seed, plan.Score, plan.Ceiling, c)
		atMost := func(what string, score int, of Plan) {
			if score > of.Score {
				t.Logf("seed %d: %s scores %.3f%% more", seed, what, 100*float64(score-of.Score)/float64(of.Score))
			}
			if score > of.Ceiling || score > of.Score+of.Score/slack {
				t.Errorf("seed %d, %v: %s scores %d, beside %+v", seed, c, what, score, of.Bounds())
			}
		}
		mirror := solve(mirrored(c.Game))
		atMost("the mirror image", mirror.Score, plan)
		atMost("the image's original", plan.Score, mirror)
		fewer := sim.Game{Board: c.Board, Budget: c.Budget - c.Budget/20 - 1}
		if fewer.Budget > 0 {
			atMost("a shorter game", solve(fewer).Score, plan)
		}
		for _, p := range c.pieces {
			if alone := c.alone(p); alone.Board.Cubes() > plan.Score {
				atMost("a piece", c.scoreOf(p, solve(alone).Moves), plan)
			}
		}
		if plan.Ceiling > plan.Score+plan.Score/10 && len(c.pieces) > 0 {
			t.Errorf("seed %d, %v: the gap is wide, at %+v", seed, c, plan.Bounds())
		}
	}
}

// patched lays a chequerboard of 999 and 1000 over one of 1 and 2, wherever inPatch holds.
func patched(size, budget int, inPatch func(r, c int) bool) sim.Game {
	return tiny.New(budget, rowsOf(size, func(r, c int) int {
		if inPatch(r, c) {
			return 999 + (r+c)%2
		}
		return 1 + (r+c)%2
	}))
}

func TestDullGroundCostsNothing(t *testing.T) {
	for name, inPatch := range map[string]func(r, c int) bool{
		"one patch":    func(r, c int) bool { return r/24 == 3 && c/24 == 7 },
		"nine patches": func(r, c int) bool { return r%100 < 8 && c%100 < 8 },
		"a long slope": func(r, c int) bool { return r >= c && r-c < 2 },
	} {
		game := patched(300, 320, inPatch)
		cubes := 0
		for i := range 300 * 300 {
			if h := game.Board.Height(sim.Tile{Row: i / 300, Col: i % 300}); h > 2 {
				cubes += h
			}
		}
		if plan := solveBriefly(t, game, 150_000_000); plan.Score < cubes || plan.Ceiling > plan.Score+plan.Score/100 {
			t.Errorf("%s of %d cubes: %+v", name, cubes, plan.Bounds())
		}
	}
}

// No cheap star of such a field beats the others, so the pass over it is long.
func TestACostlyFieldLeavesWorkForThePatch(t *testing.T) {
	skipIfShort(t)
	field, patch := random(t, "checker", 1000, 1000, 1, 1000).Board, random(t, "uniform", 45, 1000, 998, 1000).Board
	rows := rowsOf(1000, func(r, c int) int {
		if at := (sim.Tile{Row: r - 300, Col: c - 300}); patch.Contains(at) {
			return patch.Height(at)
		}
		return field.Height(sim.Tile{Row: r, Col: c})
	})
	partNeighbours(rows)
	if plan := solveAndCheck(t, tiny.New(1000, rows)); plan.Score < patch.Cubes()-patch.Cubes()/200 {
		t.Errorf("%+v, but the patch has %d cubes", plan.Bounds(), patch.Cubes())
	}
}

// The field's stars all cost more than the budget, so the board has few to pick from.
func TestAFieldOfNoStarsIsDullToo(t *testing.T) {
	field := star.NewField(chequered(120, 100, 1, 1000).Board)
	field.Focus(t.Context(), 100, 700)
	if field.Tiles() != 0 {
		t.Errorf("%d centres are in the focus", field.Tiles())
	}
}

// One costly star in doubt is no reason to leave a crowded board unswept.
func TestSplittingSharesItsWorkWithSweeps(t *testing.T) {
	game := tiny.New(150, rowsOf(26, func(r, c int) int {
		if r < 20 && c < 20 {
			return 999 + (r+c)%2
		}
		return 1 + 12*((r+c)%2) + (r*c)%5
	}))
	if plan := solveBriefly(t, game, 150_000_000); plan.Score < 200*1999 {
		t.Errorf("%+v, but the patch can be cleared", plan.Bounds())
	}
}

// BenchmarkSlowestComposed reports the longest that any of the composed boards takes.
func BenchmarkSlowestComposed(b *testing.B) {
	var slowest time.Duration
	var slowestSeed int64
	for seed := *firstComposed; seed < *firstComposed+max(*composedBoards, 20); seed++ {
		game, start := compose(seed, 1000, 1000).Game, time.Now()
		Solve(b.Context(), game, Options{})
		if took := time.Since(start); took > slowest {
			slowest, slowestSeed = took, seed
		}
	}
	b.ReportMetric(slowest.Seconds(), "s/slowest")
	b.ReportMetric(float64(slowestSeed), "seed")
}
