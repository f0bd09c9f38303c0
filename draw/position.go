package draw

import (
	"io"

	"trolls/draw/lang"
	"trolls/sim"
)

// A Position is a game that is being drafted or played: its start, and the moves made so far.
type Position struct {
	Game  sim.Game
	Moves []sim.Move
}

// Picture draws the whole board alone, on a transparent background, with some tiles marked as wrong.
func (p Position) Picture(faults []sim.Tile, words lang.Lang) (*Picture, error) {
	replay, err := sim.NewReplay(p.Game, p.Moves)
	if err != nil {
		return nil, err
	}
	return New(replay, words).Picture(Shot{Move: len(p.Moves), Whole: true, Bare: true, Faults: faults})
}

// WriteTurn writes the scenes that someone plays from.
func (p Position) WriteTurn(w io.Writer, t Turn, words lang.Lang) error {
	replay, err := sim.NewReplay(p.Game, p.Moves)
	if err != nil {
		return err
	}
	return New(replay, words).WriteTurn(w, t)
}
