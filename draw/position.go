package draw

import (
	"fmt"
	"io"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/view"
	"trolls/draw/lang"
	"trolls/sim"
)

// A Position is a game that is being drafted or played: its start, and the moves made so far.
type Position struct {
	Game  sim.Game
	Moves []sim.Move
}

// A Turn is how someone who is playing sees the position: the chosen tile, the moves just made, and any hint.
type Turn = view.Turn

func (p Position) play(words lang.Lang) (*view.Play, error) {
	if p.Game.Board == nil || p.Game.Board.Size() == 0 {
		return nil, errNoBoard
	}
	replay, err := sim.NewReplay(p.Game, p.Moves)
	if err != nil {
		return nil, err
	}
	return view.NewPlay(replay, words, 0), nil
}

// Picture draws the whole board alone, on a transparent background, with some tiles marked as wrong.
func (p Position) Picture(faults []sim.Tile, words lang.Lang) (*Picture, error) {
	play, err := p.play(words)
	if err != nil {
		return nil, err
	}
	v := play.Show(Shot{Move: play.Len(), Whole: true}, layout.LargestLabelled)
	v.Falls, v.Pins = nil, nil
	for _, tile := range faults {
		v.Mark(tile, art.Faulty, "")
	}
	return bareStage(v, bareWidth(play), words), nil
}

// WriteTurn writes a reel like Renderer.WriteReel's. Its last scene is the position to
// play from, and any before it shows the moves just made.
func (p Position) WriteTurn(w io.Writer, t Turn, words lang.Lang) error {
	play, err := p.play(words)
	switch {
	case err != nil:
		return err
	case t.Made > play.Len():
		return fmt.Errorf("the turn has %d moves, and the game only %d", t.Made, play.Len())
	case !play.ClearedBy(play.Len()):
		if err := checkTiles(p.Game.Board, t.Chosen); err != nil {
			return err
		}
	}
	reel, frames := NewReel(), play.TurnFrames(t)
	for i := range frames {
		reel.addFrame(&frames[i], play, play.Len())
	}
	return reel.Write(w)
}
