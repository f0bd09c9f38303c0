package paint

import (
	"image/color"
	"math"

	"trolls/fonts"
)

// A Glyph is a piece that is one letter, with the start of its baseline at the origin. A PDF keeps it as text.
type Glyph interface {
	Glyph() (rune, fonts.Face, color.RGBA)
}

// A textRun is letters of one style that follow each other on a line. A scene has no spaces, so a run puts them back.
type textRun struct {
	text       string
	face       fonts.Face
	colour     color.RGBA
	start, end Point
}

// extend adds a letter, if it is the first or goes on from the last.
func (t *textRun) extend(g Glyph, at Point) bool {
	const slack = 0.01
	r, face, colour := g.Glyph()
	switch gap := at.X - t.end.X; {
	case t.text == "":
		*t = textRun{face: face, colour: colour, start: at}
	case face != t.face || colour != t.colour || at.Y != t.start.Y:
		return false
	case math.Abs(gap-face.Advance(' ')) < slack:
		t.text += " "
	case math.Abs(gap) > slack:
		return false
	}
	t.text, t.end = t.text+string(r), at.Plus(face.Advance(r), 0)
	return true
}
