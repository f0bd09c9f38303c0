package star

import (
	"slices"
	"testing"

	"trolls/sim"
)

func starsAt(f *Field, centre Tile, budget int32) (stars []Star) {
	f.ScanAt(centre, &Sieve{Budget: budget, Slack: 1}, func(s Star) { stars = append(stars, s) })
	return stars
}

// The star is the middle tile with three leaves. Its blocker is below it.
func TestATowerThatStaysIsPaidFor(t *testing.T) {
	rising, falling := [][]int{{0, 60, 0}, {60, 10, 60}, {0, 30, 0}}, [][]int{{0, 10, 0}, {10, 60, 10}, {0, 40, 0}}
	f := fieldOf(t, rising)
	centre, blocker := f.Tile(sim.Tile{Row: 1, Col: 1}), f.Tile(sim.Tile{Row: 2, Col: 1})
	for _, c := range []struct {
		name         string
		rows         [][]int
		kind         Case
		rebuilt      bool
		budget, want int32 // the star's cost, or 0 if it is left out
	}{
		{"another may push", rising, Case{Tower: blocker}, false, 80, 50},
		{"no one can afford to", rising, Case{Tower: blocker}, false, 79, 0},
		{"this star must", rising, Case{Tower: blocker, Pusher: centre}, false, 100, 80},
		{"a rebuilt star need not", rising, Case{Tower: blocker, Pusher: centre}, true, 100, 60},
		{"it goes", rising, Case{Tower: blocker, Pusher: centre, Bonus: 1}, false, 79, 50},
		{"another tower stays", rising, Case{Tower: blocker + 1, Pusher: centre}, false, 79, 50},
		{"only its costly stars are ruled out", rising, Case{Tower: blocker, Pusher: centre, Cost: 5}, false, 79, 50},
		{"a push downwards earns its moves back", falling, Case{Tower: blocker, Pusher: centre}, false, 100, 50},
		{"but must fit", falling, Case{Tower: blocker}, false, 79, 0},
	} {
		narrowed, cost := fieldOf(t, c.rows).Within(c.kind), int32(0)
		for _, s := range starsAt(narrowed, centre, c.budget) {
			if s.Leaves == up|left|right && s.Rebuilt == c.rebuilt {
				cost = s.Cost
			}
			// Prices look at the star alone, so it must be at least as good as each of its ways.
			ways, _ := narrowed.Ways(s, Sieve{Budget: c.budget, Slack: 1})
			for _, w := range ways {
				if w.Cost < s.Cost || w.Profit() > s.Gain-s.Cost {
					t.Errorf("%s: %+v is better than its star", c.name, w)
				}
			}
		}
		if cost != c.want {
			t.Errorf("%s: the star costs %d, want %d", c.name, cost, c.want)
		}
	}
}

func TestATowerIsListedAloneOnlyWhereItMustGo(t *testing.T) {
	f := fieldOf(t, [][]int{{7, 0}, {0, 9}})
	tower := f.Tile(sim.Tile{})
	goes := f.Within(Case{Tower: tower, Cost: 3}).Within(Case{Tower: tower, Bonus: 100})
	if got, want := starsAt(goes, tower, 7), []Star{{Centre: tower, Gain: 107, Cost: 7}}; !slices.Equal(got, want) {
		t.Errorf("the stars are %+v, want %+v", got, want)
	}
	if got := append(starsAt(goes, tower, 6), starsAt(goes, f.Tile(sim.Tile{Row: 1, Col: 1}), 9)...); got != nil {
		t.Errorf("%+v are listed too", got)
	}
}

func TestAFieldIsSplitOnlySoOften(t *testing.T) {
	f, splits := fieldOf(t, [][]int{{7}}), int32(0)
	for ; splits < 1<<31/MaxBonus && f.CanSplit(Case{Tower: 4, Cost: splits}); splits++ {
		if f = f.Within(Case{Tower: 4, Cost: splits}); f.CanSplit(Case{Tower: 4, Cost: splits, Pusher: 5}) {
			t.Fatal("a kind can be split on twice, so two stars could each pay for one push")
		}
	}
	if splits == 0 || splits > 1<<30/MaxBonus {
		t.Errorf("%d bonuses can be added up", splits)
	}
}
