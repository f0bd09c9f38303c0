package star

import "trolls/sim/num"

// sidestep is the moves that take a centre away from its height and back, so that it moves last.
const sidestep = 2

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
	level  bool  // it is in no tower's path, but would fall too
	ours   bool  // no other way will move it
}

func (f *Field) shape(s Star) shape {
	p := shape{field: f, star: s}
	p.count = len(f.Body(p.tiles[:0], s))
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
	if p.star.Flood != 0 {
		meet := p.field.floodHeight(p.star)
		return meet, meet
	}
	low, high = p.heights[0], p.heights[0]
	for _, h := range p.heights[:p.count] {
		low = num.Min(low, h)
		high = num.Max(high, h)
	}
	return num.Max(low, 1), high
}

// distance returns the moves that bring the towers to one height.
func (p *shape) distance(meet int32) (moves int32) {
	for _, h := range p.heights[:p.count] {
		moves += num.Abs(h - meet)
	}
	return moves
}

// median returns a height of least distance: the one given, or else that of a tower.
func (p *shape) median(meet int32) int32 {
	for _, h := range p.heights[:p.count] {
		if p.distance(h) < p.distance(meet) {
			meet = h
		}
	}
	return meet
}

func (p *shape) cost(meet int32) int32 {
	moves := p.distance(meet)
	if meet == p.heights[p.count-1] && (p.count > 2 || meet == p.heights[0]) {
		moves += sidestep // in a pair, the leaf can move last instead
	}
	return moves
}

// cheapest returns a meeting height of least cost. That is the median, or the
// height next to it if the centre would have to sidestep there.
func (p *shape) cheapest() int32 {
	low, high := p.span()
	if p.star.Flood != 0 || p.star.Alone() {
		return low
	}
	best, centre := p.heights[0], p.heights[p.count-1]
	try := func(meet int32) {
		if low <= meet && meet <= high && p.cost(meet) < p.cost(best) {
			best = meet
		}
	}
	for _, h := range p.heights[1 : p.count-1] {
		try(h)
	}
	if Has(p.heights[:p.count-1], centre) {
		try(centre - 1)
		try(centre + 1)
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

// blockers fills an empty list with what is in the way of a meeting at this height.
func (p *shape) blockers(list []blocker, meet int32) []blocker {
	if h := p.field.Heights[p.star.Centre]; p.star.Rebuilt && h > 0 {
		list = append(list, blocker{tile: p.star.Centre, height: h})
	}
	for i, t := range p.tiles[:p.count] {
		for _, u := range p.field.Around(t) {
			h := p.field.Heights[u]
			if InTheWay(p.heights[i], meet, h) != 0 && !Has(p.tiles[:p.count], u) && !hasBlocker(list, u) {
				list = append(list, blocker{tile: u, height: h, side: p.side(u), ours: p.field.mustPush(p.star, u)})
			}
		}
	}
	if p.field.LargestPlateau > 0 {
		return p.levelBlockers(list, meet)
	}
	return list
}

// side returns +1 if u must stay above a star that falls while it stands, −1 if below, and 0 if it cannot stand at all.
func (p *shape) side(u Tile) (side int32) {
	for i, t := range p.tiles[:p.count] {
		order := num.Clamp(p.field.Heights[u]-p.heights[i], -1, 1)
		if apart := num.Abs(t - u); apart == 1 || apart == p.field.steps[3] {
			if side*order < 0 {
				return 0 // caught between two leaves
			}
			side = num.Clamp(side+order, -1, 1)
		} else if apart == 0 {
			return 0
		}
	}
	return side
}

// levelBlockers adds the towers that would fall with the star although they are not
// in it. Another way must take them first, or else a larger flood does better.
func (p *shape) levelBlockers(list []blocker, meet int32) []blocker {
	var buffer [5 + maxParted]Tile
	f := p.field
	towers := f.Body(buffer[:0], p.star)
	if p.star.Spared != 0 {
		towers = f.joined(towers, p.star)
	}
	for _, t := range towers {
		if f.Heights[t] != meet {
			continue
		}
		for _, u := range f.Around(t) {
			if f.Heights[u] == meet && u != p.star.Centre && !hasBlocker(list, u) && !f.fells(p.star, towers, u) {
				list = append(list, blocker{tile: u, height: meet, level: true})
			}
		}
	}
	return list
}

// fells reports whether a star fells u, a level neighbour of one of some of its towers.
func (f *Field) fells(s Star, towers []Tile, u Tile) bool {
	around := f.Around(s.Centre)
	return Has(towers, u) || s.Flood != 0 && s.Spared == 0 && !Has(around[:], u)
}

func hasBlocker(list []blocker, t Tile) bool {
	for _, b := range list {
		if b.tile == t {
			return true
		}
	}
	return false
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
