package draw

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/fonts"
)

// smallest is the least size of text: a page on a laptop shows a frame at about 70%.
const smallest = 16

// The styles of text.
var (
	titleStyle   = bold(34, art.Ink)
	scoreStyle   = bold(42, art.Ink)
	captionStyle = plain(21, art.Muted)
	headingStyle = bold(smallest, art.Muted)
	noteStyle    = plain(smallest, art.Muted)
	badgeStyle   = bold(24, art.White)
	pinStyle     = bold(18, art.White)
)

// An anchor is the part of a line that lies at its given place.
type anchor float64

const (
	left   anchor = 0
	centre anchor = 0.5
	right  anchor = 1
)

type style struct {
	face   fonts.Face
	colour color.RGBA
}

func plain(size float64, c color.RGBA) style { return style{fonts.Face{Size: size}, c} }

func bold(size float64, c color.RGBA) style { return style{fonts.Face{Size: size, Bold: true}, c} }

func (s style) in(c color.RGBA) style { return style{s.face, c} }

// capHeight is the height of digits and capitals, by which text is centred.
func (s style) capHeight() float64 { return s.face.Size * 0.73 }

// box returns the ink of a number that is centred on p.
func (s style) box(text string, p paint.Point) paint.Box {
	return paint.Around(p, s.face.Width(text), s.capHeight())
}

// within returns the style, made smaller if the text would otherwise be wider than width.
func (s style) within(text string, width float64) style {
	for s.face.Size > smallest && s.face.Width(text) > width {
		s.face.Size--
	}
	return s
}

// write sets a line of text, centred on p from top to bottom, and returns its right end.
func (l layout) write(s style, text string, p paint.Point, a anchor) float64 {
	pen := p.Plus(-s.face.Width(text)*float64(a), s.capHeight()/2)
	for _, r := range text {
		if r != ' ' && r != '\u00a0' {
			l.Place(art.Letter{Rune: r, Face: s.face, Colour: s.colour}, pen)
		}
		pen.X += s.face.Advance(r)
	}
	return pen.X
}

// badgePlate returns the plate behind a badge's text. Widths come in steps, so that its sprites are few.
func badgePlate(s style, text string, fill color.RGBA) art.Plate {
	height := 2 * math.Round(s.face.Size*0.8)
	width := math.Max(height, 4*math.Ceil((s.face.Width(text)+height*0.62)/4))
	return art.Plate{Width: width, Height: height, Radius: height / 2, Fill: fill, Edge: art.White, Border: 2.5}
}

func (l layout) placeBadge(s style, text string, fill color.RGBA, at paint.Point) {
	l.Place(badgePlate(s, text, fill), at)
	l.write(s, text, at, centre)
}
