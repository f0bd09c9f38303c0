package price

import (
	"math"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/star"
	"trolls/solve/internal/tiny"
	"trolls/solve/internal/work"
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

// Proposals prove nothing, but poor ones would leave every board unproven.
func TestProposalsAreNearTheLinearOptimum(t *testing.T) {
	studs := make([][]int, 30)
	for i := range 30 * 30 {
		height := 1 + (i/30+i%30)%2
		if i/30%2+i%2 == 0 {
			height = 190
		}
		studs[i/30] = append(studs[i/30], height)
	}
	for _, c := range []struct {
		name string
		game sim.Game
		most int
	}{
		{"two pairs and one move", tiny.New(1, [][]int{{5, 6}, {30, 31}}), 61},
		{"a tower that two pairs want", tiny.New(2, [][]int{{20, 21, 22}, {0, 0, 0}, {0, 0, 0}}), 63},
		// The costly pairs of giants come late, when the market is already cold.
		{"giants in a low field", tiny.New(200, studs), 1300},
	} {
		f, budget, meter := star.NewField(c.game.Board), int32(c.game.Budget), &work.Meter{Context: t.Context()}
		p := proof.New(f, budget, meter)
		prices, _ := Propose(meter, f, budget, f.Richest(t.Context(), budget, 12*int(budget)), 2e7)
		p.Relax(prices, 0, 1)
		if prices.Bound()/star.Unit > int64(c.most) {
			t.Errorf("%s: the bound is %d, want at most %d", c.name, prices.Bound()/star.Unit, c.most)
		}
	}
}

func propose(t *testing.T, game sim.Game, steps int64) (used int64, shares []Share) {
	f, budget, meter := star.NewField(game.Board), int32(game.Budget), &work.Meter{Context: t.Context()}
	_, shares = Propose(meter, f, budget, f.Richest(t.Context(), budget, 14*int(budget)), steps)
	return meter.Used, shares
}

// Hot prices are of no use, and the contest's time has no room for a market that cools at leisure.
func TestAMarketOverrunsItsWorkOnlySoFar(t *testing.T) {
	game, err := sim.Random(sim.Recipe{Kind: "uniform", Size: 100, Budget: 3000, Low: 998, High: 1000, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	if used, _ := propose(t, game, 0); used < 80e6 || used > 120e6 {
		t.Errorf("with no steps allowed it takes %d", used)
	}
}

func TestSharesSpendTheBudget(t *testing.T) {
	// The cheap pair fits whole, and four thirds of the costly ones.
	_, shares := propose(t, tiny.New(21, [][]int{{50, 51, 0, 90}, {0, 0, 0, 105}, {0, 0, 0, 0}, {100, 115, 0, 0}}), 2e7)
	played := map[int32]int{} // by cost
	for _, s := range shares {
		played[s.Cost] += s.Played
	}
	if played[1] < Whole*98/100 || played[15] < Whole*130/100 || played[15] > Whole*137/100 {
		t.Errorf("the shares are %v", played)
	}
}
