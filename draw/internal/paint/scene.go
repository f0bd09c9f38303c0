// Package paint turns a laid-out scene into a picture.
//
// A scene is a list of pieces and their places. A piece draws itself as paths,
// and each painter takes those once and then copies the result:
//
//	Piece ─▶ paths ─┬─gg─▶ sprite ─┬──────────────▶ full colour, at any scale
//	                │              └─ quantised ──▶ 256 colours, fast
//	                └─────────────────────────────▶ SVG, PDF, and a browser's reel
package paint

import (
	"image/color"
	"math"
)

// A Piece is a drawing round its own origin. It is its sprite's cache key, so
// it must be comparable, and equal pieces must look the same.
type Piece interface {
	Bounds() Box
	Draw(*Pen)
}

// A Scene lists what to paint, from back to front.
type Scene struct {
	items  []item
	motion Motion // of the items being added
}

type item struct {
	piece  Piece // nil for a filled box
	at     Point
	box    Box // what is filled; for a piece only Top counts, and crops it
	colour color.RGBA
	motion Motion
}

// uncropped is a line above every scene.
const uncropped = -1e6

func (it *item) cropped() bool { return it.piece != nil && it.box.Top > uncropped/2 }

// Clear empties the scene and keeps its memory.
func (s *Scene) Clear() { s.items = s.items[:0] }

// Len returns the number of items so far.
func (s *Scene) Len() int { return len(s.items) }

// Place adds a piece with its origin at a point.
func (s *Scene) Place(p Piece, at Point) { s.PlaceBelow(p, at, uncropped) }

// PlaceBelow adds only the part of a piece below the line y = top. That way one
// tall sprite serves towers of every height.
func (s *Scene) PlaceBelow(p Piece, at Point, top float64) {
	s.items = append(s.items, item{piece: p, at: at, box: Box{Top: top}, motion: s.motion})
}

// Fill adds a box of an opaque colour.
func (s *Scene) Fill(b Box, c color.RGBA) {
	s.items = append(s.items, item{box: b, colour: c, motion: s.motion})
}

// Include adds another scene, with its origin at a point.
func (s *Scene) Include(inner *Scene, at Point) {
	for _, it := range inner.items {
		it.at, it.box = it.at.Plus(at.X, at.Y), it.box.At(at)
		s.items = append(s.items, it)
	}
}

// eachShown visits the items of the still picture.
func (s *Scene) eachShown(visit func(*item)) {
	for i := range s.items {
		if it := &s.items[i]; it.motion.Track == nil || !it.motion.Track.Passing {
			visit(it)
		}
	}
}

// Bounds returns the box round the still picture.
func (s *Scene) Bounds() Box {
	all := Box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	s.eachShown(func(it *item) { all = all.Union(it.bounds()) })
	return all
}

func (it *item) bounds() Box {
	if it.piece == nil {
		return it.box
	}
	b := it.piece.Bounds().At(it.at)
	b.Top = math.Max(b.Top, it.box.Top)
	return b
}
