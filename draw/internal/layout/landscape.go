package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// surface returns where a tile is seen in a landscape: on its tower or its block, or at the rim of the pit that hides it.
func (st *Stage) surface(t sim.Tile) paint.Point {
	c, stride := st.at(t), float64(st.view.Stride)
	row, col := (float64(t.Row-c.tile.Row)+0.5)/stride-0.5, (float64(t.Col-c.tile.Col)+0.5)/stride-0.5
	at := c.top().Plus((col-row)*st.tile/2, (col+row)*st.step)
	for n := 1; c.Height == 0 && st.ahead(c, n, n) != nil; n++ {
		at.Y = math.Min(at.Y, st.ahead(c, n, n).top().Y-st.step*1.5)
	}
	return at.Round()
}

// placeFalls marks each of a landscape's collapses, larger for more points. The more there are, the smaller each must be.
func (st stageCanvas) placeFalls() {
	const widest, leastShare = 32, 0.4
	falls := st.view.Falls
	largest := math.Min(widest, 0.6*st.tile*float64(st.side)/math.Sqrt(float64(len(falls))))
	for i := len(falls) - 1; i >= 0; i-- {
		c := falls[i]
		share := math.Max(leastShare, float64(c.Points)/math.Max(1, float64(falls[0].Points)))
		width := math.Ceil(largest * share)
		if i < len(st.view.Pins) { // It must show round its pin.
			width = widest
		}
		st.Place(art.Site{Width: width}, st.surface(c.Place()))
	}
}

// lensRadius is that of a close-up. It holds three towers a side that are wide enough for their numbers.
const lensRadius = 144

// lens returns the box of a close-up, to the upper right of a landscape and as low as it can be without hiding a tower.
func (p projection) lens() paint.Box {
	const aboveSlope = 1.25 * lensRadius // A circle that touches a sloping edge is more than its radius above it.
	aside := p.box.Width()/2 - lensRadius - 12
	return paint.Around(p.back.Plus(aside, aside*art.Slope-p.tall-aboveSlope).Round(), 2*lensRadius, 2*lensRadius)
}

// closeUp returns the stage of the view's close-up, in the box of its lens. It is nil if there is none, or no room for it.
func (st *Stage) closeUp() *Stage {
	const mostLowered = 80 // into the room for the tallest towers, which seldom fill it
	lens := st.lens()
	if st.view.CloseUp == nil || st.box.Top-lens.Top > mostLowered {
		return nil
	}
	lens = lens.At(paint.Pt(0, math.Max(0, st.box.Top+4-lens.Top)))
	// The margins for axes and a marker lie outside the lens, since it has neither.
	inner := NewStage(st.view.CloseUp, paint.Around(lens.Centre().Plus(0, -42), 2*lensRadius+66, 2*lensRadius+92))
	inner.Unnumbered, inner.box = true, lens
	return inner
}

// placeLens adds a close-up. It goes behind the landscape, so that it hides nothing.
func (cv Canvas) placeLens(closeUp *Stage) {
	cv.Place(art.Disc(2*lensRadius, art.Card, art.Ink, 2), closeUp.box.Centre())
	cv.PlaceStage(closeUp)
}
