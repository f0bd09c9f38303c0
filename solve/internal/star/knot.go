package star

import (
	"math"
	"sort"

	"trolls/sim"
	"trolls/sim/num"
)

// Hopeless is the waste of a knot that no moves undo.
const Hopeless = math.MaxInt32

// longestChain bounds how many towers in a row a detour sees shoved.
const longestChain = 4

// Untie takes a knot: ways that share no tower, and wait for each other. One of them must fall while the
// others stand. It returns how many moves that no way counts this takes, at the least, and the ways as they
// would then be played. It knows of no waste where a tower is in a plateau.
func (f *Field) Untie(knot []*Way) (waste int32, untied []*Way) {
	shapes, owners := make([]shape, len(knot)), map[Tile]int{}
	for i, w := range knot {
		shapes[i] = f.shape(w.Star)
		for _, t := range f.Body(nil, w.Star) {
			if owners[t] = i; len(f.Plateau(t)) > 0 {
				return 0, knot
			}
		}
	}
	waste, untied = Hopeless, knot
	for first := 0; first < len(knot) && waste > 0; first++ {
		d := detour{knot: knot, shapes: shapes, owners: owners, first: first, ahead: map[Tile]int32{}}
		if !d.makeRoom() {
			continue
		}
		if moves, ways := d.at(d.bestMeet()); moves < waste {
			waste, untied = moves, ways
		}
	}
	return waste, untied
}

// A detour lets one way of a knot fall first. Standing neighbours keep their order, so the
// others' towers must be moved past the height at which it meets, and then on to where they do.
type detour struct {
	knot   []*Way
	shapes []shape
	owners map[Tile]int
	first  int
	ahead  map[Tile]int32 // how far above that height a tower must be, or below it if negative
}

// makeRoom fills ahead, and reports whether there is any room.
func (d *detour) makeRoom() bool {
	p := &d.shapes[d.first]
	if _, stands := d.owners[p.star.Centre]; stands && p.star.Rebuilt {
		return false
	}
	for i, t := range p.tiles[:p.count] {
		if !d.shove(t, p.heights[i], 1, 1) || !d.shove(t, p.heights[i], -1, 1) {
			return false
		}
	}
	return true
}

// shove follows a chain of ever higher or ever lower towers. It fails if that leads back to the first way.
func (d *detour) shove(t Tile, height, side, length int32) bool {
	f := d.shapes[0].field
	for _, u := range f.Around(t) {
		switch owner, stands := d.owners[u]; {
		case !stands || side*(f.Heights[u]-height) < 0:
		case owner == d.first && length > 1:
			return false
		case owner != d.first && length <= longestChain && length > num.Abs(d.ahead[u]):
			if d.ahead[u] = side * length; !d.shove(u, f.Heights[u], side, length+1) {
				return false
			}
		}
	}
	return true
}

// bestMeet returns the height of least waste, of those at which all that the first way needs is in its path. The waste is convex.
func (d *detour) bestMeet() int32 {
	p, low, high := &d.shapes[d.first], int32(1), int32(sim.MaxHeight)
	for _, u := range d.knot[d.first].Needs {
		if side := p.side(u); side > 0 {
			low = num.Max(low, p.field.Heights[u])
		} else if side < 0 {
			high = num.Min(high, p.field.Heights[u])
		}
	}
	return low + int32(sort.Search(int(high-low), func(k int) bool {
		here, _ := d.at(low + int32(k))
		above, _ := d.at(low + int32(k) + 1)
		return above >= here
	}))
}

// at returns the waste and the ways, if the first meets at a height.
func (d *detour) at(meet int32) (waste int32, ways []*Way) {
	for i, p := range d.shapes {
		w, moves := *d.knot[i], int32(0)
		for k, t := range p.field.Body(nil, w.Star) {
			if to := meet + d.ahead[t]; num.Clamp(d.ahead[t], -1, 1)*(to-p.heights[k]) > 0 {
				moves, p.heights[k] = moves+num.Abs(to-p.heights[k]), to
			}
		}
		w.Meet = p.median(w.Meet)
		if i == d.first {
			w.Meet, w.Shoves = meet, true
		}
		// A push upwards takes more from a way's profit than it adds to its cost.
		waste += num.Max(0, moves+p.distance(w.Meet)-num.Max(w.Cost, w.Star.Gain-w.Profit()))
		ways = append(ways, &w)
	}
	return waste, ways
}
