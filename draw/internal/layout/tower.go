package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// smallestRubble is the narrowest tile on which rubble can be made out.
const smallestRubble = 40

func (cv Canvas) placeShadow(st *Stage, c *column) {
	if c.Height == 0 || st.tile < smallestRubble {
		return
	}
	// Two lengths are enough to tell low from tall. None may hang off the ground.
	length := (st.tile - st.tower) / 4
	if c.rise > st.tall/3 && st.view.Holds(sim.Tile{Row: c.tile.Row, Col: c.tile.Col + 1}) {
		length *= 2.4
	}
	cv.Place(art.Shadow{Width: st.tower, Length: math.Floor(length)}, c.foot)
}

func (cv Canvas) placeFloor(st *Stage, c *column) {
	switch {
	case c.marked():
		cv.Place(art.Spot{Tile: st.tile, Mark: c.Material.Mark}, c.foot)
	case c.Remains == Gap:
		cv.Place(art.Spot{Tile: st.tile, Mark: art.Falling}, c.foot)
	}
	switch {
	case falling(c):
		cv.Moving(art.Remain, paint.Point{}, func() { cv.Place(art.Rubble{Tile: st.tile, Variant: c.variant(), Hot: true}, c.foot) })
	case c.Remains != NoRemains && st.tile >= smallestRubble:
		cv.Place(art.Rubble{Tile: st.tile, Variant: c.variant(), Hot: c.Remains == Gap}, c.foot)
	}
}

func (cv Canvas) placeBody(st *Stage, c *column, m art.Material, rise float64) {
	top := c.foot.Plus(0, -rise)
	cv.PlaceBelow(art.Shaft{Width: st.tower, Height: st.tall, Cube: st.cube, Material: m}, c.foot, top.Y)
	if c.cut {
		cv.Place(art.Section{Width: st.tower}, top)
	} else {
		cv.Place(art.Cap{Width: st.tower, Material: m}, top)
	}
}
