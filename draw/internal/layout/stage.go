package layout

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// A Stage is a view set in a box: where each of its towers stands, and what it hides.
type Stage struct {
	projection
	view       *View
	columns    []*column
	marked     []*column
	moved      *column     // nil unless a move is being made
	pointed    *column     // the moved or the chosen one, if any
	over       []paint.Box // what markers and badges cover
	numbers    Style       // of the heights
	Unnumbered bool        // it has no axes
	// Where a spell starts and the points end, if the picture has a shaman and a score.
	orb, score *paint.Point
}

// A column is a tower in its place on the stage.
type column struct {
	Tower
	row, col int // on the stage
	tile     sim.Tile
	foot     paint.Point
	rise     float64
	cut      bool      // it would hide the action, so it rises less than its height
	number   paint.Box // the ink of its height
	readable bool      // no tower that will still stand hides that
}

func (c *column) top() paint.Point { return c.foot.Plus(0, -c.rise) }

func (c *column) numberAt() paint.Point { return c.number.Centre().Round() }

func (c *column) marked() bool { return c.Material.Mark != art.Unmarked }

// variant picks among a piece's looks, the same one for a tile in every window.
func (c *column) variant() int { return (c.tile.Row*2 + c.tile.Col) % art.Variants }

// NewStage sets a view in a box, as large as it fits.
func NewStage(s *View, box paint.Box) *Stage {
	st := &Stage{projection: project(s.Camera, box), view: s, columns: make([]*column, len(s.Towers))}
	for i, t := range s.Towers {
		row, col := i/st.side, i%st.side
		st.columns[i] = &column{Tower: t, row: row, col: col, tile: s.Tile(i), foot: st.foot(row, col), rise: st.rise(t.Height)}
	}
	st.marked = list.Filter(st.columns, (*column).marked)
	if s.Move != nil {
		st.moved = st.at(s.Move.Move.Tile)
		st.pointed = st.moved
	} else if s.Chosen != nil {
		st.pointed = st.at(*s.Chosen)
	}
	if st.labelled() {
		st.numbers = st.numberStyle()
		st.cutAway()
		st.setNumbers()
	}
	return st
}

// Box returns the box that all on the stage stays in.
func (st *Stage) Box() paint.Box { return st.box }

func (st *Stage) labelled() bool { return st.view.Relief == 0 }

func (st *Stage) at(t sim.Tile) *column { return st.columns[st.view.Index(t)] }

// ahead returns the column so many rows and columns in front of c, or nil if that is off the stage.
func (st *Stage) ahead(c *column, rows, cols int) *column {
	row, col := c.row+rows, c.col+cols
	if uint(row) >= uint(st.side) || uint(col) >= uint(st.side) {
		return nil
	}
	return st.columns[row*st.side+col]
}

// setNumbers puts each number on its tower's top. A marked tower's goes down the wall, if it would cover that of another behind it.
func (st *Stage) setNumbers() {
	for _, c := range st.columns {
		c.number = st.numbers.box(strconv.Itoa(c.Height), c.top())
		needed := c.number
		if c.cut { // Its number is all that tells its height, so a long one overhangs the towers beside it.
			needed.Left, needed.Right = c.foot.X, c.foot.X
		}
		c.readable = c.Height > 0 && !st.hidden(c, needed, lasting)
		for n := farthestInTheWay; n > 0 && c.marked(); n-- {
			back := st.ahead(c, -n, -n)
			if back != nil && back.marked() && back.Height > 0 && back.number.Grow(2).Overlaps(c.number) {
				c.number = c.number.At(paint.Pt(0, math.Ceil(back.number.Bottom+2-c.number.Top)))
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

func standing(*column) bool { return true }

// hidden reports whether a tower of a kind, in front of a column, overlaps a box on that column.
func (st *Stage) hidden(behind *column, b paint.Box, kind func(*column) bool) bool {
	for n := 1; n <= farthestInTheWay; n++ {
		for _, c := range [...]*column{st.ahead(behind, n, n), st.ahead(behind, n, n-1), st.ahead(behind, n-1, n)} {
			if c != nil && kind(c) && st.covers(c, b) {
				return true
			}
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
	s := Bold(num.Clamp(math.Round(st.tower*0.265), smallest, 44), art.Ink).inscription()
	return s.Within(strconv.Itoa(st.peak-st.peak/50), st.tower*0.62) // a lone 1000 among 999s need not shrink them all
}

// leastText returns the size of the smallest words on the stage. It grows with the towers, so that a phone can show more of them.
func (st *Stage) leastText() float64 {
	if !st.labelled() {
		return smallest
	}
	return math.Min(badgeStyle.Size, st.numbers.Within(strconv.Itoa(st.peak), st.tower*0.66).Size)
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
