package schedule

import "trolls/sim"

// A leg is the moves up to and including one collapse.
type leg struct {
	moves []sim.Move
	waits int   // for this many earlier legs
	frees []int // the later legs that wait for it
}

// Tour reorders moves so that each collapse is near the one before, from a start. Collapses
// that touch keep their order, so the board ends the same.
func Tour(board *sim.Board, moves []sim.Move, start sim.Tile) []sim.Move {
	legs := cutLegs(board.Clone(), moves)
	var ready []int
	for i, l := range legs {
		if l.waits == 0 {
			ready = append(ready, i)
		}
	}
	tour := make([]sim.Move, 0, len(moves))
	for at := start; len(ready) > 0; at = tour[len(tour)-1].Tile {
		nearest := 0
		for i, l := range ready {
			if distance(at, legs[l].moves[0].Tile) < distance(at, legs[ready[nearest]].moves[0].Tile) {
				nearest = i
			}
		}
		next := legs[ready[nearest]]
		ready[nearest] = ready[len(ready)-1]
		ready, tour = ready[:len(ready)-1], append(tour, next.moves...)
		for _, l := range next.frees {
			legs[l].waits--
			if legs[l].waits == 0 {
				ready = append(ready, l)
			}
		}
	}
	return tour
}

func distance(a, b sim.Tile) int { return (a.Row-b.Row)*(a.Row-b.Row) + (a.Col-b.Col)*(a.Col-b.Col) }

// cutLegs plays the moves, and makes each leg wait for those that changed its tiles or their neighbours.
func cutLegs(board *sim.Board, moves []sim.Move) []leg {
	row := board.Size() + 2
	changedBy := make([]int32, row*row) // the last leg to do so, counted from 1
	legs := []leg{{}}
	change := func(t sim.Tile) {
		at, this := (t.Row+1)*row+t.Col+1, len(legs)-1
		for _, near := range [5]int{at - row, at - 1, at, at + 1, at + row} {
			if i := int(changedBy[near]) - 1; i >= 0 && i != this {
				if frees := legs[i].frees; len(frees) == 0 || frees[len(frees)-1] != this {
					legs[i].frees = append(legs[i].frees, this)
					legs[this].waits++
				}
			}
		}
		changedBy[at] = int32(this + 1)
	}
	start := 0
	for i, m := range moves {
		change(m.Tile)
		fallen := board.Play(m).Fallen
		for _, t := range fallen {
			change(t)
		}
		if len(fallen) > 0 || i == len(moves)-1 {
			legs[len(legs)-1].moves = moves[start : i+1]
			legs, start = append(legs, leg{}), i+1
		}
	}
	return legs[:len(legs)-1]
}
