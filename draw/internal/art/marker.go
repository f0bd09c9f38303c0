package art

import (
	"image/color"
	"math"

	"trolls/draw/internal/paint"
	"trolls/fonts"
)

// A Sign is what a marker says of a move.
type Sign int

// The signs differ in shape, so they need no colour.
const (
	PutSign    Sign = iota // a solid cube, and an arrow to the tower
	TakeSign               // a hollow cube, and an arrow from the tower
	WastedSign             // a cross
)

// A Marker points at the moved tower. Its tip is at the origin.
type Marker struct {
	Sign Sign
	Size float64 // the cube's width
	Lean float64 // in radians from upright, to keep clear of a number behind
}

func (m Marker) head() paint.Point {
	return pt(math.Sin(m.Lean)*m.Size*1.42, -math.Cos(m.Lean)*m.Size*1.42)
}

// Bounds implements paint.Piece.
func (m Marker) Bounds() paint.Box { return m.Head().Union(m.Stem()) }

// Head returns the box round the cube.
func (m Marker) Head() paint.Box { return paint.Around(m.head(), m.Size+6, m.Size*1.1+6) }

// Stem returns the box round the arrow.
func (m Marker) Stem() paint.Box {
	return paint.Around(pt(m.head().X*0.29, m.head().Y*0.29), m.Size*0.82, m.Size*0.82)
}

// Draw implements paint.Piece.
func (m Marker) Draw(p *paint.Pen) {
	m.arrow(p)
	c, size := m.head(), m.Size
	base, height := c.Plus(0, size*0.28), size*0.56
	switch m.Sign {
	case PutSign:
		silhouette(p, base, size, height).Trace(White, 6)
		block(p, base, size, height, Moved.Colour())
		silhouette(p, base, size, height).Trace(night, 1.6)
	case TakeSign:
		top := diamond(base.Plus(0, -height), size)
		silhouette(p, base, size, height).Outline(White, White, 6)
		silhouette(p, base, size, height).Line(top[3], top[2], top[1]).Line(top[2], base.Plus(0, size/4)).Trace(Navy, 2.2)
	case WastedSign:
		arm := size * 0.2
		p.Oval(c.X, c.Y, size/2, size/2).Outline(Ink, White, 3)
		p.Line(c.Plus(-arm, -arm), c.Plus(arm, arm)).Line(c.Plus(-arm, arm), c.Plus(arm, -arm)).Trace(White, size/8)
	}
}

func (m Marker) arrow(p *paint.Pen) {
	length, wing, stem := m.Size*0.72, m.Size*0.33, m.Size*0.12
	tip, tail, colour := -2.0, -length, Navy
	if m.Sign != PutSign {
		tip, tail = tail-1, tip-1
	}
	if m.Sign == WastedSign {
		colour = Ink
	}
	neck := tip + (tail-tip)*0.55
	outline := []paint.Point{
		pt(0, tip), pt(wing, neck), pt(stem, neck), pt(stem, tail), pt(-stem, tail), pt(-stem, neck), pt(-wing, neck),
	}
	p.Push()
	p.Rotate(m.Lean)
	p.Shape(outline...).Trace(White, 4)
	p.Shape(outline...).Paint(colour)
	p.Pop()
}

// A Plate is a box with round corners about the origin: a badge, a cell or a frame.
type Plate struct {
	Width, Height, Radius float64
	Fill, Edge            color.RGBA // either may be clear
	Border                float64
}

// Bounds implements paint.Piece.
func (t Plate) Bounds() paint.Box {
	return paint.Around(pt(0, 0), t.Width, t.Height).Grow(t.Border / 2)
}

// Draw implements paint.Piece.
func (t Plate) Draw(p *paint.Pen) {
	p.Slab(-t.Width/2, -t.Height/2, t.Width, t.Height, t.Radius).Outline(t.Fill, t.Edge, t.Border)
}

// A Letter is one character, with the start of its baseline at the origin.
// Text is set a letter at a time, so a new number needs no new sprite.
type Letter struct {
	Rune   rune
	Face   fonts.Face
	Colour color.RGBA
}

// Bounds implements paint.Piece.
func (l Letter) Bounds() paint.Box {
	return paint.Box{Left: -1, Top: -l.Face.Size, Right: l.Face.Advance(l.Rune) + 1, Bottom: l.Face.Size * 0.3}
}

// Draw implements paint.Piece.
func (l Letter) Draw(p *paint.Pen) { p.Letter(l.Rune, l.Face).Paint(l.Colour) }

// A Curve is a line chart. It is used by pointer, as one drawing for a whole replay.
type Curve struct {
	Box    paint.Box
	Points []paint.Point
	Zero   float64 // the y of the axis
}

// Bounds implements paint.Piece.
func (c *Curve) Bounds() paint.Box { return c.Box.Grow(2) }

// Draw implements paint.Piece.
func (c *Curve) Draw(p *paint.Pen) {
	first, last := c.Points[0], c.Points[len(c.Points)-1]
	p.Shape(append([]paint.Point{pt(last.X, c.Zero), pt(first.X, c.Zero)}, c.Points...)...).Paint(Card)
	p.Line(pt(c.Box.Left, c.Zero), pt(c.Box.Right, c.Zero)).Trace(Muted, 1)
	p.Line(c.Points...).Trace(Blue, 2.5)
}
