package game

import (
	"errors"
	"io"
	"strings"

	"trolls/sim"
)

// A Saved game is all of it, in the contest's formats, so that a person can recover it by hand too.
type Saved struct {
	Name    string   `json:"name"`
	Puzzle  string   `json:"puzzle,omitempty"`
	Board   string   `json:"board"`
	Moves   string   `json:"moves"`  // of the present attempt; any after those played can be redone
	Played  int      `json:"played"` // of those
	ToBeat  *int     `json:"toBeat,omitempty"`
	History *History `json:"history,omitempty"` // without it, each run of one move is a turn
}

// A History is what Undo and Redo go through.
type History struct {
	Opening string   `json:"opening"` // the moves after which an attempt starts
	Turns   []string `json:"turns"`   // the moves of each; an empty one starts again
	Done    int      `json:"done"`
}

// Text returns what one of sim's writers writes.
func Text[T any](write func(io.Writer, T) error, value T) string {
	var text strings.Builder
	_ = write(&text, value) // A Builder cannot fail.
	return text.String()
}

// MovesText returns moves as a file has them.
func MovesText(moves []sim.Move) string { return Text(sim.WriteMoves, moves) }

// History returns the game's line of play.
func (g *Game) History() *History {
	h := &History{Opening: MovesText(g.opening), Done: g.done}
	for _, turn := range g.turns {
		h.Turns = append(h.Turns, MovesText(turn))
	}
	return h
}

// Save returns the game as it is stored.
func (g *Game) Save() Saved {
	return Saved{g.Name, g.Puzzle, g.text, MovesText(g.Moves()), g.Len(), g.ToBeat, g.History()}
}

// Resume returns a saved game.
func Resume(s Saved) (*Game, error) {
	start, _, err := sim.ReadGame(strings.NewReader(s.Board))
	if err != nil {
		return nil, err
	}
	moves, _, err := sim.ReadMoves(strings.NewReader(s.Moves), start)
	if err != nil {
		return nil, err
	}
	g, err := newGame(s.Name, start, moves, s.Played)
	if err != nil {
		return nil, err
	}
	g.Puzzle, g.ToBeat, g.opening = s.Puzzle, s.ToBeat, nil
	if s.History != nil {
		err = g.relive(*s.History)
	}
	return g, err
}

var errHistory = errors.New("the game's history is damaged")

func (g *Game) relive(h History) (err error) {
	read := func(text string) []sim.Move {
		moves, _, fault := sim.ReadMoves(strings.NewReader(text), g.start)
		err = errors.Join(err, fault)
		return moves
	}
	g.opening, g.turns = read(h.Opening), nil
	played := 0
	for _, text := range h.Turns {
		turn := read(text)
		g.turns = append(g.turns, turn)
		played += len(turn)
		if len(turn) == 0 {
			played = len(g.opening)
		}
		if played > g.start.Budget {
			return errHistory
		}
	}
	if err != nil || h.Done < 0 || h.Done > len(g.turns) {
		return errors.Join(errHistory, err)
	}
	g.rewind(h.Done)
	return nil
}
