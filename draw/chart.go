package draw

import (
	"fmt"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

func drawScores(req Request) (sheet, error) {
	s, err := drawChart(req, req.Lang.Say("curve"), func(name string, r *sim.Replay) (Line, error) { return ScoreLine(name, r), nil })
	for i, a := range req.Plays {
		for _, b := range req.Plays[:i] {
			if alike(a.Replay, b.Replay) {
				s.warnings = []string{fmt.Sprintf("the curves of %q and %q lie close together: --view best shows where each play loses its points", b.Name, a.Name)}
			}
		}
	}
	return s, err
}

// alike reports whether two plays' score curves are hard to tell apart: over the game they keep within 3% of the higher score.
func alike(a, b *sim.Replay) bool {
	apart, moves := 0, num.Max(a.Len(), b.Len())
	for k := 1; k <= moves; k++ {
		apart += num.Abs(a.Tally(num.Min(k, a.Len())).Score - b.Tally(num.Min(k, b.Len())).Score)
	}
	return float64(apart) <= 0.03*float64(moves)*float64(num.Max(a.Score(), b.Score()))
}

func drawOutlooks(req Request) (sheet, error) {
	return drawChart(req, req.Lang.Say("chart.best"), func(name string, r *sim.Replay) (Line, error) {
		review, err := req.review(r)
		return OutlookLine(name, review), err
	})
}

// drawChart draws a line for each play, under the solver's ceiling.
func drawChart(req Request, title string, lineOf func(name string, r *sim.Replay) (Line, error)) (sheet, error) {
	_, bounds, err := req.solve()
	if err != nil {
		return sheet{}, err
	}
	chart := Chart{Bounds: bounds}
	for _, p := range req.Plays {
		line, err := lineOf(p.Name+", "+req.Lang.Number(p.Replay.Score()), p.Replay)
		if err != nil {
			return sheet{}, err
		}
		chart.Lines = append(chart.Lines, line)
	}
	return chart.sheet(title, req.Lang)
}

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
	if checkReplay(r) != nil {
		return Line{Name: name}
	}
	return Line{name, scores(r)}
}

// OutlookLine returns the best score that is still possible after each move.
// Over a loss that is not pinned to one move, it falls evenly. Unplayed moves lose all at once, as the list ends.
func OutlookLine(name string, r *sim.Review) Line {
	if r == nil || r.Play == nil || len(r.Curve) == 0 {
		return Line{Name: name}
	}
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
const MaxLines = len(layout.LineStyles)

// Picture draws the chart with its axes and its legend.
func (c Chart) Picture(words lang.Lang) *Picture {
	plot := layout.Plot{Bounds: c.Bounds}
	for _, line := range c.Lines {
		if len(line.Values) > 0 {
			plot.Lines = append(plot.Lines, line.Values)
		}
	}
	if len(plot.Lines) < num.Max(1, len(c.Lines)) {
		return &Picture{err: errNoLines}
	}
	return fitted(520, func(width float64) *Picture { return c.picture(plot, width, words) })
}

func (c Chart) picture(plot layout.Plot, width float64, words lang.Lang) *Picture {
	p, cv := newPicture(paint.Box{Right: width, Bottom: math.Max(330, math.Round(0.4*width))}, words)
	top := c.placeLegend(cv, p.box.Grow(-14))
	box, moves := cv.PlacePlot(plot, paint.Box{Left: 14, Top: top + 18, Right: p.box.Right - 14, Bottom: p.box.Bottom - 30})
	p.hotspots = []Hotspot{newHotspot(box, 0, moves)}
	cv.Write(layout.HeadingStyle, words.Say("move"), paint.Pt(p.box.Right-14, p.box.Bottom-16), layout.Right)
	return p
}

// Sheet returns the chart's picture under a title, which says what its lines measure.
func (c Chart) Sheet(title string, words lang.Lang) *Picture {
	s, err := c.sheet(title, words)
	return usual(s, err, words)
}

func (c Chart) sheet(title string, words lang.Lang) (sheet, error) {
	p := c.Picture(words)
	return sheetOf(heading{title: title}, 0, p), p.err
}

// placeLegend names the lines in rows across a box, and returns the bottom of the last row.
func (c Chart) placeLegend(cv layout.Canvas, box paint.Box) float64 {
	const sample, gap, row = 30, 18, 24
	at := paint.Pt(box.Left, box.Top+8)
	name := func(text string, look art.Curve) {
		if at.X > box.Left && at.X+sample+8+layout.NoteStyle.Face.Width(text) > box.Right {
			at = paint.Pt(box.Left, at.Y+row)
		}
		look.Points = []paint.Point{{}, {X: sample}}
		cv.Place(&look, at)
		at.X = cv.Write(layout.NoteStyle.In(art.Ink), text, at.Plus(sample+8, 0), layout.Left) + gap
	}
	for i, line := range c.Lines {
		name(layout.NoteStyle.Clipped(line.Name, box.Width()-sample-8), layout.LineStyles[i%len(layout.LineStyles)])
	}
	if c.Bounds.HasCeiling {
		name(cv.Words.Say("ceiling.at", c.Bounds.Ceiling), layout.CeilingStyle)
	}
	return at.Y + row/2
}
