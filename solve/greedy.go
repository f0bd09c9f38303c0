package solve

import (
	"sort"

	"trolls/sim"
)

// A star is a collapse: its leaves, then its centre, move to one height.
type star struct {
	towers           []sim.Tile // the centre last
	meet, gain, cost int
}

func around(b *sim.Board, t sim.Tile, into []sim.Tile) []sim.Tile {
	for _, d := range [4][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		if n := (sim.Tile{Row: t.Row + d[0], Col: t.Col + d[1]}); b.Contains(n) && b.Height(n) > 0 {
			into = append(into, n)
		}
	}
	return into
}

// bestStars returns the stars that gain most per move, best first.
func bestStars(b *sim.Board, budget int) []star {
	var stars []star
	floor := star{gain: 1, cost: 1}
	trim := func() {
		sort.SliceStable(stars, func(i, j int) bool { return stars[i].beats(stars[j]) })
		if len(stars) > 30*budget {
			stars = stars[:30*budget]
			floor = stars[len(stars)-1]
		}
	}
	var near, towers []sim.Tile
	for i := 0; i < b.Size()*b.Size(); i++ {
		centre := sim.Tile{Row: i / b.Size(), Col: i % b.Size()}
		near = around(b, centre, near[:0])
		for mask := 1; mask < 1<<len(near); mask++ {
			towers = towers[:0]
			for k, t := range near {
				if mask>>k&1 == 1 {
					towers = append(towers, t)
				}
			}
			if s, ok := newStar(b, append(towers, centre)); ok && s.beats(floor) {
				s.towers = append([]sim.Tile(nil), s.towers...)
				stars = append(stars, s)
			}
		}
		if len(stars) > 60*budget {
			trim()
		}
	}
	trim()
	return stars
}

func (s star) beats(t star) bool { return s.gain*t.cost > t.gain*s.cost }

func newStar(b *sim.Board, towers []sim.Tile) (star, bool) {
	s := star{towers: towers, cost: 1 << 30}
	centre := b.Height(towers[len(towers)-1])
	for _, t := range towers[:len(towers)-1] {
		if (b.Height(t)-centre)*(b.Height(towers[0])-centre) <= 0 || centre == 0 {
			return s, false
		}
	}
	for _, t := range towers[:len(towers)-1] {
		cost := 0
		for _, u := range towers {
			if d := b.Height(u) - b.Height(t); d < 0 {
				cost -= d
			} else {
				cost += d
			}
		}
		if cost < s.cost {
			s.cost, s.meet = cost, b.Height(t)
		}
		s.gain += b.Height(t)
	}
	s.gain += centre
	return s, true
}

// playable reports whether the towers stand, and no other is in their way.
func (s star) playable(b *sim.Board) bool {
	for _, t := range s.towers {
		if b.Height(t) == 0 {
			return false
		}
	neighbours:
		for _, n := range around(b, t, nil) {
			for _, u := range s.towers {
				if u == n {
					continue neighbours
				}
			}
			if (b.Height(n)-b.Height(t))*(b.Height(n)-s.meet) <= 0 {
				return false
			}
		}
	}
	return true
}
