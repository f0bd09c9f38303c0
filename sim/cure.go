package sim

import (
	"trolls/sim/list"
	"trolls/sim/num"
)

// InexactChoice is the kind of no mistake. It names the last lesson, for a solver that has learnt all the others.
const InexactChoice MistakeKind = "inexact-choice"

// cures lists, for a kind of mistake, the lessons that make it rarer, in the order in which to learn them.
// A lesson is named after the kind that it cures first.
var cures = map[MistakeKind][]MistakeKind{
	PoorCollapse: allCures,
	RicherMissed: allCures,
	TowerLeftOut: allCures[1:],
	WrongPartner: allCures[3:],
	WrongHeight:  {WrongHeight, WrongOrder},
	// A play does not show a knapsack. But the last lesson includes one, and takes over once swaps are learnt.
	PoorFit: {WrongPartner},
}

var allCures = []MistakeKind{PoorCollapse, TowerLeftOut, WrongHeight, WrongPartner, WrongOrder}

// nextCure returns the first lesson on a kind of mistake that a play has not learnt, or "" if that is the kind's own.
func nextCure(kind MistakeKind, learnt map[MistakeKind]bool) MistakeKind {
	switch next := list.Index(cures[kind], func(lesson MistakeKind) bool { return !learnt[lesson] }); {
	case next > 0:
		return cures[kind][next]
	case next < 0 && cures[kind] != nil:
		return InexactChoice
	}
	return ""
}

// learnt says which lessons the play plainly follows, judged beside the best play. Without prices, it cannot tell.
func (r *Review) learnt() map[MistakeKind]bool {
	if r.Prices == nil {
		return nil
	}
	// matches reports whether the play gives some kind of collapse a share of the moves that the best play does.
	matches := func(share float64, test func(*Replay, Collapse) bool) bool {
		moves := func(play *Replay) (moves float64) {
			for _, c := range play.collapses {
				if test(play, c) {
					moves += float64(len(c.Moves))
				}
			}
			return moves
		}
		return moves(r.Play) > share*moves(r.Best)
	}
	worth := r.Prices.Worth()
	stars := matches(0.05, (*Replay).isStar)
	swappable := list.Filter(Compare(r.Play, r.Best).Differences, func(d Difference) bool {
		blocked := list.Index(d.B, r.Best.isBlocked) >= 0
		oneSwap := num.Min(len(d.A), len(d.B)) == 1
		return oneSwap && !blocked && r.Prices.Profit(d.Points(), d.Moves()) > worth
	})
	return map[MistakeKind]bool{
		PoorCollapse: matches(0.75, func(_ *Replay, c Collapse) bool { return c.Rate() > 0.75*worth }),
		TowerLeftOut: stars,
		WrongHeight:  matches(0.25, (*Replay).meetsBetween),
		WrongPartner: stars && len(swappable) == 0,
		WrongOrder:   matches(0.25, (*Replay).isBlocked) || list.Index(r.Best.collapses, r.Best.isBlocked) < 0,
	}
}

// isStar reports whether three or more towers fall by design. If only one of them moves, that may be luck.
func (r *Replay) isStar(c Collapse) bool {
	return len(c.Towers) > 2 && r.Step(c.Moves[0]).Move.Tile != c.Place()
}

// meetsBetween reports whether one tower of a star rises and another sinks.
func (r *Replay) meetsBetween(c Collapse) bool {
	return r.isStar(c) && r.Step(c.Moves[0]).Move.Action != r.Step(c.At()).Move.Action
}

// isBlocked reports whether another tower of the starting board is in a collapse's way.
func (r *Replay) isBlocked(c Collapse) bool {
	for _, k := range c.Moves {
		s := r.Step(k)
		for _, t := range s.Move.Tile.neighbours() {
			if r.game.Board.heightOr0(t) == s.After && !r.Falls(c.At(), t) {
				return true
			}
		}
	}
	return false
}
