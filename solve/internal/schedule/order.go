package schedule

import (
	"sort"

	"trolls/solve/internal/star"
)

// A Knot is a set of ways that wait for each other, as indices.
type Knot []int

// Rehearse plays as many as it can of the chosen ways, which share no tower.
// It then plays whichever of the extra ways still fit, in their order. Indices
// count through chosen and on through extra.
//
// The knots are the reasons why chosen ways could not be played as planned.
func (s *Scheduler) Rehearse(chosen, extra []*star.Way) (Script, []Knot) {
	s.ways = append(append([]*star.Way(nil), chosen...), extra...)
	for i := range chosen {
		s.own(i, int32(i+1))
	}
	r := rehearsal{Scheduler: s, state: make([]progress, len(chosen)), stopper: make([]star.Tile, len(chosen))}
	r.playAll(s.tour(chosen))
	knots := r.knots()
	for i := range chosen {
		if r.state[i] != played {
			s.own(i, 0)
		}
	}
	r.salvage()
	s.fill(len(chosen))
	script := s.script
	for _, i := range script.Played {
		script.Ways = append(script.Ways, s.ways[i])
	}
	s.rewind(mark{})
	return script, knots
}

// Tidy returns a script with its collapses in the order of a tour, if that scores as much.
func (s *Scheduler) Tidy(script Script) Script {
	if tidy, _ := s.Rehearse(script.Ways, nil); tidy.Profit() >= script.Profit() {
		return tidy
	}
	return script
}

func (s *Scheduler) own(way int, owner int32) {
	s.felled = s.field.Towers(s.felled[:0], s.ways[way].Star)
	for _, t := range s.felled {
		s.owner[t] = owner
	}
	for _, p := range s.ways[way].Pushes {
		s.owner[p.Tile] = owner
	}
}

type progress uint8

const (
	waiting progress = iota
	tried            // in this pass
	played
)

type rehearsal struct {
	*Scheduler
	state   []progress
	stopper []star.Tile
}

// playAll makes passes along the tour. Playing a way only ever frees others, so
// the order cannot spoil anything. Collapses are interleaved only when a whole
// pass has shown that they must be.
func (r *rehearsal) playAll(tour []int) {
	for p := ownPushes; len(tour) > 0 && p <= enRoute; {
		for _, way := range tour {
			r.visit(way, p)
		}
		left := tour[:0]
		for _, way := range tour {
			if r.state[way] != played {
				r.state[way], left = waiting, append(left, way)
			}
		}
		if len(left) == len(tour) {
			p++
		}
		tour = left
	}
}

// visit plays a way, after those that are in its way.
func (r *rehearsal) visit(way int, p permission) bool {
	if r.state[way] != waiting {
		return false
	}
	r.state[way] = tried
	for {
		ok, stopper := r.try(way, p)
		if ok {
			r.state[way] = played
			r.own(way, 0)
			return true
		}
		r.stopper[way] = stopper
		if other := r.waitsFor(way); other < 0 || !r.visit(other, p) {
			return false
		}
	}
}

func (r *rehearsal) waitsFor(way int) int { return int(r.owner[r.stopper[way]]) - 1 }

// knots follows each waiting way to the cycle or the dead end that holds it up.
func (r *rehearsal) knots() []Knot {
	var knots []Knot
	walk := make([]int, len(r.state)) // the walk that reached each way, counted from 1
	for start := range r.state {
		var path Knot
		way := start
		for way >= 0 && r.state[way] != played && walk[way] == 0 {
			walk[way], path = start+1, append(path, way)
			way = r.waitsFor(way)
		}
		switch {
		case len(path) == 0:
		case way < 0:
			knots = append(knots, path[len(path)-1:])
		case walk[way] == start+1:
			for path[0] != way {
				path = path[1:]
			}
			knots = append(knots, path)
		}
	}
	return knots
}

// salvage plays the ways that are left by force, where that still pays.
func (r *rehearsal) salvage() {
	for way, state := range r.state {
		if state == played {
			continue
		}
		start := r.mark()
		if ok, _ := r.try(way, anyTower); ok && r.script.Profit() <= start.script.Profit() {
			r.rewind(start)
		}
	}
}

// fill plays what it can of the ways from first on. A way that another frees
// gets a second chance.
func (s *Scheduler) fill(first int) {
	blocked := map[star.Tile][]int{}
	for next := first; next < len(s.ways) && s.script.Cost < s.budget; next++ {
		for todo := []int{next}; len(todo) > 0; todo = todo[1:] {
			way := todo[0]
			if s.script.Cost+int(s.ways[way].Cost) > s.budget || !s.standing(s.ways[way].Star) {
				continue
			}
			s.own(way, int32(way+1))
			ok, stopper := s.try(way, ownPushes)
			s.own(way, 0)
			if stopper != 0 {
				blocked[stopper] = append(blocked[stopper], way)
			}
			if !ok {
				continue
			}
			for _, t := range s.field.Covers(s.ways[way]) {
				todo = append(todo, blocked[t]...)
				delete(blocked, t)
			}
		}
	}
}

// tour orders ways along a Hilbert curve, so that each is near the one before.
func (s *Scheduler) tour(ways []*star.Way) []int {
	tour, keys := make([]int, len(ways)), make([]int, len(ways))
	for i, w := range ways {
		place := s.field.Place(w.Star.Centre)
		tour[i], keys[i] = i, hilbert(place.Col, place.Row)
	}
	sort.SliceStable(tour, func(i, j int) bool { return keys[tour[i]] < keys[tour[j]] })
	return tour
}

// hilbert returns the distance to a point along a curve that fills the largest board.
func hilbert(x, y int) (distance int) {
	for half := 2048; half > 0; half /= 2 {
		right, down := x/half, y/half
		distance += half * half * (3*right ^ down)
		x, y = x%half, y%half
		if down == 0 {
			if right == 1 {
				x, y = half-1-x, half-1-y
			}
			x, y = y, x
		}
	}
	return distance
}
