package draw

import (
	"image/color"
	"math"
	"strings"
	"unicode"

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
	face      fonts.Face
	colour    color.RGBA
	inscribed bool // see art.Letter
}

func plain(size float64, c color.RGBA) style { return style{face: fonts.Face{Size: size}, colour: c} }

func bold(size float64, c color.RGBA) style {
	return style{face: fonts.Face{Size: size, Bold: true}, colour: c}
}

func (s style) in(c color.RGBA) style { return style{s.face, c, s.inscribed} }

// inscription returns the style for text on a tower or a coloured plate, which no theme changes.
func (s style) inscription() style { return style{s.face, s.colour, true} }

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

// clipped returns a user's text as it can be shown in a width: with a question
// mark for each letter that the font lacks, and with its start cut off if need be.
// The start goes because paths and names of files differ most at their ends.
func (s style) clipped(text string, width float64) string {
	letters := []rune(text)
	for i, r := range letters {
		if _, known := s.face.Outline(r, 1); !known || unicode.IsControl(r) {
			letters[i] = '?'
		}
	}
	for text = string(letters); s.face.Width(text) > width && len(letters) > 0; text = "…" + string(letters) {
		letters = letters[1:]
	}
	return text
}

// wrap breaks text into lines no wider than width.
func (s style) wrap(text string, width float64) (lines []string) {
	for _, word := range strings.Split(text, " ") {
		if last := len(lines) - 1; last >= 0 && s.face.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// write sets a line of text, centred on p from top to bottom, and returns its right end.
func (l layout) write(s style, text string, p paint.Point, a anchor) float64 {
	pen := p.Plus(-s.face.Width(text)*float64(a), s.capHeight()/2)
	for _, r := range text {
		if r != ' ' && r != '\u00a0' {
			l.Place(art.Letter{Rune: r, Face: s.face, Colour: s.colour, Inscribed: s.inscribed}, pen)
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
