package draw

import (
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
)

// The formats of a figure.
const (
	PNG = "png"
	SVG = "svg"
	PDF = "pdf"
	GIF = "gif"
)

// A Picture is laid out, and ready to be painted in any format. If it could not be drawn, Write says why.
type Picture struct {
	scene paint.Scene
	box   paint.Box
	bare  bool // its background is transparent
	dark  bool
	title string // for those who cannot see it
	err   error  // why it could not be drawn

	width  Width        // in print, if its author chose one
	pixels Pixels       // or else of a slide
	side   int          // the tiles along a side, if it shows a part of a board
	keys   []layout.Key // what its sheet's legend must explain
	links  []Link
	plan   *layout.Plan // of its towers, if it has one stage
}

// A Link is a box of a picture that leads to a move.
type Link = layout.Spot

// corners returns a box as the player's scripts take it.
func corners(b paint.Box) []int { return []int{int(b.Left), int(b.Top), int(b.Right), int(b.Bottom)} }

// Links returns the parts of the picture where a click should lead to a move. They run from back to front.
func (p *Picture) Links() []Link { return p.links }

func (p *Picture) canvas(words lang.Lang) layout.Canvas {
	return layout.Canvas{Scene: &p.scene, Words: words}
}

// newPicture returns a picture with no box and no paper yet, and its canvas.
func newPicture(words lang.Lang) (*Picture, layout.Canvas) {
	p := &Picture{title: words.Say("product")}
	return p, p.canvas(words)
}

// stagePicture returns a stage on paper of a box, and its canvas.
func stagePicture(stage *layout.Stage, box paint.Box, words lang.Lang) (*Picture, layout.Canvas) {
	p, cv := newPicture(words)
	cv.Fill(box, art.Paper)
	cv.PlaceStage(stage)
	p.box, p.plan, p.keys = box, stage.Plan(), cv.Keys(stage)
	return p, cv
}

// addFoot lengthens the picture for a caption, and returns the middle of the new strip, which has no paper.
func (p *Picture) addFoot(height float64) paint.Point {
	p.box.Bottom += height
	return paint.Pt(p.box.Centre().X, p.box.Bottom-height/2)
}

// onPaper sets the picture in the middle of a box of paper, and returns it.
func (p *Picture) onPaper(box paint.Box) *Picture {
	var scene paint.Scene
	scene.Fill(box, art.Paper)
	scene.Include(&p.scene, p.box.Centre().To(box.Centre()).Round())
	p.scene, p.box = scene, box
	return p
}

// setFrame replaces the picture with a frame's, and returns it. It keeps the scene's memory.
func (p *Picture) setFrame(f *layout.Frame, words lang.Lang) *Picture {
	p.scene.Clear()
	p.canvas(words).PlaceFrame(f)
	p.box, p.side, p.title = f.Box(), f.Side, sentences(f.Title, f.Command, f.Effect)
	return p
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
func (p *Picture) Size() image.Point { return image.Pt(int(p.box.Width()), int(p.box.Height())) }

// Bare takes the picture's paper away.
func (p *Picture) Bare() {
	art.ErasePaper(&p.scene)
	p.bare = true
}

// Dark returns a copy of a light picture, in the dark theme.
func (p *Picture) Dark() *Picture {
	dark := *p
	dark.scene = paint.Scene{}
	dark.scene.Include(&p.scene, paint.Point{})
	return dark.inTheme(Dark)
}

// inTheme turns a light picture itself to a theme, and returns it.
func (p *Picture) inTheme(theme string) *Picture {
	p.dark = theme == Dark
	if p.dark {
		p.scene.Restyle(art.Dark)
	}
	return p
}

// check returns what keeps the picture from being used.
func (p *Picture) check() error {
	if p == nil || p.err == nil && p.box.Width() == 0 {
		return errNoPicture
	}
	return p.err
}

// zoom returns the pixels of a file at scale 1 for each that the picture is laid out in.
func (p *Picture) zoom() float64 {
	if p.pixels.given() {
		return float64(p.pixels.Across) / p.box.Width()
	}
	return 1
}

// density returns the pixels in an inch of the picture in print.
func (p *Picture) density() float64 {
	switch {
	case p.width > 0:
		return p.box.Width() / float64(p.width) * mmInInch
	case p.pixels.given():
		return slideDensity / p.zoom()
	}
	return usualDensity(p.box.Width(), p.box.Height())
}

// Write paints the picture as PNG, SVG or PDF. Each file states its size in print, which is the same at every scale.
// Only a PNG has a use for the scale. On paper at scale 1 it has 256 colours, which is many times faster.
func (p *Picture) Write(w io.Writer, format string, scale float64) error {
	if err := p.check(); err != nil {
		return err
	}
	scale *= p.zoom()
	positive := scale > 0
	switch {
	case w == nil:
		return errNoWriter
	case !positive || math.IsInf(scale, 1):
		return fmt.Errorf("%w, not %v", errNoScale, scale)
	case format == SVG && p.width > 0:
		return paint.SVG(w, &p.scene, p.box, p.title, float64(p.width)/p.box.Width(), "mm")
	case format == SVG:
		return paint.SVG(w, &p.scene, p.box, p.title, p.zoom(), "")
	case format == PDF:
		return paint.PDF(w, &p.scene, p.box, p.title, p.density())
	case format != PNG:
		return fmt.Errorf("a picture cannot be written as %q", format)
	case scale != 1 || p.bare:
		img := paint.RGBA(&p.scene, p.box, scale)
		return encode.FullColour(w, img, p.density()*float64(img.Rect.Dx())/p.box.Width())
	}
	return palettes[p.dark].writePNG(w, p)
}

// A palette has the 256 colours of a theme, and all that its pictures at scale 1 share.
type palette struct {
	quotas  func() []paint.Quota
	once    sync.Once
	atlas   *paint.Atlas // They have most of their sprites in common.
	buffers sync.Pool
}

// palettes are found by whether the theme is dark.
var palettes = map[bool]*palette{false: {quotas: art.Palette}, true: {quotas: art.DarkPalette}}

func (p *palette) newAtlas(scale float64) *paint.Atlas {
	return paint.NewAtlas(paint.NewPalette(p.quotas()), scale)
}

// pngBuffers are the memory that one goroutine reuses from picture to picture.
type pngBuffers struct {
	pixels image.Paletted
	png    encode.PNG
}

func (p *palette) writePNG(w io.Writer, picture *Picture) error {
	p.once.Do(func() { p.atlas = p.newAtlas(1) })
	b, reused := p.buffers.Get().(*pngBuffers)
	if !reused {
		b = new(pngBuffers)
	}
	defer p.buffers.Put(b)
	p.atlas.Paint(&b.pixels, &picture.scene, picture.box)
	return b.png.Encode(w, &b.pixels, picture.density())
}
