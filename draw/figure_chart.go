package draw

import (
	"math"

	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/internal/view"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// MaxLines is the most lines that a chart can tell apart.
const MaxLines = len(layout.LineStyles)

// markedMistakes is the most that a chart names.
const markedMistakes = 3

// A line has a value for the start and one for each move, and falls at any mistakes.
type line struct {
	name     string
	values   []int
	mistakes []sim.Mistake
}

func drawScores(req *request) (sheet, error) {
	var lines []line
	for i, a := range req.Plays {
		lines = append(lines, line{values: view.Scores(a.Replay)})
		for _, b := range req.Plays[:i] {
			if alike(a.Replay, b.Replay) {
				req.warnings = []string{req.Lang.Say("warning.alike", b.Name, a.Name)}
			}
		}
	}
	return req.lineChart("curve", lines)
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
		review, err := req.review(p.Replay)
		if err != nil {
			return sheet{}, err
		}
		lines = append(lines, outlook(review))
	}
	return req.lineChart("chart.best", lines)
}

// outlook returns the best score that is still possible after each move.
// Over a loss that is not pinned to one move, it falls evenly. Unplayed moves lose all at once, as the list ends.
func outlook(r *sim.Review) line {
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
	return line{values: values, mistakes: r.Mistakes}
}

// BestChart draws for a page the best score that is still possible. The name is for its legend.
func BestChart(r *sim.Review, name string, words lang.Lang) *Picture {
	if err := checkReview(r); err != nil {
		return &Picture{err: err}
	}
	best := outlook(r)
	best.name = name
	return lineChart("chart.best", []line{best}, r.Bounds(), words).forPage(words)
}

// lineChart names each line after its play and that play's score, and puts the solver's ceiling above.
func (req *request) lineChart(titleKey string, lines []line) (sheet, error) {
	for i, p := range req.Plays {
		lines[i].name = p.Name + ", " + req.Lang.Number(p.Replay.Score())
	}
	solved, err := req.Solve()
	return lineChart(titleKey, lines, solved.Bounds, req.Lang), err
}

// lineChart draws lines under any ceiling. Each mistake leads to its first move, and the costliest are named.
func lineChart(titleKey string, lines []line, bounds sim.Bounds, words lang.Lang) sheet {
	plot, keys, drops := layout.Plot{Bounds: bounds}, []layout.Key{}, []layout.Drop{}
	for i, l := range lines {
		plot.Lines, keys = append(plot.Lines, l.values), append(keys, layout.LineKey(layout.LineStyles[i], l.name))
		for _, m := range l.mistakes {
			drops = append(drops, layout.Drop{Loss: m.Loss, Line: i})
		}
	}
	if bounds.HasCeiling {
		keys = append(keys, layout.LineKey(layout.CeilingStyle, words.Say("ceiling.at", bounds.Ceiling)))
	}
	plot.Drops = list.First(list.SortedBy(drops, func(d layout.Drop) int { return -d.Points }), markedMistakes)
	return chart(plot, titleKey, "move", keys, words, func(p *Picture, axes layout.Axes) {
		for _, d := range drops {
			p.links = append(p.links, Link{Move: d.First, Box: axes.Strip(d.First-1, d.Last)})
		}
	})
}

// chart returns the sheet of a plot. Finish adds to the picture.
func chart(plot layout.Plot, titleKey, axisKey string, keys []layout.Key, words lang.Lang, finish func(*Picture, layout.Axes)) sheet {
	panel := func(_ int, width, height float64) *Picture {
		if height == 0 {
			height = math.Max(320, math.Round(0.36*width))
		}
		p, cv := newPicture(words)
		p.box = paint.Box{Right: width, Bottom: height}
		cv.Write(layout.HeadingStyle, words.Say(axisKey), paint.Pt(width-inset, height-inset), layout.Right)
		finish(p, cv.PlacePlot(plot, paint.Box{Left: inset, Top: inset, Right: width - inset, Bottom: height - 32}))
		return p
	}
	return sheet{heading: heading{title: words.Say(titleKey)}, keys: keys, count: 1, usual: usualWidth, stretches: true, panel: panel}
}
