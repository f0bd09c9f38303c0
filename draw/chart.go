package draw

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

var (
	chartBox     = paint.Rect(paint.Pt(panelLeft, chartTop), panelWidth, panelWidth)
	chartHeading = paint.Pt(panelLeft, chartTop-22) // clear of a window's frame on the map's edge
)

// A chart fills the top of the side panel. A large board gets a map there. One
// that the stage shows whole needs none, and gets the score curve.
type chart interface {
	place(scene *paint.Scene, v *view, k int, words lang.Lang)
}

type scoreChart struct {
	curve     *art.Curve
	low, high int
}

func newScoreChart(r *sim.Replay) *scoreChart {
	c := &scoreChart{curve: &art.Curve{Box: chartBox}}
	for k := 1; k <= r.Len(); k++ {
		score := r.Tally(k).Score
		c.low, c.high = -larger(-c.low, -score), larger(c.high, score)
	}
	plot := paint.Box{Left: chartBox.Left + 6, Top: chartBox.Top + 30, Right: chartBox.Right - 6, Bottom: chartBox.Bottom}
	if c.low < 0 {
		plot.Bottom -= 26
	}
	y := func(score int) float64 {
		return plot.Bottom - (plot.Bottom-plot.Top)*float64(score-c.low)/float64(larger(1, c.high-c.low))
	}
	c.curve.Zero = y(0)
	for k := 0; k <= r.Len(); k++ {
		x := plot.Left + (plot.Right-plot.Left)*float64(k)/float64(larger(1, r.Len()))
		c.curve.Points = append(c.curve.Points, paint.Pt(x, y(r.Tally(k).Score)))
	}
	return c
}

func (c *scoreChart) place(scene *paint.Scene, _ *view, k int, words lang.Lang) {
	headingStyle.write(scene, words.Say("curve"), chartHeading, left)
	scene.Place(c.curve, paint.Point{})
	if c.high > c.low {
		noteStyle.write(scene, number(c.high), paint.Pt(panelRight, chartTop+12), right)
	}
	if c.low < 0 {
		noteStyle.write(scene, number(c.low), paint.Pt(panelRight, chartBox.Bottom-8), right)
	}
	noteStyle.write(scene, "0", paint.Pt(panelLeft, chartBox.Bottom+20), left)
	noteStyle.write(scene, words.Say("moves", len(c.curve.Points)-1), paint.Pt(panelRight, chartBox.Bottom+20), right)
	scene.Place(art.Plate{Width: 14, Height: 14, Radius: 7, Fill: art.Ink, Edge: art.White, Border: 2}, c.curve.Points[k].Round())
}
