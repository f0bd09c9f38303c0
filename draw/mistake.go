package draw

import (
	"fmt"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/sim"
)

func drawMistake(req Request) (sheet, error) {
	replay := req.Plays[0].Replay
	review, err := req.review(replay)
	switch {
	case err != nil:
		return sheet{}, err
	case len(review.Mistakes) == 0:
		return sheet{}, fmt.Errorf("there is no mistake to draw: the review finds no play that beats this one's %d", replay.Score())
	}
	m := review.Costliest()[0]
	if len(req.Moves) > 0 {
		k := req.Moves[0].First
		i, ok := review.MistakeAt(k)
		if !ok {
			return sheet{}, fmt.Errorf("move %d is in no mistake: trolls review lists them, and the costliest is at move %d", k, m.First)
		}
		m = review.Mistakes[i]
	}
	name := req.Lang.Say("pair.played")
	if len(req.Names) > 0 {
		name = req.Names[0]
	}
	return mistakeSheet(New(replay, req.Lang), m, name)
}

// Mistake returns two close-ups of the position before a mistake of this
// replay: with what was played, and with what was better.
func (r *Renderer) Mistake(m sim.Mistake) [2]*Picture {
	return mistakePair(r, m, r.words().Say("pair.played"))
}

// mistakePair is Mistake with a name for the play.
func mistakePair(r *Renderer, m sim.Mistake, name string) [2]*Picture {
	if err := r.checkAt(m.First-1, m.Played, m.Better); err != nil {
		return failedPair(fmt.Errorf("the mistake at move %d cannot be drawn: %w", m.First, err))
	}
	words := r.frames.words
	played := choice{name, art.Moved, m.Played, words.Haul(m.Played), m.Place, m.Kind != sim.UnplayedMoves}
	better := choice{words.Say("pair.better"), art.Better, m.Better, words.Haul(m.Better), m.Place, false}
	if len(m.Played) == 0 {
		played.caption = words.Fault(m.Kind)
	}
	if len(m.Better) == 0 {
		better.caption = words.Say("pair.takes")
	}
	return pair(r.frames.at(m.First-1), words, [2]choice{played, better})
}

// Traded returns a close-up of the collapse that is most of what a mistake earns elsewhere.
func (r *Renderer) Traded(m sim.Mistake) *Picture {
	c, ok := m.TradedCollapse()
	if !ok {
		return &Picture{err: errNoTowers}
	}
	collapses := []sim.Collapse{c}
	if err := r.checkAt(m.First-1, collapses); err != nil {
		return &Picture{err: err}
	}
	words := r.frames.words
	shown := choice{words.Say("pair.given"), art.Moved, collapses, words.Haul(collapses), c.Place(), false}
	if m.Traded.Points() > 0 {
		shown.name, shown.mark = words.Say("pair.gained"), art.Better
	}
	return pair(r.frames.at(m.First-1), words, [2]choice{shown, shown})[0]
}

// MistakeSheet returns Mistake's two close-ups as one picture, under what was lost and why.
func (r *Renderer) MistakeSheet(m sim.Mistake) *Picture {
	s, err := mistakeSheet(r, m, r.words().Say("pair.played"))
	return usual(s, err, r.words())
}

func mistakeSheet(r *Renderer, m sim.Mistake, name string) (sheet, error) {
	halves := mistakePair(r, m, name)
	if halves[0].err != nil {
		return sheet{}, halves[0].err
	}
	words := r.frames.words
	h := heading{title: words.Loss(m.Loss), text: words.Advice(r.frames.replay, m), badge: words.Certainty(m.Proven), badgeFill: art.Muted}
	if m.Proven {
		h.badgeFill = art.Pine
	}
	side := int(math.Sqrt(float64(len(halves[0].plan.Heights)))) // they stand side by side only if that hides no tower
	return sheetOf(h, math.Max(narrowestCaption, layout.StageSpacing(r.frames.peak).Width(side)), halves[:]...), nil
}
