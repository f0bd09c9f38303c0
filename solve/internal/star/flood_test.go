package star

import (
	"maps"
	"math/bits"
	"math/rand"
	"slices"
	"testing"

	"trolls/sim/num"
)

// A collapse is what a star fells, as a bit for each tile.
type collapse struct {
	towers  uint64
	rebuilt Tile // its centre, if so
}

func note(costs map[collapse]int32, c collapse, cost int32) {
	if known, ok := costs[c]; !ok || cost < known {
		costs[c] = cost
	}
}

// obviousCollapses tries every centre, meeting height and set of towers, and keeps
// the least cost of each collapse. Leaves come to that height; others must be at it.
func obviousCollapses(f *Field, tiles []Tile) map[collapse]int32 {
	costs := map[collapse]int32{}
	for _, centre := range tiles {
		for subset := 1; subset < 1<<len(tiles); subset++ {
			var others []Tile
			for i, t := range tiles {
				if subset>>i&1 == 1 && t != centre && f.Heights[t] > 0 {
					others = append(others, t)
				}
			}
			if len(others) < bits.OnesCount(uint(subset)) {
				continue
			}
			for meet := int32(1); meet <= 4; meet++ {
				for _, from := range []int32{0, f.Heights[centre]} {
					if c, cost, ok := obviousCollapse(f, centre, from, meet, others); ok {
						note(costs, c, cost)
					}
				}
			}
		}
	}
	return costs
}

func obviousCollapse(f *Field, centre Tile, from, meet int32, others []Tile) (c collapse, cost int32, ok bool) {
	c, cost = collapse{rebuilt: centre}, num.Abs(meet-from)
	if from > 0 {
		c = collapse{towers: 1 << centre}
	}
	if from == meet {
		cost = 2
	}
	around := f.Around(centre)
	var reached []Tile
	above, below := meet > from, meet < from
	for _, t := range others {
		if h := f.Heights[t]; Has(around[:], t) {
			reached, cost = append(reached, t), cost+num.Abs(h-meet)
			above, below = above || h > from, below || h < from
		}
	}
	for i := 0; i < len(reached); i++ {
		c.towers |= 1 << reached[i]
		for _, u := range f.Around(reached[i]) {
			if f.Heights[u] == meet && f.Heights[reached[i]] == meet && Has(others, u) && !Has(reached, u) {
				reached = append(reached, u)
			}
		}
	}
	return c, cost, len(reached) == len(others) && (!above || !below) && bits.OnesCount64(c.towers) > 1
}

func TestScanOfALevelBoardFindsEveryCollapse(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 60 {
		rows := make([][]int, 3)
		for i := range 9 {
			rows[i/3] = append(rows[i/3], []int{0, 1, 2, 2, 2, 3, 4}[rng.Intn(7)])
		}
		f := fieldOf(t, rows)
		var tiles []Tile
		f.Each(t.Context(), func(tile Tile) { tiles = append(tiles, tile) })
		if f.LargestPlateau > maxParted+1 {
			continue
		}
		got := map[collapse]int32{}
		visit := func(s Star) {
			c, gain := collapse{}, int32(0)
			if s.Rebuilt {
				c.rebuilt = s.Centre
			}
			for _, tower := range f.Towers(nil, s) {
				c.towers, gain = c.towers|1<<tower, gain+f.Heights[tower]
			}
			note(got, c, s.Cost)
			if gain != s.Gain {
				t.Fatalf("%v: %+v has towers of %d cubes", rows, s, gain)
			}
		}
		f.Scan(t.Context(), &Sieve{Budget: 100, Slack: 1}, func(s Star) {
			visit(s)
			f.Parts(s, visit)
		})
		if want := obviousCollapses(f, tiles); !maps.Equal(got, want) {
			t.Fatalf("%v:\n got %v\nwant %v", rows, got, want)
		}
	}
}

func TestTheSieveOnlyFiltersALevelBoard(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 200 {
		rows := make([][]int, 5)
		for i := range 25 {
			rows[i/5] = append(rows[i/5], rng.Intn(4))
		}
		f := fieldOf(t, rows)
		sieve := Sieve{Budget: 1 + rng.Int31n(5), Price: Unit + rng.Int63n(12*Unit), Slack: rng.Int63n(8*Unit) - 4*Unit}
		var got, want []Star
		f.Scan(t.Context(), &sieve, func(s Star) { got = append(got, s) })
		f.Scan(t.Context(), &Sieve{Budget: 100, Slack: 1}, func(s Star) {
			if sieve.passes(s.Gain, s.Cost) {
				want = append(want, s)
			}
		})
		if !slices.Equal(got, want) {
			t.Fatalf("%v through %+v:\n got %v\nwant %v", rows, sieve, got, want)
		}
	}
}
