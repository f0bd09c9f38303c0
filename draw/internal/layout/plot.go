package layout

import (
	"image"
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// A Plot is lines with a value for the start and for each move. None is empty.
type Plot struct {
	Lines  [][]int
	Bounds sim.Bounds  // its ceiling, if any, is drawn across
	Drops  []Drop      // to be named
	Reach  image.Point // the moves and the value that the axes run to from 0, if there are no lines
}

// A Drop is a loss on one of a plot's lines.
type Drop struct {
	sim.Loss
	Line int
}

// LineStyles differ in their dashes too, so that they can be told apart in greyscale.
var LineStyles = [...]art.Curve{
	{Colour: art.Navy, Width: 2.5}, {Colour: art.Rust, Width: 2.5, Dash: 8},
	{Colour: art.Pine, Width: 3, Dash: 4}, {Colour: art.Ink, Width: 1.5, Dash: 14},
}

// CeilingStyle is the look of the line across a plot.
var CeilingStyle = art.Curve{Colour: art.Muted, Width: 1.5, Dash: 3}

// Axes map moves and values into a box.
type Axes struct {
	box              paint.Box
	moves, low, high int
}

// At returns the place of a value at a move.
func (p Axes) At(move, value int) paint.Point {
	return paint.Pt(
		p.box.Left+p.box.Width()*float64(move)/float64(p.moves),
		p.box.Bottom-p.box.Height()*float64(value-p.low)/float64(p.high-p.low))
}

// Strip returns all that is above some moves, widened so that it can be pointed at.
func (p Axes) Strip(from, to int) paint.Box {
	return paint.Box{Left: p.At(from, 0).X, Top: p.box.Top, Right: p.At(to, 0).X, Bottom: p.box.Bottom}.Grow(3)
}

// Ray returns the ends of the line from the origin that rises by so much with each move, as far as the axes go.
func (p Axes) Ray(slope float64) []paint.Point {
	rise, origin := slope*float64(p.moves)/float64(p.high), p.At(0, 0)
	return []paint.Point{origin, origin.Plus(p.box.Width()/math.Max(1, rise), -p.box.Height()*math.Min(1, rise))}
}

// extent returns axes, as yet with no box, that hold the lines and the ceiling.
func (c Plot) extent() Axes {
	p := Axes{moves: num.Max(1, c.Reach.X), high: c.Reach.Y}
	if len(c.Lines) > 0 {
		p.low, p.high = math.MaxInt, math.MinInt
	}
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

// PlacePlot draws the axes, their numbers and the lines within a box.
func (cv Canvas) PlacePlot(c Plot, box paint.Box) Axes {
	p := c.extent()
	values, gutter := ticks(p.low, p.high, int(box.Height()/48)), 0.0
	for _, value := range values {
		gutter = math.Max(gutter, NoteStyle.Width(cv.Words.Number(value)))
	}
	p.box = paint.Box{Left: math.Round(box.Left + gutter + 8), Top: box.Top, Right: box.Right - 8, Bottom: box.Bottom - 22}
	if len(c.Lines) > 0 && c.Lines[0][0] == 0 {
		foot := []paint.Point{p.At(len(c.Lines[0])-1, 0)} // It closes the area under the line.
		cv.PlaceLine(art.Curve{Tint: art.Card}, append(foot, p.points(c.Lines[0])...)...)
	}
	rule := func(y float64, colour color.RGBA) {
		cv.Fill(paint.Rect(paint.Pt(p.box.Left, y), p.box.Width(), 1), colour)
	}
	for _, value := range values {
		y := math.Round(p.At(0, value).Y)
		rule(y, art.Rule)
		cv.Write(NoteStyle, cv.Words.Number(value), paint.Pt(p.box.Left-8, y), Right)
	}
	rule(p.box.Bottom, art.Muted)
	for _, move := range ticks(0, p.moves, int(p.box.Width()/64)) {
		text, x := cv.Words.Number(move), math.Round(p.At(move, p.low).X)
		cv.Fill(paint.Rect(paint.Pt(x, p.box.Bottom), 1, 5), art.Muted)
		cv.Write(NoteStyle, text, paint.Pt(math.Min(x, box.Right-NoteStyle.Width(text)/2), p.box.Bottom+17), Centre)
	}
	if c.Bounds.HasCeiling {
		cv.PlaceLine(CeilingStyle, p.At(0, c.Bounds.Ceiling), p.At(p.moves, c.Bounds.Ceiling))
	}
	for i := len(c.Lines) - 1; i >= 0; i-- {
		cv.PlaceLine(LineStyles[i], p.points(c.Lines[i])...)
	}
	cv.placeDrops(c, p)
	return p
}

// placeDrops puts a dot halfway down each drop, and a label beside it that is clear of the earlier ones.
func (cv Canvas) placeDrops(c Plot, p Axes) {
	var taken []paint.Box
	for _, d := range c.Drops {
		values, colour := c.Lines[d.Line], LineStyles[d.Line].Colour
		k, half := d.First, values[d.First-1]-d.Points/2
		for k < d.Last && values[k] > half {
			k++
		}
		dot := p.Strip(k-1, k).Centre()
		dot.Y = p.At(k, half).Y
		style, text := Bold(smallest, art.White), cv.Words.Say("panel.move", d.First)+" "+cv.Words.Signed(-d.Points)
		plate := BadgePlate(style, text, colour).Bounds()
		at, way := dot.Plus(plate.Right+12, 0), math.Copysign(2, p.box.Centre().Y-dot.Y)
		if at.X+plate.Right > p.box.Right {
			at.X = math.Max(dot.X-plate.Right-12, p.box.Left+plate.Right)
		}
		for overlap(plate.At(at), taken) > 0 || at.Y+plate.Bottom > p.box.Bottom && way < 0 {
			at.Y += way
		}
		taken = append(taken, plate.At(at).Grow(2))
		cv.Place(art.Disc(10, colour, art.White, 1.5), dot)
		cv.PlaceBadge(style, text, colour, at.Round())
	}
}

// points returns those of a line. It leaves out any that change no pixel, so a long game costs no more.
func (p Axes) points(values []int) (all []paint.Point) {
	for k, value := range values {
		at := p.At(k, value)
		if k > 0 && k < len(values)-1 {
			last, next := all[len(all)-1], p.At(k+1, values[k+1])
			if math.Abs(at.Y-last.Y)+math.Abs(next.Y-at.Y) < 0.7 {
				continue
			}
		}
		all = append(all, at)
	}
	return all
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
	axes        Axes
	Move, Score int
}

// NewCurvePanel lays out the scores at the start and after each move.
func NewCurvePanel(scores []int, words lang.Lang) CurvePanel {
	drawn := &paint.Scene{}
	box := paint.Box{Top: 12, Right: PanelWidth, Bottom: PanelWidth + 24}
	return CurvePanel{drawn: drawn, axes: Canvas{drawn, words}.PlacePlot(Plot{Lines: [][]int{scores}}, box)}
}

func (p CurvePanel) place(cv Canvas, corner paint.Point) {
	cv.placeHeading(cv.Words.Say("curve"), corner)
	cv.Include(p.drawn, corner)
	cv.Place(art.Disc(14, art.Ink, art.White, 2), p.axes.At(p.Move, p.Score).Plus(corner.X, corner.Y).Round())
}
