package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// smallestRubble is the narrowest tile on which rubble can be made out.
const smallestRubble = 40

// placeStage adds the ground and all that stands on it.
func (l layout) placeStage(v *view) {
	corner := v.sight.corner
	l.Place(art.Ground{Tiles: v.side, Tile: v.tile, Step: v.step, Odd: (corner.Row+corner.Col)%2 == 1}, v.back)
	l.placeAxes(v)
	for _, place := range []func(*view, *column){l.placeShadow, l.placeFloor, l.placeTower} {
		for i := range v.columns {
			place(v, &v.columns[i])
		}
	}
	if v.sight.cleared && v.moved == nil {
		l.Place(art.Flag{}, v.back.Plus(0, float64(v.side)*v.step))
	}
	var marker callout
	announced := v.moved != nil && v.sight.move.badge != ""
	if announced {
		marker = v.fitCallout()
	}
	if v.labelled() {
		l.placeTraces(v)
		l.placeEmblems(v)
		l.placeNumbers(v)
	}
	l.placeFlying(v)
	if announced {
		l.placeCallout(v, marker)
	}
	l.placePins(v)
}

func (l layout) placeShadow(v *view, c *column) {
	if c.height == 0 || c.glass || v.tile < smallestRubble {
		return
	}
	// Two lengths are enough to tell low from tall. None may hang off the ground.
	length := (v.tile - v.tower) / 4
	if c.rise > v.tall/3 && v.sight.holds(sim.Tile{Row: c.tile.Row, Col: c.tile.Col + 1}) {
		length *= 2.4
	}
	l.Place(art.Shadow{Width: v.tower, Length: math.Floor(length)}, c.foot)
}

func (l layout) placeFloor(v *view, c *column) {
	switch {
	case c.marked():
		l.Place(art.Spot{Tile: v.tile, Mark: c.material.Mark}, c.foot)
	case c.remains == gap, c.remains == rubble && !v.labelled() && !v.sight.cleared:
		l.Place(art.Spot{Tile: v.tile, Mark: art.Falling}, c.foot)
	}
	switch {
	case falling(c):
		l.Moving(art.Remain, paint.Point{}, func() { l.Place(art.Rubble{Tile: v.tile, Variant: c.variant(), Hot: true}, c.foot) })
	case c.remains != noRemains && v.tile >= smallestRubble:
		l.Place(art.Rubble{Tile: v.tile, Variant: c.variant(), Hot: c.remains == gap}, c.foot)
	}
}

func (l layout) placeTower(v *view, c *column) {
	switch {
	case falling(c):
		l.placeFalling(v, c)
	case c == v.moved && c.height == 0 && v.sight.move.Before > 0:
		l.Moving(art.Removed, paint.Point{}, func() { l.placeBody(v, c, c.material, v.rise(1)) })
	case c == v.moved && c.height > 0:
		l.Moving(art.Settle, v.change(c), func() { l.placeBody(v, c, c.material, c.rise) })
	case c.height > 0:
		l.placeBody(v, c, c.material, c.rise)
	}
}

// change returns the step from a tower's top to where it was before the move.
func (v *view) change(c *column) paint.Point {
	if c != v.moved {
		return paint.Point{}
	}
	return paint.Pt(0, c.rise-v.rise(v.sight.move.Before))
}

func (l layout) placeBody(v *view, c *column, m art.Material, rise float64) {
	top := c.foot.Plus(0, -rise)
	if c.glass {
		m.Fade, m.Lit = 0, false
		l.PlaceBelow(art.Glass{Width: v.tower, Height: v.tall, Material: m}, c.foot, top.Y)
		l.Place(art.Glass{Width: v.tower, Material: m}, top)
		return
	}
	l.PlaceBelow(art.Shaft{Width: v.tower, Height: v.tall, Cube: v.cube, Material: m}, c.foot, top.Y)
	l.Place(art.Cap{Width: v.tower, Material: m}, top)
}

// placeTraces outlines each marked tower through the towers that hide its foot.
func (l layout) placeTraces(v *view) {
	for i := range v.columns {
		c := &v.columns[i]
		if !c.marked() || c.height == 0 || !v.hidden(i, paint.Around(c.foot.Plus(0, -c.rise/4), 2, 2), stone) {
			continue
		}
		l.onTower(c, func() {
			l.PlaceBelow(art.Trace{Width: v.tower, Height: v.tall, Mark: c.material.Mark}, c.foot, c.top().Y)
		})
	}
}

// onTower makes what add places come and go with a falling tower's glow.
func (l layout) onTower(c *column, add func()) {
	if !falling(c) {
		add()
		return
	}
	l.Moving(art.Burn, paint.Point{}, add)
}

// placePins raises each pin until its label is clear of the earlier ones. With no room above, it hangs down.
func (l layout) placePins(v *view) {
	const least, step = 52, 8
	heads := make([]paint.Point, len(v.sight.pins))
	for i, p := range v.sight.pins {
		tip, label := v.at(p.tile).top(), badgePlate(pinStyle, p.text, accent(p.role)).Bounds().Grow(2)
		x := math.Round(math.Max(v.box.Left-label.Left+6, math.Min(v.box.Right-label.Right-6, tip.X)))
		head, way := paint.Pt(x, tip.Y-least), -1.0
		for overlap(label.At(head), v.over) > 0 || head.Y+label.Top < v.box.Top {
			if head.Y += way * step; head.Y+label.Top < v.box.Top {
				head.Y, way = tip.Y+least, 1
			}
		}
		heads[i], v.over = head, append(v.over, label.At(head))
		l.Fill(paint.Rect(paint.Pt(tip.X-1, math.Min(head.Y, tip.Y)), 2, math.Abs(tip.Y-head.Y)), art.Ink)
		l.Place(art.Plate{Width: 10, Height: 10, Radius: 5, Fill: art.Ink, Edge: art.White, Border: 2}, tip)
	}
	for i, p := range v.sight.pins {
		l.placeBadge(pinStyle, p.text, accent(p.role), heads[i])
	}
}
