package pages

import (
	"context"
	"io"
	"path/filepath"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/site/disk"
)

// mostWorkers bounds the memory, of which each takes about 10 MB. More would only wait for the disk.
const mostWorkers = 12

// Options say how a replay is presented. The zero value will do.
type Options struct {
	Name  string // of the game, such as its file's
	Play  string // the name of the moves, for the title of their review
	Lang  lang.Lang
	Delay int // between moves in autoplay, in seconds; 0 means 1

	// Ceiling is a score that no play can beat, or 0 if none is known.
	Ceiling int
	// Prices, if not nil, explain each collapse and the ceiling. A solve.Plan has both.
	Prices *sim.Prices
	// Solver is our solver's play of the game, when the replay is someone else's.
	Solver *sim.Replay
	// Review, if not nil, is of the replay.
	Review *sim.Review

	// Sources are the paths of the board's file and of any moves' file, or of the replay folders that hold them.
	// For "-", a pipe or a file that is gone, the replay is the only copy. So it is with KeepOthers and no sources.
	Sources []string
	// KeepOthers makes Write replace only a replay that was made from the same sources, or holds the same game.
	KeepOthers bool

	// Progress, if not nil, is told of each finished picture. Calls never overlap.
	Progress func(done, total int)
}

// Write writes the replay into dir, and returns the path of the page of its first move.
// The folder must be new, empty or an earlier replay, whose other files are kept. The error is a disk.Refusal
// if that would break the rule of package disk. If Write fails or ctx ends, the folder stays as it was.
func Write(ctx context.Context, dir string, replay *sim.Replay, opts Options) (string, error) {
	t, err := newTable(replay, opts, nil)
	if err != nil {
		return "", err
	}
	err = withFolder(ctx, dir, opts.Held(replay.Game(), replay), func(folder *disk.Folder) error {
		scenes, single := t.wholeFiles(ctx)
		common := list.Concat([]file{scenes}, t.gameFiles(), t.summaryFiles(), []file{single})
		common = append(common, recordOf(t.play, folder.Stamp, common))
		return folder.Replace(func(draft *disk.Draft) error { return saveReplay(ctx, draft, t, common) })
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
	return opts.Held(replay.Game(), replay).Seal(out, single.write)
}

// saveReplay gives one worker the common files, since they take the longest, and shares out the pictures.
// Another worker has all the moves' pages: between pictures they would find the processor's cache cold.
func saveReplay(ctx context.Context, draft *disk.Draft, t table, common []file) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(num.Min(runtime.GOMAXPROCS(0), mostWorkers))
	group.Go(func() error { return save(running, draft, common...) })
	done, total := 0, t.Len()+1
	group.Go(func() (err error) {
		for k := 0; k < total && err == nil; k++ {
			err = save(running, draft, t.movePages(k)...)
		}
		return err
	})
	var mu sync.Mutex
	for k := 0; k < total && running.Err() == nil; k++ {
		picture := t.frame(k)
		group.Go(func() error {
			err := save(running, draft, picture)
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

func save(ctx context.Context, draft *disk.Draft, files ...file) error {
	for _, f := range files {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := draft.Save(f.Name, f.write); err != nil {
			return err
		}
	}
	return nil
}
