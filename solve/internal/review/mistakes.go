package review

import "trolls/sim"

// A purpose is the end that a move served: the number of the move at which its
// collapse falls, or one of these.
type purpose int

const (
	spare purpose = -iota
	wasted
	unplayed
)

func (c *curve) purpose(k int) purpose {
	switch {
	case k > c.play.Len():
		return unplayed
	case c.play.Step(k).Role == sim.Wasted:
		return wasted
	}
	return purpose(c.play.Step(k).FallsAt)
}

// isMixed reports whether a loss's moves served more than one end.
func (c *curve) isMixed(l sim.Loss) bool {
	for k := l.First + 1; k <= l.Last; k++ {
		if c.purpose(k) != c.purpose(l.First) {
			return true
		}
	}
	return false
}

// mistakes joins the losses that a person sees as one. explain fills in the rest.
func (c *curve) mistakes(losses []sim.Loss) (mistakes []sim.Mistake) {
	for _, l := range losses {
		if last := len(mistakes) - 1; last >= 0 && c.continues(mistakes[last], l) {
			m := &mistakes[last]
			m.Loss = span{c.at[m.First-1], c.at[l.Last]}.loss()
		} else {
			mistakes = append(mistakes, sim.Mistake{Loss: l, Mixed: c.isMixed(l)})
		}
	}
	first := 1
	for i := range mistakes {
		last := c.play.Len()
		if i+1 < len(mistakes) {
			last = mistakes[i+1].First - 1
		}
		c.widen(&mistakes[i], first, last)
		first = mistakes[i].Last + 1
	}
	return mistakes
}

// continues reports whether a loss is more of a mistake: of the same collapse,
// or of the same unbroken run of spare or wasted moves.
func (c *curve) continues(m sim.Mistake, l sim.Loss) bool {
	if m.Mixed || c.isMixed(l) || c.purpose(m.Last) != c.purpose(l.First) {
		return false
	}
	return c.purpose(l.First) > spare || !c.isMixed(sim.Loss{First: m.Last, Last: l.First})
}

// widen takes in the rest of a collapse's run of moves, from first to last at
// most, so that the choice is shown with its towers as they stood.
func (c *curve) widen(m *sim.Mistake, first, last int) {
	served := c.purpose(m.First)
	if m.Mixed || served <= spare {
		return
	}
	for m.First > first && c.purpose(m.First-1) == served {
		m.First--
	}
	for m.Last < last && c.purpose(m.Last+1) == served {
		m.Last++
	}
}
