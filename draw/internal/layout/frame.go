// Package layout turns a frame into a scene. A frame is plain values, so a replay, a review,
// a draft or a game can each build one, and nothing here knows which did.
//
//	Frame ─┬─ View: a Camera and its towers ─▶ Stage ─▶ ground, towers, numbers, callout, motion
//	       └─ captions and Panels ─────────────────────▶ text, maps, plots
//
// A figure that is no whole frame places the same parts on a Canvas of its own.
package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// A Frame is all that one picture shows.
type Frame struct {
	View
	Title, Command, Change, Effect string // the caption's lines; command and change share one
	Banner                         string // a victory, beside the caption
	Score                          int
	Progress                       float64 // of the game, from 0 to 1
	Mood                           art.Mood
	Panels                         [2]Panel // upper and lower; either may be nil
	Time                           float64  // in beats of its motion; 0 is the still picture
	Trim                           float64  // pixels of width that the stage gives up
}

// The size of a frame at scale 1, in pixels.
const (
	frameWidth  = 1280
	frameHeight = 800
)

// NarrowestFrame is the least width that has room for the caption, a stage and the panels.
const NarrowestFrame = 960

// mostTrimWithCharacters keeps the robot and the shaman off the axes' numbers.
const mostTrimWithCharacters = 80

// The margins and the side column of a frame.
const (
	margin     = 32
	captionEnd = 600
	panelLeft  = 1004
	panelTop   = 156
	panelPitch = 334 // from the upper one to the lower
	PanelWidth = 252
	panelRight = panelLeft + PanelWidth
	belowFacts = 630
)

// The parts of a frame.
var (
	FrameBox   = paint.Box{Right: frameWidth, Bottom: frameHeight}
	StageBox   = paint.Box{Top: 132, Right: 980, Bottom: 794} // below the caption, so that a page can show it alone
	bannerBox  = paint.Box{Left: 620, Top: 20, Right: 956, Bottom: 76}
	UpperPanel = paint.Rect(paint.Pt(panelLeft, panelTop), PanelWidth, PanelWidth)
	scoreAt    = paint.Pt(panelRight, 62)
	keyAt      = paint.Pt(146, 768) // on the stage, since a page shows no more than that
	robotAt    = paint.Pt(76, 746)
	shamanAt   = paint.Pt(904, 746)
)

// Box returns the frame's box.
func (f *Frame) Box() paint.Box { return paint.Box{Right: frameWidth - f.Trim, Bottom: frameHeight} }

// Stage returns the frame's stage. A landscape stands low, so that its close-up fits under the viewer's buttons.
func (f *Frame) Stage() *Stage {
	const buttons, sky = 56, 40
	box := StageBox
	box.Right -= f.Trim
	if f.Relief == 0 {
		return NewStage(&f.View, box)
	}
	box.Top += buttons + sky
	st := NewStage(&f.View, box)
	st.box.Top -= sky
	return st
}

