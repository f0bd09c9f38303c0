package schedule

import "trolls/solve/internal/star"

// A licence says which towers may be moved out of the way.
type licence uint8

const (
	ownPushes licence = iota // those that the way itself pushes
	enRoute                  // also those of other ways, on their way
	anyTower                 // also any other, at whatever cost
)

// maxShoves bounds a chain of towers that push each other.
const maxShoves = 6

// An attempt is one try at playing a way.
type attempt struct {
	*Stage
	way     int
	licence licence
	towers  []star.Tile // that fall, the centre last
	stopper star.Tile   // what stopped it, or 0
}

// try plays a way if it can. If not, it changes nothing and returns the tower
// in the way, or 0 if there is no such reason.
func (s *Stage) try(way int, l licence) (ok bool, stopper star.Tile) {
	var towers [5]star.Tile
	w := s.ways[way]
	a := attempt{Stage: s, way: way, licence: l, towers: s.field.Towers(towers[:0], w.Star)}
	for _, t := range a.towers {
		if s.now[t] == 0 {
			return false, 0
		}
	}
	if w.Star.Rebuilt {
		a.towers = append(a.towers, w.Star.Centre)
	}
	start := s.mark()
	if a.play(w) && s.script.Cost <= s.budget {
		s.script.Played = append(s.script.Played, way)
		return true, 0
	}
	s.rewind(start)
	return false, a.stopper
}

func (a *attempt) play(w *star.Way) bool {
	if centre := w.Star.Centre; w.Star.Rebuilt && a.now[centre] > 0 {
		if a.licence < anyTower && !a.mayMove(centre, 0) || !a.shove(centre, 0, maxShoves) {
			a.stopper = centre
			return false
		}
	}
	for _, p := range w.Pushes {
		if p.To == 0 && a.now[p.Tile] > 0 && !a.shove(p.Tile, 0, maxShoves) {
			return false
		}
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
		moves += star.Abs(a.now[t] - height)
	}
	return moves
}

// meet brings the towers to one height and fells them.
func (a *attempt) meet(height int32) bool {
	last := len(a.towers) - 1
	if last == 1 && a.now[a.towers[1]] == height {
		a.towers[0], a.towers[1] = a.towers[1], a.towers[0] // either of a pair can move last
	}
	centre, leaves := a.towers[last], a.towers[:last]
	if side := sign(a.now[leaves[0]] - a.now[centre]); (height-a.now[centre])*side <= 0 {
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
	a.move(centre, height)
	a.fell(centre)
	return true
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
		to := height + side
		if to < 0 {
			to = 0
		}
		if depth == 0 || star.Has(a.towers, u) || !a.mayMove(u, to) || !a.shove(u, to, depth-1) {
			if a.stopper == 0 {
				a.stopper = u
			}
			return false
		}
	}
	return true
}

// mayMove reports whether the licence lets u be moved to a height.
func (a *attempt) mayMove(u star.Tile, to int32) bool {
	owner := int(a.owner[u]) - 1
	if owner < 0 {
		return a.licence == anyTower
	}
	goal := a.ways[owner].Meet
	for _, p := range a.ways[owner].Pushes {
		if p.Tile == u {
			goal = p.To
		}
	}
	onItsWay := sign(to-a.now[u])*(goal-to) >= 0
	return a.licence == anyTower || onItsWay && (owner == a.way || a.licence == enRoute)
}

func sign(d int32) int32 {
	if d < 0 {
		return -1
	}
	return 1
}
