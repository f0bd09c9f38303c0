package draw

import (
	"fmt"

	"trolls/draw/internal/layout"
	"trolls/draw/lang"
	"trolls/sim"
)

// A Position is a game that is being drafted or played: its start, and the moves made so far.
type Position struct {
	Game  sim.Game
	Moves []sim.Move
}

// A history is a position with its moves made: the board that they leave, and what each did.
type history struct {
	*terrain
	board    *sim.Board
	outcomes []sim.Outcome
}

func (p Position) play() (history, error) {
	if err := checkBoard(p.Game.Board); err != nil {
		return history{}, err
	}
	h := history{terrain: newTerrain(p.Game.Board), board: p.Game.Board}
	if len(p.Moves) > 0 {
		h.board = h.board.Clone()
	}
	for i, m := range p.Moves {
		if err := checkTiles(h.board, m.Tile); err != nil {
			return history{}, fmt.Errorf("move %d: %w", i+1, err)
		}
		h.outcomes = append(h.outcomes, h.board.Play(m))
		h.record(i+1, h.outcomes[i])
	}
	return h, nil
}

// Picture draws the whole board alone, on a transparent background, with some tiles marked as wrong.
func (p Position) Picture(faults []sim.Tile, words lang.Lang) (*Picture, error) {
	h, err := p.play()
	if err != nil {
		return nil, err
	}
	v := h.whole(h.wholeCamera(), len(p.Moves), h.board, h.board, faults)
	v.Cleared = h.board.Cubes() == 0
	picture := new(Picture)
	picture.setBare(&v, words, layout.Clearance{Flag: v.Cleared})
	return picture, nil
}
