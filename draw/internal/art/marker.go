package art

import (
	"math"

	"trolls/draw/internal/paint"
)

// A Sign is what a marker says of a move.
type Sign int

// The signs differ in shape, so they need no colour.
const (
	PutSign    Sign = iota // a solid cube, and an arrow to the tower
	TakeSign               // a hollow cube, and an arrow from the tower
	WastedSign             // a cross
)

// A Cube is the head of a move's marker, round the origin.
type Cube struct {
	Sign Sign
	Size float64
}

// Bounds implements paint.Piece.
func (c Cube) Bounds() paint.Box { return paint.Around(origin, c.Size+5, c.Size*1.14+5) }

// Draw implements paint.Piece.
func (c Cube) Draw(p *paint.Pen) {
	size := c.Size
	base, height := pt(0, size*0.28), size*0.56
	switch c.Sign {
	case PutSign:
		silhouette(p, base, size, height).Trace(White, 5)
		block(p, base, size, height, mix(Blue, White, 0.2))
		silhouette(p, base, size, height).Trace(night, 1.4)
	case TakeSign:
		top := diamond(base.Plus(0, -height), size)
		silhouette(p, base, size, height).Outline(White, White, 5)
		silhouette(p, base, size, height).Line(top[3], top[2], top[1]).Line(top[2], top[2].Plus(0, height)).Trace(Navy, 2)
	case WastedSign:
		arm := size * 0.2
		p.Oval(0, 0, size/2, size/2).Outline(Ink, White, 3)
		p.Line(pt(-arm, -arm), pt(arm, arm)).Line(pt(-arm, arm), pt(arm, -arm)).Trace(White, size/8)
	}
}

// An Arrow joins a marker's cube to its tower. The origin is its middle.
type Arrow struct {
	Sign Sign
	Size float64
	Lean float64 // in radians from upright
	Stem float64 // leads on to a cube that stands far off
}

// Bounds implements paint.Piece.
func (a Arrow) Bounds() paint.Box { return paint.Around(origin, a.Size+6, a.Size+6).Grow(a.Stem) }

// Draw implements paint.Piece.
func (a Arrow) Draw(p *paint.Pen) {
	turn, colour := a.Lean, Navy
	switch a.Sign {
	case TakeSign:
		turn += math.Pi
	case WastedSign:
		colour = Ink
	}
	if a.Stem > 0 {
		p.Turned(a.Lean).Line(origin, pt(0, -a.Stem-a.Size/2)).Trace(colour, 2)
	}
	p = p.Turned(turn)
	outline := []paint.Point{pt(0, a.Size*0.4), pt(a.Size/2, -a.Size*0.3), pt(-a.Size/2, -a.Size*0.3)}
	p.Shape(outline...).Trace(White, 4)
	p.Shape(outline...).Paint(colour)
}

// A Flag is planted at the origin, on a cleared board.
type Flag struct{}

// Bounds implements paint.Piece.
func (Flag) Bounds() paint.Box { return paint.Box{Left: -40, Top: -196, Right: 112, Bottom: 24} }

// Draw implements paint.Piece.
func (Flag) Draw(p *paint.Pen) {
	silhouette(p, pt(0, 2), 64, 16).Trace(Ink, 3)
	block(p, pt(0, 2), 64, 16, Material{Tone: Tones - 1}.Colour())
	p = p.At(pt(0, 20))
	rod(p, wood, 5.5, pt(0, -34), pt(0, -200))
	p.Oval(0, -205, 8, 8).Outline(Gold, Ink, figureLine)
	p.Line(pt(4, -124), pt(4, -192)).Curve(pt(40, -208), pt(68, -174), pt(110, -188)).
		Bend(pt(100, -168), pt(92, -154)).Bend(pt(100, -138), pt(110, -122)).Curve(pt(68, -108), pt(40, -140), pt(4, -124)).
		Outline(Pine, Ink, 2.2)
	p.Shape(star(pt(46, -158), 21)...).Paint(Gold)
}

func star(c paint.Point, radius float64) []paint.Point {
	points := make([]paint.Point, 10)
	for i := range points {
		r, angle := radius*(1-0.55*float64(i%2)), float64(i)*math.Pi/5
		points[i] = c.Plus(r*math.Sin(angle), -r*math.Cos(angle))
	}
	return points
}

// A Chunk flies from a falling tower. The origin is its middle.
type Chunk struct{ Size float64 }

// Bounds implements paint.Piece.
func (c Chunk) Bounds() paint.Box { return paint.Around(origin, c.Size+3, c.Size*1.1+3) }

// Draw implements paint.Piece.
func (c Chunk) Draw(p *paint.Pen) { pebble(p, c.Size, flame, char) }

// Dust is a puff round the origin.
type Dust struct{ Size float64 }

// Bounds implements paint.Piece.
func (d Dust) Bounds() paint.Box { return paint.Around(origin, d.Size, d.Size) }

// Draw implements paint.Piece.
func (d Dust) Draw(p *paint.Pen) {
	p = p.Scaled(d.Size / 100)
	p.Oval(-22, 12, 26, 22).Oval(22, 14, 26, 22).Oval(0, -6, 32, 30).Paint(Card)
	p.Oval(-24, 7, 20, 16).Oval(18, 9, 20, 16).Oval(-3, -12, 25, 22).Paint(Paper)
}

// A Ring lies on the ground round the origin.
type Ring struct{ Width float64 }

// Bounds implements paint.Piece.
func (r Ring) Bounds() paint.Box { return diamondBounds(r.Width).Grow(6) }

// Draw implements paint.Piece.
func (r Ring) Draw(p *paint.Pen) {
	p.Oval(0, 0, r.Width/2, r.Width*Slope/2).Trace(veil(Gold, 0.5), 11)
	p.Oval(0, 0, r.Width/2, r.Width*Slope/2).Trace(White, 4)
}

// A Spark is the shaman's spell in flight, round the origin.
type Spark struct{ Size float64 }

// Bounds implements paint.Piece.
func (s Spark) Bounds() paint.Box { return paint.Around(origin, s.Size, s.Size) }

// Draw implements paint.Piece.
func (s Spark) Draw(p *paint.Pen) {
	p.Oval(0, 0, s.Size/2, s.Size/2).Paint(veil(Gold, 0.45))
	p.Shape(star(origin, s.Size*0.46)...).Outline(spark, Ember, 1.5)
	p.Oval(0, 0, s.Size/8, s.Size/8).Paint(White)
}

// An Emblem names one of two plays by shape as well as colour, round the
// origin: a disc for the one under review, a lozenge for the better one, and
// a square for what they share.
type Emblem struct {
	Mark  Mark
	Size  float64
	Solid bool // otherwise it is white, to bear a number
}

// Bounds implements paint.Piece.
func (e Emblem) Bounds() paint.Box { return paint.Around(origin, e.Size*1.3+2, e.Size*1.3+2) }

// Draw implements paint.Piece.
func (e Emblem) Draw(p *paint.Pen) {
	r, colour := e.Size/2, Muted
	switch e.Mark {
	case Moved, Partner:
		p, colour = p.Oval(0, 0, r*0.9, r*0.9), Navy
	case Better:
		p, colour = p.Shape(pt(0, -r*1.2), pt(r*1.2, 0), pt(0, r*1.2), pt(-r*1.2, 0)), Pine
	default:
		p.Box(paint.Around(origin, r, r)).Paint(colour)
		return
	}
	if e.Solid {
		p.Outline(colour, White, 1.5)
	} else {
		p.Outline(White, colour, 2)
	}
}
