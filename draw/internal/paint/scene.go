// Package paint turns a laid-out scene into pixels.
//
// A scene is a list of pieces and their places. Each piece draws itself with gg
// at any scale, once; after that it is copied. There are two canvases:
//
//	Piece ──gg──▶ RGBA sprite ─────────────────────▶ RGBA, at any scale
//	                   └──quantised──▶ indexed sprite ──▶ 256 colours, fast
package paint

import (
	"image"
	"image/color"
	"math"
)

// A Point is a place in the scene, in pixels at scale 1.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Plus returns p moved right by dx and down by dy.
func (p Point) Plus(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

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

// A Piece is a drawing round its own origin. It is its sprite's cache key, so
// it must be comparable, and equal pieces must look the same.
type Piece interface {
	Bounds() Box
	Draw(*Pen)
}

// A Scene lists what to paint, from back to front.
type Scene struct {
	items []item
}

type item struct {
	piece  Piece // nil for a filled box
	at     Point
	box    Box // what is filled; for a piece only Top counts, and crops it
	colour color.RGBA
}

// Clear empties the scene and keeps its memory.
func (s *Scene) Clear() { s.items = s.items[:0] }

// Place adds a piece with its origin at a point.
func (s *Scene) Place(p Piece, at Point) { s.PlaceBelow(p, at, -1e6) }

// PlaceBelow adds only the part of a piece below the line y = top. That way one
// tall sprite serves towers of every height.
func (s *Scene) PlaceBelow(p Piece, at Point, top float64) {
	s.items = append(s.items, item{piece: p, at: at, box: Box{Top: top}})
}

// Fill adds a box of an opaque colour.
func (s *Scene) Fill(b Box, c color.RGBA) { s.items = append(s.items, item{box: b, colour: c}) }

// Bounds returns the box round everything in the scene, which must not be empty.
func (s *Scene) Bounds() Box {
	all := s.items[0].bounds()
	for _, it := range s.items {
		all = all.Union(it.bounds())
	}
	return all
}

func (it item) bounds() Box {
	if it.piece == nil {
		return it.box
	}
	b := it.piece.Bounds().At(it.at)
	b.Top = math.Max(b.Top, it.box.Top)
	return b
}

// phases is the number of sprites a piece has across one pixel. Letters need
// more than one to be evenly spaced.
const phases = 3

// A stamp names one sprite.
type stamp struct {
	piece Piece
	phase int
}

// stamp returns the item's sprite and the pixel of its origin.
func (it item) stamp(scale float64) (stamp, image.Point) {
	fine := round(it.at.X * scale * phases)
	x := int(math.Floor(float64(fine) / phases))
	return stamp{it.piece, fine - x*phases}, image.Pt(x, round(it.at.Y*scale))
}
