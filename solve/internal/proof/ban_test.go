package proof

import (
	"slices"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/star"
	"trolls/solve/internal/tiny"
)

func relaxed(t *testing.T, game sim.Game) *Proof {
	p := newProof(t, game)
	p.Relax(NewPrices(p.field, p.budget, star.Unit), -1000, all)
	return p
}

// knotAt returns the ways of two stars, one above the other, that each have leaves to the left and right.
func knotAt(p *Proof, row int) (knot []*Way) {
	for _, w := range p.Core(all, plenty).Ways {
		s, place := w.Star, p.field.Place(w.Star.Centre)
		if (place.Row == row || place.Row == row+1) && s.Leaves == 2|4 && !s.Rebuilt && w.Cost == s.Cost {
			knot = append(knot, w)
		}
	}
	return knot
}

// In each of two knots the centres must change places, which wastes three moves.
var knotted = [][]int{{9, 5, 9, 0, 0}, {4, 6, 4, 0, 0}, {0, 0, 0, 0, 0}, {9, 5, 9, 0, 0}, {4, 6, 4, 0, 0}}

func TestKnotsAreBannedIfTheyWasteMoreThanIsSetAside(t *testing.T) {
	for setAside, want := range map[int32][]int32{0: {3, 3}, 2: {3, 3}, 3: {6}, 5: {6}, 6: nil} {
		p := relaxed(t, tiny.New(20, knotted))
		banned := p.Ban([][]*Way{knotAt(p, 0), knotAt(p, 3)}, setAside)
		var wastes []int32
		for _, b := range p.bans {
			if wastes = append(wastes, b.waste); len(b.ways) != int(b.waste)/3*2 {
				t.Errorf("with %d set aside, %d ways waste %d", setAside, len(b.ways), b.waste)
			}
		}
		if !slices.Equal(wastes, want) || banned != (want != nil) {
			t.Errorf("with %d set aside, the bans waste %v, want %v", setAside, wastes, want)
		}
	}
}

func TestWastefulPlaysArePackedFromTheLeastWasteUp(t *testing.T) {
	// The pair scores 61, and each of the other moves 1 unless it is wasted.
	p := relaxed(t, tiny.New(4, [][]int{{30, 31, 0}, {0, 0, 0}, {0, 0, 50}}))
	core := p.Core(all, plenty)
	for _, waste := range []int32{2, 1} {
		p.bans = append(p.bans, ban{core.Ways, waste})
	}
	var wastes []int32
	var ceilings []int
	for next := &core; next != nil; {
		found := p.Pack(nil, *next, roomy)
		next, wastes, ceilings = found.Wasteful, append(wastes, found.Waste), append(ceilings, p.Ceiling())
	}
	if !slices.Equal(wastes, []int32{0, 1, 2}) || !slices.Equal(ceilings, []int{63, 62, 62}) {
		t.Errorf("the packings set aside %v, for ceilings of %v", wastes, ceilings)
	}
}
