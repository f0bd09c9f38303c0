package paint

import (
	"image"
	"math"
)

// A Point is a place in the scene, in pixels at scale 1.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Plus returns p moved right by dx and down by dy.
func (p Point) Plus(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// To returns the step from p to q.
func (p Point) To(q Point) Point { return Point{q.X - p.X, q.Y - p.Y} }

// Round returns the nearest whole pixel, where a sprite's upright edges are sharp.
func (p Point) Round() Point { return Point{math.Round(p.X), math.Round(p.Y)} }

// A Box is an upright rectangle.
type Box struct{ Left, Top, Right, Bottom float64 }

// Rect returns the box of a size with its top left corner at p.
func Rect(p Point, width, height float64) Box { return Box{p.X, p.Y, p.X + width, p.Y + height} }

// Around returns the box of a size with its centre at p.
func Around(p Point, width, height float64) Box {
	return Rect(p.Plus(-width/2, -height/2), width, height)
}

// Width returns the size of b from left to right.
func (b Box) Width() float64 { return b.Right - b.Left }

// Height returns the size of b from top to bottom.
func (b Box) Height() float64 { return b.Bottom - b.Top }

// Centre returns the middle of b.
func (b Box) Centre() Point { return Point{(b.Left + b.Right) / 2, (b.Top + b.Bottom) / 2} }

// At returns b with its origin moved to p.
func (b Box) At(p Point) Box { return Box{b.Left + p.X, b.Top + p.Y, b.Right + p.X, b.Bottom + p.Y} }

// Grow returns b with a margin on every side.
func (b Box) Grow(by float64) Box { return Box{b.Left - by, b.Top - by, b.Right + by, b.Bottom + by} }

// Overlaps reports whether the boxes share any area.
func (b Box) Overlaps(o Box) bool {
	return b.Left < o.Right && o.Left < b.Right && b.Top < o.Bottom && o.Top < b.Bottom
}

// Holds reports whether o lies wholly in b.
func (b Box) Holds(o Box) bool {
	return b.Left <= o.Left && o.Right <= b.Right && b.Top <= o.Top && o.Bottom <= b.Bottom
}

// Union returns the least box that holds both.
func (b Box) Union(o Box) Box {
	return Box{math.Min(b.Left, o.Left), math.Min(b.Top, o.Top), math.Max(b.Right, o.Right), math.Max(b.Bottom, o.Bottom)}
}

func (b Box) pixels(scale float64) image.Rectangle {
	return image.Rect(round(b.Left*scale), round(b.Top*scale), round(b.Right*scale), round(b.Bottom*scale))
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }
