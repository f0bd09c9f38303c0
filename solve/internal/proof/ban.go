package proof

import "trolls/solve/internal/star"

// Ban takes a knot: ways that could not be played together, because each waited
// for the next and the last for the first. If no order of play can undo it
// without wasting a move, later packings avoid it. Ban reports whether that is so.
func (p *Proof) Ban(knot []*Way) bool {
	for i, w := range knot {
		if !waits(p.field, &w.Way, &knot[(i+1)%len(knot)].Way) {
			return false
		}
	}
	p.bans = append(p.bans, knot)
	return true
}

// waits reports whether a cannot fall before b does, unless the play spends a
// move that neither way counts. That is so when a needs a tower of b that stays
// in its way, whichever of their equally cheap heights the two meet at.
//
// It errs towards false.
func waits(f *star.Field, a, b *star.Way) bool {
	if !simple(f, a) || !simple(f, b) {
		return false
	}
	lowA, highA := f.Meetings(a)
	lowB, highB := f.Meetings(b)
	var towers [5]star.Tile
	for _, u := range f.Body(towers[:0], b.Star) {
		if !star.Has(a.Needs, u) {
			continue
		}
		// A tower escapes if its own way can carry it past the height where a meets.
		h := f.Heights[u]
		below, above := sidesOf(f, a.Star, u)
		escapes := below && highB > h && highB > lowA || above && lowB < h && lowB < highA
		if u == a.Star.Centre || !escapes {
			return true
		}
	}
	return false
}

// simple reports whether a way pushes nothing and has no tower in a plateau. Its
// towers then move only towards their meeting height, and it needs only those in their paths.
func simple(f *star.Field, w *star.Way) bool {
	var towers [5]star.Tile
	for _, t := range f.Body(towers[:0], w.Star) {
		if len(f.Plateau(t)) > 0 {
			return false
		}
	}
	return len(w.Pushes) == 0
}

// sidesOf reports whether u has neighbours in a star that start below and above it.
func sidesOf(f *star.Field, s star.Star, u star.Tile) (below, above bool) {
	var towers [5]star.Tile
	body := f.Body(towers[:0], s)
	for _, t := range f.Around(u) {
		if star.Has(body, t) {
			below = below || f.Heights[t] < f.Heights[u]
			above = above || f.Heights[t] > f.Heights[u]
		}
		below = below || s.Rebuilt && t == s.Centre
	}
	return below, above
}
