package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
	"trolls/sim/num"
)

// A callout is the marker and the badge of a move, in their places.
type callout struct {
	arrow                    art.Arrow
	cube                     art.Cube
	arrowAt, cubeAt, badgeAt paint.Point
}

// fitCallout finds room for the marker and the badge, and notes what they cover.
func (st *Stage) fitCallout() callout {
	c := st.fitMarker()
	head := c.cube.Bounds().At(c.cubeAt)
	st.over = append(st.over, head, paint.Around(c.arrowAt, c.arrow.Size+6, c.arrow.Size+6))
	badge := BadgePlate(badgeStyle, st.view.Move.Badge, art.Ink).Bounds()
	c.badgeAt = st.fitLabel(badge, head, upwards, paint.Pt(1, 0), paint.Pt(-1, 0))
	return c
}

// fitMarker stands the marker on the moved tower. It leans, and then stretches, to keep off the other marked towers.
func (st *Stage) fitMarker() (best callout) {
	sign, size := art.PutSign, math.Round(num.Clamp(st.tower*0.36, 24, 40))
	switch m := st.view.Move; {
	case m.Role == sim.Wasted:
		sign = art.WastedSign
	case m.Move.Action == sim.Take:
		sign = art.TakeSign
	}
	var numbers, bodies []paint.Box
	for _, c := range st.marked {
		if c != st.moved {
			numbers, bodies = append(numbers, c.number), append(bodies, st.body(c))
		}
	}
	least := math.Inf(1)
	for stem := 0.0; stem < st.tall && stem < least; stem += size / 2 {
		for _, lean := range []float64{0, 0.8, -0.8, 1.25, -1.25} {
			sin, cos := math.Sincos(lean)
			tip := paint.Pt(st.moved.foot.X+sin*st.moved.number.Width()/2, st.moved.number.Top-5)
			if st.moved.Height == 0 {
				tip = st.moved.foot
			}
			along := func(length float64) paint.Point { return tip.Plus(sin*length, -cos*length).Round() }
			c := callout{
				arrow: art.Arrow{Sign: sign, Size: math.Min(size*0.62, st.tower/4), Lean: lean, Stem: stem}, arrowAt: along(size * 0.3),
				cube: art.Cube{Sign: sign, Size: size}, cubeAt: along(size*1.24 + stem),
			}
			arrow := paint.Around(c.arrowAt, c.arrow.Size, c.arrow.Size)
			cost := stem + overlap(paint.Around(c.cubeAt, size, size), bodies) + overlap(arrow, bodies)/2 + 4*overlap(arrow, numbers)
			if cost < least {
				best, least = c, cost
			}
		}
	}
	return best
}

var upwards = paint.Pt(0, -1)

// fitLabel returns the place of a label beside a box, on one of some sides, and notes what it covers.
// It goes a short way to keep off a number, and as far as it must to keep off a marked tower or another label.
func (st *Stage) fitLabel(label, beside paint.Box, sides ...paint.Point) (best paint.Point) {
	const step, farthest, gapCost, graveCost = 8, 200, 12, 50 // The costs are in square pixels of a number.
	var numbers []paint.Box
	grave := st.over
	for _, c := range st.columns {
		if c.marked() {
			grave = append(grave, st.body(c))
		} else if c.readable {
			numbers = append(numbers, c.number)
		}
	}
	least := math.Inf(1)
	for gap := 0.0; gap < farthest && gap*gapCost < least; gap += step {
		for _, side := range sides {
			at := beside.Centre().Plus(side.X*(beside.Width()/2+label.Right+gap), side.Y*(beside.Height()/2+label.Bottom+gap))
			at.X = num.Clamp(at.X, st.box.Left-label.Left, st.box.Right-label.Right)
			box := label.At(at)
			cost := gap*gapCost + overlap(box, numbers) + graveCost*overlap(box, grave)
			if box.Top < st.box.Top {
				cost += graveCost * box.Width() * box.Height()
			}
			if cost < least {
				best, least = at.Round(), cost
			}
		}
	}
	st.over = append(st.over, label.At(best))
	return best
}

// body returns the box of a tower, less the thin corners of its top and its foot.
func (st *Stage) body(c *column) paint.Box {
	x, y := st.tower*0.45, st.tower*0.22
	return paint.Box{Left: -x, Top: -y - c.rise, Right: x, Bottom: y}.At(c.foot)
}

func (st stageCanvas) placeCallout(c callout) {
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
	st.Timed(art.Point, func() { st.Place(c.arrow, c.arrowAt) })
	st.Moving(cubeTrack, c.cubeAt.To(resting), func() { st.Place(c.cube, c.cubeAt) })
	st.Moving(badgeTrack, flight, func() { st.PlaceBadge(badgeStyle, m.Badge, Accent(m.Role), c.badgeAt) })
}
