// Package pairs is the body of the sample solvers, which stand in for a user's own in the README and in tests.
// They only ever lower a tower onto one neighbour, so a review has plenty to teach them.
package pairs

import (
	"cmp"
	"log"
	"os"
	"slices"

	"trolls/sim"
)

// A pair is two neighbours, and the worth of levelling them.
type pair struct {
	high, low sim.Tile
	worth     float64
	index     int // breaks ties, since a stable sort is too slow for the largest boards
}

// Run reads a board on standard input, and prints the moves of a solver.
func Run(solver func(sim.Game) []sim.Move) {
	game, _, err := sim.ReadOpenGame(os.Stdin)
	if err == nil {
		err = sim.WriteMoves(os.Stdout, solver(game))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// Hasty plays the pairs that earn most, whatever they cost.
func Hasty(game sim.Game) []sim.Move {
	return play(game, func(points, _ float64) float64 { return points })
}

// Greedy plays the pairs that earn most for each move.
func Greedy(game sim.Game) []sim.Move {
	return play(game, func(points, moves float64) float64 { return points / moves })
}

func play(game sim.Game, worth func(points, moves float64) float64) (moves []sim.Move) {
	board := game.Board.Clone()
	for _, p := range list(board, worth) {
		low := board.Height(p.low)
		if low == 0 || board.Height(p.high)-low > game.Budget-len(moves) {
			continue
		}
		for board.Height(p.high) > low {
			move := sim.Move{Action: sim.Take, Tile: p.high}
			board.Play(move)
			moves = append(moves, move)
		}
	}
	return moves
}

// list returns every pair, the worthiest first.
func list(board *sim.Board, worth func(points, moves float64) float64) (pairs []pair) {
	for i, n := 0, board.Size(); i < n*n; i++ {
		t := sim.Tile{Row: i / n, Col: i % n}
		for _, u := range []sim.Tile{{Row: t.Row - 1, Col: t.Col}, {Row: t.Row, Col: t.Col - 1}, {Row: t.Row, Col: t.Col + 1}, {Row: t.Row + 1, Col: t.Col}} {
			if board.Contains(u) && board.Height(t) > board.Height(u) {
				high, low := float64(board.Height(t)), float64(board.Height(u))
				pairs = append(pairs, pair{t, u, worth(high+low, high-low), len(pairs)})
			}
		}
	}
	slices.SortFunc(pairs, func(a, b pair) int { return cmp.Or(cmp.Compare(b.worth, a.worth), a.index-b.index) })
	return pairs
}
