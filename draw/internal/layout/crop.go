package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// narrowestPanel has room for a caption.
const narrowestPanel = 330

// A Clearance says what may rise above the towers in any of a game's pictures.
// A crop depends on that and on no one move, so the pictures line up.
type Clearance struct {
	Marker bool // the game has moves
	Flag   bool // it ends with the board cleared
}

// reach returns the part of a projection's box that the game's pictures may cover.
func (c Clearance) reach(p projection) paint.Box {
	const markerRoom = 124 // for a marker and its badge, or three pins
	n, above := float64(p.side), p.tower*art.Slope/2+12
	if c.Marker {
		above = markerRoom
	}
	half := math.Max(n*p.tile/2+SideRoom, narrowestPanel/2)
	top := p.back.Y + p.step - p.tall - above
	if c.Flag {
		top = math.Min(top, p.back.Y+n*p.step+art.Flag{}.Bounds().Top-8)
	}
	return paint.Box{Left: p.back.X - half, Top: math.Max(p.box.Top, math.Floor(top)), Right: p.back.X + half, Bottom: p.back.Y + 2*n*p.step + frontRoom}
}

// PlaceBare lays out a frame's stage alone. It returns a crop that has room for the views of other cameras too.
func (cv Canvas) PlaceBare(view *View, c Clearance, others ...Camera) paint.Box {
	st := NewStage(view, SceneryBox)
	st.box = c.reach(st.projection)
	for _, camera := range others {
		st.box = st.box.Union(c.reach(project(camera, SceneryBox)))
	}
	cv.PlaceStage(st)
	cv.placeGlassKey(st, paint.Pt(st.box.Right-SideRoom, st.box.Bottom-12), Right)
	return st.box.Grow(8)
}

// NewPanelStage sets a view on a cropped stage with so wide a ground, or as much wider as its numbers need.
func NewPanelStage(view *View, ground float64, c Clearance) *Stage {
	const landscapeGround = 520
	n := float64(view.Places())
	tile := math.Max(ground/n, leastTile(view.Peak))
	if view.Relief > 0 {
		tile = landscapeGround / n
	}
	tile = 2 * math.Ceil(tile/2)
	height := math.Ceil(tile*(n*art.Slope+view.rise())) + headRoom + frontRoom
	st := NewStage(view, paint.Box{Right: n*tile + 2*SideRoom, Bottom: height})
	st.box = c.reach(st.projection)
	return st
}

// PanelSide returns the most towers along a side of each of so many panels across a frame's width.
func PanelSide(across, peak int) int {
	return int(float64(frameWidth/across-2*SideRoom) / leastTile(peak))
}

// leastTile returns the narrowest tile whose tower has masonry, and room for its number.
func leastTile(peak int) float64 {
	return math.Max(68, (heightWidth(peak-peak/50)+20)/towerShare)
}
