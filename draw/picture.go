package draw

import (
	"image"
	"io"
	"math"
	"sync"

	"trolls/draw/internal/art"
	"trolls/draw/internal/encode"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
)

// A Picture is laid out, and ready to be painted in any format.
type Picture struct {
	scene paint.Scene
	box   paint.Box
	bare  bool // its background is transparent
	dark  bool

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

// Hotspots returns the parts of the picture where a click should lead to a move.
func (p *Picture) Hotspots() []Hotspot { return p.hotspots }

// newPicture returns a picture of blank paper, and the layout that fills it.
func newPicture(box paint.Box, words lang.Lang) (*Picture, layout) {
	p := &Picture{box: box}
	p.scene.Fill(box, art.Paper)
	return p, layout{&p.scene, words}
}

// Size returns the picture's width and height at scale 1, in pixels.
func (p *Picture) Size() image.Point { return image.Pt(int(p.box.Width()), int(p.box.Height())) }

// Bare takes the picture's paper away. For a whole frame, which has a backdrop too, use Shot.Bare.
func (p *Picture) Bare() {
	art.ErasePaper(&p.scene)
	p.bare = true
}

// Darken turns the picture to the dark theme.
func (p *Picture) Darken() {
	if !p.dark {
		art.Darken(&p.scene)
	}
	p.dark = true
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
	fineness := scale * density(p.box.Width(), p.box.Height())
	if scale != 1 || p.bare || p.dark {
		return encode.FullColour(w, paint.RGBA(&p.scene, p.box, scale), fineness)
	}
	e := easels.Get().(*easel)
	defer easels.Put(e)
	return e.png.Encode(w, e.paint(p), fineness)
}

// WriteSVG paints the picture as vectors.
func (p *Picture) WriteSVG(w io.Writer) error { return paint.SVG(w, &p.scene, p.box) }

// WritePDF paints the picture as vectors, on a page of its size in print.
func (p *Picture) WritePDF(w io.Writer) error {
	return paint.PDF(w, &p.scene, p.box, density(p.box.Width(), p.box.Height()))
}

// An easel is the memory that one goroutine reuses from picture to picture.
type easel struct {
	canvas image.Paletted
	png    encode.PNG
}

var (
	easels = sync.Pool{New: func() any { return new(easel) }}
	// pictures saves a replay's frames from growing a scene each.
	pictures = sync.Pool{New: func() any { return new(Picture) }}

	atlasOnce sync.Once
	atlas     *paint.Atlas // one for all pictures, since they share most of their sprites
)

func (e *easel) paint(p *Picture) *image.Paletted {
	atlasOnce.Do(func() { atlas = paint.NewAtlas(paint.NewPalette(art.Palette()), 1) })
	atlas.Paint(&e.canvas, &p.scene, p.box)
	return &e.canvas
}
