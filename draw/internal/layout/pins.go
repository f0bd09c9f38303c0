package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// fitPins finds room for each pin's label, above its place or else below it.
func (st *Stage) fitPins() (heads []paint.Point) {
	const leastStem = 34
	for _, p := range st.view.Pins {
		label := BadgePlate(PinStyle, p.Text, Accent(p.Role)).Bounds().Grow(2)
		heads = append(heads, st.fitLabel(label, paint.Around(st.tip(p), 0, 2*leastStem), upwards, paint.Pt(0, 1)))
	}
	return heads
}

// tip returns where a pin stands.
func (st *Stage) tip(p Pin) paint.Point {
	c := st.at(p.Tile)
	if st.labelled() && c.Height > 0 {
		return paint.Pt(c.foot.X, math.Floor(c.number.Top)-7)
	}
	return c.top()
}

func (cv Canvas) placePins(st *Stage, heads []paint.Point) {
	for i, p := range st.view.Pins {
		tip, head := st.tip(p), heads[i]
		cv.Fill(paint.Rect(paint.Pt(tip.X-1, math.Min(head.Y, tip.Y)), 2, math.Abs(tip.Y-head.Y)), art.Ink)
		cv.Place(art.Plate{Width: 10, Height: 10, Radius: 5, Fill: art.Ink, Edge: art.White, Border: 2}, tip)
	}
	for i, p := range st.view.Pins {
		cv.PlaceBadge(PinStyle, p.Text, Accent(p.Role), heads[i])
	}
}
