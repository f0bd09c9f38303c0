package game

import (
	"strings"

	"trolls/sim"
)

// A Saved game is all of it, in the contest's formats, so that a person can recover it by hand too.
type Saved struct {
	Name   string `json:"name"`
	Puzzle string `json:"puzzle,omitempty"`
	Board  string `json:"board"`
	Moves  string `json:"moves"`  // the undone ones too
	Played int    `json:"played"` // of those
}

// Save returns the game as it is stored.
func (g *Game) Save() Saved {
	var moves strings.Builder
	_ = sim.WriteMoves(&moves, join(g.turns)) // a Builder cannot fail
	return Saved{g.Name, g.Puzzle, g.text, moves.String(), g.played}
}

// Resume returns a saved game. Each run of one move is then a turn.
func Resume(s Saved) (*Game, error) {
	start, _, err := sim.ReadGame(strings.NewReader(s.Board))
	if err != nil {
		return nil, err
	}
	moves, _, err := sim.ReadMoves(strings.NewReader(s.Moves), start)
	if err != nil {
		return nil, err
	}
	g, err := New(s.Name, start, moves, s.Played)
	if err == nil {
		g.Puzzle = s.Puzzle
	}
	return g, err
}
