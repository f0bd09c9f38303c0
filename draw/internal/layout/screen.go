package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// Focus returns the part of the stage round the action in which a phone shows the numbers large enough.
func (st *Stage) Focus() paint.Box {
	const phoneWidth, leastDigit = 370, 11.5
	if st.pointed == nil {
		return st.box
	}
	width := math.Min(st.box.Width(), math.Floor(st.numberStyle().capHeight()*phoneWidth/leastDigit))
	height, focus := math.Floor(width*st.box.Height()/st.box.Width()), st.pointed
	if m := st.view.Move; m != nil {
		focus = st.at(m.Focus)
	}
	middle := paint.Pt(focus.foot.X*0.6+st.pointed.foot.X*0.4, (focus.top().Y+st.pointed.top().Y)/2+10)
	corner := paint.Pt(
		math.Max(st.box.Left, math.Min(st.box.Right-width, middle.X-width/2)),
		math.Max(st.box.Top, math.Min(st.box.Bottom-height, middle.Y-height/2)))
	box := paint.Rect(corner.Round(), width, height)
	if !box.Overlaps(captionBox) {
		return box
	}
	// Half a caption is clutter, so take all of it or none, if the action stays in view.
	action := paint.Around(st.pointed.top(), st.tower, 2*headRoom)
	for _, moved := range []paint.Box{box.At(paint.Pt(0, captionBox.Bottom-box.Top)), box.At(paint.Pt(-box.Left, -box.Top))} {
		if st.box.Holds(moved) && moved.Holds(action) {
			return moved
		}
	}
	return box
}

// A Target is the outline in which a click chooses a tile.
type Target struct {
	Tile    sim.Tile      `json:"tile"`
	Outline []paint.Point `json:"outline"`
}

// Targets lists the towers and then the floor. A click goes through the walls of a glass tower.
func (st *Stage) Targets() (all []Target) {
	outline := func(c *column, width float64, top, bottom paint.Point) {
		x, y := width/2, width*art.Slope/2
		all = append(all, Target{c.tile, []paint.Point{
			top.Plus(-x, 0), top.Plus(0, -y), top.Plus(x, 0), bottom.Plus(x, 0), bottom.Plus(0, y), bottom.Plus(-x, 0),
		}})
	}
	for i := len(st.columns) - 1; i >= 0; i-- {
		if c := &st.columns[i]; c.glass {
			outline(c, st.tower, c.top(), c.top())
		} else if c.Height > 0 {
			outline(c, st.tower, c.top(), c.foot)
		}
	}
	for i := range st.columns {
		outline(&st.columns[i], st.tile, st.columns[i].foot, st.columns[i].foot)
	}
	return all
}

// Origin returns where tile (0, 0) would stand, which tells how far a view has moved.
func (st *Stage) Origin() paint.Point { return st.foot(-st.view.Corner.Row, -st.view.Corner.Col) }

// Number returns the box of the height on a tile's tower, and whether that tower is glass.
func (st *Stage) Number(t sim.Tile) (box paint.Box, glass bool) {
	c := st.at(t)
	return st.numberBox(c), c.glass
}
