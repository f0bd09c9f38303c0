package star

import (
	"slices"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/tiny"
)

func starsAt(f *Field, centre Tile, budget int32) (stars []Star) {
	f.ScanAt(centre, &Sieve{Budget: budget, Slack: 1}, func(s Star) { stars = append(stars, s) })
	return stars
}

// To rise to the 60s, the 10 must have the 30 gone or pushed to 61.
func TestATowerThatStaysIsPaidFor(t *testing.T) {
	f := NewField(tiny.New(1, [][]int{{60, 10, 60}, {0, 30, 0}, {0, 0, 0}}).Board)
	centre, blocker := f.Tile(sim.Tile{Col: 1}), f.Tile(sim.Tile{Row: 1, Col: 1})
	for _, c := range []struct {
		name         string
		kind         Case
		budget, want int32 // the star's cost, or 0 if it is left out
	}{
		{"another may push", Case{Tower: blocker}, 80, 50},
		{"no one can afford to", Case{Tower: blocker}, 79, 0},
		{"this star must", Case{Tower: blocker, Pusher: centre}, 100, 80},
		{"it goes", Case{Tower: blocker, Pusher: centre, Bonus: 1}, 79, 50},
		{"only its costly stars are ruled out", Case{Tower: blocker, Pusher: centre, Cost: 5}, 79, 50},
	} {
		narrowed, cost := f.Within(c.kind), int32(0)
		for _, s := range starsAt(narrowed, centre, c.budget) {
			if s.Leaves == left|right && !s.Rebuilt {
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
	f := NewField(tiny.New(1, [][]int{{7, 0}, {0, 9}}).Board)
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
	f, splits := NewField(tiny.New(1, [][]int{{7}}).Board), int32(0)
	for ; splits < 1<<31/MaxBonus && f.CanSplit(Case{Tower: 4, Cost: splits}); splits++ {
		if f = f.Within(Case{Tower: 4, Cost: splits}); f.CanSplit(Case{Tower: 4, Cost: splits, Pusher: 5}) {
			t.Fatal("a kind can be split on twice, so two stars could each pay for one push")
		}
	}
	if splits == 0 || splits > 1<<30/MaxBonus {
		t.Errorf("%d bonuses can be added up", splits)
	}
}
