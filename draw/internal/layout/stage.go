package layout

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// A Stage is a view set in a box: where each of its towers stands, and what it hides.
type Stage struct {
	projection
	view       *View
	columns    []column
	moved      *column     // nil unless a move is being made
	pointed    *column     // the moved or the chosen one, if any
	over       []paint.Box // what markers and badges cover
	Unnumbered bool        // it has no axes
	// Where a spell starts and the points end, if the picture has a shaman and a score.
	orb, score *paint.Point
}

// A column is a tower in its place on the stage.
type column struct {
	Tower
	tile  sim.Tile
	foot  paint.Point
	rise  float64
	glass bool    // it would hide the action
	drop  float64 // of its number, which would cover a marked tower's
}

func (c *column) top() paint.Point { return c.foot.Plus(0, -c.rise) }

func (c *column) numberAt() paint.Point { return c.top().Plus(0, c.drop) }

func (c *column) marked() bool { return c.Material.Mark != art.Unmarked }

// variant picks among a piece's looks, the same one for a tile in every window.
func (c *column) variant() int { return (c.tile.Row*2 + c.tile.Col) % art.Variants }

// NewStage sets a view in a box, as large as it fits.
func NewStage(s *View, box paint.Box) *Stage {
	st := &Stage{projection: project(s.Camera, box), view: s, columns: make([]column, len(s.Towers))}
	for i, t := range s.Towers {
		row, col := i/st.side, i%st.side
		st.columns[i] = column{Tower: t, tile: s.Tile(row*s.Stride, col*s.Stride), foot: st.foot(row, col), rise: st.rise(t.Height)}
	}
	if s.Move != nil {
		st.moved = st.at(s.Move.Move.Tile)
		st.pointed = st.moved
	} else if s.Chosen != nil {
		st.pointed = st.at(*s.Chosen)
	}
	if st.labelled() {
		st.glaze()
	}
	return st
}

// Box returns the box that all on the stage stays in.
func (st *Stage) Box() paint.Box { return st.box }

func (st *Stage) labelled() bool { return st.view.Relief == 0 }

func (st *Stage) at(t sim.Tile) *column { return &st.columns[st.view.Index(t)] }

// glaze turns to glass each tower that hides a marked one's top, or a fresh gap.
// Only those straight in front can; one to the side overlaps just an edge.
func (st *Stage) glaze() {
	for i := range st.columns {
		hidden := &st.columns[i]
		if !hidden.marked() && hidden.Remains != Gap {
			continue
		}
		top := paint.Around(hidden.top(), st.tower/2, st.tower*0.24)
		for row, col := i/st.side+1, i%st.side+1; row < st.side && col < st.side; row, col = row+1, col+1 {
			if front := &st.columns[row*st.side+col]; st.covers(front, top) {
				front.glass = true
				if behind := st.numberBox(hidden).Grow(2); front.marked() && hidden.Height > 0 && behind.Overlaps(st.numberBox(front)) {
					front.drop += math.Ceil(behind.Bottom - st.numberBox(front).Top)
				}
			}
		}
	}
}

// covers reports whether the tower's outline overlaps a box.
func (st *Stage) covers(c *column, b paint.Box) bool {
	aside := math.Max(0, math.Max(b.Left-c.foot.X, c.foot.X-b.Right))
	bulge := (st.tower/2 - aside) * art.Slope
	return c.Height > 0 && bulge > 0 && c.top().Y-bulge < b.Bottom && b.Top < c.foot.Y+bulge
}

// The kinds of tower that may hide another.
func falling(c *column) bool { return c.Material.Mark == art.Falling }

func lasting(c *column) bool { return !falling(c) }

func stone(c *column) bool { return !c.marked() }

// hidden reports whether a solid tower of a kind, in front of column i, overlaps a box.
func (st *Stage) hidden(i int, b paint.Box, kind func(*column) bool) bool {
	for j := i + 1; j < len(st.columns); j++ {
		if c := &st.columns[j]; st.covers(c, b) && !c.glass && kind(c) {
			return true
		}
	}
	return false
}

func (st *Stage) anyGlass() bool {
	for i := range st.columns {
		if st.columns[i].glass {
			return true
		}
	}
	return false
}

// change returns the step from a tower's top to where it was before the move.
func (st *Stage) change(c *column) paint.Point {
	if c != st.moved {
		return paint.Point{}
	}
	return paint.Pt(0, c.rise-st.rise(st.view.Move.Before))
}

// cool returns what a falling tower was made of before it came level.
func (st *Stage) cool(c *column) art.Material {
	if c == st.moved {
		return art.Material{Mark: art.Moved}
	}
	return art.Material{Mark: art.Partner}
}

// numberStyle returns the style of the heights. It is one size for all, which the longest must fit.
func (st *Stage) numberStyle() Style {
	s := Bold(math.Max(smallest, math.Min(44, math.Round(st.tower*0.265))), art.Ink).inscription()
	return s.Within(strconv.Itoa(st.peak-st.peak/50), st.tower*0.62) // a lone 1000 among 999s need not shrink them all
}

// leastText returns the size of the smallest words on the stage. It grows with the towers, so that a phone can show more of them.
func (st *Stage) leastText() float64 {
	if !st.labelled() {
		return smallest
	}
	return math.Min(badgeStyle.Face.Size, st.numberStyle().Within(strconv.Itoa(st.peak), st.tower*0.66).Face.Size)
}

// numberBox returns the box of the ink of a tower's height.
func (st *Stage) numberBox(c *column) paint.Box {
	return st.numberStyle().box(strconv.Itoa(c.Height), c.numberAt())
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
