package draw

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// accent returns the colour of a move's role, dark enough to bear white text.
func accent(role sim.Role) color.RGBA {
	switch role {
	case sim.Collapsing:
		return art.Rust
	case sim.ClosingIn:
		return art.Navy
	}
	return art.Ink
}

// A callout is the marker and the badge of a move, in their places.
type callout struct {
	arrow                    art.Arrow
	cube                     art.Cube
	arrowAt, cubeAt, badgeAt paint.Point
}

// fitCallout keeps the marker and the badge off the marked towers' numbers, and notes what they cover.
func (v *view) fitCallout() callout {
	var numbers, tops []paint.Box
	for i := range v.columns {
		if c := &v.columns[i]; c.marked() {
			tops = append(tops, paint.Around(c.top(), v.tower*0.8, v.tower*0.45))
			if c != v.moved {
				numbers = append(numbers, v.numberBox(c))
			}
		}
	}
	c := v.fitMarker(numbers)
	head, badge := c.cube.Bounds().At(c.cubeAt), badgePlate(badgeStyle, v.sight.move.badge, art.Ink).Bounds()
	c.badgeAt = v.fitBadge(badge, head, append(tops, v.keepClear...))
	v.over = append(v.over, head, c.arrow.Bounds().At(c.arrowAt), badge.At(c.badgeAt))
	return c
}

// fitMarker stands the marker on the moved tower, and leans it if it would cover one of the boxes.
func (v *view) fitMarker(keepClear []paint.Box) (best callout) {
	sign, size := art.PutSign, math.Round(math.Max(24, math.Min(40, v.tower*0.36)))
	switch m := v.sight.move; {
	case m.Role == sim.Wasted:
		sign = art.WastedSign
	case m.Move.Action == sim.Take:
		sign = art.TakeSign
	}
	number := v.numberBox(v.moved)
	least := math.Inf(1)
	for _, lean := range []float64{0, 0.8, -0.8, 1.25, -1.25} {
		sin, cos := math.Sincos(lean)
		tip := paint.Pt(v.moved.foot.X+sin*number.Width()/2, number.Top-5)
		if v.moved.height == 0 {
			tip = v.moved.foot
		}
		c := callout{arrow: art.Arrow{Sign: sign, Size: size * 0.62, Lean: lean}, cube: art.Cube{Sign: sign, Size: size}}
		c.arrowAt, c.cubeAt = tip.Plus(sin*size*0.3, -cos*size*0.3).Round(), tip.Plus(sin*size*1.24, -cos*size*1.24).Round()
		covered := overlap(c.cube.Bounds().At(c.cubeAt), keepClear) + overlap(c.arrow.Bounds().Grow(-3).At(c.arrowAt), keepClear)
		if covered < least {
			best, least = c, covered
		}
	}
	return best
}

// fitBadge puts the badge as near to the marker's head as it can without covering the boxes.
func (v *view) fitBadge(badge, head paint.Box, keepClear []paint.Box) paint.Point {
	above := paint.Pt(head.Centre().X, head.Top-badge.Bottom)
	aside := head.Width()/2 + badge.Right
	best, least := above, math.Inf(1)
	for step := 0.0; step < 6; step++ {
		for _, at := range []paint.Point{
			above.Plus(0, -step*16),
			head.Centre().Plus(aside+step*16, 0), head.Centre().Plus(-aside-step*16, 0),
		} {
			box := badge.At(at.Round())
			if covered := overlap(box, keepClear); covered < least && v.box.Holds(box) {
				best, least = at, covered
			}
		}
	}
	return best.Round()
}

func (l layout) placeCallout(v *view, c callout) {
	m, cubeTrack, badgeTrack, flight := v.sight.move, art.Drop, art.Point, paint.Point{}
	switch {
	case m.Role == sim.Wasted:
		cubeTrack = art.Point
	case m.Move.Action == sim.Take:
		cubeTrack = art.Lift
	}
	if m.Role == sim.Collapsing {
		if badgeTrack = art.Score; v.score != nil {
			flight = c.badgeAt.To(*v.score)
		}
	}
	resting := v.moved.top().Plus(0, v.change(v.moved).Y-math.Round(c.cube.Size*0.28))
	l.Moving(art.Point, paint.Point{}, func() { l.Place(c.arrow, c.arrowAt) })
	l.Moving(cubeTrack, c.cubeAt.To(resting), func() { l.Place(c.cube, c.cubeAt) })
	l.Moving(badgeTrack, flight, func() { l.placeBadge(badgeStyle, m.badge, accent(m.Role), c.badgeAt) })
}

// overlap returns the area of b that lies in the boxes.
func overlap(b paint.Box, boxes []paint.Box) float64 {
	area := 0.0
	for _, o := range boxes {
		if b.Overlaps(o) {
			area += (math.Min(b.Right, o.Right) - math.Max(b.Left, o.Left)) * (math.Min(b.Bottom, o.Bottom) - math.Max(b.Top, o.Top))
		}
	}
	return area
}
