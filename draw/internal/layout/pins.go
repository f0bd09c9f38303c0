package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// A pin is a Pin in its place. Its stem runs from the tip to the end.
type pin struct{ tip, end, label paint.Point }

// fitPins finds room for each pin's label. The first pin leads to any close-up, and its label is the title of that.
func (st *Stage) fitPins(closeUp *Stage) []pin {
	const leastStem, tipRoom = 30, 16
	pins := make([]pin, len(st.view.Pins))
	for i, p := range st.view.Pins {
		pins[i].tip = st.tip(p)
		st.over = append(st.over, paint.Around(pins[i].tip, tipRoom, tipRoom))
	}
	for i, given := range st.view.Pins {
		p, label := &pins[i], BadgePlate(PinStyle, given.Text, art.Ink).Bounds().Grow(2)
		if i > 0 || closeUp == nil {
			p.label = st.fitLabel(label, paint.Around(p.tip, 0, 2*leastStem), upwards, paint.Pt(1, -1), paint.Pt(-1, -1), paint.Pt(0, 1))
			p.end = p.label
			continue
		}
		middle := closeUp.box.Centre()
		way := middle.To(p.tip)
		share := lensRadius / math.Hypot(way.X, way.Y)
		p.end, p.label = middle.Plus(way.X*share, way.Y*share), middle.Plus(-0.56*lensRadius-label.Right, -0.76*lensRadius).Round()
		st.over = append(st.over, closeUp.box.Grow(-12))
		for ; share < 1; share += 0.04 { // No other label may lie on its long stem.
			st.over = append(st.over, paint.Around(middle.Plus(way.X*share, way.Y*share), tipRoom, tipRoom))
		}
	}
	return pins
}

// tip returns where a pin stands.
func (st *Stage) tip(p Pin) paint.Point {
	if c := st.at(p.Tile); c.number.Width() > 0 {
		return paint.Pt(c.foot.X, math.Floor(c.number.Top)-7)
	}
	return st.surface(p.Tile)
}

func (st stageCanvas) placePins(pins []pin) {
	for _, p := range pins {
		st.PlaceLine(art.Curve{Colour: art.White, Width: 4, Inscribed: true}, p.tip, p.end)
		st.PlaceLine(art.Curve{Colour: art.Ink, Width: 2, Inscribed: true}, p.tip, p.end)
		st.Place(art.Disc(10, art.Ink, art.White, 2), p.tip)
	}
	for i, p := range st.view.Pins {
		st.PlaceBadge(PinStyle, p.Text, Accent(p.Role), pins[i].label)
	}
}
