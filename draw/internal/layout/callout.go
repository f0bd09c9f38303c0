package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// A callout is the marker and the badge of a move, in their places.
type callout struct {
	arrow                    art.Arrow
	cube                     art.Cube
	arrowAt, cubeAt, badgeAt paint.Point
}

// fitCallout keeps the marker and the badge off the marked towers' numbers, and notes what they cover.
func (st *Stage) fitCallout() callout {
	var numbers, tops []paint.Box
	for i := range st.columns {
		if c := &st.columns[i]; c.marked() {
			tops = append(tops, paint.Around(c.top(), st.tower*0.8, st.tower*0.45))
			if c != st.moved {
				numbers = append(numbers, st.numberBox(c))
			}
		}
	}
	c := st.fitMarker(numbers)
	head, badge := c.cube.Bounds().At(c.cubeAt), BadgePlate(badgeStyle, st.view.Move.Badge, art.Ink).Bounds()
	c.badgeAt = st.fitBadge(badge, head, tops)
	st.over = append(st.over, head, c.arrow.Bounds().At(c.arrowAt), badge.At(c.badgeAt))
	return c
}

// fitMarker stands the marker on the moved tower, and leans it if it would cover one of the boxes.
func (st *Stage) fitMarker(keepClear []paint.Box) (best callout) {
	sign, size := art.PutSign, math.Round(math.Max(24, math.Min(40, st.tower*0.36)))
	switch m := st.view.Move; {
	case m.Role == sim.Wasted:
		sign = art.WastedSign
	case m.Move.Action == sim.Take:
		sign = art.TakeSign
	}
	number := st.numberBox(st.moved)
	least := math.Inf(1)
	for _, lean := range []float64{0, 0.8, -0.8, 1.25, -1.25} {
		sin, cos := math.Sincos(lean)
		tip := paint.Pt(st.moved.foot.X+sin*number.Width()/2, number.Top-5)
		if st.moved.Height == 0 {
			tip = st.moved.foot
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
func (st *Stage) fitBadge(badge, head paint.Box, keepClear []paint.Box) paint.Point {
	above := paint.Pt(head.Centre().X, head.Top-badge.Bottom)
	aside := head.Width()/2 + badge.Right
	best, least := above, math.Inf(1)
	for step := 0.0; step < 6; step++ {
		for _, at := range []paint.Point{
			above.Plus(0, -step*16),
			head.Centre().Plus(aside+step*16, 0), head.Centre().Plus(-aside-step*16, 0),
		} {
			box := badge.At(at.Round())
			if covered := overlap(box, keepClear); covered < least && st.box.Holds(box) {
				best, least = at, covered
			}
		}
	}
	return best.Round()
}

func (cv Canvas) placeCallout(st *Stage, c callout) {
	m, cubeTrack, badgeTrack, flight := st.view.Move, art.Drop, art.Point, paint.Point{}
	switch {
	case m.Role == sim.Wasted:
		cubeTrack = art.Point
	case m.Move.Action == sim.Take:
		cubeTrack = art.Lift
	}
	if m.Role == sim.Collapsing {
		badgeTrack = art.Score
		if st.score != nil {
			flight = c.badgeAt.To(*st.score)
		}
	}
	resting := st.moved.top().Plus(0, st.change(st.moved).Y-math.Round(c.cube.Size*0.28))
	cv.Moving(art.Point, paint.Point{}, func() { cv.Place(c.arrow, c.arrowAt) })
	cv.Moving(cubeTrack, c.cubeAt.To(resting), func() { cv.Place(c.cube, c.cubeAt) })
	cv.Moving(badgeTrack, flight, func() { cv.PlaceBadge(badgeStyle, m.Badge, Accent(m.Role), c.badgeAt) })
}
