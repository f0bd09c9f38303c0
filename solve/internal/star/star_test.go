package star

import (
	"context"
	"maps"
	"math/rand"
	"reflect"
	"slices"
	"testing"

	"trolls/sim"
	"trolls/sim/num"
)

func fieldOf(t *testing.T, rows [][]int) *Field {
	t.Helper()
	board, err := sim.NewBoard(rows)
	if err != nil {
		t.Fatal(err)
	}
	return NewField(board)
}

// obviousStar works out a star from its definition.
func obviousStar(f *Field, s Star) (Star, bool) {
	centre := f.Heights[s.Centre]
	if s.Rebuilt {
		centre = 0
	}
	heights := []int32{centre}
	for i, t := range f.Around(s.Centre) {
		if s.Leaves>>i&1 == 1 {
			heights = append(heights, f.Heights[t])
		}
	}
	leaves := heights[1:]
	above, below := slices.Min(leaves) > centre, slices.Max(leaves) < centre && slices.Min(leaves) > 0
	ok := (centre > 0) != s.Rebuilt && (above || below) && (len(leaves) > 1 || above && !s.Rebuilt)
	slices.Sort(heights)
	for _, h := range heights {
		s.Gain, s.Cost = s.Gain+h, s.Cost+num.Abs(h-heights[len(heights)/2])
	}
	return s, ok
}

func TestScanFindsExactlyTheStarsThatPass(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 500 {
		rows := make([][]int, 4)
		for i := range 16 {
			// Odd and even heights alternate, so that no neighbours are equal.
			rows[i/4] = append(rows[i/4], max(0, 2*rng.Intn(6)-(i/4+i)%2))
		}
		f := fieldOf(t, rows)
		sieve := Sieve{Budget: 1 + rng.Int31n(15), Price: Unit + rng.Int63n(8*Unit), Slack: rng.Int63n(12*Unit) - 4*Unit}
		got, want := map[Star]int{}, map[Star]int{}
		f.Scan(context.Background(), &sieve, func(s Star) { got[s]++ })
		f.Each(context.Background(), func(centre Tile) {
			for i := range 30 {
				if s, ok := obviousStar(f, Star{Centre: centre, Leaves: uint8(1 + i/2), Rebuilt: i%2 == 1}); ok && sieve.passes(s.Gain, s.Cost) {
					want[s]++
				}
			}
		})
		if !maps.Equal(got, want) {
			t.Fatalf("%v through %+v:\n got %v\nwant %v", rows, sieve, got, want)
		}
	}
}

func TestWaysRoundABlocker(t *testing.T) {
	// The 4 rises to its two leaves at 6, and the 5 is in its way.
	f := fieldOf(t, [][]int{{0, 5, 0}, {6, 4, 6}, {0, 0, 0}})
	blocker := f.Tile(sim.Tile{Row: 0, Col: 1})
	s := Star{Centre: f.Tile(sim.Tile{Row: 1, Col: 1}), Leaves: 0b0110, Gain: 16, Cost: 2}
	ways, _ := f.Ways(s, Sieve{Budget: 100, Price: Unit})
	for _, want := range []Way{
		{Star: s, Meet: 6, Gain: 16, Cost: 2, Needs: []Tile{blocker}},
		{Star: s, Meet: 5, Gain: 15, Cost: 4, Pushes: []Push{{blocker, 6}}},
		{Star: s, Meet: 6, Gain: 21, Cost: 7, Pushes: []Push{{blocker, 0}}},
		{Star: s, Meet: 4, Gain: 16, Cost: 6}, // the centre steps down to let the leaves come
	} {
		if !slices.ContainsFunc(ways, func(w Way) bool { return reflect.DeepEqual(w, want) }) {
			t.Errorf("no %+v among %+v", want, ways)
		}
	}
}
