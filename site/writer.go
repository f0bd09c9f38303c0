package site

import (
	"fmt"
	"image"
	"strings"
	"sync"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// A writer holds what all the pages of one replay share.
type writer struct {
	Options
	replay    *sim.Replay
	bounds    sim.Bounds
	stop      int           // the move at which playing stops: the last, or the one that clears the board
	mistakes  []sim.Mistake // of the review, if there is one
	worst     sim.Mistake
	outcome   string
	diagnosis string
	pictures  *draw.Renderer
	mapBox    image.Rectangle // in a move's picture; empty if its stage shows the whole board
	pages     *templates      // for a folder
	timeline  timeline
	summary   func() summary
	wholes    map[int]func() exhibit // the whole board, at the first position and the final one
	moments   []moment               // by position: the moves from 0, then the final one

	variations []variation // with a review, one for each mistake
}

func newWriter(replay *sim.Replay, opts Options) (*writer, error) {
	w, err := newViewerWriter(replay, opts)
	if err != nil {
		return nil, err
	}
	better := make([]variation, len(w.mistakes))
	for i := range better {
		better[i] = w.betterPlay(i)
	}
	w.addVariations(better)
	w.summary, w.wholes = lazy(w.newSummary), map[int]func() exhibit{
		0:                 w.wholeBoard(0, "img/whole-start.png", w.command("image", "--move 0", "start.png")),
		w.finalPosition(): w.wholeBoard(w.finalPosition(), "img/whole-final.png", w.command("image", "--whole", "final.png")),
	}
	return w, nil
}

// lazy makes a value when it is first needed, so that a live replay can show a move before the rest is laid out.
func lazy[T any](build func() T) func() T {
	var once sync.Once
	var value T
	return func() T {
		once.Do(func() { value = build() })
		return value
	}
}

// newViewerWriter returns a writer with no summary and no variations.
func newViewerWriter(replay *sim.Replay, opts Options) (w *writer, err error) {
	opts.Delay, opts.Name = num.Max(1, opts.Delay), strings.ToValidUTF8(opts.Name, "?")
	opts.Play = strings.ToValidUTF8(opts.Play, "?")
	w = &writer{
		Options: opts, replay: replay, stop: replay.Len(), moments: make([]moment, replay.Len()+2),
		bounds: sim.Bounds{Score: replay.Score(), Ceiling: opts.Ceiling, HasCeiling: opts.HasCeiling},
	}
	if err := w.bounds.Check(); err != nil {
		return nil, err
	}
	if victory, ok := replay.Cleared(); ok {
		w.stop = victory
	}
	if opts.Review != nil && len(opts.Review.Mistakes) > 0 {
		w.mistakes, w.worst = opts.Review.Mistakes, opts.Review.Costliest()[0]
		w.pictures, w.diagnosis = draw.NewReviewed(opts.Review, opts.Lang), w.Lang.Diagnosis(opts.Review.Misreading())
	} else {
		w.pictures = draw.New(replay, opts.Lang)
	}
	if first := w.pictures.Detail(w.shot(w.firstMove())); replay.Len() > 0 && len(first.Rows) < replay.Game().Board.Size() {
		w.mapBox = first.Panel
	}
	w.outcome, w.timeline = w.sayOutcome(), w.newTimeline()
	w.pages, err = parseTemplates(opts.Lang, inFolder)
	return w, err
}

func (w *writer) firstMove() int { return num.Min(1, w.replay.Len()) }

// finalPosition comes after the last move's.
func (w *writer) finalPosition() int { return w.replay.Len() + 1 }

// command returns the command that draws a figure of this game, when run in its folder.
func (w *writer) command(name, flags, output string) string {
	if w.Lang != lang.English {
		flags += " --lang " + w.Lang.String()
	}
	return strings.Join(strings.Fields(fmt.Sprintf("trolls %s %s %s %s -o %s", name, boardFile, movesFile, flags, output)), " ")
}
