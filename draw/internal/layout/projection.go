package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// The proportions of a stage.
const (
	widestTile   = 330 // or a lone tower would fill the frame
	thinnestCube = 7   // thinner ones could not be counted

	towerShare = 0.6  // of a tile's width
	peakRise   = 1.15 // in tile widths
	SideRoom   = 45   // beside the ground, for the axes' numbers
	frontRoom  = 42   // below it
	headRoom   = 64   // above the back tower, for a marker
)

// A projection is the isometric drawing of side × side places. Columns run down to
// the right and rows down to the left.
type projection struct {
	box        paint.Box // that it must stay in
	side       int
	back       paint.Point // the ground's back corner
	tile, step float64     // a tile's width, and half its depth
	tower      float64     // a tower's width
	tall       float64     // the rise of a tower of peak cubes
	cube       float64     // the rise of one cube, or 0 if they are too thin to show
	peak       int
}

// project returns the largest projection for a camera in a box. It depends on no
// height but the peak, so all of a game's pictures have one scale.
func project(c Camera, box paint.Box) projection {
	p := projection{box: box, side: c.Places(), peak: c.Peak}
	n, depth := float64(p.side), box.Height()-frontRoom-headRoom
	rise := c.rise()
	// A tile's width is even, so that every tower stands on a whole pixel.
	fits := math.Min((box.Width()-2*SideRoom)/n, depth/((n-0.2)*art.Slope+rise))
	p.tile = 2 * math.Floor(math.Min(widestTile, fits)/2)
	p.step = math.Round(p.tile * art.Slope / 2)
	if c.Side > LargestTown { // So many tiles would lose much width, and change their slope, if they were whole pixels.
		p.tile, p.step = fits, fits*art.Slope/2
	}
	p.tower, p.tall = 2*math.Round(p.tile*towerShare/2), math.Round(p.tile*rise)
	switch cube := math.Floor(math.Min(p.tower/2, p.tall/float64(c.Peak))); {
	case c.Side > LargestTown:
		p.tower = p.tile // gaps this narrow would be stripes
	case c.Relief > 0:
		p.tower = 2 * math.Round(p.tile*0.36)
	case cube >= thinnestCube:
		p.cube, p.tall = cube, cube*float64(c.Peak)
	}
	spare := depth - 2*n*p.step - p.tall
	p.back = paint.Pt(box.Centre().X, box.Bottom-frontRoom-2*n*p.step-math.Max(0, spare-80)/2).Round()
	return p
}

// rise returns the peak's rise, in tile widths.
func (c Camera) rise() float64 {
	if c.Relief > 0 {
		return c.Relief * float64(c.Places())
	}
	return peakRise
}

// foot returns the middle of a place. It may lie off the stage.
func (p projection) foot(row, col int) paint.Point {
	return p.back.Plus(float64(col-row)*p.tile/2, float64(col+row+1)*p.step)
}

// rise returns how tall a tower is drawn.
func (p projection) rise(height int) float64 {
	if height == 0 {
		return 0
	}
	return math.Round(p.leastRise() + (p.tall-p.leastRise())*float64(height)/float64(p.peak))
}

// leastRise gives even one cube among thousands some thickness.
func (p projection) leastRise() float64 {
	if p.cube > 0 {
		return 0
	}
	return math.Ceil(p.tile / 32)
}
