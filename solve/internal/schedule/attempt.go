package schedule

import (
	"trolls/sim/num"
	"trolls/solve/internal/star"
)

const (
	stepsPerLook  = 30
	stepsPerTry   = 300
	stepsPerTower = 40
)

// maxShoves bounds a chain of towers that push each other.
const maxShoves = 6

// An attempt is one try at playing a way.
type attempt struct {
	*Scheduler
	way     int
	towers  []star.Tile // of its body, the centre last
	stopper star.Tile   // what stopped it, or 0
}

// try plays a way if it can. If not, it changes nothing and returns the tower
// in the way, or 0 if there is no such reason.
func (s *Scheduler) try(way int) (ok bool, stopper star.Tile) {
	var towers [5]star.Tile
	w := s.ways[way]
	a := attempt{Scheduler: s, way: way, towers: s.field.Body(towers[:0], w.Star)}
	if !s.standing(w.Star) {
		return false, 0
	}
	s.meter.Charge(stepsPerTry + stepsPerTower*len(s.felled))
	if w.Star.Rebuilt {
		a.towers = append(a.towers, w.Star.Centre)
	}
	before, changes := s.script, len(s.undo)
	if a.play(w) && s.script.Cost <= s.budget {
		s.script.Played = append(s.script.Played, way)
		return true, 0
	}
	s.rewind(before, changes)
	return false, a.stopper
}

// standing reports whether all the towers of a star still stand, and lists them in s.felled.
func (s *Scheduler) standing(st star.Star) bool {
	s.felled = s.field.Towers(s.felled[:0], st)
	s.meter.Charge(stepsPerLook + len(s.felled))
	for _, t := range s.felled {
		if s.now[t] == 0 {
			return false
		}
	}
	return true
}

func (a *attempt) play(w *star.Way) bool {
	if centre := w.Star.Centre; w.Star.Rebuilt && a.now[centre] > 0 {
		if !a.mayMove(centre, 0) || !a.shove(centre, 0, maxShoves) {
			a.stopper = centre
			return false
		}
	}
	for _, p := range w.Pushes {
		if p.To == 0 && a.now[p.Tile] > 0 && !a.shove(p.Tile, 0, maxShoves) {
			return false
		}
	}
	if w.Star.Alone() {
		return a.shove(w.Star.Centre, 0, maxShoves)
	}
	if w.Star.Flood != 0 {
		return a.meet(w.Meet)
	}
	return a.meet(a.freeHeight(w.Meet))
}

// freeHeight returns the height nearest to the planned one at which nothing is
// in the way, if it costs no more, or else the planned one.
func (a *attempt) freeHeight(planned int32) int32 {
	free := planned
	for pass := 0; pass < 2; pass++ {
		for _, t := range a.towers {
			for _, u := range a.field.Around(t) {
				if side := star.InTheWay(a.now[t], free, a.now[u]); side != 0 && !star.Has(a.towers, u) {
					if pass > 0 {
						return planned
					}
					free = a.now[u] - side
				}
			}
		}
	}
	if free < 1 || a.distance(free) > a.distance(planned) {
		return planned
	}
	return free
}

func (a *attempt) distance(height int32) (moves int32) {
	for _, t := range a.towers {
		moves += num.Abs(a.now[t] - height)
	}
	if last := len(a.towers) - 1; last > 1 && a.now[a.towers[last]] == height {
		moves += 2 // the centre steps away and back
	}
	return moves
}

// meet brings the towers to one height and fells them.
func (a *attempt) meet(height int32) bool {
	last := len(a.towers) - 1
	if last == 1 && a.now[a.towers[1]] == height && a.now[a.towers[0]] != height {
		a.towers[0], a.towers[1] = a.towers[1], a.towers[0] // either of a pair can move last
	}
	centre, leaves := a.towers[last], a.towers[:last]
	if side := a.side(centre, leaves, height); (height-a.now[centre])*side <= 0 {
		// The centre steps back to let the leaves come.
		if !a.shove(centre, height-side, maxShoves) {
			return false
		}
	}
	for _, t := range leaves {
		if !a.shove(t, height, maxShoves) {
			return false
		}
	}
	if !a.clear(centre, height, leaves, maxShoves) {
		return false
	}
	for _, t := range leaves {
		if a.now[t] != height {
			return false
		}
	}
	if a.field.LargestPlateau > 0 && a.floodsAnother(height) {
		return false
	}
	a.move(centre, height)
	a.fell(centre)
	return true
}

// side returns +1 if the centre is to reach the meeting height from below, and −1 if from above.
func (a *attempt) side(centre star.Tile, leaves []star.Tile, height int32) int32 {
	from := a.now[centre]
	for _, t := range leaves {
		if a.now[t] != from {
			return sign(a.now[t] - from)
		}
	}
	if height != from {
		return sign(height - from)
	}
	// All are level already, so the centre steps to whichever side is free.
	for _, u := range a.field.Around(centre) {
		if star.InTheWay(from, from-1, a.now[u]) != 0 {
			return -1
		}
	}
	return 1
}

// floodsAnother reports whether the collapse would bring down a level neighbour
// that another way is to use.
func (a *attempt) floodsAnother(height int32) bool {
	for _, t := range a.felled {
		for _, u := range a.field.Around(t) {
			if a.now[t] != height || a.now[u] != height {
				continue
			}
			if owner := int(a.owner[u]) - 1; owner != a.way && (owner >= 0 || star.Has(a.ways[a.way].Needs, u)) {
				a.stopper = u
				return true
			}
		}
	}
	return false
}

// shove moves t to a height without a collapse.
func (a *attempt) shove(t star.Tile, height int32, depth int) bool {
	if !a.clear(t, height, nil, depth) {
		return false
	}
	a.move(t, height)
	return true
}

// clear shoves aside the neighbours that t would run into, except its leaves.
func (a *attempt) clear(t star.Tile, height int32, leaves []star.Tile, depth int) bool {
	for _, u := range a.field.Around(t) {
		side := star.InTheWay(a.now[t], height, a.now[u])
		if side == 0 || star.Has(leaves, u) {
			continue
		}
		to := num.Max(height+side, 0)
		if depth == 0 || star.Has(a.towers, u) || !a.mayMove(u, to) || !a.shove(u, to, depth-1) {
			if a.stopper == 0 || int(a.owner[u])-1 != a.way { // it waits for the nearest tower that is not its own
				a.stopper = u
			}
			return false
		}
	}
	return true
}

// mayMove reports whether u is some way's to move, and a height lies on its way or this way shoves regardless.
func (a *attempt) mayMove(u star.Tile, to int32) bool {
	if a.owner[u] == 0 {
		return false
	}
	owner := a.ways[a.owner[u]-1]
	goal := owner.Meet
	for _, p := range owner.Pushes {
		if p.Tile == u {
			goal = p.To
		}
	}
	return a.ways[a.way].Shoves || sign(to-a.now[u])*(goal-to) >= 0
}

func sign(d int32) int32 {
	if d < 0 {
		return -1
	}
	return 1
}
