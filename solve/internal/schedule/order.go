package schedule

import (
	"trolls/sim/list"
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
	s.ways = list.Concat(chosen, extra)
	for i := range chosen {
		s.own(i, int32(i+1))
	}
	r := rehearsal{Scheduler: s, state: make([]progress, len(chosen)), stopper: make([]star.Tile, len(chosen))}
	r.playAll()
	knots := r.knots()
	for i := range chosen {
		if r.state[i] != played {
			s.own(i, 0)
		}
	}
	s.fill(len(chosen))
	script := s.script
	s.rewind(Script{}, 0)
	return script, knots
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

// playAll makes passes over the ways. Playing one only ever frees others, so the order cannot spoil anything.
func (r *rehearsal) playAll() {
	for before := -1; before < len(r.script.Played) && len(r.script.Played) < len(r.state); {
		before = len(r.script.Played)
		for way := range r.state {
			r.visit(way)
		}
		for way, state := range r.state {
			if state == tried {
				r.state[way] = waiting
			}
		}
	}
}

// visit plays a way, after those that are in its way.
func (r *rehearsal) visit(way int) bool {
	if r.state[way] != waiting {
		return false
	}
	r.state[way] = tried
	for {
		ok, stopper := r.try(way)
		if ok {
			r.state[way] = played
			r.own(way, 0)
			return true
		}
		r.stopper[way] = stopper
		if other := r.waitsFor(way); other < 0 || !r.visit(other) {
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
			ok, stopper := s.try(way)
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
