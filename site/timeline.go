package site

import (
	"fmt"
	"strings"

	"trolls/sim"
	"trolls/sim/num"
)

// A timeline lies behind the slider. With a review it shows the points lost, and without one the score.
type timeline struct {
	Picture file
	Label   string
	Lost    bool
}

// A cursor is a position on the timeline, and the mistake that holds it, in per cent of its width.
type cursor struct{ At, From, Width float64 }

// The picture is stretched to fit. Its colours show on both themes.
const (
	timelineWidth, timelineHeight = 1000, 100
	curveDepth                    = 66 // the rest is for the collapses' marks

	lostColour, scoreColour, collapseColour = "#d6336c", "#2f86d9", "#e8590c"
)

// along returns how far along the timeline move k is, from 0 to 1.
func (w *writer) along(k int) float64 {
	return float64(num.Min(k, w.replay.Len())) / float64(num.Max(1, w.replay.Len()))
}

func (w *writer) cursor(position int) cursor {
	percent := func(k int) float64 { return float64(int(w.along(k)*10_000)) / 100 }
	c := cursor{At: percent(position)}
	if before, upTo := w.mistakesRound(position); upTo > before {
		m := w.mistakes[before]
		c.From, c.Width = percent(m.First-1), percent(num.Min(m.Last, w.replay.Len())-m.First+1)
	}
	return c
}

func (w *writer) newTimeline() timeline {
	t := timeline{Label: w.Lang.Say("curve"), Lost: len(w.mistakes) > 0}
	curve, base, colour := w.scoreCurve(), curveDepth, scoreColour
	if t.Lost {
		t.Label, curve, base, colour = w.Lang.Say("timeline.lost", w.Review.Lost()), w.lostCurve(), 0, lostColour
	}
	marks, thickness := w.collapseMarks(), 2
	if len(w.replay.Collapses()) > timelineWidth/5 {
		thickness = 1
	}
	t.Picture = text(timelinePicture, fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -3 %[1]d %[2]d" preserveAspectRatio="none">`+
		`<path d="M0 %[3]dL%[4]sV%[3]dz" fill="%[5]s" opacity="0.2"/>`+
		`<path d="M%[4]s" fill="none" stroke="%[5]s" stroke-width="1.5" vector-effect="non-scaling-stroke"/>`+
		`<path d="%[6]s" stroke="%[7]s" stroke-width="%[8]d" vector-effect="non-scaling-stroke"/></svg>`+"\n",
		timelineWidth, timelineHeight+3, base, curve, colour, marks, collapseColour, thickness))
	return t
}

// point writes a point of a curve, at a move and a share of the way down.
func (w *writer) point(path *strings.Builder, k int, down float64) {
	fmt.Fprintf(path, "%.1f %.1f ", timelineWidth*w.along(k), curveDepth*down)
}

func (w *writer) scoreCurve() string {
	var path strings.Builder
	last, low, high := w.replay.Len(), 0, 1
	for k := 1; k <= last; k++ {
		low, high = num.Min(low, w.replay.Tally(k).Score), num.Max(high, w.replay.Tally(k).Score)
	}
	points := num.Clamp(last, 1, timelineWidth/2)
	for i := 0; i <= points; i++ {
		k := i * last / points
		w.point(&path, k, float64(high-w.replay.Tally(k).Score)/float64(high-low))
	}
	return path.String()
}

func (w *writer) lostCurve() string {
	var path strings.Builder
	for _, o := range w.Review.Curve {
		w.point(&path, o.Move, float64(w.Review.Bounds().Score-o.Score)/float64(w.Review.Lost()))
	}
	return path.String()
}

// collapseMarks draws a line for each collapse, as tall as it is rich.
func (w *writer) collapseMarks() string {
	const shortest, tallest = 8, 26
	var path strings.Builder
	for _, richest := range sim.Richest(w.replay.Collapses(), 1) {
		for _, c := range w.replay.Collapses() {
			rise := shortest + (tallest-shortest)*barWidth(c.Points, richest.Points)/100
			fmt.Fprintf(&path, "M%.1f %dv%.0f", timelineWidth*w.along(c.At()), timelineHeight, -rise)
		}
	}
	return path.String()
}
