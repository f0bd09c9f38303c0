package star

import "trolls/sim/num"

// A Way is one way to play a star: a meeting height, and a fate for each
// blocker, a tower outside the star that one of its towers would run into.
//
// Ways are optimistic: they ignore the order of play and the blockers of
// blockers. So every real play is matched or beaten by some set of ways.
type Way struct {
	Star       Star
	Meet       int32
	Gain, Cost int32  // with the pushes
	Pushes     []Push // blockers that this way pays to move
	Needs      []Tile // blockers that another way must fell or push
	Shoves     bool   // it does not wait for those, but moves them aside
}

// A Push moves a blocker to a height, which may be 0.
type Push struct {
	Tile Tile
	To   int32
}

// Profit returns what the way gains beyond spare moves, which earn 1 each.
func (w *Way) Profit() int32 { return w.Gain - w.Cost }

// Covers returns the towers that the way uses up.
func (f *Field) Covers(w *Way) []Tile {
	towers := f.Towers(make([]Tile, 0, 5+len(w.Pushes)), w.Star)
	for _, p := range w.Pushes {
		towers = append(towers, p.Tile)
	}
	return towers
}

// Plain returns the star's cheapest way, as if nothing blocked it.
func (f *Field) Plain(s Star) *Way {
	shape := f.shape(s)
	return &Way{Star: s, Meet: shape.cheapest(), Gain: s.Gain, Cost: s.Cost}
}

// Ways returns the ways to play s that pass the sieve and that no other
// beats, and the work that it did, in steps of about a nanosecond.
func (f *Field) Ways(s Star, sieve Sieve) (ways []Way, steps int) {
	if s.Alone() {
		return []Way{{Star: s, Gain: s.Gain, Cost: s.Cost}}, 0
	}
	shape := f.shape(s)
	w := wayList{sieve: sieve}
	for next, last := shape.span(); next <= last; {
		low, high := next, shape.stretchEnd(next, last)
		next = high + 1
		at := [2]Way{
			{Star: s, Meet: low, Gain: s.Gain, Cost: shape.cost(low)},
			{Star: s, Meet: high, Gain: s.Gain, Cost: shape.cost(high)},
		}
		w.steps += 300
		best := merge(at)
		if !sieve.passes(best.Gain, best.Cost) {
			continue
		}
		blockers := shape.blockers(nil, low)
		if s.Flood != 0 && f.blocksItself(s, low, blockers) {
			break
		}
		if len(blockers) == 0 && best.Cost == s.Cost {
			return []Way{best}, w.steps
		}
		w.branch(at, blockers)
	}
	return w.ways, w.steps
}

// blocksItself reports whether a leaf that moves would land beside the flood's
// own plateau, and set it off too soon.
func (f *Field) blocksItself(s Star, meet int32, blockers []blocker) bool {
	for _, b := range blockers {
		if b.height == meet && !b.level && Has(f.joined(nil, s), b.tile) {
			return true
		}
	}
	return false
}

// A wayList gathers the ways of one star, a stretch of meeting heights at a
// time. Within a stretch the blockers are the same and costs are linear, so
// its two ends stand for all of it.
type wayList struct {
	sieve Sieve
	ways  []Way
	steps int
}

// branch tries every fate for each blocker. at holds the way so far, at both
// ends of the stretch.
func (l *wayList) branch(at [2]Way, blockers []blocker) {
	l.steps += 150
	best := merge(at)
	if !l.sieve.passes(best.Gain, best.Cost) {
		return
	}
	if len(blockers) == 0 {
		l.add(best)
		return
	}
	b, rest := blockers[0], blockers[1:]
	waiting := at
	for i := range waiting {
		w := &waiting[i]
		w.Needs = append(w.Needs[:len(w.Needs):len(w.Needs)], b.tile)
	}
	if !b.ours {
		l.branch(waiting, rest)
	}
	if b.side != 0 {
		l.branch(push(at, b, at[0].Meet+b.side, at[1].Meet+b.side), rest)
	}
	if b.side >= 0 && !b.level && !b.ours {
		// A tower can also go alone, by takes or against a rebuilt neighbour.
		// Either costs at least its height.
		l.branch(push(at, b, 0, 0), rest)
	}
}

// push moves a blocker to one height for each end of the stretch.
func push(at [2]Way, b blocker, heights ...int32) [2]Way {
	for i, to := range heights {
		w := &at[i]
		w.Pushes = append(w.Pushes[:len(w.Pushes):len(w.Pushes)], Push{b.tile, to})
		w.Gain += b.height - to
		w.Cost += num.Abs(b.height - to)
	}
	return at
}

// merge returns a way that is no worse than any between the ends of a stretch.
func merge(at [2]Way) Way {
	cheap, other := at[0], at[1]
	if other.Cost < cheap.Cost || other.Cost == cheap.Cost && other.Gain > cheap.Gain {
		cheap, other = other, cheap
	}
	if other.Profit() > cheap.Profit() {
		cheap.Gain = cheap.Cost + other.Profit()
	}
	return cheap
}

func (l *wayList) add(w Way) {
	l.steps += 15 * len(l.ways)
	for i := range l.ways {
		if l.ways[i].beats(&w) {
			return
		}
	}
	kept := l.ways[:0]
	for i := range l.ways {
		if !w.beats(&l.ways[i]) {
			kept = append(kept, l.ways[i])
		}
	}
	kept = append(kept, w)
	l.ways = kept
}

// beats reports whether w can replace v in any plan. They must push the same
// towers, because other ways may count on those pushes.
func (w *Way) beats(v *Way) bool {
	if w.Cost > v.Cost || w.Profit() < v.Profit() || len(w.Pushes) != len(v.Pushes) {
		return false
	}
	for i, p := range w.Pushes {
		if p.Tile != v.Pushes[i].Tile {
			return false
		}
	}
	for _, t := range w.Needs {
		if !Has(v.Needs, t) {
			return false
		}
	}
	return true
}

// Has reports whether t is in the list.
func Has(list []Tile, t Tile) bool {
	for _, u := range list {
		if u == t {
			return true
		}
	}
	return false
}

// Cheapest visits the ways to play s at its least cost, which push nothing. It
// is much quicker than Ways. The visitor must not keep needs.
func (f *Field) Cheapest(s Star, visit func(meet int32, needs []Tile)) {
	shape := f.shape(s)
	low := shape.cheapest()
	high := low
	for _, h := range shape.heights[:shape.count] {
		if s.Flood == 0 && shape.cost(h) == s.Cost {
			low, high = num.Min(low, h), num.Max(high, h)
		}
	}
	var buffer [16]blocker
	for meet := low; meet <= high; meet = shape.stretchEnd(meet, high) + 1 {
		blockers := shape.blockers(buffer[:0], meet)
		if shape.cost(meet) != s.Cost || s.Flood != 0 && f.blocksItself(s, meet, blockers) {
			continue
		}
		f.needs = f.needs[:0]
		for _, b := range blockers {
			f.needs = append(f.needs, b.tile)
		}
		visit(meet, f.needs)
		if len(blockers) == 0 {
			return
		}
	}
}
