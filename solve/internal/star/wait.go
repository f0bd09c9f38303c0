package star

// Waits reports whether a cannot fall before b does, unless the play spends a
// move that neither way counts. That is so when a needs a tower of b that stays
// in its way, whichever of their equally cheap heights the two meet at.
//
// It errs towards false, and says so of every way that pushes.
func (f *Field) Waits(a, b *Way) bool {
	if len(a.Pushes) > 0 || len(b.Pushes) > 0 {
		return false
	}
	shapeA, shapeB := f.shape(a.Star), f.shape(b.Star)
	lowA, highA := shapeA.reach(a)
	lowB, highB := shapeB.reach(b)
	var towers [5]Tile
	for _, u := range f.Towers(towers[:0], b.Star) {
		if !Has(a.Needs, u) {
			continue
		}
		h := f.Heights[u]
		below, above := shapeA.sidesOf(u)
		escapes := below && highB > h && highB > lowA || above && lowB < h && lowB < highA
		if u == a.Star.Centre || !escapes {
			return true
		}
	}
	return false
}

// sidesOf reports whether u has neighbours in the star that start below and above it.
func (p *shape) sidesOf(u Tile) (below, above bool) {
	around := p.field.Around(u)
	for i, t := range p.tiles[:p.count] {
		if Has(around[:], t) {
			below = below || p.heights[i] < p.field.Heights[u]
			above = above || p.heights[i] > p.field.Heights[u]
		}
	}
	return below, above
}

// reach returns the heights between which a way's towers can be sent at its cost.
func (p *shape) reach(w *Way) (low, high int32) {
	if w.Cost > w.Star.Cost {
		low, high = p.span()
		return low - 1, high + 1 // it may have paid for the centre to step away
	}
	low, high = w.Meet, w.Meet
	for _, h := range p.heights[:p.count] {
		if p.cost(h) == w.Cost {
			if low = least(low, h); h > high {
				high = h
			}
		}
	}
	return low, high
}

// A Hold is a tower and a direction, +1 or −1, in which it does not give way.
type Hold struct {
	Tile Tile
	Side int32
}

// Holds returns the holds that would stop w, and those that its own towers
// keep. If a is stopped by a hold that b keeps, then Waits(a, b).
func (f *Field) Holds(w *Way) (stopped, kept []Hold) {
	if len(w.Pushes) > 0 || len(w.Needs) == 0 {
		return nil, nil
	}
	shape := f.shape(w.Star)
	for _, u := range w.Needs {
		switch below, above := shape.sidesOf(u); {
		case u == w.Star.Centre:
			stopped = append(stopped, Hold{u, 1}, Hold{u, -1})
		case below && !above:
			stopped = append(stopped, Hold{u, 1})
		case above && !below:
			stopped = append(stopped, Hold{u, -1})
		}
	}
	low, high := shape.reach(w)
	for i, t := range shape.tiles[:shape.count] {
		if h := shape.heights[i]; h > 0 && high <= h {
			kept = append(kept, Hold{t, 1})
		}
		if h := shape.heights[i]; h > 0 && low >= h {
			kept = append(kept, Hold{t, -1})
		}
	}
	return stopped, kept
}
