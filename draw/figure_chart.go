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
	"trolls/sim/num"
)

func drawScores(req *request) (sheet, error) {
	var chart Chart
	for i, a := range req.Plays {
		chart.Lines = append(chart.Lines, ScoreLine(a.Name, a.Replay))
		for _, b := range req.Plays[:i] {
			if alike(a.Replay, b.Replay) {
				const warning = "the curves of %q and %q lie close together: --view best shows where each play loses its points"
				req.warnings = []string{fmt.Sprintf(warning, b.Name, a.Name)}
			}
		}
	}
	return chart.sheet(req, "curve")
}

// alike reports whether two plays' score curves are hard to tell apart: over the game they keep within 3% of the higher score.
func alike(a, b *sim.Replay) bool {
	apart, moves := 0, num.Max(a.Len(), b.Len())
	for k := 1; k <= moves; k++ {
		apart += num.Abs(a.Tally(num.Min(k, a.Len())).Score - b.Tally(num.Min(k, b.Len())).Score)
	}
	return float64(apart) <= 0.03*float64(moves)*float64(num.Max(a.Score(), b.Score()))
}

func drawOutlooks(req *request) (sheet, error) {
	var chart Chart
	for _, p := range req.Plays {
		review, err := req.Review(p.Replay)
		if err != nil {
			return sheet{}, err
		}
		chart.Lines = append(chart.Lines, OutlookLine(p.Name, review))
	}
	return chart.sheet(req, "chart.best")
}

// sheet puts each play's score after its name, and the solver's ceiling above. The key is its title's.
func (c Chart) sheet(req *request, key string) (s sheet, err error) {
	for i, p := range req.Plays {
		c.Lines[i].Name += ", " + req.Lang.Number(p.Replay.Score())
	}
	_, c.Bounds, err = req.Solve()
	s = single(520, func(width float64) *Picture { return c.picture(width, req.Lang) })
	s.title = req.Lang.Say(key)
	return s, err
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
	if r == nil {
		return Line{Name: name}
	}
	return Line{name, view.Scores(r)}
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

// Picture draws the chart for a page, with its axes and its legend.
func (c Chart) Picture(words lang.Lang) *Picture { return c.picture(pageWidth, words) }

func (c Chart) picture(width float64, words lang.Lang) *Picture {
	plot := layout.Plot{Bounds: c.Bounds}
	for _, line := range c.Lines {
		if len(line.Values) > 0 {
			plot.Lines = append(plot.Lines, line.Values)
		}
	}
	if len(plot.Lines) < num.Max(1, len(c.Lines)) {
		return &Picture{err: errNoLines}
	}
	p, cv := newPicture(paint.Box{Right: width, Bottom: math.Max(330, math.Round(0.4*width))}, words)
	top := c.placeLegend(cv, p.box.Grow(-14))
	box, moves := cv.PlacePlot(plot, paint.Box{Left: 14, Top: top + 18, Right: p.box.Right - 14, Bottom: p.box.Bottom - 30})
	p.hotspots = []Hotspot{{pixels(box), 0, moves}}
	cv.Write(layout.HeadingStyle, words.Say("move"), paint.Pt(p.box.Right-14, p.box.Bottom-16), layout.Right)
	return p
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
