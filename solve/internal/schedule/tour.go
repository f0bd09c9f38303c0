package schedule

import (
	"trolls/sim"
	"trolls/sim/list"
)

// A leg is the moves up to and including one collapse.
type leg struct {
	moves []sim.Move
	after []*leg // the earlier legs that it must follow
	place int    // of its last move, along the curve
}

// Tour reorders moves so that each collapse is near the one before: along a Hilbert curve, from a tile
// round to it again. Collapses that touch keep their order, so the board ends the same.
func Tour(board *sim.Board, moves []sim.Move, start sim.Tile) []sim.Move {
	tour := make([]sim.Move, 0, len(moves))
	var visit func(legs []*leg)
	visit = func(legs []*leg) {
		for _, l := range legs {
			visit(l.after)
			tour = append(tour, l.moves...)
			*l = leg{} // a second visit adds nothing
		}
	}
	first := hilbert(start.Col, start.Row)
	visit(list.SortedBy(cutLegs(board.Clone(), moves), func(l *leg) int { return (l.place - first) & (curveSide*curveSide - 1) }))
	return tour
}

// cutLegs plays the moves, and makes each leg follow those that changed its tiles or their neighbours.
func cutLegs(board *sim.Board, moves []sim.Move) (legs []*leg) {
	row := board.Size() + 2
	changedBy := make([]int32, row*row) // the last leg to do so, counted from 1
	l := &leg{}
	change := func(t sim.Tile) {
		at, this := (t.Row+1)*row+t.Col+1, int32(len(legs))
		for _, near := range [5]int{at - row, at - 1, at, at + 1, at + row} {
			if i := changedBy[near] - 1; i >= 0 && i != this && (len(l.after) == 0 || l.after[len(l.after)-1] != legs[i]) {
				l.after = append(l.after, legs[i])
			}
		}
		changedBy[at] = this + 1
	}
	for i, m := range moves {
		l.moves = append(l.moves, m)
		change(m.Tile)
		fallen := board.Play(m).Fallen
		for _, t := range fallen {
			change(t)
		}
		if len(fallen) > 0 || i == len(moves)-1 {
			l.place = hilbert(m.Tile.Col, m.Tile.Row)
			legs, l = append(legs, l), &leg{}
		}
	}
	return legs
}

// curveSide is that of the square which the curve fills, and holds the largest board.
const curveSide = 4096

// hilbert returns the distance to a point along the curve.
func hilbert(x, y int) (distance int) {
	for half := curveSide / 2; half > 0; half /= 2 {
		right, down := x/half, y/half
		distance += half * half * (3*right ^ down)
		x, y = x%half, y%half
		if down == 0 {
			if right == 1 {
				x, y = half-1-x, half-1-y
			}
			x, y = y, x
		}
	}
	return distance
}
