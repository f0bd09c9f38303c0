package draw

import (
	"encoding/json"
	"fmt"
	"image"
	"io"
	"math"
	"sync"

	"trolls/draw/internal/art"
	"trolls/draw/internal/encode"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
)

// A Picture is laid out, and ready to be painted in any format. If it could not be drawn, its Write methods say why.
type Picture struct {
	scene paint.Scene
	box   paint.Box
	bare  bool // its background is transparent
	dark  bool
	err   error // why it could not be drawn

	hotspots []Hotspot
}

// A Hotspot is a part of a picture that stands for moves, from First at its left to Last at its right.
type Hotspot struct {
	Box         image.Rectangle
	First, Last int
}

func newHotspot(b paint.Box, first, last int) Hotspot { return Hotspot{pixels(b), first, last} }

func pixels(b paint.Box) image.Rectangle {
	return image.Rect(int(b.Left), int(b.Top), int(b.Right), int(b.Bottom))
}

func corners(b paint.Box) [4]int { return cornersOf(pixels(b)) }

func cornersOf(b image.Rectangle) [4]int { return [4]int{b.Min.X, b.Min.Y, b.Max.X, b.Max.Y} }

// MarshalJSON writes the hotspot as [left, top, right, bottom, first, last].
func (h Hotspot) MarshalJSON() ([]byte, error) {
	box := cornersOf(h.Box)
	return json.Marshal(append(box[:], h.First, h.Last))
}

// Hotspots returns the parts of the picture where a click should lead to a move.
func (p *Picture) Hotspots() []Hotspot {
	if p == nil {
		return nil
	}
	return p.hotspots
}

func (p *Picture) canvas(words lang.Lang) layout.Canvas {
	return layout.Canvas{Scene: &p.scene, Words: words}
}

// newPicture returns a picture of blank paper, and its canvas.
func newPicture(box paint.Box, words lang.Lang) (*Picture, layout.Canvas) {
	p := &Picture{box: box}
	p.scene.Fill(box, art.Paper)
	return p, p.canvas(words)
}

// setFrame replaces the picture with a frame's. It keeps the scene's memory.
func (p *Picture) setFrame(f *layout.Frame, words lang.Lang) {
	p.scene.Clear()
	p.canvas(words).PlaceFrame(f)
	p.box, p.bare, p.dark = layout.FrameBox, false, false
}

// setBare replaces the picture with a view alone, in a crop that has room for other cameras too.
func (p *Picture) setBare(v *layout.View, words lang.Lang, c layout.Clearance, others ...layout.Camera) {
	p.scene.Clear()
	p.box, p.bare, p.dark = p.canvas(words).PlaceBare(v, c, others...), true, false
}

// Size returns the picture's width and height at scale 1, in pixels.
func (p *Picture) Size() image.Point {
	if p == nil {
		return image.Point{}
	}
	return image.Pt(int(p.box.Width()), int(p.box.Height()))
}

// Bare takes the picture's paper away. For a whole frame, which has a backdrop too, use Shot.Bare.
func (p *Picture) Bare() {
	if p != nil {
		art.ErasePaper(&p.scene)
		p.bare = true
	}
}

// Darken turns the picture to the dark theme.
func (p *Picture) Darken() {
	if p != nil && !p.dark {
		art.Darken(&p.scene)
		p.dark = true
	}
}

// check returns what keeps the picture from being written.
func (p *Picture) check(w io.Writer) error {
	switch {
	case p != nil && p.err != nil:
		return p.err
	case p.Size() == image.Point{}:
		return errNoPicture
	case w == nil:
		return errNoWriter
	}
	return nil
}

// The room for a figure on a page of A4, in millimetres.
const printWidth, printHeight = 160, 230

// density returns the pixels in an inch of a picture in print. At the least, small text
// is 7.5 points; a picture too large for a page has more. It is whole, or pdfTeX would round it.
func density(width, height float64) float64 {
	const least, mmInInch = 152, 25.4
	return math.Max(least, math.Ceil(mmInInch*math.Max(width/printWidth, height/printHeight)))
}

// WritePNG paints the picture. The file states its size in print, which is the same at every scale.
// On light paper at scale 1 it has 256 colours, which is many times faster; otherwise it has full colour.
func (p *Picture) WritePNG(w io.Writer, scale float64) error {
	if err := p.check(w); err != nil {
		return err
	}
	if positive := scale > 0; !positive || math.IsInf(scale, 1) {
		return fmt.Errorf("%w, not %v", errNoScale, scale)
	}
	fineness := scale * density(p.box.Width(), p.box.Height())
	if scale != 1 || p.bare || p.dark {
		return encode.FullColour(w, paint.RGBA(&p.scene, p.box, scale), fineness)
	}
	b := pngPool.Get().(*pngBuffers)
	defer pngPool.Put(b)
	return b.png.Encode(w, b.paint(p), fineness)
}

// WriteSVG paints the picture as vectors.
func (p *Picture) WriteSVG(w io.Writer) error {
	if err := p.check(w); err != nil {
		return err
	}
	return paint.SVG(w, &p.scene, p.box)
}

// WritePDF paints the picture as vectors, on a page of its size in print.
func (p *Picture) WritePDF(w io.Writer) error {
	if err := p.check(w); err != nil {
		return err
	}
	return paint.PDF(w, &p.scene, p.box, density(p.box.Width(), p.box.Height()))
}

// pngBuffers are the memory that one goroutine reuses from picture to picture.
type pngBuffers struct {
	pixels image.Paletted
	png    encode.PNG
}

var (
	pngPool = sync.Pool{New: func() any { return new(pngBuffers) }}

	atlasOnce sync.Once
	atlas     *paint.Atlas // one for all pictures, since they share most of their sprites
)

func (b *pngBuffers) paint(p *Picture) *image.Paletted {
	atlasOnce.Do(func() { atlas = paint.NewAtlas(paint.NewPalette(art.Palette()), 1) })
	atlas.Paint(&b.pixels, &p.scene, p.box)
	return &b.pixels
}
