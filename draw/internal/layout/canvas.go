package layout

import (
	"image/color"
	"math"
	"strings"
	"unicode"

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
	Face      fonts.Face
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
func (s Style) capHeight() float64 { return s.Face.Size * 0.73 }

// box returns the ink of a number that is centred on p.
func (s Style) box(text string, p paint.Point) paint.Box {
	return paint.Around(p, s.Face.Width(text), s.capHeight())
}

// Within returns the style, made smaller if the text would otherwise be wider than width.
func (s Style) Within(text string, width float64) Style {
	for s.Face.Size > smallest && s.Face.Width(text) > width {
		s.Face.Size--
	}
	return s
}

// Clipped returns a user's text as it can be shown in a width: with a question
// mark for each letter that the font lacks, and with its start cut off if need be.
// The start goes because paths and names of files differ most at their ends.
func (s Style) Clipped(text string, width float64) string {
	letters := []rune(text)
	for i, r := range letters {
		if _, known := s.Face.Outline(r, 1); !known || unicode.IsControl(r) {
			letters[i] = '?'
		}
	}
	for text = string(letters); s.Face.Width(text) > width && len(letters) > 0; text = "…" + string(letters) {
		letters = letters[1:]
	}
	return text
}

// Wrap breaks text into lines no wider than width.
func (s Style) Wrap(text string, width float64) (lines []string) {
	for _, word := range strings.Split(text, " ") {
		if last := len(lines) - 1; last >= 0 && s.Face.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Write sets a line of text, centred on p from top to bottom, and returns its right end.
func (cv Canvas) Write(s Style, text string, p paint.Point, a Anchor) float64 {
	pen := p.Plus(-s.Face.Width(text)*float64(a), s.capHeight()/2)
	for _, r := range text {
		if r != ' ' && r != '\u00a0' {
			cv.Place(art.Letter{Rune: r, Face: s.Face, Colour: s.colour, Inscribed: s.inscribed}, pen)
		}
		pen.X += s.Face.Advance(r)
	}
	return pen.X
}

// BadgePlate returns the plate behind a badge's text. Widths come in steps, so that its sprites are few.
func BadgePlate(s Style, text string, fill color.RGBA) art.Plate {
	height := 2 * math.Round(s.Face.Size*0.8)
	width := math.Max(height, 4*math.Ceil((s.Face.Width(text)+height*0.62)/4))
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

// PlaceName writes a play's name after its emblem, and returns its right end.
func (cv Canvas) PlaceName(name string, mark art.Mark, at paint.Point) float64 {
	cv.Place(art.Emblem{Mark: mark, Size: 28}, at.Plus(14, 0))
	return cv.Write(Bold(24, markColour(mark)), name, at.Plus(36, 0), Left)
}
