package pages

import (
	"trolls/sim"
	"trolls/sim/list"
)

// An entry is a row of the ledger: a collapse, or a run of moves that served none.
type entry struct {
	First, Last           int // its moves, between which others may come
	Href                  string
	Effect, Role          string
	Place                 *sim.Tile // nil for a run over several tiles
	Towers, Moves, Points int
}

func (e entry) Rate() float64 { return float64(e.Points) / float64(e.Moves) }

// PlaceKey sorts places in reading order.
func (e entry) PlaceKey() int {
	if e.Place == nil {
		return -1
	}
	return e.Place.Row*sim.MaxSize + e.Place.Col
}

// ledger tells the game by collapses. Its moves add up to those played, and its points to the score.
func ledger(p *play) (entries []entry) {
	for k := 1; k <= p.Len(); k++ {
		s, role := p.Step(k), p.role(k)
		if s.FallsAt > 0 {
			continue
		}
		n := len(entries) - 1
		if n < 0 || entries[n].Last != k-1 || entries[n].Role != role {
			entries = append(entries, entry{
				First: k, Href: p.pageOf(k), Effect: p.Say("role." + role), Role: role, Place: &s.Move.Tile,
			})
		}
		run := &entries[len(entries)-1]
		run.Last = k
		run.Moves++
		run.Points += s.Gain
		if run.Place != nil && *run.Place != s.Move.Tile {
			run.Place = nil
		}
	}
	for _, c := range p.Collapses() {
		place := c.Place()
		entries = append(entries, entry{
			First: c.Moves[0], Last: c.At(), Href: p.pageOf(c.At()), Effect: p.Say("list.fell", c.Height),
			Place: &place, Towers: len(c.Towers), Moves: len(c.Moves), Points: c.Points,
		})
	}
	return list.SortedBy(entries, func(e entry) int { return e.Last })
}
