package paint

import (
	"image/color"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/sfnt"

	"trolls/fonts"
)

// A surface is all that a format must offer to show any piece.
type surface interface {
	draw(path, ink)
}

// An ink fills a path by the non-zero rule or, given a width, strokes it with round ends and joins.
type ink struct {
	colour      color.NRGBA
	width, dash float64 // a dash is as long as the gap after it
}

type path []segment

// A segment is a step of a path, named as SVG names it.
type segment struct {
	verb   byte // one of MLQCZ
	points [3]Point
}

func (s *segment) used() []Point {
	switch s.verb {
	case 'Z':
		return nil
	case 'Q':
		return s.points[:2]
	case 'C':
		return s.points[:]
	}
	return s.points[:1]
}

// A Pen builds paths in a piece's own units, and hands them to a surface.
type Pen struct {
	surface surface
	matrix  gg.Matrix
	scale   float64
	path    path
}

func newPen(s surface) *Pen { return &Pen{surface: s, matrix: gg.Identity(), scale: 1} }

// At returns a pen whose origin is at a point.
func (p *Pen) At(origin Point) *Pen {
	return &Pen{surface: p.surface, matrix: p.matrix.Translate(origin.X, origin.Y), scale: p.scale}
}

// Turned returns a pen that is turned clockwise about the origin.
func (p *Pen) Turned(radians float64) *Pen {
	return &Pen{surface: p.surface, matrix: p.matrix.Rotate(radians), scale: p.scale}
}

// Scaled returns a pen that draws larger by a factor, lines included.
func (p *Pen) Scaled(by float64) *Pen {
	return &Pen{surface: p.surface, matrix: p.matrix.Scale(by, by), scale: p.scale * by}
}

func (p *Pen) add(verb byte, points ...Point) *Pen {
	s := segment{verb: verb}
	for i, q := range points {
		s.points[i] = Pt(p.matrix.TransformPoint(q.X, q.Y))
	}
	p.path = append(p.path, s)
	return p
}

// Line starts an open path through the points.
func (p *Pen) Line(points ...Point) *Pen {
	p.add('M', points[0])
	for _, q := range points[1:] {
		p.add('L', q)
	}
	return p
}

// Bend goes on along a quadratic Bézier curve.
func (p *Pen) Bend(control, end Point) *Pen { return p.add('Q', control, end) }

// Curve goes on along a cubic Bézier curve.
func (p *Pen) Curve(first, second, end Point) *Pen { return p.add('C', first, second, end) }

// Shape adds a closed path through the points.
func (p *Pen) Shape(points ...Point) *Pen { return p.Line(points...).add('Z') }

// Box adds a rectangle.
func (p *Pen) Box(b Box) *Pen {
	return p.Shape(Pt(b.Left, b.Top), Pt(b.Right, b.Top), Pt(b.Right, b.Bottom), Pt(b.Left, b.Bottom))
}

// Oval adds an ellipse with the radii rx and ry.
func (p *Pen) Oval(x, y, rx, ry float64) *Pen { return p.rounded(Around(Pt(x, y), 2*rx, 2*ry), rx, ry) }

// Slab adds a rectangle with round corners.
func (p *Pen) Slab(x, y, width, height, radius float64) *Pen {
	return p.rounded(Rect(Pt(x, y), width, height), radius, radius)
}

func (p *Pen) rounded(b Box, rx, ry float64) *Pen {
	const inset = 1 - 4*(math.Sqrt2-1)/3 // of the control points of a quarter circle
	corners := [4]Point{{b.Right, b.Top}, {b.Right, b.Bottom}, {b.Left, b.Bottom}, {b.Left, b.Top}}
	ways := [5]Point{{rx, 0}, {0, ry}, {-rx, 0}, {0, -ry}, {rx, 0}}
	p.add('M', Pt(b.Left+rx, b.Top))
	for i, c := range corners {
		in, out := ways[i], ways[i+1]
		if straight := [2]float64{b.Width() - 2*rx, b.Height() - 2*ry}[i%2]; straight > 0.01 {
			p.add('L', c.Plus(-in.X, -in.Y))
		}
		p.Curve(c.Plus(-in.X*inset, -in.Y*inset), c.Plus(out.X*inset, out.Y*inset), c.Plus(out.X, out.Y))
	}
	return p.add('Z')
}

var glyphVerbs = [...]byte{sfnt.SegmentOpMoveTo: 'M', sfnt.SegmentOpLineTo: 'L', sfnt.SegmentOpQuadTo: 'Q', sfnt.SegmentOpCubeTo: 'C'}

// Letter adds the outline of r, with the start of its baseline at the origin.
func (p *Pen) Letter(r rune, face fonts.Face) *Pen {
	const fine = 8 // outlines come in 64ths of a pixel, too coarse to enlarge
	for _, s := range face.Outline(r, fine) {
		var v [3]Point
		for i, arg := range s.Args {
			v[i] = Point{float64(arg.X) / 64 / fine, float64(arg.Y) / 64 / fine}
		}
		p.add(glyphVerbs[s.Op], v[:]...)
	}
	return p
}

// Paint fills the path and clears it.
func (p *Pen) Paint(c color.Color) { p.Outline(c, color.Transparent, 0) }

// Trace strokes the path and clears it.
func (p *Pen) Trace(c color.Color, width float64) { p.Dash(c, width, 0) }

// Dash strokes the path in dashes of a length, and clears it.
func (p *Pen) Dash(c color.Color, width, length float64) {
	if width > 0 {
		p.use(c, width, length)
	}
	p.path = p.path[:0]
}

// Outline fills the path, strokes its edge and clears it.
func (p *Pen) Outline(fill, edge color.Color, width float64) {
	p.use(fill, 0, 0)
	p.Trace(edge, width)
}

func (p *Pen) use(c color.Color, width, dash float64) {
	if n := color.NRGBAModel.Convert(c).(color.NRGBA); n.A > 0 && len(p.path) > 0 {
		p.surface.draw(p.path, ink{n, width * p.scale, dash * p.scale})
	}
}
