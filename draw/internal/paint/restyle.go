package paint

import (
	"image/color"

	"trolls/sim/list"
)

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
	r.Piece.Draw(pen.tinted(func(c color.NRGBA) color.NRGBA { return color.NRGBA(r.swaps.Of(color.RGBA(c))) }))
}

// A tinting surface changes each colour on its way to another surface.
type tinting struct {
	surface
	change func(color.NRGBA) color.NRGBA
}

func (t tinting) draw(p path, in ink) {
	in.colour = t.change(in.colour)
	t.surface.draw(p, in)
}

func (p *Pen) tinted(change func(color.NRGBA) color.NRGBA) *Pen {
	return &Pen{tinting{p.surface, change}, p.matrix, p.scale, nil}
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
	s.items = list.Filter(s.items, func(it item) bool { return it.piece != nil || it.colour != c })
}
