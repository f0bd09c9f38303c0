package sim

import "trolls/sim/list"

// A Collapse is towers that fell together, with all the moves that were spent on them.
// A play is its collapses, and the spare and wasted moves between them.
type Collapse struct {
	Towers []Tile // the one that moved last comes first
	Height int    // at which they met
	Moves  []int  // by number, in order; the last one sets it off
	Points int    // earned over all of those moves
}

// At returns the number of the move at which the towers fall.
func (c Collapse) At() int { return c.Moves[len(c.Moves)-1] }

// Place returns the tile of the move that sets it off.
func (c Collapse) Place() Tile { return c.Towers[0] }

// Rate returns the points earned for each move spent.
func (c Collapse) Rate() float64 { return float64(c.Points) / float64(len(c.Moves)) }

// Collapses returns the play's collapses in the order in which they fall. They must not be changed.
func (r *Replay) Collapses() []Collapse { return r.collapses }

// CollapseOf returns the collapse that move k closes in on or sets off, if there is one.
func (r *Replay) CollapseOf(k int) (Collapse, bool) {
	at := r.Step(k).FallsAt
	if at == 0 {
		return Collapse{}, false
	}
	return r.collapses[r.Tally(at).Collapses-1], true
}

// Cleared returns the move from which the board stays empty, if the play ends with it so.
// The moves after that one have nothing left to do.
func (r *Replay) Cleared() (move int, ok bool) {
	if r.Tally(r.Len()).CubesLeft > 0 {
		return 0, false
	}
	return r.lastChange, true
}

// Richest returns up to n of the collapses, those that earn most first.
func Richest(collapses []Collapse, n int) []Collapse {
	return list.First(list.SortedBy(collapses, func(c Collapse) int { return -c.Points }), n)
}

// gatherCollapses groups the moves by the collapse that they serve.
func (r *Replay) gatherCollapses() {
	r.collapses = make([]Collapse, r.Tally(r.Len()).Collapses)
	for i, s := range r.steps {
		if s.FallsAt == 0 {
			continue
		}
		c := &r.collapses[r.Tally(s.FallsAt).Collapses-1]
		c.Moves, c.Points = append(c.Moves, i+1), c.Points+s.Gain
		c.Towers, c.Height = s.Fallen, s.After // the last move's stay
	}
}
