package site

import (
	"math"
	"strconv"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
)

// A why sets a collapse beside the next best use of its towers, at the price of a move.
type why struct {
	Worth  string
	Uses   []use
	Reason prose
}

// A use is a collapse that was played, or that the starting board offered.
type use struct {
	Class, Label          string
	Points, Moves, Profit int
	Towers                string // for the map to outline, as row × N + column
}

// firstFalls gives the collapse in which each tower of the starting board falls, if it does.
func firstFalls(r *sim.Replay) map[sim.Tile]*sim.Collapse {
	falls := map[sim.Tile]*sim.Collapse{}
	for i, c := range r.Collapses() {
		for _, t := range c.Towers {
			if falls[t] == nil && r.Height(c.Moves[0]-1, t) > 0 {
				falls[t] = &r.Collapses()[i]
			}
		}
	}
	return falls
}

func newWhy(p *play, c sim.Collapse) *why {
	played := sim.Offer{Towers: c.Towers, Points: c.Points, Moves: len(c.Moves)}
	w := &why{Worth: p.Phrase("why.worth", worth(p))}
	w.add(p, "played", played, c.Moves[0]-1)
	next, known := nextBest(p, c)
	found := known && next.Towers != nil
	if found {
		w.add(p, "better", next, 0)
	}
	switch {
	case found && profit(p, next) > profit(p, played):
		w.Reason = ruledOut(p, c, next)
	case profit(p, played) < 0:
		w.Reason = plain(p.Say("why.loss") + proven(p))
	case known:
		w.Reason = plain(p.Say("why.best"))
	}
	return w
}

// add names a collapse by the heights that its towers had after k moves.
func (w *why) add(p *play, class string, o sim.Offer, k int) {
	var heights, indices []string
	for _, t := range list.SortedBy(o.Towers, func(t sim.Tile) int { return p.Height(k, t) }) {
		heights = append(heights, strconv.Itoa(p.Height(k, t)))
		indices = append(indices, strconv.Itoa(t.Row*p.size()+t.Col))
	}
	name := strings.Join(heights, ", ")
	if len(heights) > largestStar {
		name = p.Say("towers", len(heights))
	}
	label := p.Phrase("why."+class, lang.Text(name))
	w.Uses = append(w.Uses, use{class, label, o.Points, o.Moves, profit(p, o), strings.Join(indices, " ")})
}

func worth(p *play) lang.Value { return lang.Text(p.Rate(p.opts.Prices.Worth())) }

// profit is rounded, so that the words never contradict the numbers beside them.
func profit(p *play, o sim.Offer) int {
	return int(math.Round(p.opts.Prices.Profit(o.Points, o.Moves)))
}

// nextBest returns the offer of most profit that shares a tower with c, if there is one. The same
// towers count only in fewer moves. It is not known near towers that start level.
func nextBest(p *play, c sim.Collapse) (best sim.Offer, known bool) {
	own := list.Filter(c.Towers, func(t sim.Tile) bool { return p.fallOf[t] != nil && p.fallOf[t].At() == c.At() })
	known = p.Game().OffersNear(own, func(o sim.Offer) {
		shared := len(list.Filter(o.Towers, func(t sim.Tile) bool { return list.Contains(own, t) }))
		same := shared == len(o.Towers) && shared == len(c.Towers) && o.Moves >= len(c.Moves)
		if shared > 0 && !same && (best.Towers == nil || profit(p, o) > profit(p, best)) {
			best = o
			best.Towers = append([]sim.Tile(nil), o.Towers...)
		}
	})
	return best, known
}

// ruledOut says what stands against an offer that has more profit than c, which shares a tower with it.
func ruledOut(p *play, c sim.Collapse, next sim.Offer) prose {
	reason := plain(p.Say("why.more"))
	replaced := map[int]bool{c.At(): true} // by the moves at which they fall
	old := sim.Offer{Points: c.Points, Moves: len(c.Moves)}
	for _, t := range next.Towers {
		if other := p.fallOf[t]; other != nil && !replaced[other.At()] {
			replaced[other.At()] = true
			old.Points += other.Points
			old.Moves += len(other.Moves)
			// The tower's own numbers could be taken for the move's, so the link has a phrase to itself.
			reason = append(reason, span{Text: " " + p.Say("why.needs", p.Height(0, t), t.Row, t.Col) + " "})
			reason = append(reason, mentions(p, p.Say("why.falls", other.At()), other.At())...)
		}
	}
	// A tower that falls in a collapse which would still be played is in nobody's way for good.
	blocker, blocked := p.Game().Board.Blocker(next, func(t sim.Tile) bool {
		return p.fallOf[t] == nil || replaced[p.fallOf[t].At()]
	})
	text := proven(p)
	switch {
	case profit(p, old) >= profit(p, next):
		text = " " + p.Say("why.together", len(replaced), profit(p, old))
	case blocked:
		text = " " + p.Say("why.blocked", p.Height(0, blocker), blocker.Row, blocker.Col)
	case next.Moves > old.Moves:
		text = " " + p.Say("why.longer", next.Moves-old.Moves) + text
	case next.Points < old.Points:
		text = " " + p.Say("why.shorter", old.Points-next.Points, old.Moves-next.Moves) + text
	}
	return append(reason, span{Text: text})
}

// proven ends a reason that does not settle the matter alone, if the play is known to be the best.
func proven(p *play) string {
	if !p.bounds.Optimal() {
		return ""
	}
	return " " + p.Say("why.proven")
}

// whySpare says why move k serves no collapse, as far as that can be checked.
func whySpare(p *play, k int) prose {
	s := p.Step(k)
	own := p.fallOf[s.Move.Tile]
	for _, t := range s.Move.Tile.Cross() {
		c := p.fallOf[t]
		if c == nil || c.At() < k || own != nil && own.At() <= c.At() {
			continue
		}
		from := p.Height(k, t)
		inItsPath := (s.Before-from)*(c.Height-s.Before) >= 0
		movesAway := (s.After-s.Before)*(c.Height-from) > 0
		if inItsPath && movesAway {
			return mentions(p, p.Say("why.clears", c.At()), c.At())
		}
	}
	if last := p.lastFall; k > last && p.stuck() {
		return plain(p.Say("why.stuck", p.Game().Budget-last) + proven(p))
	}
	return plain(proven(p))
}
