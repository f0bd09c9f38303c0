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
	for _, kind := range sim.Kinds() {
		for _, richest := range []int{1, 5, 2000} {
			checkSurvey(t, sim.Recipe{Kind: kind, Size: 12, Budget: 40, Low: 1, High: 25, Seed: 1}, richest, 40)
		}
	}
}

func TestSurveyOfALargeBoardSkipsTallTowers(t *testing.T) {
	checkSurvey(t, sim.Recipe{Kind: "checker", Size: 320, Budget: 1000, Low: 1, High: 1000, Seed: 1}, 2000, 4000)
}

func checkSurvey(t *testing.T, recipe sim.Recipe, richest, score int) {
	t.Helper()
	game, err := sim.Random(recipe)
	if err != nil {
		t.Fatal(err)
	}
	ctx, f, budget := context.Background(), star.NewField(game.Board), int32(game.Budget)
	p, _ := Propose(ctx, f, budget, Richest(ctx, f, budget, richest), 1e8)
	survey := p.Survey(ctx, score, 2)
	listed := map[star.Star]bool{}
	for _, s := range survey.Stars {
		listed[s.Star] = true
	}
	f.Scan(ctx, &star.Sieve{Budget: budget, Slack: 1}, func(s star.Star) {
		loss, dig := p.StarLoss(s), p.dig(s)
		if loss < survey.Rest[s.Cost] || survey.Rest[s.Cost] < 0 {
			t.Fatalf("%+v: %+v loses %d, but its cost is said to lose %d", recipe, s, loss, survey.Rest[s.Cost])
		}
		left := budget - s.Cost - dig
		if left >= 0 && loss+p.Spare()*int64(dig)+survey.Rest[left] < survey.Horizon && !listed[s] {
			t.Fatalf("%+v: %+v is inside the horizon, but not listed", recipe, s)
		}
	})
}
