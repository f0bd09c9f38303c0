package site

import (
	"fmt"
	"image"
	"strings"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// A writer holds what all the pages of one replay share.
type writer struct {
	Options
	replay   *sim.Replay
	bounds   sim.Bounds
	stop     int           // the move at which playing stops: the last, or the one that clears the board
	mistakes []sim.Mistake // of the review, if there is one
	worst    sim.Mistake
	outcome  string
	pictures *draw.Renderer
	mapBox   image.Rectangle // in a move's picture; empty if its stage shows the whole board
	pages    *templates      // for a folder
	timeline timeline
	summary  summary
	moments  []moment // by position: the moves from 0, then the final one
}

func newWriter(replay *sim.Replay, opts Options) (w *writer, err error) {
	opts.Delay, opts.Name = num.Max(1, opts.Delay), strings.ToValidUTF8(opts.Name, "?")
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
		w.pictures = draw.NewReviewed(opts.Review, opts.Lang)
	} else {
		w.pictures = draw.New(replay, opts.Lang)
	}
	if first := w.pictures.Detail(w.shot(w.firstMove())); replay.Len() > 0 && len(first.Rows) < replay.Game().Board.Size() {
		w.mapBox = first.Panel
	}
	w.outcome, w.timeline, w.summary = w.sayOutcome(), w.newTimeline(), w.newSummary()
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
