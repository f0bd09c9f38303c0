package layout

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/fonts"
	"trolls/sim"
)

// A Canvas is a scene that is being laid out, in a language.
type Canvas struct {
	*paint.Scene
	Words lang.Lang
}

// smallest is the least size of text: a page on a laptop shows a frame at about 70%.
const smallest = 16

// The styles of text.
var (
	titleStyle   = Bold(34, art.Ink)
	scoreStyle   = Bold(42, art.Ink)
	captionStyle = Plain(21, art.Muted)
	HeadingStyle = Bold(smallest, art.Muted)
	NoteStyle    = Plain(smallest, art.Muted)
	badgeStyle   = Bold(24, art.White)
	PinStyle     = Bold(18, art.White)
)

// An Anchor is the part of a line that lies at its given place.
type Anchor float64

// The anchors.
const (
	Left   Anchor = 0
	Centre Anchor = 0.5
	Right  Anchor = 1
)

// A Style is the face and the colour of text.
type Style struct {
	fonts.Face
	colour    color.RGBA
	inscribed bool // see art.Letter
}

// Plain returns a style of regular weight.
func Plain(size float64, c color.RGBA) Style { return Style{Face: fonts.Face{Size: size}, colour: c} }

// Bold returns a style of heavy weight.
func Bold(size float64, c color.RGBA) Style {
	return Style{Face: fonts.Face{Size: size, Bold: true}, colour: c}
}

// In returns the style in another colour.
func (s Style) In(c color.RGBA) Style { return Style{s.Face, c, s.inscribed} }

// inscription returns the style for text on a tower or a coloured plate, which no theme changes.
func (s Style) inscription() Style { return Style{s.Face, s.colour, true} }

// capHeight is the height of digits and capitals, by which text is centred.
func (s Style) capHeight() float64 { return s.Size * 0.73 }

// box returns the ink of a number that is centred on p.
func (s Style) box(text string, p paint.Point) paint.Box {
	return paint.Around(p, s.Width(text), s.capHeight())
}

// Within returns the style, made smaller if the text would otherwise be wider than width.
func (s Style) Within(text string, width float64) Style {
	for s.Size > smallest && s.Width(text) > width {
		s.Size--
	}
	return s
}

// Write sets a line of text, centred on p from top to bottom, and returns its right end.
func (cv Canvas) Write(s Style, text string, p paint.Point, a Anchor) float64 {
	pen := p.Plus(-s.Width(text)*float64(a), s.capHeight()/2)
	for _, r := range text {
		if r != ' ' && r != '\u00a0' {
			cv.Place(art.Letter{Rune: r, Face: s.Face, Colour: s.colour, Inscribed: s.inscribed}, pen)
		}
		pen.X += s.Advance(r)
	}
	return pen.X
}

// WriteCaption centres text on p. It is made smaller to fit a width, and wrapped if that is not enough.
func (cv Canvas) WriteCaption(s Style, text string, p paint.Point, width float64) {
	const leading = smallest + 2
	s = s.Within(text, width)
	lines := s.Wrap(text, width)
	for i, line := range lines {
		cv.Write(s, line, p.Plus(0, leading*(float64(i)-float64(len(lines)-1)/2)), Centre)
	}
}

// PlaceLine draws a line through some points.
func (cv Canvas) PlaceLine(look art.Curve, points ...paint.Point) {
	look.Points = points
	cv.Place(&look, paint.Point{})
}

// BadgePlate returns the plate behind a badge's text. Widths come in steps, so that its sprites are few.
func BadgePlate(s Style, text string, fill color.RGBA) art.Plate {
	height := 2 * math.Round(s.Size*0.8)
	width := math.Max(height, 4*math.Ceil((s.Width(text)+height*0.62)/4))
	return art.Plate{Width: width, Height: height, Radius: height / 2, Fill: fill, Edge: art.White, Border: 2.5}
}

// PlaceBadge writes text on a plate of a colour.
func (cv Canvas) PlaceBadge(s Style, text string, fill color.RGBA, at paint.Point) {
	cv.Place(BadgePlate(s, text, fill), at)
	cv.Write(s, text, at, Centre)
}

// Accent returns the colour of a move's role, dark enough to bear white text.
func Accent(role sim.Role) color.RGBA {
	switch role {
	case sim.Collapsing:
		return art.Rust
	case sim.ClosingIn:
		return art.Navy
	}
	return art.Ink
}

func markColour(m art.Mark) color.RGBA {
	if m == art.Better {
		return art.Pine
	}
	return art.Navy
}

// PlaceName writes a play's name after its emblem, in a width, and returns its right end.
func (cv Canvas) PlaceName(name string, mark art.Mark, at paint.Point, width float64) float64 {
	const indent = 36
	s := Bold(24, markColour(mark)).Within(name, width-indent)
	cv.Place(art.Emblem{Mark: mark, Size: 28}, at.Plus(14, 0))
	return cv.Write(s, s.Clipped(name, width-indent), at.Plus(indent, 0), Left)
}
