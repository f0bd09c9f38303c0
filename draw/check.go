package draw

import (
	"context"
	"errors"
	"fmt"
	"io"

	"trolls/sim"
)

// What a zero value or a nil argument gives.
var (
	errNoBoard   = errors.New("there is no board to draw")
	errNoReplay  = errors.New("there is no replay to draw")
	errNoTowers  = errors.New("there is no collapse to draw")
	errNoLines   = errors.New("a chart needs a line, and each line a value for the start")
	errNoPicture = errors.New("the picture is empty: nothing was drawn in it")
	errNoReel    = errors.New("the reel was not made by NewReel")
	errNoScale   = errors.New("the scale must be a number above 0")
	errNoMoves   = errors.New("an animation needs at least one move")
	errNoWriter  = errors.New("there is no writer for the picture")
	errNoContext = errors.New("the context is nil")
	errNoFigure  = errors.New("there is no such figure")
	errNoSolver  = errors.New("the figure needs the solver, and the request has none")
)

func checkBoard(b *sim.Board) error {
	if b == nil || b.Size() == 0 {
		return errNoBoard
	}
	return nil
}

func checkReplay(r *sim.Replay) error {
	if r == nil {
		return errNoReplay
	}
	return checkBoard(r.Game().Board)
}

func checkTiles(b *sim.Board, tiles ...sim.Tile) error {
	for _, t := range tiles {
		if !b.Contains(t) {
			return fmt.Errorf("(%d, %d) is off the %d×%[3]d board", t.Row, t.Col, b.Size())
		}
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

func checkComparison(c *sim.Comparison) error {
	if c == nil {
		return errNoReplay
	}
	for _, r := range []*sim.Replay{c.A, c.B} {
		if err := checkReplay(r); err != nil {
			return err
		}
	}
	a, b := c.A.Game().Board, c.B.Game().Board
	if a.Size() != b.Size() {
		return fmt.Errorf("plays of a %d×%[1]d and a %d×%[2]d board cannot be compared", a.Size(), b.Size())
	}
	return checkCollapses(a, c.OnlyA, c.OnlyB, c.Both)
}

// checkStream checks what a reel or a GIF is written with.
func checkStream(ctx context.Context, w io.Writer) error {
	switch {
	case ctx == nil:
		return errNoContext
	case w == nil:
		return errNoWriter
	}
	return nil
}
