package draw

import (
	"image/color"
	"strconv"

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
func (s style) write(scene *paint.Scene, text string, p paint.Point, a anchor) float64 {
	pen := p.Plus(-s.face.Width(text)*float64(a), s.capHeight()/2)
	for _, r := range text {
		if r != ' ' {
			scene.Place(art.Letter{Rune: r, Face: s.face, Colour: s.colour}, pen)
		}
		pen.X += s.face.Advance(r)
	}
	return pen.X
}

// number writes n with a real minus sign.
func number(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return strconv.Itoa(n)
}

func signed(n int) string {
	if n > 0 {
		return "+" + number(n)
	}
	return number(n)
}
