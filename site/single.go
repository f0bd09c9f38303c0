package site

import (
	"context"
	"html/template"
	"io"
	"strings"

	"trolls/sim"
	"trolls/site/internal/origin"
)

// largestHeldBoard is the size of the largest board that one file holds as text.
const largestHeldBoard = 200

// WriteSingle writes the whole replay as one page, which needs no other file.
func WriteSingle(ctx context.Context, out io.Writer, replay *sim.Replay, opts Options) error {
	w, err := newWriter(replay, opts)
	if err != nil {
		return err
	}
	scenes := w.recordingFile(ctx, w.summary().figures())
	return opts.game(replay.Game(), replay).WritePage(out, func(out io.Writer) error { return w.writeSingle(out, scenes) })
}

// A singlePage is what single.html shows.
type singlePage struct {
	Summary summary
	Viewer  *viewerPage
	Scenes  template.JS
}

func (w *writer) writeSingle(out io.Writer, scenes file) error {
	t, err := parseTemplates(w.Lang, inOneFile)
	if err != nil {
		return err
	}
	p := singlePage{Summary: w.summary()}
	if p.Viewer, p.Scenes, err = w.heldViewer(t, scenes); err != nil {
		return err
	}
	if p.Summary.Size > largestHeldBoard {
		p.Summary.Board = nil
	}
	return page("", t, "single.html", p).write(out)
}

// heldViewer returns the viewer of one file, and the script of its scenes.
func (w *writer) heldViewer(t *templates, scenes file) (*viewerPage, template.JS, error) {
	var script strings.Builder
	if err := scenes.write(&script); err != nil {
		return nil, "", err
	}
	viewer, err := w.viewerPage(t, 0, false)
	return viewer, template.JS(script.String()), err
}

// WriteReview writes a review as one small page. Of the options it uses the names and the language.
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
	return origin.WritePage(out, page("", t, "mistakes.html", summaryPage{w.bar(inReport, "", ""), w.summary()}).write)
}
