package art

import (
	"image/color"

	"trolls/draw/internal/paint"
)

// What the dark theme swaps. Towers, badges and maps keep their colours, so they mean the same in both.
var (
	darkPaper = hex(0x161b22)
	darkCard  = hex(0x2b313b)

	darkWriting = paint.Swaps{
		Ink: hex(0xf0ebe0), Muted: hex(0xbdb7aa), Navy: hex(0x79b8f7), Rust: hex(0xff9d66), Pine: hex(0x5bd6ab), Card: darkCard,
	}
	darkFills  = paint.Swaps{Paper: darkPaper, Card: darkCard, Rule: hex(0x3d444f), Muted: darkWriting[Muted], Ink: steel}
	darkPlates = paint.Swaps{Card: darkCard}
	darkEdges  = paint.Swaps{Ink: darkWriting[Ink], Card: darkCard}
	darkForest = paint.Swaps{Paper: darkPaper, farTrees: hex(0x1a222a), nearTrees: hex(0x1e2a2f), meadow: hex(0x1d2828)}
)

// Dark is the dark theme.
var Dark = paint.Theme{Piece: dark, Fills: darkFills}

// ErasePaper makes a scene's background transparent, in either theme.
func ErasePaper(s *paint.Scene) {
	s.Erase(Paper)
	s.Erase(darkPaper)
}

func dark(piece paint.Piece) paint.Piece {
	switch p := piece.(type) {
	case Letter:
		if !p.Inscribed {
			p.Colour = darkWriting.Of(p.Colour)
		}
		return p
	case Plate:
		p.Fill, p.Edge = darkPlates.Of(p.Fill), darkEdges.Of(p.Edge)
		return p
	case *Curve:
		if !p.Inscribed {
			return darkWriting.On(p)
		}
	case Forest:
		return darkForest.On(p)
	case Shaft:
		p.Material.Dark = true
		return p
	case Cap:
		p.Material.Dark = true
		return p
	case Label:
		p.Material.Dark = true
		return p
	case Robot:
		p.Dark = true
		return p
	case Shaman:
		p.Dark = true
		return p
	}
	return piece
}

// DarkPalette is Palette for the dark theme.
func DarkPalette() []paint.Quota {
	flat := []color.RGBA{darkPaper, darkCard, darkFills[Rule], darkForest[farTrees], darkForest[nearTrees], darkForest[meadow]}
	for _, c := range []color.RGBA{Ink, Muted, Navy, Rust, Pine} {
		flat = append(flat, darkWriting[c])
	}
	return palette(true, flat, [][2]color.RGBA{
		{darkPaper, darkWriting[Ink]}, {darkPaper, darkWriting[Rust]}, {darkPaper, darkWriting[Navy]}, {darkPaper, Grass}, {darkPaper, Gold},
	})
}
