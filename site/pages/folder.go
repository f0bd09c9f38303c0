package pages

import (
	"context"
	"fmt"
	"path/filepath"

	"trolls/sim"
	"trolls/site/disk"
)

var replayFolder = disk.Kind{Noun: "replay", Record: recordFile, Names: replayName, Usual: baseNames}

// A Saved replay is the name of a folder's game, and the paths of its two files.
type Saved struct {
	Name, Board, Moves string
}

// Open finds the game in a replay folder. If a run was killed while it replaced
// that game, Open first makes the folder whole.
func Open(dir string) (Saved, error) {
	if err := replayFolder.Recover(context.Background(), dir); err != nil {
		return Saved{}, err
	}
	record, err := replayFolder.Read(dir)
	saved := Saved{record.Name, filepath.Join(dir, boardFile), filepath.Join(dir, movesFile)}
	if err == nil {
		return saved, nil
	}
	if disk.IsFile(saved.Board) && disk.IsFile(saved.Moves) {
		err = fmt.Errorf("%w; to use its game, name the two files: %s %s", err, saved.Board, saved.Moves)
	}
	return Saved{}, fmt.Errorf("%s %w", dir, err)
}

// Held returns what a replay with these options holds. The replay is nil if the solver has yet to play.
func (o Options) Held(game sim.Game, replay *sim.Replay) disk.Game {
	return disk.Game{Game: game, Replay: replay, Sources: o.Sources, KeepOthers: o.KeepOthers}
}

// Claim returns the error with which Write would refuse dir, so that
// it can be had before the game is solved or reviewed. It changes nothing.
func Claim(ctx context.Context, dir string, game disk.Game) error {
	return withFolder(ctx, dir, game, func(*disk.Folder) error { return nil })
}

// withFolder holds a folder for use, unless the game's replay must not replace what is there.
func withFolder(ctx context.Context, dir string, game disk.Game, use func(*disk.Folder) error) error {
	folder, err := replayFolder.Lock(ctx, dir)
	if err != nil {
		return err
	}
	defer folder.Unlock()
	if err := folder.Hold(game); err != nil {
		return err
	}
	moves := game.Budget
	if game.Replay != nil {
		moves = game.Replay.Len()
	}
	if err := folder.Check(baseNames(moves)...); err != nil {
		return err
	}
	return use(folder)
}
