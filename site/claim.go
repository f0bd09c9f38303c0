package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"trolls/sim"
	"trolls/site/disk"
	"trolls/site/internal/folder"
	"trolls/site/internal/origin"
)

// ErrTaken says that a place holds what may be the only copy of another game, or is not ours.
var ErrTaken = origin.ErrTaken

// generatorTag marks a page that stands alone as ours. It is near the top of page.html.
const generatorTag = `<meta name="generator" content="trolls">`

// Claim returns the error with which Write would refuse dir, so that it can be had before the
// game is solved or reviewed. The given moves are nil if they are to be the solver's. It changes nothing.
func Claim(ctx context.Context, dir string, game sim.Game, given *sim.Replay, opts Options) error {
	moves := game.Budget
	if given != nil {
		moves = given.Len()
	}
	return withFolder(dir, opts.game(game, given), func(kind folder.Kind) error { return kind.Claim(ctx, dir, baseNames(moves)) })
}

// withFolder gives use the kind of folder that the game may replace at dir. With KeepOthers, every refusal is an ErrTaken.
func withFolder(dir string, game origin.Game, use func(folder.Kind) error) error {
	kind := replayFolder
	kind.Keep = game.Keep
	if !game.KeepOthers {
		return use(kind)
	}
	kind.List = func(dir string) ([]string, error) {
		names, err := listReplay(dir)
		if err != nil {
			return nil, ErrTaken
		}
		return names, nil
	}
	// Look before taking the lock too, since what is there may be read-only.
	if disk.IsFile(dir) {
		return ErrTaken
	}
	if _, err := game.Keep(dir); origin.HoldsGame(dir) && errors.Is(asTaken(err), ErrTaken) {
		return asTaken(err)
	}
	return asTaken(use(kind))
}

func asTaken(err error) error {
	if errors.As(err, new(disk.Refusal)) {
		return fmt.Errorf("%w: %w", ErrTaken, err)
	}
	return err
}

// ClaimSingle is Claim for a file that WriteSingle is to fill.
func ClaimSingle(path string, game sim.Game, given *sim.Replay, opts Options) error {
	if _, err := os.Lstat(path); err != nil {
		return nil //nolint:nilerr // there is nothing to lose; writing will report any other fault
	}
	err := claimPage(path)
	if err == nil {
		err = opts.game(game, given).ClaimPage(path)
	}
	if opts.KeepOthers && err != nil && !errors.Is(err, ErrTaken) {
		return fmt.Errorf("%w: %w", ErrTaken, err)
	}
	return err
}

// ClaimReview returns an error unless WriteReview or WriteComparison may fill a file at path. Neither replaces a replay.
func ClaimReview(path string) error {
	if err := claimPage(path); err != nil {
		return err
	}
	return origin.ClaimPage(path)
}

// claimPage returns an error unless a page may be written at path: nothing is there, or an earlier
// page of ours that disk.Check allows. ClaimSingle and ClaimReview also ask what that page holds.
func claimPage(path string) error {
	if err := disk.Check(path); err != nil {
		return err
	}
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = f.Close() }() // it was only read
	top, err := io.ReadAll(io.LimitReader(f, 512))
	if err == nil && len(top) > 0 && !bytes.Contains(top, []byte(generatorTag)) {
		return disk.Refusal{Path: path, Reason: "is not a page that trolls wrote"}
	}
	return err
}

func (o Options) game(game sim.Game, replay *sim.Replay) origin.Game {
	return origin.Game{Game: game, Replay: replay, Name: o.Name, Sources: o.Sources, KeepOthers: o.KeepOthers}
}
