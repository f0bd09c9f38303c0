package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// reach returns the part of a stage's box that any of the game's pictures on it
// may cover. It depends on no one move, so the pictures line up.
func (r *Renderer) reach(s stage) paint.Box {
	const markerRoom = 124 // for a marker and its badge, or three pins
	n, above := float64(s.side), s.tower*art.Slope/2+12
	if r.replay.Len() > 0 {
		above = markerRoom
	}
	half := math.Max(n*s.tile/2+sideRoom, narrowestPanel/2)
	top := s.back.Y + s.step - s.tall - above
	if _, cleared := r.replay.Cleared(); cleared {
		top = math.Min(top, s.back.Y+n*s.step+art.Flag{}.Bounds().Top-8)
	}
	return paint.Box{Left: s.back.X - half, Top: math.Max(s.box.Top, math.Floor(top)), Right: s.back.X + half, Bottom: s.back.Y + 2*n*s.step + frontRoom}
}

// bareBox returns the crop of a bare picture. It has room for the usual view
// and the whole board alike, since the start is shown whole among the moves.
func (r *Renderer) bareBox(c camera) paint.Box {
	box := r.reach(fitStage(c, stageBox))
	if r.replay.Len() > 0 {
		box = box.Union(r.reach(fitStage(r.wholeCamera(), stageBox))).Union(r.reach(fitStage(r.camera(r.windows[1]), stageBox)))
	}
	return box.Grow(8)
}

// placeBare lays out the stage alone, within a crop.
func (l layout) placeBare(s *sight, crop paint.Box) {
	v := newView(s, stageBox)
	v.box = crop.Grow(-8)
	l.placeStage(v)
	l.placeGlassKey(v, paint.Pt(v.box.Right-sideRoom, v.box.Bottom-12), right)
}
