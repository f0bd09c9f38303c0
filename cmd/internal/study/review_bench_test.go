package study

import (
	"fmt"
	"io"
	"testing"
	"time"

	"trolls/sim"
	"trolls/site/pages"
	"trolls/testdata/solvers/pairs"
)

// BenchmarkTenTimesTheMoves reports how many times as long a review takes with ten times the moves,
// alone and with its page. It adds up several boards, since a short game has only a mistake or two, or none.
func BenchmarkTenTimesTheMoves(b *testing.B) {
	for _, c := range []struct{ budget, boards int }{{100, 5}, {1000, 1}} {
		b.Run(fmt.Sprint("C=", c.budget), func(b *testing.B) {
			var review, page [2]time.Duration
			for b.Loop() {
				for seed := 1; seed <= c.boards; seed++ {
					for i, budget := range []int{c.budget, 10 * c.budget} {
						alone, withPage := timeReview(b, budget, seed)
						review[i] += alone
						page[i] += withPage
					}
				}
			}
			b.ReportMetric(review[1].Seconds()/review[0].Seconds(), "review-ratio")
			b.ReportMetric(page[1].Seconds()/page[0].Seconds(), "page-ratio")
		})
	}
}

// timeReview reviews a greedy play of a 100×100 board.
func timeReview(b *testing.B, budget, seed int) (alone, withPage time.Duration) {
	game, err := sim.Random(sim.Recipe{Size: 100, Budget: budget, Kind: "uniform", Low: 1, High: 1000, Seed: int64(seed)})
	if err != nil {
		b.Fatal(err)
	}
	play, _ := sim.NewReplay(game, pairs.Greedy(game))
	start := time.Now()
	review, err := Review(b.Context(), play, Options{})
	alone = time.Since(start)
	if err == nil {
		err = pages.WriteReview(io.Discard, review, pages.Options{})
	}
	if err != nil {
		b.Fatal(err)
	}
	return alone, time.Since(start)
}
