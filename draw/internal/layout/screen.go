package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
	"trolls/sim/num"
)

// Focus returns the part of the stage round the action that the narrowest phone can show with no text under 11 pixels.
func (st *Stage) Focus() paint.Box {
	const phoneWidth, leastOnPhone, shape = 320, 11, 7.0 / 8
	width := math.Floor(st.leastText() * phoneWidth / leastOnPhone)
	height, middle := math.Floor(width*shape), st.box.Centre()
	if focus := st.pointed; focus != nil {
		if m := st.view.Move; m != nil {
			focus = st.at(m.Focus)
		}
		middle = paint.Pt(focus.foot.X*0.6+st.pointed.foot.X*0.4, (focus.top().Y+st.pointed.top().Y)/2+10)
	}
	if float64(st.side-1)*st.tile+st.tower <= width { // All the towers fit, so none is cut.
		middle.X = st.back.X
	}
	corner := paint.Pt(
		num.Clamp(middle.X-width/2, st.box.Left, st.box.Right-width),
		num.Clamp(middle.Y-height/2, st.box.Top, st.box.Bottom-height))
	return paint.Rect(corner.Round(), width, height)
}

// A Plan says where a stage's towers stand, so that a browser can tell which one is pointed at.
type Plan struct {
	Corner  [2]int          `json:"corner"`  // the row and the column of the back tower
	Span    int             `json:"span"`    // the tiles along a tower's side
	Foot    [2]float64      `json:"foot"`    // of the back tower
	Pitch   [2]float64      `json:"pitch"`   // from there to the next column's foot; the next row's is its mirror image
	Top     [2]float64      `json:"top"`     // half the width and half the depth of a tower's top
	Rise    [2]float64      `json:"rise"`    // of a tower: so much, and so much more for each cube
	Heights []int           `json:"heights"` // row by row
	Cuts    map[int]float64 `json:"cuts"`    // the rises of the towers that are cut down, by their place in that list
}

// Plan returns the stage's plan.
func (st *Stage) Plan() *Plan {
	foot, each := st.foot(0, 0), (st.tall-st.leastRise())/float64(st.peak)
	p := &Plan{
		Corner: [2]int{st.view.Corner.Row, st.view.Corner.Col}, Span: st.view.Stride, Foot: [2]float64{foot.X, foot.Y},
		Pitch: [2]float64{st.tile / 2, st.step}, Top: [2]float64{st.tower / 2, math.Round(st.tower * art.Slope / 2)},
		Rise: [2]float64{st.leastRise(), each}, Cuts: map[int]float64{},
	}
	for i, c := range st.columns {
		p.Heights = append(p.Heights, c.Height)
		if c.cut {
			p.Cuts[i] = c.rise
		}
	}
	return p
}

// Origin returns where tile (0, 0) would stand, which tells how far a view has moved.
func (st *Stage) Origin() paint.Point { return st.foot(-st.view.Corner.Row, -st.view.Corner.Col) }

// Number returns the box of the height on a tile's tower.
func (st *Stage) Number(t sim.Tile) paint.Box { return st.at(t).number }
