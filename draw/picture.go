package draw

import (
	"encoding/json"
	"fmt"
	"image"
	"io"
	"math"
	"strings"
	"sync"

	"trolls/draw/internal/art"
	"trolls/draw/internal/encode"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim/num"
)

// A Picture is laid out, and ready to be painted in any format. If it could not be drawn, its Write methods say why.
type Picture struct {
	scene paint.Scene
	box   paint.Box
	bare  bool // its background is transparent
	dark  bool
	title string // for those who cannot see it
	err   error  // why it could not be drawn

	width    Width // 0 for its usual size in print
	warnings []string
	hotspots []Hotspot
	plan     *layout.Plan // of its towers, if it has one stage
	caption  captionStrip
	layOut   func(width float64) *Picture // nil if it has one layout only
}

// A captionStrip is the foot of a picture, which has nothing but its caption.
type captionStrip struct {
	height    float64
	firstItem int
}

// fitted returns a picture laid out for its usual width, which Fit can lay out anew.
func fitted(usual float64, layOut func(width float64) *Picture) *Picture {
	p := layOut(usual)
	p.layOut = layOut
	return p
}

// within returns the picture as it is or, given a width, laid out anew for that.
func (p *Picture) within(width float64) *Picture {
	if width == 0 {
		return p
	}
	return p.layOut(width)
}

// Fit returns a new picture, laid out to be no wider than so many pixels with its text at full size.
// A frame loses its panels. A picture that has one layout only is copied as it is.
func (p *Picture) Fit(width int) *Picture {
	const narrowest = 300
	if p == nil {
		return nil
	}
	if p.layOut == nil || width >= p.Size().X {
		same := *p
		same.scene = paint.Scene{}
		same.scene.Include(&p.scene, paint.Point{})
		return &same
	}
	narrow := fitted(float64(num.Max(width, narrowest)), p.layOut)
	if p.bare {
		narrow.Bare()
	}
	if p.dark {
		narrow.Darken()
	}
	return narrow
}

// Uncaption cuts off the caption under a close-up, for a page that has its own.
func (p *Picture) Uncaption() {
	if p != nil && p.caption.height > 0 && !p.bare {
		p.scene.Truncate(p.caption.firstItem)
		p.box.Bottom, p.caption = p.box.Bottom-p.caption.height, captionStrip{}
	}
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
	p := &Picture{title: words.Say("product"), box: box}
	p.scene.Fill(box, art.Paper)
	return p, p.canvas(words)
}

// placeStage gives the picture its one stage.
func (p *Picture) placeStage(cv layout.Canvas, stage *layout.Stage) {
	cv.PlaceStage(stage)
	p.plan = stage.Plan()
}

// setFrame replaces the picture with a frame's. It keeps the scene's memory.
func (p *Picture) setFrame(f *layout.Frame, words lang.Lang) {
	p.scene.Clear()
	p.canvas(words).PlaceFrame(f)
	p.box, p.bare, p.dark, p.title = f.Box(), false, false, sentences(f.Title, f.Command, f.Effect)
}

// setBare replaces the picture with a view alone, in a crop that has room for other cameras too.
func (p *Picture) setBare(v *layout.View, words lang.Lang, c layout.Clearance, others ...layout.Camera) {
	p.scene.Clear()
	p.box, p.bare, p.dark = p.canvas(words).PlaceBare(v, c, others...), true, false
	p.title = words.Say("product")
}

// sentences joins those that are not empty.
func sentences(parts ...string) (text string) {
	for _, part := range parts {
		if part != "" {
			text += " " + strings.TrimSuffix(part, ".") + "."
		}
	}
	return strings.TrimSpace(text)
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

// density returns the pixels in an inch of the picture in print.
func (p *Picture) density() float64 {
	if p.width > 0 {
		return p.box.Width() / float64(p.width) * mmInInch
	}
	return usualDensity(p.box.Width(), p.box.Height())
}

// Warnings returns what the author of a figure should know of it, in the words of the command line.
func (p *Picture) Warnings() []string {
	if p == nil {
		return nil
	}
	return p.warnings
}

// WritePNG paints the picture. The file states its size in print, which is the same at every scale.
// On paper at scale 1 it has 256 colours, which is many times faster; otherwise it has full colour.
func (p *Picture) WritePNG(w io.Writer, scale float64) error {
	if err := p.check(w); err != nil {
		return err
	}
	if positive := scale > 0; !positive || math.IsInf(scale, 1) {
		return fmt.Errorf("%w, not %v", errNoScale, scale)
	}
	if scale != 1 || p.bare {
		img := paint.RGBA(&p.scene, p.box, scale)
		return encode.FullColour(w, img, p.density()*float64(img.Rect.Dx())/p.box.Width())
	}
	b := pngPool.Get().(*pngBuffers)
	defer pngPool.Put(b)
	return b.png.Encode(w, b.paint(p), p.density())
}

// WriteSVG paints the picture as vectors.
func (p *Picture) WriteSVG(w io.Writer) error {
	if err := p.check(w); err != nil {
		return err
	}
	return paint.SVG(w, &p.scene, p.box, p.title, float64(p.width))
}

// WritePDF paints the picture as vectors, on a page of its size in print.
func (p *Picture) WritePDF(w io.Writer) error {
	if err := p.check(w); err != nil {
		return err
	}
	return paint.PDF(w, &p.scene, p.box, p.title, p.density())
}

// pngBuffers are the memory that one goroutine reuses from picture to picture.
type pngBuffers struct {
	pixels image.Paletted
	dark   bool
	png    encode.PNG
}

var (
	pngPool = sync.Pool{New: func() any { return new(pngBuffers) }}

	lightAtlas, darkAtlas = sharedAtlas(art.Palette), sharedAtlas(art.DarkPalette)
)

// sharedAtlas makes one atlas for all the pictures of a theme, since they share most of their sprites.
func sharedAtlas(quotas func() []paint.Quota) func() *paint.Atlas {
	var once sync.Once
	var atlas *paint.Atlas
	return func() *paint.Atlas {
		once.Do(func() { atlas = paint.NewAtlas(paint.NewPalette(quotas()), 1) })
		return atlas
	}
}

func (b *pngBuffers) paint(p *Picture) *image.Paletted {
	atlas := lightAtlas
	if p.dark {
		atlas = darkAtlas
	}
	if b.dark != p.dark {
		b.pixels, b.dark = image.Paletted{}, p.dark // they have the other palette
	}
	atlas().Paint(&b.pixels, &p.scene, p.box)
	return &b.pixels
}
