package schedule

import (
	"trolls/sim"
	"trolls/sim/list"
	"trolls/solve/internal/star"
)

// Moves spells out a script.
func Moves(f *star.Field, script Script) []sim.Move {
	moves := make([]sim.Move, 0, script.Cost)
	for _, run := range script.Runs {
		moves = f.Moves(moves, run.Tile, run.From, run.To)
	}
	return moves
}

// firstRing is the radius of the first patch in which spare moves look for towers.
const firstRing = 3

// Finish plays the moves on a copy of the board, and spends the rest of the
// budget on takes. It returns all the moves and their score.
//
// The takes spread outwards from the last collapse, tallest tower first, so
// that they touch few towers. They are wasted only once the board is bare.
func Finish(game sim.Game, moves []sim.Move) (all []sim.Move, score int) {
	board := game.Board.Clone()
	all = make([]sim.Move, 0, game.Budget)
	var last sim.Tile
	play := func(m sim.Move) {
		all, last = append(all, m), m.Tile
		score += board.Play(m).Gain
	}
	for _, m := range moves {
		play(m)
	}
	centre := last
	for inner, outer := 0, firstRing; inner < board.Size() && len(all) < game.Budget; inner, outer = outer+1, outer+1 {
		for _, t := range towersIn(board, centre, inner, outer) {
			for board.Height(t) > 0 && len(all) < game.Budget {
				play(sim.Move{Action: sim.Take, Tile: t})
			}
		}
	}
	for len(all) < game.Budget {
		play(sim.Move{Action: sim.Take, Tile: last})
	}
	return all, score
}

// towersIn returns the towers of a square ring, tallest first.
func towersIn(board *sim.Board, centre sim.Tile, inner, outer int) []sim.Tile {
	var towers []sim.Tile
	for down := -outer; down <= outer; down++ {
		for right := -outer; right <= outer; right++ {
			if -inner < down && down < inner && -inner < right && right < inner {
				right = inner
			}
			if t := (sim.Tile{Row: centre.Row + down, Col: centre.Col + right}); board.Contains(t) && board.Height(t) > 0 {
				towers = append(towers, t)
			}
		}
	}
	return list.SortedBy(towers, func(t sim.Tile) int { return -board.Height(t) })
}
