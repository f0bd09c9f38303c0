package draw

import (
	"fmt"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/internal/view"
	"trolls/draw/lang"
	"trolls/sim"
)

// The default width of one of a pair of close-ups, and the heights of its stage and its caption.
const halfWidth, halfStage, halfCaption = 540, 416, 44

// leastHalfStage keeps the name of a narrow close-up above its towers.
const leastHalfStage = 300

func drawMistake(req *request) (sheet, error) {
	play, words := req.play, req.Lang
	m, err := chosenMistake(req)
	if err != nil {
		return sheet{}, err
	}
	choices, captions := choicesAt(m, words), [2]string{words.Haul(m.Played), words.Haul(m.Better)}
	if len(req.Names) > 0 {
		choices[0].Name = req.Names[0]
	}
	if len(m.Played) == 0 {
		captions[0] = words.Fault(m.Kind)
	}
	if len(m.Better) == 0 {
		captions[1] = words.Say("pair.takes")
	}
	s := sheet{count: 2, usual: halfWidth, footer: heading{title: words.Reckoning(m), text: words.Trade(play.Replay, m)}}
	s.heading = heading{words.Loss(m.Loss), words.Certainty(m.Proven), words.Advice(play.Replay, m), art.Muted}
	if m.Proven {
		s.badgeFill = art.Pine
	}
	s.panel = func(i int, width, _ float64) *Picture {
		p := half(play, m.First-1, choices, i, width)
		p.canvas(words).WriteCaption(layout.Bold(20, art.Ink), captions[i], p.addFoot(halfCaption), width-24)
		return p
	}
	// The two stand side by side only if that hides no tower.
	s.narrowest = layout.StageSpacing(play.Peak).Width(s.panel(0, halfWidth, 0).side)
	if req.Pixels.given() { // The words would otherwise squeeze the towers.
		s.narrowest = math.Max(s.narrowest, pageWidth)
	}
	return s, nil
}

// chosenMistake returns the one at the request's move, or else the costliest.
func chosenMistake(req *request) (m sim.Mistake, err error) {
	review, err := req.review(req.play.Replay)
	switch {
	case err != nil:
		return m, err
	case len(review.Mistakes) == 0:
		return m, fmt.Errorf("there is no mistake to draw: the review finds no play that beats this one's %d",
			req.play.Score())
	}
	m = review.Costliest()[0]
	if len(req.Moves) == 0 {
		return m, nil
	}
	k := req.Moves[0].first
	if i, ok := review.MistakeAt(k); ok {
		return review.Mistakes[i], nil
	}
	return m, fmt.Errorf("move %d is in no mistake: trolls review lists them, and the costliest is at move %d",
		k, m.First)
}

// choicesAt returns what was played at a mistake, and what was better.
func choicesAt(m sim.Mistake, words lang.Lang) [2]view.Choice {
	return [2]view.Choice{
		{
			Name: words.Say("pair.played"), Mark: art.Moved, Collapses: m.Played, Place: m.Place,
			Touched: m.Kind != sim.UnplayedMoves,
		},
		{Name: words.Say("pair.better"), Mark: art.Better, Collapses: m.Better, Place: m.Place},
	}
}

// half draws one of two choices on the board after k moves.
func half(play *view.Play, k int, choices [2]view.Choice, i int, width float64) *Picture {
	v := play.Pair(k, choices, layout.StageSpacing(play.Peak).Side(width))[i]
	foot := math.Round(math.Max(leastHalfStage, math.Min(width, halfWidth)*halfStage/halfWidth))
	// No marker needs the room above the towers.
	stage := layout.NewTightStage(&v, paint.Box{Top: -50, Right: width, Bottom: foot})
	p, cv := stagePicture(stage, paint.Box{Right: width, Bottom: foot}, play.Words)
	cv.PlaceName(choices[i].Name, choices[i].Mark, paint.Pt(16, 34), width/2-16)
	p.side = v.Side
	return p
}

// pair draws for a page both of two choices, on the board after k moves.
func (r *Renderer) pair(k int, choices [2]view.Choice) (halves [2]*Picture) {
	err := r.check(Shot{Move: k}, choices[0].Collapses, choices[1].Collapses)
	for i := range halves {
		halves[i] = &Picture{err: err}
		if err == nil {
			halves[i] = half(r.play, k, choices, i, pageWidth)
		}
	}
	return halves
}

// Mistake returns two close-ups for a page of the position before a mistake of this
// replay: with what was played, and with what was better.
func (r *Renderer) Mistake(m sim.Mistake) [2]*Picture {
	return r.pair(m.First-1, choicesAt(m, r.words()))
}

// Traded returns a close-up for a page of the collapse that is most of what a mistake earns elsewhere.
func (r *Renderer) Traded(m sim.Mistake) *Picture {
	c, _ := m.TradedCollapse() // If there is none, the check finds no towers.
	shown := view.Choice{Name: r.words().Say("pair.given"), Mark: art.Moved, Collapses: []sim.Collapse{c}}
	if m.Traded.Points() > 0 {
		shown.Name, shown.Mark = r.words().Say("pair.gained"), art.Better
	}
	return r.pair(m.First-1, [2]view.Choice{shown, shown})[0]
}

// Difference returns two close-ups for a page of the starting board, with what plays A and B do in one place.
func (r *Renderer) Difference(d sim.Difference) [2]*Picture {
	if len(d.A)+len(d.B) == 0 {
		return [2]*Picture{{err: errNoTowers}, {err: errNoTowers}}
	}
	return r.pair(0, [2]view.Choice{
		{Name: "A", Mark: art.Moved, Collapses: d.A, Place: d.Place()},
		{Name: "B", Mark: art.Better, Collapses: d.B, Place: d.Place()},
	})
}
