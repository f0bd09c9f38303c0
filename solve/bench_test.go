package solve

import (
	"context"
	"fmt"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/tiny"
)

type benchBoard struct {
	kind                    string
	size, budget, low, high int
}

// BenchmarkContest and BenchmarkPatterns give the scores in README.md.
func BenchmarkContest(b *testing.B) {
	bench(b, []benchBoard{
		{"uniform", 5, 1000, 1, 1000},
		{"uniform", 10, 1000, 1, 1000},
		{"uniform", 30, 1000, 1, 1000},
		{"uniform", 100, 1000, 1, 1000},
		{"uniform", 1000, 1000, 1, 1000},
		{"uniform", 20, 1000, 1, 100},
		{"uniform", 50, 1000, 1, 10},
		{"uniform", 1000, 1000, 1, 10},
		{"uniform", 50, 1000, 990, 1000},
		{"uniform", 60, 1000, 1, 3},
		{"uniform", 60, 1000, 998, 1000},
		{"hills", 40, 1000, 1, 1000},
		{"hills", 1000, 1000, 1, 1000},
		{"pyramid", 40, 1000, 1, 1000},
		{"spikes", 10, 1000, 1, 1000},
		{"spikes", 30, 1000, 1, 1000},
		{"checker", 60, 1000, 1, 1000},
		{"checker", 1000, 1000, 1, 1000},
		{"ramp", 40, 400, 1, 1000},
		{"ramp", 1000, 1000, 1, 1000},
	})
}

// BenchmarkPatterns gives the second: boards that a short script would write.
func BenchmarkPatterns(b *testing.B) {
	drawn := func(size, budget int, height func(r, c int) int) sim.Game {
		return tiny.New(budget, rowsOf(size, height))
	}
	studs := func(every, low int) sim.Game {
		return drawn(70, 1000, func(r, c int) int {
			if r%every == 0 && c%every == 0 {
				return 1000
			}
			return low + (r+c)%2
		})
	}
	for _, c := range []struct {
		name string
		game sim.Game
	}{
		{"chequered/N=30/998,1000", chequered(30, 1000, 998, 1000)},
		{"chequered/N=70/999,1000", chequered(70, 1000, 999, 1000)},
		{"chequered/N=1000/2,400", chequered(1000, 1000, 2, 400)},
		{"studs/every=3/1,2", studs(3, 1)},
		{"studs/every=4/500,501", studs(4, 500)},
		{"patch/N=1000", patched(1000, 1000, func(r, c int) bool { return r/40 == 2 && c/40 == 17 })},
		{"rows/N=100", drawn(100, 1000, func(r, _ int) int { return r + 1 })},
		{"stripes/N=300/C=200", drawn(300, 200, func(r, _ int) int { return 5 + r%2 })},
		{"loose/N=30/1-1000", loose(30, 1000, 1, 1000)},
		{"loose/N=1000/1-100", loose(1000, 1000, 1, 100)},
		{"loose/N=50/1-10", loose(50, 1000, 1, 10)},
		{"loose/N=100/1-3", loose(100, 1000, 1, 3)},
		{"loose/N=1000/1-2", loose(1000, 1000, 1, 2)},
	} {
		b.Run(c.name, func(b *testing.B) { benchGame(b, c.game) })
	}
}

// BenchmarkTenfold has ten times the contest's tiles, moves, or both.
func BenchmarkTenfold(b *testing.B) {
	bench(b, []benchBoard{
		{"uniform", 3200, 1000, 1, 1000},
		{"uniform", 1000, 10_000, 1, 1000},
		{"uniform", 3200, 10_000, 1, 1000},
		{"uniform", 160, 10_000, 1, 10},
	})
}

func bench(b *testing.B, boards []benchBoard) {
	for _, c := range boards {
		b.Run(fmt.Sprintf("%s/N=%d/C=%d/%d-%d", c.kind, c.size, c.budget, c.low, c.high), func(b *testing.B) {
			benchGame(b, random(b, c.kind, c.size, c.budget, c.low, c.high))
		})
	}
}

func benchGame(b *testing.B, game sim.Game) {
	var plan Plan
	for b.Loop() {
		plan = Solve(context.Background(), game, Options{})
	}
	b.ReportMetric(float64(plan.Score), "score")
	b.ReportMetric(float64(plan.Ceiling), "ceiling")
}
