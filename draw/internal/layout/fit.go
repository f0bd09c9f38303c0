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

func heightWidth(height int) float64 { return Bold(smallest, art.Ink).Width(strconv.Itoa(height)) }

// Width returns the width that so many towers a side need.
func (s Spacing) Width(side int) float64 { return float64(side)*s.tile + s.margins }

// Side returns the most towers along a side that a width has room for.
func (s Spacing) Side(width float64) int {
	return num.Clamp(int((width-s.margins)/s.tile), LeastSide, LargestLabelled)
}

// NewTightStage sets a view on a stage that fills a box as far as its axes allow.
func NewTightStage(view *View, box paint.Box) *Stage {
	wide := box
	wide.Left, wide.Right = box.Left-SideRoom+tickRoom, box.Right+SideRoom-tickRoom
	st := NewStage(view, wide)
	st.box = box // Labels must stay inside what is seen.
	return st
}

// NewPanelStage sets a view on a stage that fills a width. Only a close-up makes its box taller, so a game's pictures line up.
func NewPanelStage(view *View, width float64) *Stage {
	const tallest = 640 // With more, a wide figure would take half of a page.
	box := paint.Box{Right: width, Bottom: math.Min(tallest, math.Round(0.9*width)+headRoom)}
	st := NewTightStage(view, box)
	if view.CloseUp != nil && width > 3*lensRadius {
		st.box.Top = math.Min(0, st.lens().Top-4)
	}
	return st
}

// FrameStage returns the width, as a Spacing counts it, that a frame of a width leaves for its board.
func FrameStage(width float64) float64 {
	return StageBox.Width() - (frameWidth - width) - 2*(SideRoom-tickRoom)
}

// CloseSpacing is that of towers that are wide enough to bear their numbers on their tops.
var CloseSpacing = Spacing{96, 2 * tickRoom}

// Alone is Side, for a stage that stands alone. One as wide as a full frame's
// shows all that a frame does, and lets long numbers overhang.
func (s Spacing) Alone(width float64) int {
	if width >= FrameStage(frameWidth) {
		return LargestLabelled
	}
	return s.Side(width)
}
