package proof

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"trolls/solve/internal/star"
	"trolls/solve/internal/tiny"
)

func TestACoreHoldsEveryWayBelowItsFloor(t *testing.T) {
	for seed := range int64(tiny.Scaled(500)) {
		priced := func() *Proof {
			p := newProof(t, tiny.Game(seed, seed%3 == 0))
			p.Relax(covered(p, anyPrices(p, rand.New(rand.NewSource(seed)))), -1000, all)
			return p
		}
		p, every := priced(), priced().Core(all, plenty).Ways
		for count := 1; count < 20; count *= 2 {
			core, held := p.Core(count, plenty), map[string]bool{}
			for _, w := range core.Ways {
				held[fmt.Sprint(w.Way)] = true
			}
			for _, w := range every {
				// A rebuilt star waits for a way that empties its centre.
				if w.Floor < core.outside && !w.Star.Rebuilt && !held[fmt.Sprint(w.Way)] {
					t.Fatalf("seed %d: %+v is below the floor %d of a core that lacks it", seed, w, core.outside)
				}
			}
		}
	}
}

func TestAnEmptiedTileBringsThePartsOfItsFloods(t *testing.T) {
	// Once the 9 has fallen with the 8, its tile can set off the 1s, or some of them.
	p := relaxed(t, tiny.New(4, [][]int{{8, 9, 1}, {0, 0, 1}, {0, 0, 1}}))
	if !slices.ContainsFunc(p.Core(all, plenty).Ways, func(w *Way) bool { return w.Star.Spared != 0 && p.prices.dig(w.Star) == 9 }) {
		t.Error("the core has no such part")
	}
}

func TestAnIncumbentRaisesNoFloor(t *testing.T) {
	p := newProof(t, tiny.New(1, [][]int{{5, 6}, {30, 31}}))
	p.Relax(NewPrices(p.field, 1, 61*star.Unit), 0, all)
	core := p.Core(all, plenty)
	if found := p.Pack(core.Ways[:1], core, roomy); found.Floor > core.Ways[0].Reduced {
		t.Errorf("the floor is %d, above the incumbent's %d", found.Floor, core.Ways[0].Reduced)
	}
}
