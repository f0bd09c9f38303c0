package site

import (
	"sort"

	"trolls/sim"
)

// An entry is a row of the ledger: a collapse, or a run of moves that served none.
type entry struct {
	First, Last           int // its moves, between which others may come
	Shown                 int // the move that it links to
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
func (w *writer) ledger() []entry {
	var entries []entry
	for k := 1; k <= w.replay.Len(); k++ {
		s, role := w.replay.Step(k), w.role(k)
		if s.FallsAt > 0 {
			continue
		}
		if n := len(entries) - 1; n < 0 || entries[n].Last != k-1 || entries[n].Role != role {
			entries = append(entries, entry{First: k, Shown: k, Effect: w.Lang.Say("role." + role), Role: role, Place: &s.Move.Tile})
		}
		run := &entries[len(entries)-1]
		run.Last, run.Moves, run.Points = k, run.Moves+1, run.Points+s.Gain
		if run.Place != nil && *run.Place != s.Move.Tile {
			run.Place = nil
		}
	}
	for _, c := range w.replay.Collapses() {
		place := c.Place()
		entries = append(entries, entry{
			First: c.Moves[0], Last: c.At(), Shown: c.At(), Effect: w.Lang.Say("list.fell", c.Height), Role: roleNames[sim.Collapsing],
			Place: &place, Towers: len(c.Towers), Moves: len(c.Moves), Points: c.Points,
		})
	}
	sort.Slice(entries, func(i, j int) bool { return entries[i].Last < entries[j].Last })
	return entries
}

// idle is the role of the moves after a victory. The record calls them wasted, as the rules do.
const idle = "idle"

func (w *writer) role(k int) string {
	if k > w.stop {
		return idle
	}
	return roleNames[w.replay.Step(k).Role]
}
