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
	var lines []line
	for i, a := range req.Plays {
		lines = append(lines, line{values: view.Scores(a.Replay)})
		for _, b := range req.Plays[:i] {
			if alike(a.Replay, b.Replay) {
				req.warnings = []string{fmt.Sprintf(
					"the curves of %q and %q lie close together: --view best shows where each play loses its points",
					b.Name, a.Name)}
			}
		}
	}
	return chartSheet(req, "curve", lines)
}

// alike reports whether two plays' score curves are hard to tell apart:
// over the game they keep within 3% of the higher score.
func alike(a, b *sim.Replay) bool {
	apart, moves := 0, num.Max(a.Len(), b.Len())
	for k := 1; k <= moves; k++ {
		apart += num.Abs(a.Tally(num.Min(k, a.Len())).Score - b.Tally(num.Min(k, b.Len())).Score)
	}
	return float64(apart) <= 0.03*float64(moves)*float64(num.Max(a.Score(), b.Score()))
}

func drawOutlooks(req *request) (sheet, error) {
	var lines []line
	for _, p := range req.Plays {
		review, err := req.Review(p.Replay)
		if err == nil {
			err = checkReview(review)
		}
		if err != nil {
			return sheet{}, err
		}
		lines = append(lines, line{values: outlook(review)})
	}
	return chartSheet(req, "chart.best", lines)
}

// chartSheet names each line after its play and that play's score, and puts the solver's ceiling above.
func chartSheet(req *request, titleKey string, lines []line) (sheet, error) {
	for i, p := range req.Plays {
		lines[i].name = p.Name + ", " + req.Lang.Number(p.Replay.Score())
	}
	_, bounds, err := req.Solve()
	s := single(520, func(width float64) *Picture { return chart(width, bounds, req.Lang, lines...) })
	s.title = req.Lang.Say(titleKey)
	return s, err
}

// ScoreChart draws for a page a play's score after each move, under any ceiling. The name is for its legend.
func ScoreChart(r *sim.Replay, bounds sim.Bounds, name string, words lang.Lang) *Picture {
	if err := checkReplays(r); err != nil {
		return &Picture{err: err}
	}
	return chart(pageWidth, bounds, words, line{name, view.Scores(r)})
}

// BestChart is ScoreChart for the best score that is still possible.
func BestChart(r *sim.Review, name string, words lang.Lang) *Picture {
	if err := checkReview(r); err != nil {
		return &Picture{err: err}
	}
	return chart(pageWidth, r.Bounds(), words, line{name, outlook(r)})
}

// A line has a value for the start and one for each move.
type line struct {
	name   string
	values []int
}

// outlook returns the best score that is still possible after each move.
// Over a loss that is not pinned to one move, it falls evenly. Unplayed moves lose all at once, as the list ends.
func outlook(r *sim.Review) []int {
	values, from := []int{r.Bounds().Score}, r.Curve[0]
	for _, to := range r.Curve[1:] {
		if to.Move > r.Play.Len() && from.Move >= r.Play.Len() {
			from.Score = to.Score
		}
		for k := from.Move + 1; k <= to.Move; k++ {
			values = append(values, from.Score+(to.Score-from.Score)*(k-from.Move)/(to.Move-from.Move))
		}
		from = to
	}
	return values
}

// MaxLines is the most lines that a chart can tell apart.
const MaxLines = len(layout.LineStyles)

// chart draws lines with their axes, under a legend that names them in rows.
func chart(width float64, bounds sim.Bounds, words lang.Lang, lines ...line) *Picture {
	const inset, sample, gap, row = 14, 30, 18, 24
	p, cv := newPicture(paint.Box{Right: width, Bottom: math.Max(330, math.Round(0.4*width))}, words)
	text, at, right := layout.NoteStyle.In(art.Ink), paint.Pt(inset, inset+8), width-inset
	legend := func(name string, look art.Curve) {
		name = text.Clipped(name, right-inset-sample-8)
		if at.X > inset && at.X+sample+8+text.Face.Width(name) > right {
			at = paint.Pt(inset, at.Y+row)
		}
		look.Points = []paint.Point{{}, {X: sample}}
		cv.Place(&look, at)
		at.X = cv.Write(text, name, at.Plus(sample+8, 0), layout.Left) + gap
	}
	plot := layout.Plot{Bounds: bounds}
	for i, l := range lines {
		plot.Lines = append(plot.Lines, l.values)
		legend(l.name, layout.LineStyles[i])
	}
	if bounds.HasCeiling {
		legend(words.Say("ceiling.at", bounds.Ceiling), layout.CeilingStyle)
	}
	box, moves := cv.PlacePlot(plot, paint.Box{Left: inset, Top: at.Y + 30, Right: right, Bottom: p.box.Bottom - 30})
	p.hotspots = []Hotspot{{box, 0, moves}}
	cv.Write(layout.HeadingStyle, words.Say("move"), paint.Pt(right, p.box.Bottom-16), layout.Right)
	return p
}
