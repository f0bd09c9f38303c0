package site

import (
	"context"
	"io"
	"io/fs"
	"path/filepath"
	"runtime"
	"strings"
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
	w, err := newWriter(replay, opts)
	if err != nil {
		return "", err
	}
	game := opts.game(replay.Game(), replay)
	files, names, extras := w.commonFiles(ctx), baseNames(replay.Len()), []string(nil)
	for _, f := range files {
		if extraName.MatchString(f.name) && f.name != finalPicture && f.name != curvePicture && f.name != playerFile {
			extras = append(extras, f.name)
		}
	}
	extras = append(extras, listFile)
	files = append(files, text(listFile, strings.Join(extras, "\n")+"\n"),
		file{recordFile, func(out io.Writer) error { return w.record(game.StampIn(dir), extras).Write(out) }})
	err = withFolder(dir, game, func(kind folder.Kind) error {
		return kind.Replace(ctx, dir, append(names, extras...), func(draft string) error { return w.writeFolder(ctx, draft, files) })
	})
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, pageName(w.firstMove())), nil
}

func (w *writer) boardFile() file {
	return file{boardFile, func(out io.Writer) error { return sim.WriteGame(out, w.replay.Game()) }}
}

func (w *writer) movesFile() file {
	return file{movesFile, func(out io.Writer) error { return sim.WriteReplay(out, w.replay) }}
}

// commonFiles lists the files that belong to no one move, the slowest first.
func (w *writer) commonFiles(ctx context.Context) []file {
	scenes := w.recordingFile(ctx, w.summary().figures()).kept()
	files := []file{
		scenes, w.boardFile(), w.movesFile(), w.timeline.Picture, w.frame(w.finalPosition()), w.viewerFile(finalPage, w.finalPosition(), false),
	}
	files = append(files, w.summaryFiles()...)
	_ = fs.WalkDir(assets, "assets", func(name string, entry fs.DirEntry, _ error) error { // they are built in
		if !entry.IsDir() {
			files = append(files, asset(name))
		}
		return nil
	})
	return append(files, file{SingleFile, func(out io.Writer) error { return w.writeSingle(out, scenes) }})
}

// summaryFiles lists the summary, any review, and the files that they show.
func (w *writer) summaryFiles() []file {
	s := w.summary()
	files := []file{page(indexPage, w.pages, "index.html", summaryPage{w.bar(inFolder, "", summaryTab), s})}
	if s.Review != nil {
		files = append(files, page(reviewPage, w.pages, "mistakes.html", summaryPage{w.bar(inFolder, "", reviewTab), s}))
	}
	return append(files, s.files()...)
}

func (w *writer) moveFiles(k int) []file {
	return []file{w.frame(k), w.viewerFile(pageName(k), k, false), w.viewerFile(playName(k), k, true)}
}

func (w *writer) writeFolder(ctx context.Context, dir string, common []file) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(num.Min(runtime.GOMAXPROCS(0), mostWorkers))
	group.Go(func() error { return save(running, dir, common) })
	var mu sync.Mutex
	done, total := 0, w.replay.Len()+1
	for k := 0; k < total && running.Err() == nil; k++ {
		k := k
		group.Go(func() error {
			err := save(running, dir, w.moveFiles(k))
			mu.Lock()
			defer mu.Unlock()
			done++
			if err == nil && w.Progress != nil {
				w.Progress(done, total)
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
	for _, o := range files {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := folder.Save(dir, o.name, o.write); err != nil {
			return err
		}
	}
	return nil
}
