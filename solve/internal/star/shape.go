package star

// A shape is the heights of a star and of the towers that touch it.
type shape struct {
	field   *Field
	star    Star
	count   int
	tiles   [5]Tile // the centre last
	heights [5]int32
}

// A blocker is a tower in the way of a star.
type blocker struct {
	tile   Tile
	height int32
	side   int32 // +1 if it can be pushed up out of the way, −1 if down, 0 if it must go
}

func (f *Field) shape(s Star) shape {
	p := shape{field: f, star: s}
	p.count = len(f.Towers(p.tiles[:0], s))
	for i, t := range p.tiles[:p.count] {
		p.heights[i] = f.Heights[t]
	}
	if s.Rebuilt {
		p.tiles[p.count] = s.Centre
		p.count++
	}
	return p
}

// span returns the meeting heights worth trying. Beyond the star's own heights
// there is only more cost and more in the way.
func (p *shape) span() (low, high int32) {
	low, high = p.heights[0], p.heights[0]
	for _, h := range p.heights[:p.count] {
		low = least(low, h)
		if h > high {
			high = h
		}
	}
	if low == 0 {
		low = 1
	}
	return low, high
}

func (p *shape) cost(meet int32) int32 {
	var moves int32
	for _, h := range p.heights[:p.count] {
		moves += Abs(h - meet)
	}
	if p.count > 2 && meet == p.heights[p.count-1] {
		moves += 2 // the centre must step away and back, to move last
	}
	return moves
}

func (p *shape) median() int32 {
	best := p.heights[0]
	for _, h := range p.heights[1 : p.count-1] {
		if p.cost(h) < p.cost(best) {
			best = h
		}
	}
	return best
}

// stretchEnd returns the last height, up to high, before cost bends or the
// blockers change. Each height on or beside the star is a stretch of its own.
func (p *shape) stretchEnd(low, high int32) int32 {
	stopAt := func(h int32) {
		if h == low {
			high = low
		} else if low < h && h <= high {
			high = h - 1
		}
	}
	for i, t := range p.tiles[:p.count] {
		stopAt(p.heights[i])
		for _, u := range p.field.Around(t) {
			stopAt(p.field.Heights[u])
		}
	}
	return high
}

// blockers lists what is in the way of a meeting at this height.
func (p *shape) blockers(meet int32) []blocker {
	var list []blocker
	if h := p.field.Heights[p.star.Centre]; p.star.Rebuilt && h > 0 {
		list = append(list, blocker{p.star.Centre, h, 0})
	}
	for i, t := range p.tiles[:p.count] {
		for _, u := range p.field.Around(t) {
			h := p.field.Heights[u]
			if side := InTheWay(p.heights[i], meet, h); side != 0 && !Has(p.tiles[:p.count], u) {
				list = addBlocker(list, blocker{u, h, side})
			}
		}
	}
	return list
}

// InTheWay returns the direction, +1 or −1, in which a tower moves from one
// height to another if it would run into a neighbour of height h, or else 0.
func InTheWay(from, to, h int32) int32 {
	switch {
	case from < h && h <= to:
		return 1
	case to <= h && h < from && h > 0:
		return -1
	}
	return 0
}

func addBlocker(list []blocker, b blocker) []blocker {
	for i := range list {
		if list[i].tile == b.tile {
			if list[i].side != b.side {
				list[i].side = 0 // caught between two leaves
			}
			return list
		}
	}
	return append(list, b)
}
