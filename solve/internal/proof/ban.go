package proof

import (
	"math"
	"sort"

	"trolls/sim"
	"trolls/sim/num"
	"trolls/solve/internal/star"
)

// A ban is some ways that no play holds together, unless it wastes so many moves.
type ban struct {
	ways  []*Way
	waste int32
}

// Ban takes a knot: ways that could not be played together, because each waited for the next
// and the last for the first. Whichever falls first does so before the one that it waits for.
// If that must waste a move, later packings avoid the knot. Ban reports whether it must.
func (p *Proof) Ban(knot []*Way) bool {
	b := ban{knot, p.budget + 1}
	for i, w := range knot {
		b.waste = num.Min(b.waste, waste(p.field, &w.Way, &knot[(i+1)%len(knot)].Way))
	}
	if b.waste > 0 {
		p.bans = append(p.bans, b)
	}
	return b.waste > 0
}

// floor returns one for the plays that break a ban. A wasted move costs its price, and earns nothing.
func (b ban) floor(p *Prices) int64 {
	floor := p.move * int64(b.waste)
	for _, w := range b.ways {
		floor += w.Reduced
	}
	return floor
}

// waste returns how many moves that neither way counts it takes, at least, for a to fall before b.
//
// Standing neighbours keep their order. So a tower of b that a needs gone must instead be
// moved past the height at which a meets, and then on to where b does.
func waste(f *star.Field, a, b *star.Way) (most int32) {
	if !simple(f, a) || !simple(f, b) {
		return 0
	}
	ours, theirs := heightsOf(f, a.Star), heightsOf(f, b.Star)
	for i, u := range f.Body(nil, b.Star) {
		if !star.Has(a.Needs, u) {
			continue
		}
		side := sideOf(f, a.Star, u)
		if side == 0 {
			return math.MaxInt32
		}
		// With a meeting so far past the tower, the waste is convex in that distance.
		at := func(past int) int32 {
			meet, moved := f.Heights[u]+side*int32(past), append([]int32(nil), theirs...)
			moved[i] = meet + side
			return num.Max(0, distance(ours, meet)-a.Cost) + num.Max(0, int32(past)+1+spread(moved)-b.Cost)
		}
		most = num.Max(most, at(sort.Search(sim.MaxHeight, func(past int) bool { return at(past+1) >= at(past) })))
	}
	return most
}

// simple reports whether a way pushes nothing and has no tower in a plateau.
// All its moves are then on its own towers, and it needs only those in their paths.
func simple(f *star.Field, w *star.Way) bool {
	for _, t := range f.Body(nil, w.Star) {
		if len(f.Plateau(t)) > 0 {
			return false
		}
	}
	return len(w.Pushes) == 0
}

// heightsOf returns those of a star's body, and last the 0 of a rebuilt centre.
func heightsOf(f *star.Field, s star.Star) (heights []int32) {
	for _, t := range f.Body(nil, s) {
		heights = append(heights, f.Heights[t])
	}
	if s.Rebuilt {
		heights = append(heights, 0)
	}
	return heights
}

// sideOf returns +1 if u must stay above a star that falls while it stands, −1 if below, and 0 if it cannot stand at all.
func sideOf(f *star.Field, s star.Star, u star.Tile) (side int32) {
	body, above, below := f.Body(nil, s), false, false
	for _, t := range f.Around(u) {
		above = above || star.Has(body, t) && f.Heights[t] < f.Heights[u] || s.Rebuilt && t == s.Centre
		below = below || star.Has(body, t) && f.Heights[t] > f.Heights[u]
	}
	switch {
	case u == s.Centre || above && below:
		return 0
	case above:
		return 1
	}
	return -1
}

// distance returns the moves that bring some towers to one height.
func distance(heights []int32, meet int32) (moves int32) {
	for _, h := range heights {
		moves += num.Abs(h - meet)
	}
	return moves
}

// spread returns the fewest moves that bring them level, which is at the height of one of them.
func spread(heights []int32) int32 {
	least := int32(math.MaxInt32)
	for _, meet := range heights {
		least = num.Min(least, distance(heights, meet))
	}
	return least
}
