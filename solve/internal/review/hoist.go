package review

import (
	"trolls/sim"
	"trolls/sim/list"
)

// mostTrials bounds the collapses that are tried for whether an advised one must wait for them.
const mostTrials = 12

// An order is the numbers of a play's moves, in the order in which to make them.
type order []int

// hoisted returns an order in which some collapses come first, each after only what it must wait for.
// Every move still does exactly what it did, so the score is the same.
func hoisted(play *sim.Replay, advised []sim.Collapse) order {
	o := order(between(1, play.Len()))
	for i := len(advised) - 1; i >= 0; i-- {
		o = o.hoist(play, advised[i])
	}
	return o
}

func (o order) hoist(play *sim.Replay, c sim.Collapse) order {
	end := o.places()[c.At()]
	first := map[int]bool{}
	mark := func(moves []int, in bool) {
		for _, k := range moves {
			first[k] = in
		}
	}
	works := func() bool { return o.startingWith(first)[:end].replays(play) }
	mark(c.Moves, true)
	if !works() {
		// What touches it is enough to wait for, and often more than enough.
		o[:end].addTouching(play, first)
		for i, trials := end-2, 0; i >= 0 && trials < mostTrials; i-- {
			if other, ok := play.CollapseOf(o[i]); ok && other.At() == o[i] && first[o[i]] {
				trials++
				mark(other.Moves, false)
				mark(other.Moves, !works())
			}
		}
		if !works() {
			return o
		}
	}
	return o.startingWith(first)
}

// places returns each move's new number.
func (o order) places() []int {
	places := make([]int, len(o)+1)
	for i, k := range o {
		places[k] = i + 1
	}
	return places
}

func (o order) startingWith(first map[int]bool) order {
	front := list.Filter(o, func(k int) bool { return first[k] })
	return append(front, list.Filter(o, func(k int) bool { return !first[k] })...)
}

// addTouching adds to some moves each earlier one that changes a tile at or beside one of theirs, with the rest of its collapse.
func (o order) addTouching(play *sim.Replay, moves map[int]bool) {
	near := map[sim.Tile]bool{}
	for i := len(o) - 1; i >= 0; i-- {
		step := play.Step(o[i])
		changed := append([]sim.Tile{step.Move.Tile}, step.Fallen...)
		moves[o[i]] = moves[o[i]] || moves[step.FallsAt]
		for _, t := range changed {
			moves[o[i]] = moves[o[i]] || near[t]
		}
		for j := 0; moves[o[i]] && j < len(changed); j++ {
			for _, t := range changed[j].Cross() {
				near[t] = true
			}
		}
	}
}

// replays reports whether each move does in this order what it did in the play.
func (o order) replays(play *sim.Replay) bool {
	board := play.Game().Board.Clone()
	for _, k := range o {
		was := play.Step(k)
		now := board.Play(was.Move)
		if now.Before != was.Before || now.Gain != was.Gain || len(now.Fallen) != len(was.Fallen) {
			return false
		}
		for _, t := range was.Fallen {
			if board.Height(t) > 0 {
				return false
			}
		}
	}
	return true
}

func (o order) moves(play *sim.Replay) []sim.Move {
	return list.Map(o, func(k int) sim.Move { return play.Step(k).Move })
}

// renumbered returns collapses of the play as this order makes them, in a game that had so many moves before.
func (o order) renumbered(collapses []sim.Collapse, before int) []sim.Collapse {
	places := o.places()
	return list.Map(collapses, func(c sim.Collapse) sim.Collapse {
		c.Moves = list.Map(c.Moves, func(k int) int { return before + places[k] })
		return c
	})
}
