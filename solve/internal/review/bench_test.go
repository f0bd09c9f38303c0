package review_test

import (
	"fmt"
	"testing"

	"trolls/sim"
	"trolls/solve"
)

// BenchmarkReview gives the review's table in solve/README.md.
func BenchmarkReview(b *testing.B) {
	for _, c := range []struct {
		play, kind      string
		size, low, high int
		budget          int
	}{
		{"greedy", "uniform", 10, 1, 1000, 1000},
		{"greedy", "uniform", 30, 1, 1000, 1000},
		{"greedy", "uniform", 100, 1, 1000, 1000},
		{"greedy", "uniform", 100, 1, 1000, 10_000},
		{"greedy", "uniform", 1000, 1, 1000, 1000},
		{"greedy", "uniform", 20, 1, 100, 1000},
		{"greedy", "uniform", 50, 1, 10, 1000},
		{"greedy", "uniform", 1000, 999, 1000, 1000},
		{"greedy", "checker", 1000, 1, 1000, 1000},
		{"random", "uniform", 100, 1, 1000, 1000},
		{"random", "uniform", 1000, 1, 1000, 1000},
		{"random", "checker", 60, 1, 1000, 1000},
	} {
		b.Run(fmt.Sprintf("%s/%s/N=%d/%d-%d/C=%d", c.play, c.kind, c.size, c.low, c.high, c.budget), func(b *testing.B) {
			game := must(sim.Random(sim.Recipe{Size: c.size, Budget: c.budget, Kind: c.kind, Low: c.low, High: c.high, Seed: 1}))
			play := randomPlay(game, game.Budget)
			if c.play == "greedy" {
				play = greedyPlay(game)
			}
			var r *sim.Review
			for b.Loop() {
				r = must(solve.Review(b.Context(), play, solve.ReviewOptions{}))
			}
			var ranges, unproven float64
			for _, l := range r.Losses {
				if l.First < l.Last && l.Last <= play.Len() {
					ranges++
				}
				if !l.Proven {
					unproven++
				}
			}
			b.ReportMetric(float64(r.Lost()), "points")
			b.ReportMetric(float64(len(r.Losses)), "losses")
			b.ReportMetric(ranges, "ranges")
			b.ReportMetric(unproven, "unproven")
		})
	}
}
