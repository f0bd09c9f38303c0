package site

import (
	"context"
	"io"
	"path/filepath"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
	"trolls/site/internal/folder"
)

// mostWorkers bounds the memory, of which each takes about 10 MB. More would only wait for the disk.
const mostWorkers = 12

// Options say how a replay is presented. The zero value will do.
type Options struct {
	Name  string // of the game, such as its file's
	Play  string // the name of the moves, for the title of their review
	Lang  lang.Lang
	Delay int // between moves in autoplay, in seconds; 0 means 1

	// Ceiling is a score that no play can beat, if HasCeiling.
	Ceiling    int
	HasCeiling bool
	// Solver is our solver's play of the game, when the replay is someone else's.
	Solver *sim.Replay
	// Review, if not nil, is of the replay.
	Review *sim.Review

	// Sources are the paths of the board's file and of the moves' file, if the moves
	// were given, or of the replay folders that hold them. An empty one stands for input that
	// cannot be read again, whose only copy the replay then is; so do none at all, with KeepOthers.
	Sources []string
	// KeepOthers makes Write return ErrTaken unless the folder is vacant, or holds an
	// unedited replay of the same board's file whose moves did not come from such input.
	KeepOthers bool

	// Progress, if not nil, is told of each finished picture. Calls never overlap.
	Progress func(done, total int)
}

// Write writes the replay into dir, and returns the path of the page of its
// first move. The folder must be new, empty or an earlier replay, whose other
// files are kept. So are its board and its moves, to the byte, if they read as the new ones.
// The error is a disk.Refusal if a file would be lost that was edited, is read-only or
// may be an only copy. If Write fails or ctx ends, the folder stays as it was.
func Write(ctx context.Context, dir string, replay *sim.Replay, opts Options) (string, error) {
	t, err := newTable(replay, opts, nil)
	if err != nil {
		return "", err
	}
	game := opts.game(replay.Game(), replay)
	scenes, single := t.wholeFiles(ctx)
	common := joinFiles([]file{scenes}, t.gameFiles(), t.summaryFiles(), []file{single})
	extras := extraNames(common)
	// The stamp reads the old folder, so it waits until that is locked.
	record := func(out io.Writer) error { return newRecord(t.play, game.StampIn(dir), extras).Write(out) }
	common = append(common, file{recordFile, record})
	err = withFolder(dir, game, func(kind folder.Kind) error {
		names := append(baseNames(t.Len()), extras...)
		return kind.Replace(ctx, dir, names, func(draft string) error { return saveReplay(ctx, draft, t, common) })
	})
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, pageName(t.firstMove())), nil
}

// WriteSingle writes the whole replay as one page, which needs no other file.
func WriteSingle(ctx context.Context, out io.Writer, replay *sim.Replay, opts Options) error {
	t, err := newTable(replay, opts, nil)
	if err != nil {
		return err
	}
	_, single := t.wholeFiles(ctx)
	return opts.game(replay.Game(), replay).WritePage(out, single.write)
}

// saveReplay gives one worker the common files, since they take the longest, and shares out the moves.
func saveReplay(ctx context.Context, dir string, t table, common []file) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(num.Min(runtime.GOMAXPROCS(0), mostWorkers))
	group.Go(func() error { return save(running, dir, common) })
	var mu sync.Mutex
	done, total := 0, t.Len()+1
	for k := 0; k < total && running.Err() == nil; k++ {
		files := t.moveFiles(k)
		group.Go(func() error {
			err := save(running, dir, files)
			mu.Lock()
			defer mu.Unlock()
			done++
			if err == nil && t.opts.Progress != nil {
				t.opts.Progress(done, total)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

func save(ctx context.Context, dir string, files []file) error {
	for _, f := range files {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := folder.Save(dir, f.Name, f.write); err != nil {
			return err
		}
	}
	return nil
}
