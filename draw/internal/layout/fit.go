package layout

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim/num"
)

// LeastSide is the fewest towers along a side that show a move with its neighbours.
const LeastSide = 3

// tickRoom is the least room beside the ground that holds the axes' numbers.
const tickRoom = 24

// A Spacing is the least room in which a view's heights can be read.
type Spacing struct{ tile, margins float64 }

// StageSpacing is that of towers.
func StageSpacing(peak int) Spacing {
	const narrowestTile, numberShare = 56, 0.4 // of a tile's width
	usual := peak - peak/10                    // a few longer numbers can overhang
	return Spacing{math.Max(narrowestTile, 2*math.Ceil(heightWidth(usual)/numberShare/2)), 2 * tickRoom}
}

// TopSpacing is that of a view from above.
func TopSpacing(peak int) Spacing {
	const narrowestCell = 32 // under a column's number
	return Spacing{math.Max(narrowestCell, 2*math.Ceil(heightWidth(peak)/2+4)), 48}
}

func heightWidth(height int) float64 { return Bold(smallest, art.Ink).Face.Width(strconv.Itoa(height)) }

// Width returns the width that so many towers a side need.
func (s Spacing) Width(side int) float64 { return float64(side)*s.tile + s.margins }

// Side returns the most towers along a side that a width has room for.
func (s Spacing) Side(width float64) int {
	return num.Clamp(int((width-s.margins)/s.tile), LeastSide, LargestLabelled)
}

// Tight returns the box in which a stage fills another as far as its axes allow.
func Tight(b paint.Box) paint.Box {
	b.Left, b.Right = b.Left-SideRoom+tickRoom, b.Right+SideRoom-tickRoom
	return b
}

// FrameStage returns the width, as a Spacing counts it, that a frame of a width leaves for its board.
func FrameStage(width float64) float64 {
	return StageBox.Width() - (frameWidth - width) - 2*(SideRoom-tickRoom)
}

// NewFittedStage sets a view on a cropped stage of a width. The crop has room for the views of other cameras too.
func NewFittedStage(view *View, width float64, c Clearance, others ...Camera) *Stage {
	const tallest = 640 // or a wide figure would take half of a page
	box, cameras := Tight(paint.Box{Right: width}), append([]Camera{view.Camera}, others...)
	for _, camera := range cameras {
		n := float64(camera.Places())
		depth := math.Min((width-2*tickRoom)/n, width/LeastSide) * (n*art.Slope + camera.rise())
		box.Bottom = math.Max(box.Bottom, math.Min(tallest, math.Ceil(depth)+headRoom+frontRoom))
	}
	st := NewStage(view, box)
	st.box = c.reach(st.projection)
	for _, camera := range others {
		st.box = st.box.Union(c.reach(project(camera, box)))
	}
	st.box.Left, st.box.Right = 0, width
	return st
}
