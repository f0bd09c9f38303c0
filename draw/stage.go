package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

const (
	largestLabelled = 12  // the most towers along a side that have room for numbers
	widestTile      = 330 // or a lone tower would fill the frame
	thinnestCube    = 7   // thinner ones could not be counted

	towerShare = 0.6  // of a tile's width
	peakRise   = 1.15 // in tile widths
	sideRoom   = 45   // beside the ground, for the axes' numbers
	frontRoom  = 42   // below it
	headRoom   = 64   // above the back tower, for a marker
)

// A stage is the isometric projection of side × side places. Columns run down to
// the right and rows down to the left.
type stage struct {
	box        paint.Box // that it must stay in
	side       int
	back       paint.Point // the ground's back corner
	tile, step float64     // a tile's width, and half its depth
	tower      float64     // a tower's width
	tall       float64     // the rise of a tower of peak cubes
	cube       float64     // the rise of one cube, or 0 if they are too thin to show
	peak       int
}

// fitStage returns the largest stage for a camera in a box. It depends on no
// height but the peak, so all of a game's pictures have one scale.
func fitStage(c camera, box paint.Box) stage {
	s := stage{box: box, side: c.places(), peak: c.peak}
	n, depth := float64(s.side), box.Height()-frontRoom-headRoom
	rise := peakRise
	if c.relief > 0 {
		rise = c.relief * n
	}
	// A tile's width is even, so that every tower stands on a whole pixel.
	fits := math.Min((box.Width()-2*sideRoom)/n, depth/((n-0.2)*art.Slope+rise))
	s.tile = 2 * math.Floor(math.Min(widestTile, fits)/2)
	s.step = math.Round(s.tile * art.Slope / 2)
	s.tower, s.tall = 2*math.Round(s.tile*towerShare/2), math.Round(s.tile*rise)
	switch cube := math.Floor(math.Min(s.tower*0.58, s.tall/float64(c.peak))); {
	case c.side > largestTown:
		s.tower = s.tile // gaps this narrow would be stripes
	case c.relief > 0:
		s.tower = 2 * math.Round(s.tile*0.36)
	case cube >= thinnestCube:
		s.cube, s.tall = cube, cube*float64(c.peak)
	}
	spare := depth - 2*n*s.step - s.tall
	s.back = paint.Pt(box.Centre().X, box.Bottom-frontRoom-2*n*s.step-math.Max(0, spare-80)/2).Round()
	return s
}

// foot returns the middle of a place. It may lie off the stage.
func (s stage) foot(row, col int) paint.Point {
	return s.back.Plus(float64(col-row)*s.tile/2, float64(col+row+1)*s.step)
}

// rise returns how tall a tower is drawn. Even one cube among thousands has some thickness.
func (s stage) rise(height int) float64 {
	least := math.Ceil(s.tile / 32)
	switch {
	case height == 0:
		return 0
	case s.cube > 0:
		return s.cube * float64(height)
	}
	return math.Round(least + (s.tall-least)*float64(height)/float64(s.peak))
}
