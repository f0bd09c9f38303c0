package draw

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

// A Chart is lines of points over the moves of a game.
type Chart struct {
	Lines  []Line
	Bounds sim.Bounds // its ceiling, if any, is drawn across
}

// A Line has a value for the start and one for each move.
type Line struct {
	Name   string
	Values []int
}

// ScoreLine returns a play's score after each move.
func ScoreLine(name string, r *sim.Replay) Line {
	line := Line{name, make([]int, r.Len()+1)}
	for k := range line.Values {
		line.Values[k] = r.Tally(k).Score
	}
	return line
}

// OutlookLine returns the best score that is still possible after each move.
// Over a loss that is not pinned to one move, it falls evenly. Unplayed moves lose all at once, as the list ends.
func OutlookLine(name string, r *sim.Review) Line {
	line, from := Line{name, []int{r.Bounds().Score}}, r.Curve[0]
	for _, to := range r.Curve[1:] {
		if to.Move > r.Play.Len() && from.Move >= r.Play.Len() {
			from.Score = to.Score
		}
		for k := from.Move + 1; k <= to.Move; k++ {
			line.Values = append(line.Values, from.Score+(to.Score-from.Score)*(k-from.Move)/(to.Move-from.Move))
		}
		from = to
	}
	return line
}

// MaxLines is the most lines that a chart can tell apart.
const MaxLines = len(lineStyles)

// Lines differ in their dashes too, so that they can be told apart in greyscale.
var lineStyles = [...]art.Curve{
	{Colour: art.Navy, Width: 2.5}, {Colour: art.Rust, Width: 2.5, Dash: 8},
	{Colour: art.Pine, Width: 3, Dash: 4}, {Colour: art.Ink, Width: 1.5, Dash: 14},
}

var ceilingStyle = art.Curve{Colour: art.Muted, Width: 1.5, Dash: 3}

// Picture draws the chart with its axes and its legend.
func (c Chart) Picture(words lang.Lang) *Picture {
	p, l := newPicture(paint.Box{Right: 520, Bottom: 330}, words)
	top := c.placeLegend(l, p.box.Grow(-14))
	plot := c.place(l, paint.Box{Left: 14, Top: top + 18, Right: p.box.Right - 14, Bottom: p.box.Bottom - 30})
	p.hotspots = []Hotspot{newHotspot(plot.box, 0, plot.moves)}
	l.write(headingStyle, words.Say("move"), paint.Pt(p.box.Right-14, p.box.Bottom-16), right)
	return p
}

// Sheet returns the chart's picture under a title, which says what its lines measure.
func (c Chart) Sheet(title string, words lang.Lang) *Picture {
	return sheet{title: title, panels: []*Picture{c.Picture(words)}}.picture(words)
}

// placeLegend names the lines in rows across a box, and returns the bottom of the last row.
func (c Chart) placeLegend(l layout, box paint.Box) float64 {
	const sample, gap, row = 30, 18, 24
	at := paint.Pt(box.Left, box.Top+8)
	name := func(text string, look art.Curve) {
		if at.X > box.Left && at.X+sample+8+noteStyle.face.Width(text) > box.Right {
			at = paint.Pt(box.Left, at.Y+row)
		}
		look.Points = []paint.Point{{}, {X: sample}}
		l.Place(&look, at)
		at.X = l.write(noteStyle.in(art.Ink), text, at.Plus(sample+8, 0), left) + gap
	}
	for i, line := range c.Lines {
		name(noteStyle.clipped(line.Name, box.Width()-sample-8), lineStyles[i%len(lineStyles)])
	}
	if c.Bounds.HasCeiling {
		name(l.words.Say("ceiling.at", c.Bounds.Ceiling), ceilingStyle)
	}
	return at.Y + row/2
}

// A plot maps moves and values into a box.
type plot struct {
	box              paint.Box
	moves, low, high int
}

func (p plot) at(move, value int) paint.Point {
	return paint.Pt(
		p.box.Left+p.box.Width()*float64(move)/float64(p.moves),
		p.box.Bottom-p.box.Height()*float64(value-p.low)/float64(p.high-p.low))
}

