package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// A Clearance says what may rise above the towers in any of a game's pictures.
// A crop depends on that and on no one move, so the pictures line up.
type Clearance struct {
	Marker bool // the game has moves
	Flag   bool // it ends with the board cleared
}

// reach returns the top and the bottom of what the game's pictures may cover.
func (c Clearance) reach(p projection) paint.Box {
	const markerRoom = 124 // for a marker and its badge, or three pins
	n, above := float64(p.side), p.tower*art.Slope/2+12
	if c.Marker {
		above = markerRoom
	}
	top := p.back.Y + p.step - p.tall - above
	if c.Flag {
		top = math.Min(top, p.back.Y+n*p.step+art.Flag{}.Bounds().Top-8)
	}
	return paint.Box{Top: math.Max(p.box.Top, math.Floor(top)), Bottom: p.back.Y + 2*n*p.step + frontRoom}
}

// A Room is what a panel may take, in pixels.
type Room struct {
	Width   float64
	Tallest float64 // of its stage
	Tile    float64 // the widest that one may be
	Margin  float64 // on each side of its board, for the axes' numbers
	Height  float64 // for a chart to fill, or 0 if it may choose
}

// HeightOr returns the height of a chart, given the one that it would choose.
func (r Room) HeightOr(own float64) float64 {
	if r.Height > 0 {
		return r.Height
	}
	return own
}

// AmpleRoom is the room of a panel at its default size.
func AmpleRoom(width float64) Room { return Room{width, math.Inf(1), widestTile, SideRoom, 0} }

// TightRoom is the room of a panel in print. With more height, a wide figure would take half of a page.
func TightRoom(width float64) Room {
	return Room{math.Floor(width), 640, width / LeastSide, tickRoom, 0}
}

// NewCroppedStage sets a view on a stage that fills a room's width.
// The crop has room for the views of other cameras too.
func NewCroppedStage(view *View, r Room, c Clearance, others ...Camera) *Stage {
	box := paint.Box{Left: r.Margin - SideRoom, Right: r.Width - r.Margin + SideRoom}
	for _, camera := range append([]Camera{view.Camera}, others...) {
		n := float64(camera.Places())
		depth := math.Min((r.Width-2*r.Margin)/n, r.Tile) * (n*art.Slope + camera.rise())
		box.Bottom = math.Max(box.Bottom, math.Min(r.Tallest, math.Ceil(depth)+headRoom+frontRoom))
	}
	st := NewStage(view, box)
	st.box = c.reach(st.projection)
	for _, camera := range others {
		st.box = st.box.Union(c.reach(project(camera, box)))
	}
	st.box.Left, st.box.Right = 0, r.Width
	if view.CloseUp != nil && len(others) == 0 && r.Width > 3*lensRadius {
		st.box.Top = math.Min(st.box.Top, st.lens().Top-4)
	}
	return st
}

// StageWidth returns the default width of a panel with so wide a ground, or as much wider as its numbers need.
func StageWidth(c Camera, ground float64) float64 {
	const landscapeGround = 520
	n := float64(c.Places())
	if c.Relief > 0 {
		return n*2*math.Ceil(landscapeGround/n/2) + 2*SideRoom
	}
	tile := 2 * math.Ceil(math.Max(ground/n, leastTile(c.Peak))/2)
	return math.Max(n*math.Min(widestTile, tile)+2*SideRoom, StageSpacing(c.Peak).Width(c.Side))
}

// PanelSide returns the most towers along a side of each of so many panels across a frame's width.
func PanelSide(across, peak int) int {
	return int(float64(frameWidth/across-2*SideRoom) / leastTile(peak))
}

// leastTile returns the narrowest tile whose tower has masonry, and room for its number.
func leastTile(peak int) float64 {
	return math.Max(68, (heightWidth(peak-peak/50)+20)/towerShare)
}
