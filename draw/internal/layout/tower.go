package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/sim"
)

// smallestRubble is the narrowest tile on which rubble can be made out.
const smallestRubble = 40

func (st stageCanvas) placeShadow(c *column) {
	if c.Height == 0 || st.tile < smallestRubble {
		return
	}
	// Two lengths are enough to tell low from tall. None may hang off the ground.
	length := (st.tile - st.tower) / 4
	if c.rise > st.tall/3 && st.view.Holds(sim.Tile{Row: c.tile.Row, Col: c.tile.Col + 1}) {
		length *= 2.4
	}
	st.Place(art.Shadow{Width: st.tower, Length: math.Floor(length)}, c.foot)
}

func (st stageCanvas) placeFloor(c *column) {
	switch {
	case c.marked():
		st.Place(art.Spot{Tile: st.tile, Mark: c.Material.Mark}, c.foot)
	case c.Remains == Gap:
		st.Place(art.Spot{Tile: st.tile, Mark: art.Falling}, c.foot)
	}
	switch {
	case falling(c):
		st.Timed(art.Remain, func() { st.Place(art.Rubble{Tile: st.tile, Variant: c.variant(), Hot: true}, c.foot) })
	case c.Remains != NoRemains && st.tile >= smallestRubble:
		st.Place(art.Rubble{Tile: st.tile, Variant: c.variant(), Hot: c.Remains == Gap}, c.foot)
	}
}

func (st stageCanvas) placeBody(c *column, m art.Material, rise float64) {
	top := c.foot.Plus(0, -rise)
	st.PlaceBelow(art.Shaft{Width: st.tower, Height: st.tall, Cube: st.cube, Material: m}, c.foot, top.Y)
	if c.cut {
		st.Place(art.Section{Width: st.tower}, top)
	} else {
		st.Place(art.Cap{Width: st.tower, Material: m}, top)
	}
}
