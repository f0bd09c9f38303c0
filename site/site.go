// Package site writes a replay as a folder of static pages and pictures.
// README.md describes the folder.
package site

import (
	"bytes"
	"context"
	"embed"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
)

var (
	//go:embed templates
	templates embed.FS
	//go:embed assets
	assets embed.FS
)

// Assets returns the pages' style sheet and script, under the paths that they
// have in a folder, so that another page can look like them.
func Assets() fs.FS { return assets }

// Options say how a replay is presented. The zero value will do.
type Options struct {
	Name  string // of the game, such as its file's
	Lang  lang.Lang
	Delay int // between moves in autoplay, in seconds; 0 means 1

	// Ceiling is a score that no play can beat, if HasCeiling.
	Ceiling    int
	HasCeiling bool
	// Solver is our solver's play of the game, when the replay is someone else's.
	Solver *sim.Replay

	// Progress, if not nil, is told of each finished picture. Calls never overlap.
	Progress func(done, total int)
}

// Write writes the replay into dir, and returns the path of the page of its
// first move. The folder must be new, empty or an earlier replay, whose other
// files are kept. If Write fails or ctx ends, the folder stays as it was.
func Write(ctx context.Context, dir string, replay *sim.Replay, opts Options) (string, error) {
	w, err := newWriter(replay, opts)
	if err != nil {
		return "", err
	}
	err = replace(dir, fileNames(replay.Len()), func(draft string) error {
		w.dir = draft
		return w.writeAll(ctx)
	})
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, pageName(w.firstMove())), nil
}

type writer struct {
	Options
	replay    *sim.Replay
	pictures  *draw.Renderer
	templates *template.Template
	collapses []int // the moves at which towers fall
	plot      plot
	dir       string
}

func newWriter(replay *sim.Replay, opts Options) (*writer, error) {
	if opts.Delay < 1 {
		opts.Delay = 1
	}
	opts.Name = strings.ToValidUTF8(opts.Name, "?")
	w := &writer{Options: opts, replay: replay, pictures: draw.New(replay, opts.Lang), plot: newPlot(replay)}
	for k := 1; k <= replay.Len(); k++ {
		if replay.Step(k).Role == sim.Collapsing {
			w.collapses = append(w.collapses, k)
		}
	}
	var err error
	w.templates, err = template.New("").Funcs(template.FuncMap{
		"say": opts.Lang.Say, "lang": opts.Lang.String, "page": pageName, "signed": signed,
	}).ParseFS(templates, "templates/*")
	return w, err
}

func (w *writer) firstMove() int {
	if w.replay.Len() == 0 {
		return 0
	}
	return 1
}

func (w *writer) writeAll(ctx context.Context) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	group.Go(w.writeCommon)
	var mu sync.Mutex
	done, total := 0, w.replay.Len()+1
	for k := 0; k < total && running.Err() == nil; k++ {
		k := k
		group.Go(func() error {
			err := w.writeMove(k)
			mu.Lock()
			defer mu.Unlock()
			if done++; err == nil && w.Progress != nil {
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

// An output is one file of the folder.
type output struct {
	name  string
	write func(io.Writer) error
}

func (w *writer) writeMove(k int) error {
	paused, err := w.movePage(k)
	if err != nil {
		return err
	}
	return w.save(
		w.picture(pictureName(k), draw.Shot{Move: k}),
		w.page(pageName(k), "move.html", paused),
		w.page(playName(k), "move.html", paused.inPlayFolder()),
	)
}

// writeCommon writes the files that belong to no one move.
func (w *writer) writeCommon() error {
	final, err := w.finalPage()
	if err != nil {
		return err
	}
	return w.save(
		w.picture(finalPicture, draw.Shot{Move: w.replay.Len(), Whole: true}),
		w.page(finalPage, "move.html", final),
		w.page(indexPage, "index.html", w.summary()),
		w.page(curvePicture, "curve.svg", w.plot.line(w.replay)),
		asset(styleFile),
		asset(scriptFile),
		output{boardFile, func(out io.Writer) error { return sim.WriteGame(out, w.replay.Game()) }},
		output{movesFile, func(out io.Writer) error { return sim.WriteMoves(out, w.replay.Moves()) }},
		output{recordFile, w.record().write},
	)
}

func (w *writer) picture(name string, shot draw.Shot) output {
	return output{name, func(out io.Writer) error { return w.pictures.WritePNG(out, shot) }}
}

func (w *writer) page(name, templateName string, data any) output {
	return output{name, func(out io.Writer) error {
		var page bytes.Buffer // a template writes in crumbs
		if err := w.templates.ExecuteTemplate(&page, templateName, data); err != nil {
			return err
		}
		_, err := page.WriteTo(out)
		return err
	}}
}

func asset(name string) output {
	return output{name, func(out io.Writer) error {
		data, err := assets.ReadFile(name)
		if err == nil {
			_, err = out.Write(data)
		}
		return err
	}}
}

func (w *writer) save(outputs ...output) error {
	for _, o := range outputs {
		f, err := os.Create(filepath.Join(w.dir, o.name))
		if err == nil {
			err = o.write(f)
			if closeErr := f.Close(); err == nil {
				err = closeErr
			}
		}
		if err != nil {
			return fmt.Errorf("writing %s: %w", o.name, cause(err))
		}
	}
	return nil
}

func signed(n int) string {
	if n == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", n)
}
