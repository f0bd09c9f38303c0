package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// fitPins finds room for each pin's label. That of a close-up is on the rim of its lens.
func (st *Stage) fitPins(closeUp *Stage) (heads []paint.Point) {
	const leastStem, tipRoom = 30, 16
	for _, p := range st.view.Pins {
		st.over = append(st.over, paint.Around(st.tip(p), tipRoom, tipRoom))
	}
	for i, p := range st.view.Pins {
		label, tip := BadgePlate(PinStyle, p.Text, Accent(p.Role)).Bounds().Grow(2), st.tip(p)
		if i > 0 || closeUp == nil {
			heads = append(heads, st.fitLabel(label, paint.Around(tip, 0, 2*leastStem), upwards, paint.Pt(1, -1), paint.Pt(-1, -1), paint.Pt(0, 1)))
			continue
		}
		middle := closeUp.box.Centre()
		way := middle.To(tip)
		length := math.Hypot(way.X, way.Y)
		share := (lensRadius + 0.8*label.Right*math.Abs(way.X)/length) / length
		heads = append(heads, middle.Plus(way.X*share, way.Y*share).Round())
		st.over = append(st.over, paint.Around(middle, 1.8*lensRadius, lensRadius), label.At(heads[0]))
		for ; share < 1; share += 0.04 { // No other label may lie on its long stem.
			st.over = append(st.over, paint.Around(middle.Plus(way.X*share, way.Y*share), tipRoom, tipRoom))
		}
	}
	return heads
}

// tip returns where a pin stands.
func (st *Stage) tip(p Pin) paint.Point {
	if c := st.at(p.Tile); c.number.Width() > 0 {
		return paint.Pt(c.foot.X, math.Floor(c.number.Top)-7)
	}
	return st.surface(p.Tile)
}

func (cv Canvas) placePins(st *Stage, heads []paint.Point) {
	for i, p := range st.view.Pins {
		stem := []paint.Point{st.tip(p), heads[i]}
		cv.Place(&art.Curve{Points: stem, Colour: art.White, Width: 4, Inscribed: true}, paint.Point{})
		cv.Place(&art.Curve{Points: stem, Colour: art.Ink, Width: 2, Inscribed: true}, paint.Point{})
		cv.Place(art.Plate{Width: 10, Height: 10, Radius: 5, Fill: art.Ink, Edge: art.White, Border: 2}, stem[0])
	}
	for i, p := range st.view.Pins {
		cv.PlaceBadge(PinStyle, p.Text, Accent(p.Role), heads[i])
	}
}
