package review

import (
	"fmt"

	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// A position is what is known of the game after some of the play's moves.
// Its scores are final ones, with the points earned so far.
type position struct {
	move  int
	plan  []sim.Run  // the best way on that was found for this very position
	own   sim.Bounds // that plan's score, and the solver's ceiling
	best  sim.Bounds // own, tightened by every other position
	steps int64      // the most that the solver has been allowed here; 0 if it never ran

	// suspects are the moves up to followedTo that depart from the plan.
	suspects   []int
	followedTo int
}

// A curve is the best still possible, at the positions that have been looked at.
type curve struct {
	play   *sim.Replay
	at     []*position // by move, up to the budget; nil where nothing is known
	prices *sim.Prices // of the start
}

// A span is the moves between two known positions, with none known between.
type span struct{ from, to *position }

func (s span) points() int { return s.from.best.Score - s.to.best.Score }

func newCurve(play *sim.Replay) *curve {
	budget := play.Game().Budget
	c := &curve{play: play, at: make([]*position, budget+1)}
	end := sim.Bounds{Score: play.Score(), Ceiling: play.Score(), HasCeiling: true}
	c.at[budget] = &position{move: budget, own: end}
	return c
}

// game returns what is left of the game after k moves.
func (c *curve) game(k int) sim.Game {
	return sim.Game{Board: c.play.Board(k), Budget: c.play.Game().Budget - k}
}

// offer keeps a way on, if it earns more than any before, and returns the position that it starts from.
func (c *curve) offer(way continuation) *position {
	p, score := c.at[way.move], c.play.Tally(way.move).Score+way.earns
	if p == nil {
		p = &position{move: way.move}
		c.at[way.move] = p
	} else if score <= p.own.Score {
		return p
	}
	p.plan, p.own.Score, p.followedTo = way.plan, score, 0
	return p
}

// tighten lets each plan bound the earlier positions from below, since the play
// leads from them to it, and each ceiling bound the later ones from above.
func (c *curve) tighten() error {
	known, score := c.known(), c.play.Score()
	for i := len(known) - 1; i >= 0; i-- {
		p := known[i]
		score = num.Max(score, p.own.Score)
		p.best = p.own
		p.best.Score = score
	}
	var earlier sim.Bounds
	for _, p := range known {
		if earlier.HasCeiling {
			p.best = capped(p.best, earlier.Ceiling)
		}
		earlier = p.best
		if err := p.best.Check(); err != nil {
			return fmt.Errorf("after move %d, %w", p.move, err)
		}
	}
	return nil
}

func capped(b sim.Bounds, ceiling int) sim.Bounds {
	if !b.HasCeiling || ceiling < b.Ceiling {
		b.Ceiling, b.HasCeiling = ceiling, true
	}
	return b
}

func (c *curve) known() []*position {
	return list.Filter(c.at, func(p *position) bool { return p != nil })
}

// next returns the first known position after k moves or more.
func (c *curve) next(k int) *position {
	for c.at[k] == nil {
		k++
	}
	return c.at[k]
}

// spans returns those that pass a test, in move order.
func (c *curve) spans(test func(span) bool) (spans []span) {
	known := c.known()
	for i, p := range known[1:] {
		spans = append(spans, span{known[i], p})
	}
	return list.Filter(spans, test)
}

func (s span) falls() bool { return s.points() > 0 }

// bestFrom returns the best way on after k moves: the play's own moves as far
// as they lose nothing, and then the plan of the position that they reach.
func (c *curve) bestFrom(k int) []sim.Move {
	p := c.next(k)
	for p.move < c.play.Len() && c.next(p.move+1).best.Score == p.best.Score {
		p = c.next(p.move + 1)
	}
	if p.move > c.play.Len() || p.own.Score < p.best.Score {
		return c.play.Moves()[k:]
	}
	return append(c.play.Moves()[k:p.move], sim.Expand(p.plan)...)
}

func (p *position) outlook() sim.Outlook { return sim.Outlook{Move: p.move, Bounds: p.best} }

func (s span) loss() sim.Loss {
	return sim.Loss{
		First: s.from.move + 1, Last: s.to.move, Points: s.points(),
		Proven: s.from.best.Optimal() && s.to.best.Optimal(),
	}
}

// compress makes a plan small enough to keep one for every position.
func compress(moves []sim.Move) (runs []sim.Run) {
	for i, m := range moves {
		if i == 0 || m != moves[i-1] {
			runs = append(runs, sim.Run{Move: m})
		}
		runs[len(runs)-1].Times++
	}
	return runs
}
