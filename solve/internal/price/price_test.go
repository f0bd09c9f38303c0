package price

import (
	"context"
	"math"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/star"
)

func TestExpAndLog(t *testing.T) {
	for x := -expRange + 0.0; x < expRange; x += 0.0137 {
		if got, want := exp(x), math.Exp(x); math.Abs(got/want-1) > 1e-6 {
			t.Fatalf("exp(%v) = %v, want %v", x, got, want)
		}
		if got := log(math.Exp(x)); math.Abs(got-x) > 1e-6 {
			t.Fatalf("log(e^%v) = %v", x, got)
		}
	}
}

// The survey's promises must not depend on how good the proposed prices are.
func TestSurveyAccountsForEveryStar(t *testing.T) {
	const budget = 40
	ctx := context.Background()
	for _, kind := range sim.Kinds() {
		for _, richest := range []int{1, 5, 2000} {
			game, err := sim.Random(sim.Recipe{Kind: kind, Size: 12, Budget: budget, Low: 1, High: 25, Seed: 1})
			if err != nil {
				t.Fatal(err)
			}
			f := star.NewField(game.Board)
			p, _ := Propose(ctx, f, budget, Richest(ctx, f, budget, richest), 1e7)
			survey := p.Survey(ctx, budget, 2)
			listed := map[star.Star]bool{}
			for _, s := range survey.Stars {
				listed[s.Star] = true
			}
			f.Scan(ctx, &star.Sieve{Budget: budget, Slack: 1}, func(s star.Star) {
				loss := p.StarLoss(s)
				if loss < survey.Rest[s.Cost] || survey.Rest[s.Cost] < 0 {
					t.Fatalf("%s: %+v loses %d, but its cost is said to lose %d", kind, s, loss, survey.Rest[s.Cost])
				}
				if p.dig(s) == 0 && !listed[s] && loss+survey.Rest[budget-s.Cost] < survey.Horizon {
					t.Fatalf("%s: %+v is inside the horizon, but not listed", kind, s)
				}
			})
		}
	}
}
