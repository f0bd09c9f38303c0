package solve

import (
	"context"
	"fmt"
	"testing"
)

type benchBoard struct {
	kind                    string
	size, budget, low, high int
}

// BenchmarkContest gives the first table of README.md.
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
			game := random(b, c.kind, c.size, c.budget, c.low, c.high)
			var plan Plan
			for b.Loop() {
				plan = Solve(context.Background(), game, Options{})
			}
			b.ReportMetric(float64(plan.Score), "score")
			b.ReportMetric(float64(plan.Ceiling), "ceiling")
		})
	}
}
