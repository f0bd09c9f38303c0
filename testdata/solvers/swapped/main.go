// Swapped is the greedy sample solver with a common bug: it prints the column first.
package main

import (
	"trolls/sim"
	"trolls/testdata/solvers/pairs"
)

func main() {
	pairs.Run(func(game sim.Game) []sim.Move {
		moves := pairs.Greedy(game)
		for i, m := range moves {
			moves[i].Tile = sim.Tile{Row: m.Tile.Col, Col: m.Tile.Row}
		}
		return moves
	})
}
