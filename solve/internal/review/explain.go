package review

import (
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// mostShown bounds a mistake's better collapses. Only a flood is linked to more.
const mostShown = 5

// A fork is the two ways on from the position before a mistake.
type fork struct {
	before int         // the moves played so far
	better *sim.Replay // the best play from there
	// gap has the mistake and the best play after it as A, and the better play as B.
	gap    *sim.Comparison
	missed sim.Difference // where B gains most
}

// A fault is what was wrong with the moves that served one end.
type fault struct {
	kind, shape sim.MistakeKind
	change      sim.Difference // from the played collapse, to those of the best play that share its towers
	moves       []int
}

// explain says what kind of mistake it is, and what was better.
func (c *curve) explain(m *sim.Mistake) error {
	f, err := c.fork(m.Loss)
	if err != nil {
		return err
	}
	worst := commonest(c.faults(f, m))
	m.Kind, m.Shape, m.Played = worst.kind, worst.shape, worst.change.A
	better := worst.change.B
	if len(better) == 0 {
		better, m.ExtraPoints, m.ExtraMoves = sim.Richest(f.missed.B, mostShown), f.missed.Points(), f.missed.Moves()
	}
	o := hoisted(f.better, better)
	m.Better, m.Instead = o.renumbered(better, f.before), compress(o.moves(f.better))
	m.BetterScore = c.play.Tally(f.before).Score + f.better.Score()
	if !m.Mixed {
		m.Traded = f.traded(m, better)
		m.Traded.A = hoisted(f.gap.A, nil).renumbered(m.Traded.A, f.before)
		m.Traded.B = o.renumbered(m.Traded.B, f.before)
	}
	switch {
	case len(m.Played) > 0:
		m.Place = m.Played[0].Place()
	case m.Kind != sim.UnplayedMoves:
		m.Place = c.play.Step(worst.moves[0]).Move.Tile
	case len(better) > 0:
		m.Place = better[0].Place()
	default:
		m.Place = f.better.Step(1).Move.Tile
	}
	return nil
}

func (c *curve) fork(l sim.Loss) (f fork, err error) {
	f.before = l.First - 1
	game, moves := c.game(f.before), c.play.Moves()[f.before:]
	if l.Last <= c.play.Len() {
		moves = append(moves[:l.Last-f.before], c.bestFrom(l.Last)...)
	}
	after, err := sim.NewReplay(game, moves)
	if err != nil {
		return f, err
	}
	if f.better, err = sim.NewReplay(game, c.bestFrom(f.before)); err != nil {
		return f, err
	}
	f.gap = sim.Compare(after, f.better)
	f.missed = greatestGain(f.gap)
	return f, nil
}

// traded returns the place that is most of what a mistake earns elsewhere, if there is one, and one collapse decides it.
func (f fork) traded(m *sim.Mistake, better []sim.Collapse) (traded sim.Difference) {
	elsewhere := m.Elsewhere()
	rest := num.Abs(elsewhere)/2 + 1 // that the place leaves unexplained
	for _, d := range f.gap.Differences {
		d = sim.Difference{A: others(d.A, m.Played), B: others(d.B, better)}
		richer := d.A
		if elsewhere < 0 {
			richer = d.B
		}
		if left := num.Abs(elsewhere + d.Points()); elsewhere != 0 && len(richer) == 1 && left < rest {
			traded, rest = d, left
		}
	}
	return traded
}

// others returns the collapses that are not among some known ones.
func others(all, known []sim.Collapse) []sim.Collapse {
	return list.Filter(all, func(c sim.Collapse) bool {
		return list.Index(known, func(k sim.Collapse) bool { return sameTowers(c, k) }) < 0
	})
}

// faults judges each end that a mistake's moves served. There is one, unless it is mixed.
func (c *curve) faults(f fork, m *sim.Mistake) []fault {
	ends := list.GroupBy(between(m.First, m.Last), c.purpose)
	if !m.Mixed {
		ends = ends[:1] // The others lost nothing, and only came between.
	}
	return list.Map(ends, func(moves []int) fault { return c.judge(f, moves) })
}

// commonest returns the first fault of the kind that took most moves. A collapse
// that is as rich as the best play's is to blame only if nothing else is.
func commonest(faults []fault) fault {
	moves := map[sim.MistakeKind]int{}
	for _, f := range faults {
		if f.kind != sim.WrongOrder && f.kind != sim.PoorFit {
			moves[f.kind] += len(f.moves)
		}
	}
	return list.SortedBy(faults, func(f fault) int { return -moves[f.kind] })[0]
}

var idleKinds = map[purpose]sim.MistakeKind{spare: sim.SpareMoves, wasted: sim.WastedMoves, unplayed: sim.UnplayedMoves}

// judge compares the end that some moves served with the best play.
func (c *curve) judge(f fork, moves []int) fault {
	k := moves[0]
	if kind, idle := idleKinds[c.purpose(k)]; idle {
		return fault{kind: kind, moves: moves}
	}
	played, _ := c.play.CollapseOf(k)
	played = since(c.play, played, f.before+1)
	change := sim.Difference{A: []sim.Collapse{played}, B: f.linkedTo(played)}
	shape := shapeOf(played, change.B)
	return fault{kindOf(shape, change, f.missed, c.prices), shape, change, moves}
}

// linkedTo returns the best play's collapses that bring down a played one's towers, the richest first.
func (f fork) linkedTo(played sim.Collapse) []sim.Collapse {
	standing := map[sim.Tile]bool{}
	for _, t := range played.Towers {
		standing[t] = f.better.Height(0, t) > 0 // a tower that is built later is another one
	}
	linked := list.Filter(f.better.Collapses(), func(c sim.Collapse) (shares bool) {
		for _, t := range c.Towers {
			if standing[t] {
				shares, standing[t] = true, false
			}
		}
		return shares
	})
	return sim.Richest(linked, mostShown)
}

// greatestGain returns the place where B gains most on A, if its collapses gain more than plain takes would.
func greatestGain(c *sim.Comparison) sim.Difference {
	if all := (sim.Difference{A: c.OnlyA, B: c.OnlyB}); all.Points() <= all.Moves() {
		return sim.Difference{} // the gain is in spare moves, and the collapses differ only by ties
	}
	for _, d := range c.Differences {
		if d.Points() > 0 && len(d.B) > 0 {
			return d
		}
	}
	return sim.Difference{}
}
