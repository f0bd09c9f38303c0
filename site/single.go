package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"os"
	"strings"

	"trolls/sim"
)

// largestHeldBoard is the size of the largest board that one file holds as text.
const largestHeldBoard = 200

// generatorTag marks a page that stands alone as ours. It is near the top of head.html.
const generatorTag = `<meta name="generator" content="trolls">`

// WriteSingle writes the whole replay as one page, which needs no other file.
func WriteSingle(ctx context.Context, out io.Writer, replay *sim.Replay, opts Options) error {
	w, err := newWriter(replay, opts)
	if err != nil {
		return err
	}
	if err := w.writeSingle(out, w.scenesFile(ctx)); err != nil {
		return err
	}
	return opts.game(replay).StampPage(out)
}

// A singlePage is what single.html shows.
type singlePage struct {
	Summary summary
	Viewer  movePage
	Scenes  template.JS
}

func (w *writer) writeSingle(out io.Writer, scenes file) error {
	t, err := parseTemplates(w.Lang, inOneFile)
	if err != nil {
		return err
	}
	var script strings.Builder
	if err := scenes.write(&script); err != nil {
		return err
	}
	p := singlePage{Summary: w.summary, Scenes: template.JS(script.String())}
	if p.Viewer, err = w.newMovePage(0, false); err != nil {
		return err
	}
	if p.Summary.Size > largestHeldBoard {
		p.Summary.Board = nil
	}
	if p.Summary.Review != nil {
		p.Summary.Story = nil // the mistakes' pictures need its room
	}
	return page("", t, "single.html", p).write(out)
}

// WriteReview writes a review as one small page. Of the options it uses the name and the language.
func WriteReview(out io.Writer, review *sim.Review, opts Options) error {
	opts.Review, opts.Ceiling, opts.HasCeiling = review, review.Bounds().Ceiling, review.Bounds().HasCeiling
	w, err := newWriter(review.Play, opts)
	if err != nil {
		return err
	}
	t, err := parseTemplates(w.Lang, inReport)
	if err != nil {
		return err
	}
	return page("", t, "reviewpage.html", w.summary).write(out)
}

// ClaimPage returns an error unless a page may be written at path: nothing is there, or an earlier page of ours.
func ClaimPage(path string) error {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = f.Close() }() // it was only read
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder: choose the name of a file", path)
	}
	top, err := io.ReadAll(io.LimitReader(f, 512))
	if err == nil && len(top) > 0 && !bytes.Contains(top, []byte(generatorTag)) {
		return fmt.Errorf("%s is not a page that trolls wrote: choose another name, or move it away", path)
	}
	return err
}
