package draw

import (
	"trolls/draw/lang"
	"trolls/sim"
)

// A Moment is a position of a replay. Its frame and the command that draws that frame both come from its Shot.
type Moment struct {
	Shot
	position              int
	inCollapse, inMistake bool
}

// Moments returns the start, each move and the final position. The play's review may be nil.
func Moments(play *sim.Replay, review *sim.Review) []Moment {
	final := play.Len() + 1
	moments := make([]Moment, final+1)
	for k := range moments {
		m := Moment{Shot: Shot{Move: k}, position: k}
		if review != nil {
			_, m.inMistake = review.MistakeAt(k)
		}
		if 0 < k && k < final {
			m.inCollapse = play.Step(k).FallsAt > 0
			m.Regret = m.inMistake && play.Step(k).Role == sim.Collapsing
		}
		moments[k] = m
	}
	moments[final].Shot = Shot{Move: play.Len(), Whole: true}
	if review == nil {
		return moments
	}
	for _, mistake := range review.Mistakes {
		for _, c := range mistake.Played { // A poor collapse can fall long after the move that spoilt it.
			if c.At() < final {
				moments[c.At()].Regret = true
			}
		}
	}
	return moments
}

// At returns the options with which the figure shows a moment or, if nothing of its kind happens then,
// the most telling of the play.
func (f Figure) At(m Moment, words lang.Lang) Options {
	o := Usual()
	o.Lang = words
	switch {
	case f.subject > aMistake || f.subject == aMistake && !m.inMistake:
	case f.subject == aCollapse && !m.inCollapse:
		o.Highlights = true
	case f.subject == someMoves && m.Whole:
		o.Whole = true
	default:
		o.Moves = MoveList{{m.position, m.position}}
		o.Regret = m.Regret && f.takes("regret", o.Format)
	}
	return o
}

// Suits reports whether the figure has something to show of one play. The review may be nil.
func (f Figure) Suits(play *sim.Replay, review *sim.Review) bool {
	switch f.subject {
	case aCollapse:
		return len(play.Collapses()) > 0
	case aMistake, losses:
		return review != nil && len(review.Mistakes) > 0
	}
	return f.subject != aRun
}
