package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// A view is what stands on the stage in one picture.
type view struct {
	stage
	window window
	stride int         // tiles to a tower's side: more than 1 in a landscape of blocks
	towers []tower     // one for each place, row by row, which is also back to front
	moved  *tower      // nil in a view of the whole board
	over   []paint.Box // what the marker and the badge cover
	means  [2]int      // in a landscape of blocks, the least and the greatest mean height
}

// A tower is one place on the stage, perhaps empty.
type tower struct {
	row, col int
	foot     paint.Point
	height   int // in cubes
	rise     float64
	material art.Material
	cut      bool
	fell     bool    // a collapse has happened here
	pin      float64 // the height of a mark for a fallen tower whose tile is out of sight
}

func (t *tower) top() paint.Point { return t.foot.Plus(0, -t.rise) }

func newView(s stage, w window, stride int) *view {
	v := &view{stage: s, window: w, stride: stride, towers: make([]tower, s.side*s.side)}
	for i := range v.towers {
		row, col := i/s.side, i%s.side
		v.towers[i] = tower{row: row, col: col, foot: s.foot(row, col)}
	}
	return v
}

// at returns the tower that shows a tile, which must be in the window.
func (v *view) at(t sim.Tile) *tower {
	return &v.towers[(t.Row-v.window.corner.Row)/v.stride*v.side+(t.Col-v.window.corner.Col)/v.stride]
}

// A sighting is a tile as the picture of a move shows it.
type sighting struct {
	height   int
	material art.Material
	fell     bool
}

// sight catches the instant after move k, before anything falls.
func (r *Renderer) sight(k int, t sim.Tile) sighting {
	s := r.replay.Step(k)
	seen := r.sightAfter(k, t)
	switch falls := s.FallsAt > 0 && r.replay.Falls(s.FallsAt, t); {
	case falls && s.FallsAt == k:
		return sighting{height: s.After, material: art.Falling}
	case t == s.Move.Tile:
		seen.material = art.Moved
	case falls:
		seen.material = art.Partner
	}
	return seen
}

func (r *Renderer) sightAfter(k int, t sim.Tile) sighting {
	height := r.replay.Height(k, t)
	return sighting{height, stone(height, r.history.low, r.history.high), height == 0 && r.history.fell(k, t)}
}

// tileView fills a view that has a tower for every tile of the window.
func tileView(s stage, w window, see func(sim.Tile) sighting) *view {
	v := newView(s, w, 1)
	for i := range v.towers {
		t := &v.towers[i]
		seen := see(w.tile(t.row, t.col))
		t.height, t.material, t.fell, t.rise = seen.height, seen.material, seen.fell, s.rise(seen.height)
	}
	return v
}

// moveView shows move k being made.
func (r *Renderer) moveView(k int) *view {
	v := tileView(r.camera.stage, r.camera.windows[k], func(t sim.Tile) sighting { return r.sight(k, t) })
	v.moved = v.at(r.replay.Step(k).Move.Tile)
	v.cutAway()
	return v
}

// cutAway cuts down the towers that would hide a highlighted one. It goes from
// back to front, so a highlighted tower that is cut has its own view cleared after that.
func (v *view) cutAway() {
	for i := range v.towers {
		star := &v.towers[i]
		if !star.material.Highlighted() {
			continue
		}
		for j := i + 1; j < len(v.towers); j++ {
			if front := &v.towers[j]; front.rise > v.stump() && v.hides(front, star) {
				front.rise, front.cut = v.stump(), true
			}
		}
	}
}

// hides reports whether front takes too much from star. Only a tower straight
// in front can cover it; one to the side overlaps its edge, and matters when it overtops it.
func (v *view) hides(front, star *tower) bool {
	peak := front.top().Y - v.tower/4
	switch aside := math.Abs(front.foot.X - star.foot.X); {
	case aside >= v.tower:
		return false
	case aside > 0:
		return !front.material.Highlighted() && front.top().Y < star.top().Y+v.tower/8
	case front.material.Highlighted():
		return peak < star.top().Y+v.tower/4
	}
	covered := 0.2 // the part of its height that the star may lose
	if v.side < 7 {
		covered = 0.45 // on a small board, every cut tower is a large part of the picture
	}
	return peak < star.foot.Y+v.tower/4-star.rise*covered
}

// covers reports whether the tower's outline overlaps a box.
func (v *view) covers(t *tower, b paint.Box) bool {
	aside := math.Max(0, math.Max(b.Left-t.foot.X, t.foot.X-b.Right))
	bulge := (v.tower/2 - aside) / 2
	return t.height > 0 && bulge > 0 && t.top().Y-bulge < b.Bottom && b.Top < t.foot.Y+bulge
}

func (v *view) anyCut() bool {
	for i := range v.towers {
		if v.towers[i].cut {
			return true
		}
	}
	return false
}
