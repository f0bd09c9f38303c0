package draw

import (
	"errors"
	"fmt"

	"trolls/sim"
)

// What a zero value or a nil argument gives.
var (
	errNoBoard   = errors.New("there is no board to draw")
	errNoReplay  = errors.New("there is no replay to draw")
	errNoTowers  = errors.New("there is no collapse to draw")
	errNoReview  = errors.New("there is no review to draw")
	errNoPicture = errors.New("the picture is empty: nothing was drawn in it")
	errNoReel    = errors.New("the reel was not made by NewReel")
	errNoScale   = errors.New("the scale must be a number above 0")
	errNoWriter  = errors.New("there is no writer for the picture")
	errNoFigure  = errors.New("there is no such figure")
	errNoSolver  = errors.New("the request needs both Solve and Review")
)

// checkReplays makes sure that there is a board to each replay, and that they have one size.
func checkReplays(replays ...*sim.Replay) error {
	for _, r := range replays {
		if r == nil || r.Game().Board == nil || r.Game().Board.Size() == 0 {
			return errNoReplay
		}
		first, size := replays[0].Game().Board.Size(), r.Game().Board.Size()
		if size != first {
			return fmt.Errorf("plays of a %d×%[1]d and a %d×%[2]d board cannot be compared", first, size)
		}
	}
	return nil
}

// check returns what is wrong with drawing a shot, with some collapses marked on it.
func (r *Renderer) check(shot Shot, collapses ...[]sim.Collapse) error {
	if r == nil || r.play == nil {
		return errNoReplay
	}
	if shot.Place != nil {
		if err := checkTiles(r.play.Game().Board, *shot.Place); err != nil {
			return err
		}
	}
	return errors.Join(checkMove(r.play.Replay, shot.Move), checkCollapses(r.play.Game().Board, collapses...))
}

func checkReview(r *sim.Review) error {
	if r == nil || r.Play == nil || len(r.Curve) == 0 {
		return errNoReview
	}
	return nil
}

// checkCollapses makes sure that each collapse has towers and moves, and lies on a board.
func checkCollapses(b *sim.Board, lists ...[]sim.Collapse) error {
	for _, list := range lists {
		for _, c := range list {
			if len(c.Towers) == 0 || len(c.Moves) == 0 {
				return errNoTowers
			}
			if err := checkTiles(b, c.Towers...); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkTiles(b *sim.Board, tiles ...sim.Tile) error {
	for _, t := range tiles {
		if !b.Contains(t) {
			return fmt.Errorf("(%d, %d) is off the %d×%[3]d board", t.Row, t.Col, b.Size())
		}
	}
	return nil
}

func checkMove(r *sim.Replay, k int) error {
	if k < 0 || k > r.Len() {
		return fmt.Errorf("there is no move %d: this game's moves are 0 to %d, where 0 is the start", k, r.Len())
	}
	return nil
}