// PlaceFrame lays out a whole frame. The stage comes last, from the item whose number it returns.
func (cv Canvas) PlaceFrame(f *Frame) (st *Stage, stageItem int) {
	st = f.Stage()
	stage, right, side := st.box, f.Box().Right, paint.Pt(-f.Trim, 0) // the side column moves with the right edge
	orb, score := shamanAt.Plus(art.Orb.X-f.Trim, art.Orb.Y).Round(), scoreAt.Plus(-60-f.Trim, 0)
	st.orb, st.score = &orb, &score

	cv.Place(art.Forest{Width: stage.Right, Height: stage.Bottom, Horizon: 440}, paint.Point{})
	cv.Fill(paint.Box{Left: stage.Right, Right: right, Bottom: frameHeight}, art.Paper)
	cv.Fill(paint.Box{Left: stage.Right, Right: stage.Right + 2, Bottom: frameHeight}, art.Card)
	if f.Trim <= mostTrimWithCharacters {
		cv.placeCharacters(f)
	}
	for i, p := range f.Panels {
		if p != nil {
			p.place(cv, side.Plus(panelLeft, panelTop+panelPitch*float64(i)))
		}
	}
	legend := keyAt.Plus(-f.Trim/3, 0).Round()
	if !st.labelled() {
		legend = side.Plus(panelLeft, belowFacts)
	}
	cv.PlaceLegend(cv.Keys(st), legend, PanelWidth+8)
	cv.placeCaption(f)
	if f.Banner != "" {
		s := Bold(30, art.White).Within(f.Banner, bannerBox.Width()-32)
		at := side.Plus(bannerBox.Right-BadgePlate(s, f.Banner, art.Pine).Width/2, bannerBox.Centre().Y)
		if f.Trim > 0 { // the caption has its place
			at.Y = StageBox.Top + bannerBox.Height()/2
		}
		cv.PlaceBadge(s, f.Banner, art.Pine, at)
	}
	cv.placeScore(f)
	bar := paint.Box{Top: stage.Bottom, Right: right, Bottom: frameHeight}
	cv.Fill(bar, art.Card)
	bar.Right = math.Round(right * f.Progress)
	cv.Fill(bar, art.Blue)

	stageItem = cv.Len()
	cv.PlaceStage(st)
	if f.Time > 0 {
		cv.Freeze(f.Time)
	}
	return st, stageItem
}

func (cv Canvas) placeCaption(f *Frame) {
	const room = captionEnd - margin
	title := titleStyle.Within(f.Title, room)
	cv.Write(title, title.Clipped(f.Title, room), paint.Pt(margin, 42), Left)
	line, effect := paint.Pt(margin, 82), captionStyle
	if f.Command != "" {
		line.X = cv.Write(Bold(21, art.Ink), f.Command, line, Left) + 16
	}
	cv.Write(captionStyle.Within(f.Change, captionEnd-line.X), f.Change, line, Left)
	if f.Move != nil {
		effect = Bold(21, Accent(f.Move.Role))
	}
	cv.Write(effect.Within(f.Effect, room), f.Effect, paint.Pt(margin, 113), Left)
}

func (cv Canvas) placeScore(f *Frame) {
	right := panelRight - f.Trim
	cv.Write(HeadingStyle, cv.Words.Say("score"), paint.Pt(right, 28), Right)
	write := func(score int) {
		text := cv.Words.Number(score)
		cv.Write(scoreStyle.Within(text, PanelWidth), text, paint.Pt(right, scoreAt.Y), Right)
	}
	scored := func() {
		write(f.Score)
		cv.Write(Bold(22, Accent(f.Move.Role)), cv.Words.Signed(f.Move.Gain), paint.Pt(right, 100), Right)
	}
	switch {
	case f.Move == nil:
		write(f.Score)
	case f.Move.Role == sim.Collapsing:
		cv.Timed(art.Unscored, func() { write(f.Score - f.Move.Gain) })
		cv.Timed(art.Scored, scored)
	default:
		scored()
	}
}

func (cv Canvas) placeCharacters(f *Frame) {
	place := func(mood art.Mood, alert bool) {
		cv.Place(art.Robot{Mood: mood}, robotAt)
		cv.Place(art.Shaman{Mood: mood, Alert: alert}, shamanAt.Plus(-f.Trim, 0))
	}
	if f.Move == nil || f.Move.Role != sim.Collapsing {
		place(f.Mood, f.Move != nil && f.Move.Role == sim.ClosingIn)
		return
	}
	cv.Timed(art.Before, func() { place(working(f.Move.Move), true) })
	cv.Timed(art.After, func() { place(f.Mood, false) })
}

// MoodOf returns how the robot takes a move.
func MoodOf(s sim.Step) art.Mood {
	switch s.Role {
	case sim.Collapsing:
		return art.Triumph
	case sim.Wasted:
		return art.Blunder
	}
	return working(s.Move)
}

func working(m sim.Move) art.Mood {
	if m.Action == sim.Put {
		return art.Putting
	}
	return art.Taking
}
