package layout

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// A Plot is lines with a value for the start and for each move. It has at least one line, and none is empty.
type Plot struct {
	Lines  [][]int
	Bounds sim.Bounds // its ceiling, if any, is drawn across
}

// LineStyles differ in their dashes too, so that they can be told apart in greyscale.
var LineStyles = [...]art.Curve{
	{Colour: art.Navy, Width: 2.5}, {Colour: art.Rust, Width: 2.5, Dash: 8},
	{Colour: art.Pine, Width: 3, Dash: 4}, {Colour: art.Ink, Width: 1.5, Dash: 14},
}

// CeilingStyle is the look of the line across a plot.
var CeilingStyle = art.Curve{Colour: art.Muted, Width: 1.5, Dash: 3}

// axes map moves and values into a box.
type axes struct {
	box              paint.Box
	moves, low, high int
}

func (p axes) at(move, value int) paint.Point {
	return paint.Pt(
		p.box.Left+p.box.Width()*float64(move)/float64(p.moves),
		p.box.Bottom-p.box.Height()*float64(value-p.low)/float64(p.high-p.low))
}

// extent returns axes, as yet with no box, that hold the lines and the ceiling.
func (c Plot) extent() axes {
	p := axes{moves: 1, low: math.MaxInt, high: math.MinInt}
	include := func(value int) { p.low, p.high = num.Min(p.low, value), num.Max(p.high, value) }
	for _, line := range c.Lines {
		p.moves = num.Max(p.moves, len(line)-1)
		for _, value := range line {
			include(value)
		}
	}
	if c.Bounds.HasCeiling {
		include(c.Bounds.Ceiling)
	}
	p.high = num.Max(p.high, p.low+1)
	return p
}

// PlacePlot draws a plot within a box. It returns the box of its lines, and the moves across that.
func (cv Canvas) PlacePlot(c Plot, box paint.Box) (inner paint.Box, moves int) {
	p := c.place(cv, box)
	return p.box, p.moves
}

// place draws the axes, their numbers and the lines within a box.
func (c Plot) place(cv Canvas, box paint.Box) axes {
	p := c.extent()
	values, gutter := ticks(p.low, p.high, int(box.Height()/48)), 0.0
	for _, value := range values {
		gutter = math.Max(gutter, NoteStyle.Face.Width(cv.Words.Number(value)))
	}
	p.box = paint.Box{Left: math.Round(box.Left + gutter + 8), Top: box.Top, Right: box.Right - 8, Bottom: box.Bottom - 22}
	if first := c.Lines[0]; first[0] == 0 {
		cv.Place(p.curve(first, art.Curve{Tint: art.Card}), paint.Point{})
	}
	rule := func(b paint.Box, colour color.RGBA) { cv.Fill(b.At(paint.Pt(p.box.Left, 0)), colour) }
	for _, value := range values {
		y := math.Round(p.at(0, value).Y)
		rule(paint.Box{Top: y, Right: p.box.Width(), Bottom: y + 1}, art.Rule)
		cv.Write(NoteStyle, cv.Words.Number(value), paint.Pt(p.box.Left-8, y), Right)
	}
	rule(paint.Box{Top: p.box.Bottom, Right: p.box.Width(), Bottom: p.box.Bottom + 1}, art.Muted)
	for _, move := range ticks(0, p.moves, int(p.box.Width()/64)) {
		text, x := cv.Words.Number(move), math.Round(p.at(move, p.low).X)
		cv.Fill(paint.Rect(paint.Pt(x, p.box.Bottom), 1, 5), art.Muted)
		cv.Write(NoteStyle, text, paint.Pt(math.Min(x, box.Right-NoteStyle.Face.Width(text)/2), p.box.Bottom+17), Centre)
	}
	if c.Bounds.HasCeiling {
		ceiling := CeilingStyle
		ceiling.Points = []paint.Point{p.at(0, c.Bounds.Ceiling), p.at(p.moves, c.Bounds.Ceiling)}
		cv.Place(&ceiling, paint.Point{})
	}
	for i := len(c.Lines) - 1; i >= 0; i-- {
		cv.Place(p.curve(c.Lines[i], LineStyles[i%len(LineStyles)]), paint.Point{})
	}
	return p
}

// curve returns a line in a look. It leaves out points that change no pixel, so a long game costs no more.
func (p axes) curve(values []int, look art.Curve) *art.Curve {
	for k, value := range values {
		at, last := p.at(k, value), len(look.Points)-1
		if k > 0 && k < len(values)-1 {
			step, next := look.Points[last].To(at), at.To(p.at(k+1, values[k+1]))
			if math.Abs(step.Y)+math.Abs(next.Y) < 0.7 {
				continue
			}
		}
		look.Points = append(look.Points, at)
	}
	if look.Tint.A > 0 {
		look.Area = append([]paint.Point{p.at(len(values)-1, 0)}, look.Points...)
	}
	return &look
}

// ticks returns round values from low to high, with at most so many steps between them.
func ticks(low, high, most int) (all []int) {
	step := 1
	for i := 0; (high-low)/step > num.Max(1, most); i++ {
		step = step * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20, ...
	}
	for value := int(math.Ceil(float64(low)/float64(step))) * step; value <= high; value += step {
		all = append(all, value)
	}
	return all
}

// A CurvePanel is the score curve, laid out once, with a dot for one moment.
type CurvePanel struct {
	drawn       *paint.Scene
	axes        axes
	Move, Score int
}

// NewCurvePanel lays out the scores at the start and after each move.
func NewCurvePanel(scores []int, words lang.Lang) CurvePanel {
	drawn := &paint.Scene{}
	box := paint.Box{Top: 12, Right: PanelWidth, Bottom: PanelWidth + 24}
	return CurvePanel{drawn: drawn, axes: Plot{Lines: [][]int{scores}}.place(Canvas{drawn, words}, box)}
}

// Box returns the box of the curve, from the panel's corner.
func (p CurvePanel) Box() paint.Box { return p.axes.box }

func (p CurvePanel) place(cv Canvas, box paint.Box) {
	cv.placeHeading(cv.Words.Say("curve"), box)
	cv.Include(p.drawn, paint.Pt(box.Left, box.Top))
	dot := art.Plate{Width: 14, Height: 14, Radius: 7, Fill: art.Ink, Edge: art.White, Border: 2}
	cv.Place(dot, p.axes.at(p.Move, p.Score).Plus(box.Left, box.Top).Round())
}
