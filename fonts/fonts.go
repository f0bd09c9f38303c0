// Package fonts embeds the Go fonts. A face gives outlines rather than bitmaps,
// so text is sharp at any scale, and faces are safe to share between goroutines.
package fonts

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Face is a weight of the Go font at a size in pixels.
type Face struct {
	Size float64
	Bold bool
}

// Advance returns how far r moves the pen.
func (f Face) Advance(r rune) float64 {
	t := f.typeface()
	if uint(r) < uint(len(t.advances)) {
		return t.advances[r] * f.Size
	}
	return t.measure(r) * f.Size
}

// Width returns the advance of a line of text.
func (f Face) Width(text string) float64 {
	width := 0.0
	for _, r := range text {
		width += f.Advance(r)
	}
	return width
}

// Outline returns the shape of r at the face's size times scale, from the pen's
// place on the baseline with y downwards. It is empty if the font lacks r.
func (f Face) Outline(r rune, scale float64) sfnt.Segments {
	if !f.Has(r) {
		return nil
	}
	t := f.typeface()
	outline, _ := t.font.LoadGlyph(nil, t.glyph(r), fixed.Int26_6(f.Size*scale*64), nil) // It is nil after an error.
	return outline
}

// Has reports whether the font has a shape for r.
func (f Face) Has(r rune) bool { return f.typeface().glyph(r) != 0 }

// File returns the face's TrueType file, for a document to embed. It must not be changed.
func (f Face) File() []byte { return f.typeface().ttf }

type typeface struct {
	ttf      []byte
	load     sync.Once
	font     *sfnt.Font
	advances [0x460]float64 // in ems, up to the end of basic Cyrillic
}

var regular, bold = &typeface{ttf: goregular.TTF}, &typeface{ttf: gobold.TTF}

func (f Face) typeface() *typeface {
	t := regular
	if f.Bold {
		t = bold
	}
	t.load.Do(t.parse)
	return t
}

func (t *typeface) parse() {
	var err error
	t.font, err = sfnt.Parse(t.ttf)
	if err != nil {
		panic("fonts: an embedded font is damaged: " + err.Error())
	}
	for r := range t.advances {
		t.advances[r] = t.measure(rune(r))
	}
}

// glyph returns 0 for a letter that the font lacks, and after an error.
func (t *typeface) glyph(r rune) sfnt.GlyphIndex {
	glyph, _ := t.font.GlyphIndex(nil, r)
	return glyph
}

func (t *typeface) measure(r rune) float64 {
	size := fixed.I(int(t.font.UnitsPerEm())) / 8                              // A full em overflows 26.6.
	advance, _ := t.font.GlyphAdvance(nil, t.glyph(r), size, font.HintingNone) // It is 0 after an error.
	return float64(advance) / float64(size)
}
