package paint

import (
	"image"
	"image/color"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/sfnt"

	"trolls/fonts"
)

// A Pen is a gg context in a piece's own units. It scales line widths and
// dashes, which gg leaves in pixels.
type Pen struct {
	*gg.Context
	scale float64
}

// render draws a sprite. Its bounds are in pixels from the piece's origin.
func (s stamp) render(scale float64) *image.RGBA {
	bounds := s.piece.Bounds().pixels(scale).Inset(-2)
	img := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
	pen := &Pen{gg.NewContextForRGBA(img), scale}
	pen.Translate(float64(-bounds.Min.X)+float64(s.phase)/phases, float64(-bounds.Min.Y))
	pen.Scale(scale, scale)
	s.piece.Draw(pen)
	img.Rect = bounds
	return img
}

// Line adds an open path through the points.
func (p *Pen) Line(points ...Point) *Pen {
	p.MoveTo(points[0].X, points[0].Y)
	for _, q := range points[1:] {
		p.LineTo(q.X, q.Y)
	}
	return p
}

// Shape adds a closed path through the points.
func (p *Pen) Shape(points ...Point) *Pen {
	p.Line(points...).ClosePath()
	return p
}

// Oval adds an ellipse with the radii rx and ry.
func (p *Pen) Oval(x, y, rx, ry float64) *Pen {
	p.DrawEllipse(x, y, rx, ry)
	return p
}

// Slab adds a rectangle with round corners.
func (p *Pen) Slab(x, y, width, height, radius float64) *Pen {
	p.DrawRoundedRectangle(x, y, width, height, radius)
	return p
}

// Letter adds the outline of r, with the pen at the origin.
func (p *Pen) Letter(r rune, face fonts.Face) *Pen {
	const fine = 8 // outlines come in 64ths of a pixel, too coarse to enlarge
	outline, _ := face.Outline(r, fine)
	for _, s := range outline {
		var v [3]Point
		for i, arg := range s.Args {
			v[i] = Point{float64(arg.X) / 64 / fine, float64(arg.Y) / 64 / fine}
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			p.MoveTo(v[0].X, v[0].Y)
		case sfnt.SegmentOpLineTo:
			p.LineTo(v[0].X, v[0].Y)
		case sfnt.SegmentOpQuadTo:
			p.QuadraticTo(v[0].X, v[0].Y, v[1].X, v[1].Y)
		case sfnt.SegmentOpCubeTo:
			p.CubicTo(v[0].X, v[0].Y, v[1].X, v[1].Y, v[2].X, v[2].Y)
		}
	}
	return p
}

// Paint fills the path and clears it.
func (p *Pen) Paint(c color.Color) {
	p.use(c)
	p.Fill()
}

// Trace strokes the path, dashed if lengths are given, and clears it.
func (p *Pen) Trace(c color.Color, width float64, dashes ...float64) {
	scaled := make([]float64, len(dashes))
	for i, d := range dashes {
		scaled[i] = d * p.scale
	}
	p.use(c)
	p.SetDash(scaled...)
	p.SetLineWidth(width * p.scale)
	p.Stroke()
}

// Outline fills the path, strokes its edge and clears it.
func (p *Pen) Outline(fill, edge color.Color, width float64) {
	p.use(fill)
	p.FillPreserve()
	p.Trace(edge, width)
}

func (p *Pen) use(c color.Color) {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	p.SetRGBA255(int(n.R), int(n.G), int(n.B), int(n.A))
}
