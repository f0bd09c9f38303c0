package pages

import (
	"math"
	"strconv"
	"strings"

	"trolls/sim"
	"trolls/sim/list"
)

// firstFalls gives the move at which each tower of the starting board falls. One that never does has 0.
func firstFalls(r *sim.Replay) map[sim.Tile]int {
	falls := map[sim.Tile]int{}
	for _, c := range r.Collapses() {
		for _, t := range c.Towers {
			if falls[t] == 0 && r.Height(c.Moves[0]-1, t) > 0 {
				falls[t] = c.At()
			}
		}
	}
	return falls
}

// worth words the price of a move.
func (p *play) worth() string { return p.Rate(p.opts.Prices.Worth()) }

// profit is rounded, so that the words never contradict the numbers beside them.
func (p *play) profit(points, moves int) int {
	return int(math.Round(p.opts.Prices.Profit(points, moves)))
}

// explain sets a collapse beside the next best use of its towers, at the price of a move.
func (c *card) explain(p *play, played sim.Collapse) {
	// A row names its towers by the heights that they had after k moves.
	add := func(class string, o sim.Offer, k int) (profit int) {
		height := func(t sim.Tile) int { return p.Height(k, t) }
		name := joinNumbers(list.SortedBy(o.Towers, height), height, ", ")
		if len(o.Towers) > largestStar {
			name = p.Say("towers", len(o.Towers))
		}
		profit = p.profit(o.Points, o.Moves)
		c.Sum = append(c.Sum, term{
			Class: class, Label: p.Say("why."+class, name), Moves: o.Moves, Points: p.Number(o.Points), Profit: p.Signed(profit),
		})
		return profit
	}
	c.Text += p.sentence("why.worth", p.worth())
	profit := add("played", sim.Offer{Towers: played.Towers, Moves: len(played.Moves), Points: played.Points}, played.Moves[0]-1)
	next, known := nextBest(p, played)
	if known {
		c.Note = p.sentence("why.best")
	}
	if profit < 0 {
		c.Note = p.sentence("why.loss") + proven(p)
	}
	if known && next.Towers != nil {
		c.Rival = joinNumbers(next.Towers, func(t sim.Tile) int { return t.Row*p.size() + t.Col }, " ")
		if add("better", next, 0) > profit {
			c.Note = p.sentence("why.more") + ruledOut(p, played, next)
		}
	}
}

func joinNumbers(towers []sim.Tile, number func(sim.Tile) int, separator string) string {
	return strings.Join(list.Map(list.Map(towers, number), strconv.Itoa), separator)
}

// nextBest returns the offer of most profit that shares a tower with c, if there is one. The same
// towers count only in fewer moves. It is not known near towers that start level.
func nextBest(p *play, c sim.Collapse) (best sim.Offer, known bool) {
	isOurs := func(t sim.Tile) bool { return p.fallsAt[t] == c.At() }
	most := math.MinInt
	known = p.Game().OffersNear(c.Towers, func(o sim.Offer) {
		shared, profit := len(list.Filter(o.Towers, isOurs)), p.profit(o.Points, o.Moves)
		same := shared == len(o.Towers) && shared == len(c.Towers) && o.Moves >= len(c.Moves)
		if shared > 0 && !same && profit > most {
			best, most = o, profit
			best.Towers = list.Clone(o.Towers)
		}
	})
	return best, known
}

// ruledOut says what stands against an offer that has more profit than c, and shares a tower with it.
func ruledOut(p *play, c sim.Collapse, next sim.Offer) (reason prose) {
	replaced := []sim.Collapse{c}
	// A tower would be there for the offer if it never falls, or falls in a collapse that the offer replaces.
	stays := map[int]bool{0: true, c.At(): true}
	for _, t := range next.Towers {
		if at := p.fallsAt[t]; !stays[at] {
			other, _ := p.CollapseOf(at)
			replaced, stays[at] = append(replaced, other), true
			reason += mentions(p, p.Say("why.needs", at, p.Height(0, t), t.Row, t.Col), at) + " "
		}
	}
	points, moves := sim.Sum(replaced)
	blocker, blocked := p.Game().Board.Blocker(next, func(t sim.Tile) bool { return stays[p.fallsAt[t]] })
	switch together := p.profit(points, moves); {
	case together >= p.profit(next.Points, next.Moves):
		return reason + p.sentence("why.together", len(replaced), together)
	case blocked:
		return reason + p.sentence("why.blocked", p.Height(0, blocker), blocker.Row, blocker.Col)
	case next.Moves > moves:
		reason += p.sentence("why.longer", next.Moves-moves)
	case next.Points < points:
		reason += p.sentence("why.shorter", points-next.Points, moves-next.Moves)
	}
	if !p.bounds.Optimal() {
		return reason + p.sentence("why.open")
	}
	return reason + proven(p)
}

// proven ends a reason that does not settle the matter alone, if the play is known to be the best.
func proven(p *play) prose {
	if !p.bounds.Optimal() {
		return ""
	}
	return p.sentence("why.proven")
}

// whySpare says why move k serves no collapse, as far as that can be checked.
func whySpare(p *play, k int) prose {
	s := p.Step(k)
	for _, t := range s.Move.Tile.Cross() {
		at := p.fallsAt[t]
		if at < k || p.Falls(at, s.Move.Tile) {
			continue
		}
		from, to := p.Height(k, t), p.Step(at).After
		inItsPath := (s.Before-from)*(to-s.Before) >= 0
		movesAway := (s.After-s.Before)*(to-from) > 0
		if inItsPath && movesAway {
			return mentions(p, p.Say("why.clears", at), at)
		}
	}
	if k > p.lastFall && p.stuck() {
		return p.sentence("why.stuck", p.Game().Budget-p.lastFall) + proven(p)
	}
	return proven(p)
}