// extent returns a plot, as yet with no box, that holds the lines and the ceiling.
func (c Chart) extent() plot {
	p := plot{moves: 1, low: math.MaxInt, high: math.MinInt}
	include := func(value int) { p.low, p.high = -larger(-p.low, -value), larger(p.high, value) }
	for _, line := range c.Lines {
		p.moves = larger(p.moves, len(line.Values)-1)
		for _, value := range line.Values {
			include(value)
		}
	}
	if c.Bounds.HasCeiling {
		include(c.Bounds.Ceiling)
	}
	p.high = larger(p.high, p.low+1)
	return p
}

// place draws the axes, their numbers and the lines within a box.
func (c Chart) place(l layout, box paint.Box) plot {
	p := c.extent()
	values, gutter := ticks(p.low, p.high, int(box.Height()/48)), 0.0
	for _, value := range values {
		gutter = math.Max(gutter, noteStyle.face.Width(l.words.Number(value)))
	}
	p.box = paint.Box{Left: math.Round(box.Left + gutter + 8), Top: box.Top, Right: box.Right - 8, Bottom: box.Bottom - 22}
	if first := c.Lines[0].Values; first[0] == 0 {
		l.Place(p.curve(first, art.Curve{Tint: art.Card}), paint.Point{})
	}
	rule := func(b paint.Box, colour color.RGBA) { l.Fill(b.At(paint.Pt(p.box.Left, 0)), colour) }
	for _, value := range values {
		y := math.Round(p.at(0, value).Y)
		rule(paint.Box{Top: y, Right: p.box.Width(), Bottom: y + 1}, art.Rule)
		l.write(noteStyle, l.words.Number(value), paint.Pt(p.box.Left-8, y), right)
	}
	rule(paint.Box{Top: p.box.Bottom, Right: p.box.Width(), Bottom: p.box.Bottom + 1}, art.Muted)
	for _, move := range ticks(0, p.moves, int(p.box.Width()/64)) {
		text, x := l.words.Number(move), math.Round(p.at(move, p.low).X)
		l.Fill(paint.Rect(paint.Pt(x, p.box.Bottom), 1, 5), art.Muted)
		l.write(noteStyle, text, paint.Pt(math.Min(x, box.Right-noteStyle.face.Width(text)/2), p.box.Bottom+17), centre)
	}
	if c.Bounds.HasCeiling {
		ceiling := ceilingStyle
		ceiling.Points = []paint.Point{p.at(0, c.Bounds.Ceiling), p.at(p.moves, c.Bounds.Ceiling)}
		l.Place(&ceiling, paint.Point{})
	}
	for i := len(c.Lines) - 1; i >= 0; i-- {
		l.Place(p.curve(c.Lines[i].Values, lineStyles[i%len(lineStyles)]), paint.Point{})
	}
	return p
}

// curve returns a line in a look. It leaves out points that change no pixel, so a long game costs no more.
func (p plot) curve(values []int, look art.Curve) *art.Curve {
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
	for i := 0; (high-low)/step > larger(1, most); i++ {
		step = step * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20, ...
	}
	for v := int(math.Ceil(float64(low)/float64(step))) * step; v <= high; v += step {
		all = append(all, v)
	}
	return all
}

// A curvePanel is the score curve, laid out once, with a dot for one moment.
type curvePanel struct {
	drawn       *paint.Scene
	plot        plot
	move, score int
}

func newCurvePanel(r *sim.Replay, words lang.Lang) curvePanel {
	p := curvePanel{drawn: &paint.Scene{}}
	chart := Chart{Lines: []Line{ScoreLine("", r)}}
	p.plot = chart.place(layout{p.drawn, words}, paint.Box{Top: 12, Right: panelWidth, Bottom: panelWidth + 24})
	return p
}

func (p curvePanel) place(l layout, box paint.Box) {
	l.placeHeading(l.words.Say("curve"), box)
	l.Include(p.drawn, paint.Pt(box.Left, box.Top))
	dot := art.Plate{Width: 14, Height: 14, Radius: 7, Fill: art.Ink, Edge: art.White, Border: 2}
	l.Place(dot, p.plot.at(p.move, p.score).Plus(box.Left, box.Top).Round())
}
