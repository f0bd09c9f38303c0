package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

// A layout adds to a scene, in a language.
type layout struct {
	*paint.Scene
	words lang.Lang
}

// The size of a frame at scale 1, in pixels.
const (
	frameWidth  = 1280
	frameHeight = 800
)

const (
	margin     = 32
	panelLeft  = 1004
	panelWidth = 252
	panelRight = panelLeft + panelWidth
	keyLine    = 768
)

// The parts of a frame.
var (
	frameBox   = paint.Box{Right: frameWidth, Bottom: frameHeight}
	stageBox   = paint.Box{Right: 980, Bottom: 794}
	captionBox = paint.Box{Right: 420, Bottom: 132}
	bannerBox  = paint.Box{Left: 620, Top: 20, Right: 956, Bottom: 76}
	panelBoxes = [2]paint.Box{
		paint.Rect(paint.Pt(panelLeft, 156), panelWidth, panelWidth),
		paint.Rect(paint.Pt(panelLeft, 490), panelWidth, panelWidth),
	}
	scoreAt  = paint.Pt(panelRight, 62)
	robotAt  = paint.Pt(76, 746)
	shamanAt = paint.Pt(904, 746)
)

// placeFrame lays out a whole frame. The stage comes last, from the item whose number it returns.
func (l layout) placeFrame(f *frame) (v *view, stageItem int) {
	v = newView(&f.sight, stageBox)
	orb, score := shamanAt.Plus(art.Orb.X, art.Orb.Y).Round(), scoreAt.Plus(-60, 0)
	v.keepClear, v.orb, v.score = []paint.Box{captionBox}, &orb, &score

	l.Place(art.Forest{Width: stageBox.Right, Height: stageBox.Bottom, Horizon: 440}, paint.Point{})
	l.Fill(paint.Box{Left: stageBox.Right, Right: frameWidth, Bottom: frameHeight}, art.Paper)
	l.Fill(paint.Box{Left: stageBox.Right, Right: stageBox.Right + 2, Bottom: frameHeight}, art.Card)
	l.placeFigures(f)
	for i, p := range f.panels {
		if p != nil {
			p.place(l, panelBoxes[i])
		}
	}
	l.placeGlassKey(v, paint.Pt(panelLeft, keyLine), left)
	l.placeCaption(f)
	if f.banner != "" {
		s := bold(30, art.White).within(f.banner, bannerBox.Width()-32)
		at := paint.Pt(bannerBox.Right-badgePlate(s, f.banner, art.Pine).Width/2, bannerBox.Centre().Y)
		l.placeBadge(s, f.banner, art.Pine, at)
		v.keepClear = append(v.keepClear, bannerBox)
	}
	l.placeScore(f)
	bar := paint.Box{Top: stageBox.Bottom, Right: frameWidth, Bottom: frameHeight}
	l.Fill(bar, art.Card)
	bar.Right = math.Round(frameWidth * f.progress)
	l.Fill(bar, art.Blue)

	stageItem = l.Len()
	l.placeStage(v)
	return v, stageItem
}

func (l layout) placeGlassKey(v *view, at paint.Point, a anchor) {
	const icon, indent = 22, 32
	if !v.anyGlass() {
		return
	}
	text := l.words.Say("key.glass")
	at = at.Plus(-(indent+noteStyle.face.Width(text))*float64(a), 0).Round()
	l.Place(art.Glass{Width: icon, Height: 14}, at.Plus(icon/2, 7))
	l.Place(art.Glass{Width: icon}, at.Plus(icon/2, -7))
	l.write(noteStyle, text, at.Plus(indent, 0), left)
}

func (l layout) placeCaption(f *frame) {
	room := captionBox.Right - margin
	l.write(titleStyle.within(f.title, room), f.title, paint.Pt(margin, 42), left)
	line, effect := paint.Pt(margin, 82), captionStyle
	if f.command != "" {
		line.X = l.write(bold(21, art.Ink), f.command, line, left) + 16
	}
	l.write(captionStyle.within(f.change, captionBox.Right-line.X), f.change, line, left)
	if f.move != nil {
		effect = bold(21, accent(f.move.Role))
	}
	l.write(effect.within(f.effect, room), f.effect, paint.Pt(margin, 113), left)
}

func (l layout) placeScore(f *frame) {
	l.write(headingStyle, l.words.Say("score"), paint.Pt(panelRight, 28), right)
	write := func(score int) {
		text := l.words.Number(score)
		l.write(scoreStyle.within(text, panelWidth), text, scoreAt, right)
	}
	gain := func() {
		l.write(bold(22, accent(f.move.Role)), l.words.Signed(f.move.Gain), paint.Pt(panelRight, 100), right)
	}
	switch {
	case f.move == nil:
		write(f.score)
	case f.move.Role == sim.Collapsing:
		l.Moving(art.Unscored, paint.Point{}, func() { write(f.score - f.move.Gain) })
		l.Moving(art.Scored, paint.Point{}, func() { write(f.score); gain() })
	default:
		write(f.score)
		gain()
	}
}

func (l layout) placeFigures(f *frame) {
	place := func(mood art.Mood, alert bool) {
		l.Place(art.Robot{Mood: mood}, robotAt)
		l.Place(art.Shaman{Mood: mood, Alert: alert}, shamanAt)
	}
	if f.move == nil || f.move.Role != sim.Collapsing {
		place(f.mood, f.move != nil && f.move.Role == sim.ClosingIn)
		return
	}
	l.Moving(art.Before, paint.Point{}, func() { place(working(f.move.Move), true) })
	l.Moving(art.After, paint.Point{}, func() { place(f.mood, false) })
}

func moodOf(s sim.Step) art.Mood {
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
