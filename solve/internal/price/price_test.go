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
		prices := Propose(meter, f, budget, f.Richest(t.Context(), budget, 12*int(budget)), 2e7)
		p.Relax(prices, 0, 1)
		if prices.Bound()/star.Unit > int64(c.most) {
			t.Errorf("%s: the bound is %d, want at most %d", c.name, prices.Bound()/star.Unit, c.most)
		}
	}
}
