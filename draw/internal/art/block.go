package art

import (
	"image/color"

	"trolls/draw/internal/paint"
)

var (
	pt     = paint.Pt
	origin paint.Point
)

// Slope is the depth of a level square against its width. A small fraction makes
// sloping edges repeat every few rows of pixels, which deflate finds.
const Slope = 4.0 / 7

// diamond returns a level square of a width, seen isometrically, round c: its
// back, right, front and left corners.
func diamond(c paint.Point, width float64) []paint.Point {
	return []paint.Point{c.Plus(0, -width*Slope/2), c.Plus(width/2, 0), c.Plus(0, width*Slope/2), c.Plus(-width/2, 0)}
}

func diamondBounds(width float64) paint.Box { return paint.Around(origin, width, width*Slope) }

// A face is an upright side of a block that stands on the origin.
type face struct {
	side float64 // -1 is the left one, and 1 the right
	half float64 // of the block's width
}

func faces(width float64) [2]face { return [2]face{{-1, width / 2}, {1, width / 2}} }

// at returns the point that lies so many pixels out from the front corner, and up from the ground.
func (f face) at(out, up float64) paint.Point { return pt(f.side*out, (f.half-out)*Slope-up) }

func (f face) patch(p *paint.Pen, from, to, low, high float64) *paint.Pen {
	return p.Shape(f.at(from, low), f.at(to, low), f.at(to, high), f.at(from, high))
}

// walls paints both sides of a block that stands on the origin.
func walls(p *paint.Pen, width, height float64, left, right color.Color) {
	// The whole outline goes first: two faces filled side by side leave a seam.
	p.Shape(rim(width, height)...).Paint(right)
	faces(width)[0].patch(p, 0, width/2, 0, height).Paint(left)
}

// rim returns the outline of a block's walls, from the top left down and round to the top right.
func rim(width, height float64) []paint.Point {
	foot := diamond(origin, width)
	return []paint.Point{foot[3].Plus(0, -height), foot[3], foot[2], foot[1], foot[1].Plus(0, -height)}
}

// block paints a plain block that stands on base.
func block(p *paint.Pen, base paint.Point, width, height float64, c color.RGBA) {
	walls(p.At(base), width, height, shade(c, leftLit), shade(c, rightLit))
	p.Shape(diamond(base.Plus(0, -height), width)...).Paint(c)
}

// silhouette adds the outline of a block that stands on base.
func silhouette(p *paint.Pen, base paint.Point, width, height float64) *paint.Pen {
	top, foot := diamond(base.Plus(0, -height), width), diamond(base, width)
	return p.Shape(top[3], top[0], top[1], foot[1], foot[2], foot[3])
}

// pebble paints a small outlined block round the origin.
func pebble(p *paint.Pen, size float64, c, edge color.RGBA) {
	base := pt(0, size/4)
	silhouette(p, base, size, size/2).Trace(edge, 1.6)
	block(p, base, size, size/2, c)
}

// Scatter returns a fixed, random-looking number from 0 to 1 for each seed.
func Scatter(seed int) float64 {
	x := uint32(seed+1000) * 2654435761
	x = (x ^ x>>15) * 2246822519
	return float64((x^x>>13)&0xffff) / 0x10000
}
