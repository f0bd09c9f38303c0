package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// A view is a sight set on a stage.
type view struct {
	stage
	sight      *sight
	columns    []column
	moved      *column     // nil unless a move is being made
	pointed    *column     // the moved or the chosen one, if any
	keepClear  []paint.Box // of badges: the caption, say
	over       []paint.Box // what markers and badges cover
	unnumbered bool        // it has no axes
	// Where a spell starts and the points end, if the picture has a shaman and a score.
	orb, score *paint.Point
}

// A column is a tower in its place on the stage.
type column struct {
	tower
	tile  sim.Tile
	foot  paint.Point
	rise  float64
	glass bool    // it would hide the action
	drop  float64 // of its number, which would cover a marked tower's
}

func (c *column) top() paint.Point { return c.foot.Plus(0, -c.rise) }

func (c *column) numberAt() paint.Point { return c.top().Plus(0, c.drop) }

func (c *column) marked() bool { return c.material.Mark != art.Unmarked }

// variant picks among a piece's looks, the same one for a tile in every window.
func (c *column) variant() int { return (c.tile.Row*2 + c.tile.Col) % art.Variants }

func newView(s *sight, box paint.Box) *view {
	v := &view{stage: fitStage(s.camera, box), sight: s, columns: make([]column, len(s.towers))}
	for i, t := range s.towers {
		row, col := i/v.side, i%v.side
		v.columns[i] = column{tower: t, tile: s.tile(row*s.stride, col*s.stride), foot: v.foot(row, col), rise: v.rise(t.height)}
	}
	if s.move != nil {
		v.moved = v.at(s.move.Move.Tile)
		v.pointed = v.moved
	} else if s.chosen != nil {
		v.pointed = v.at(*s.chosen)
	}
	if v.labelled() {
		v.glaze()
	}
	return v
}

func (v *view) labelled() bool { return v.sight.relief == 0 }

func (v *view) at(t sim.Tile) *column { return &v.columns[v.sight.index(t)] }

// glaze turns to glass each tower that hides a marked one's top, or a fresh gap.
// Only those straight in front can; one to the side overlaps just an edge.
func (v *view) glaze() {
	for i := range v.columns {
		hidden := &v.columns[i]
		if !hidden.marked() && hidden.remains != gap {
			continue
		}
		top := paint.Around(hidden.top(), v.tower/2, v.tower*0.24)
		for row, col := i/v.side+1, i%v.side+1; row < v.side && col < v.side; row, col = row+1, col+1 {
			if front := &v.columns[row*v.side+col]; v.covers(front, top) {
				front.glass = true
				if behind := v.numberBox(hidden).Grow(2); front.marked() && hidden.height > 0 && behind.Overlaps(v.numberBox(front)) {
					front.drop += math.Ceil(behind.Bottom - v.numberBox(front).Top)
				}
			}
		}
	}
}

// covers reports whether the tower's outline overlaps a box.
func (v *view) covers(c *column, b paint.Box) bool {
	aside := math.Max(0, math.Max(b.Left-c.foot.X, c.foot.X-b.Right))
	bulge := (v.tower/2 - aside) * art.Slope
	return c.height > 0 && bulge > 0 && c.top().Y-bulge < b.Bottom && b.Top < c.foot.Y+bulge
}

// The kinds of tower that may hide another.
func falling(c *column) bool { return c.material.Mark == art.Falling }
func lasting(c *column) bool { return !falling(c) }
func stone(c *column) bool   { return !c.marked() }

// hidden reports whether a solid tower of a kind, in front of column i, overlaps a box.
func (v *view) hidden(i int, b paint.Box, kind func(*column) bool) bool {
	for j := i + 1; j < len(v.columns); j++ {
		if c := &v.columns[j]; v.covers(c, b) && !c.glass && kind(c) {
			return true
		}
	}
	return false
}

func (v *view) anyGlass() bool {
	for i := range v.columns {
		if v.columns[i].glass {
			return true
		}
	}
	return false
}

// detail returns the part of the stage round the action in which a phone shows the numbers large enough.
func (v *view) detail() paint.Box {
	const phoneWidth, leastDigit = 370, 11.5
	if v.pointed == nil {
		return v.box
	}
	width := math.Min(v.box.Width(), math.Floor(v.numberStyle().capHeight()*phoneWidth/leastDigit))
	height, focus := math.Floor(width*v.box.Height()/v.box.Width()), v.pointed
	if m := v.sight.move; m != nil {
		focus = v.at(m.focus)
	}
	middle := paint.Pt(focus.foot.X*0.6+v.pointed.foot.X*0.4, (focus.top().Y+v.pointed.top().Y)/2+10)
	corner := paint.Pt(
		math.Max(v.box.Left, math.Min(v.box.Right-width, middle.X-width/2)),
		math.Max(v.box.Top, math.Min(v.box.Bottom-height, middle.Y-height/2)))
	box := paint.Rect(corner.Round(), width, height)
	if !box.Overlaps(captionBox) {
		return box
	}
	// Half a caption is clutter, so take all of it or none, if the action stays in view.
	action := paint.Around(v.pointed.top(), v.tower, 2*headRoom)
	for _, moved := range []paint.Box{box.At(paint.Pt(0, captionBox.Bottom-box.Top)), box.At(paint.Pt(-box.Left, -box.Top))} {
		if v.box.Holds(moved) && moved.Holds(action) {
			return moved
		}
	}
	return box
}
