package paint

import "image/color"

// Swaps say which colours stand in for which. Any other colour stays as it is.
type Swaps map[color.RGBA]color.RGBA

// Of returns the colour that stands in for c.
func (s Swaps) Of(c color.RGBA) color.RGBA {
	if swapped, ok := s[c]; ok {
		return swapped
	}
	return c
}

// On returns a piece with its opaque colours swapped.
func (s *Swaps) On(p Piece) Piece { return recoloured{p, s} }

type recoloured struct {
	Piece
	swaps *Swaps // a pointer, so that the piece stays comparable
}

func (r recoloured) Draw(pen *Pen) {
	pen = pen.At(Point{})
	pen.surface = swapping{pen.surface, *r.swaps}
	r.Piece.Draw(pen)
}

type swapping struct {
	surface
	swaps Swaps
}

func (s swapping) draw(p path, in ink) {
	in.colour = color.NRGBA(s.swaps.Of(color.RGBA(in.colour)))
	s.surface.draw(p, in)
}

// A Theme says what stands in for each piece, and for the colours of filled boxes.
type Theme struct {
	Piece func(Piece) Piece
	Fills Swaps
}

// Restyle gives the scene a theme.
func (s *Scene) Restyle(theme Theme) {
	for i := range s.items {
		switch it := &s.items[i]; piece := it.piece.(type) {
		case nil:
			it.colour = theme.Fills.Of(it.colour)
		case posed:
			piece.piece = theme.Piece(piece.piece)
			it.piece = piece
		default:
			it.piece = theme.Piece(piece)
		}
	}
}

// Erase removes the boxes that are filled with a colour.
func (s *Scene) Erase(c color.RGBA) {
	kept := s.items[:0]
	for _, it := range s.items {
		if it.piece != nil || it.colour != c {
			kept = append(kept, it)
		}
	}
	s.items = kept
}
