package draw

import (
	"fmt"

	"trolls/draw/internal/layout"
	"trolls/sim"
)

// The limits of Shot.Scale and Shot.Radius.
const (
	MinScale  = 0.25
	MaxScale  = 8
	MaxRadius = (layout.LargestLabelled - 1) / 2
)

// A Shot says which picture to draw. The zero value is the start frame.
type Shot struct {
	Move   int        // 0 is the start
	Whole  bool       // the whole board after the move, rather than the move being made
	After  bool       // the move's view once any towers have gone
	Radius int        // a close-up of the tiles this near to the move; 0 means the usual view
	Above  bool       // the board flat, from above, with a caption in place of the frame
	Bare   bool       // the board alone, on a transparent background, at one size for a game and a view
	Scale  float64    // 0 means 1
	Place  *sim.Tile  // a still of the board round this tile, once the move is over
	Faults []sim.Tile // tiles to mark as wrong, in a view of the whole board
}

func (s Shot) showsWhole() bool { return s.Whole || s.Move == 0 && s.Radius == 0 && s.Place == nil }

// check returns what is wrong with the shot, in a play of so many moves.
func (s Shot) check(moves int) error {
	switch inRange := MinScale <= s.Scale && s.Scale <= MaxScale; {
	case s.Move < 0 || s.Move > moves:
		return fmt.Errorf("there is no move %d: this game's moves are 0 to %d, where 0 is the start", s.Move, moves)
	case s.Scale != 0 && !inRange:
		return fmt.Errorf("the scale must be from %v to %v, not %v", MinScale, MaxScale, s.Scale)
	case s.Radius < 0 || s.Radius > MaxRadius:
		return fmt.Errorf("the radius must be from 1 to %d, not %d", MaxRadius, s.Radius)
	}
	return nil
}
