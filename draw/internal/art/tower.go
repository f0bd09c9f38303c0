package art

import (
	"image/color"
	"math"

	"trolls/draw/internal/paint"
)

var pt = paint.Pt

// A Material is what a tower looks made of: a tone of stone, from 0 to
// Tones-1, or one of the highlights.
type Material int

// The highlights.
const (
	Moved Material = Tones + iota
	Partner
	Falling
	Faulty
)

// Glow is how far a falling tower shines beyond its walls.
const Glow = 4

// Colour returns the colour of the material's top face.
func (m Material) Colour() color.RGBA {
	switch m {
	case Moved:
		return hex(0x2b8fee)
	case Partner:
		return Sky
	case Falling:
		return flame
	case Faulty:
		return hex(0xd6336c)
	}
	return Stone(int(m))
}

// Lettering returns the colour that reads best on the material's top.
func (m Material) Lettering() color.RGBA {
	if m < 2 || m == Moved || m == Faulty {
		return White
	}
	return Ink
}

// Highlighted reports whether m is one of the highlights, rather than stone.
func (m Material) Highlighted() bool { return m >= Tones }

// edge draws the path as a highlight's outline, which sets it off in greyscale too.
func (m Material) edge(p *paint.Pen, width float64) {
	c := night
	if m >= Falling {
		c = char
	}
	p.Trace(c, math.Min(2.5, width/16))
}

// diamond returns a level square of a width, seen isometrically, round c: its
// back, right, front and left corners.
func diamond(c paint.Point, width float64) []paint.Point {
	return []paint.Point{c.Plus(0, -width/4), c.Plus(width/2, 0), c.Plus(0, width/4), c.Plus(-width/2, 0)}
}

// A face is an upright side of a block: 0 across is its outer edge, 1 the front corner.
type face struct {
	side, width, light float64
}

func faces(width float64) [2]face { return [2]face{{-1, width, leftLit}, {1, width, rightLit}} }

func (f face) at(across, up float64) paint.Point {
	return pt(f.side*(1-across)*f.width/2, across*f.width/4-up)
}

func (f face) patch(p *paint.Pen, from, to, low, high float64) *paint.Pen {
	return p.Shape(f.at(from, low), f.at(to, low), f.at(to, high), f.at(from, high))
}

// walls paints both sides of a block that stands on the origin.
func walls(p *paint.Pen, width, height float64, c color.RGBA) {
	left, right := faces(width)[0], faces(width)[1]
	// The whole outline goes first: two faces filled side by side leave a seam.
	p.Shape(left.at(0, 0), left.at(1, 0), right.at(0, 0), right.at(0, height), left.at(0, height)).Paint(shade(c, rightLit))
	left.patch(p, 0, 1, 0, height).Paint(shade(c, leftLit))
}

// block paints a plain block that stands on base.
func block(p *paint.Pen, base paint.Point, width, height float64, c color.RGBA) {
	p.Push()
	p.Translate(base.X, base.Y)
	walls(p, width, height, c)
	p.Shape(diamond(pt(0, -height), width)...).Paint(c)
	p.Pop()
}

// silhouette adds the outline of a block that stands on base.
func silhouette(p *paint.Pen, base paint.Point, width, height float64) *paint.Pen {
	top, foot := diamond(base.Plus(0, -height), width), diamond(base, width)
	return p.Shape(top[3], top[0], top[1], foot[1], foot[2], foot[3])
}

// A Shaft is the walls of the tallest tower, standing on the origin. A lower
// tower is the same shaft cropped, with its Cap over the cut.
type Shaft struct {
	Width, Height float64
	Cube          float64 // the height of one cube, or 0 if cubes are too thin to show
	Material      Material
}

// Bounds implements paint.Piece.
func (s Shaft) Bounds() paint.Box {
	return paint.Box{Left: -s.Width / 2, Top: -s.Height, Right: s.Width / 2, Bottom: s.Width / 4}.Grow(5)
}

// Draw implements paint.Piece.
func (s Shaft) Draw(p *paint.Pen) {
	left, right := faces(s.Width)[0], faces(s.Width)[1]
	rim := []paint.Point{left.at(0, s.Height), left.at(0, 0), left.at(1, 0), right.at(0, 0), right.at(0, s.Height)}
	if s.Material == Falling {
		p.Line(rim...).Trace(spark, 2*Glow+1)
	}
	walls(p, s.Width, s.Height, s.Material.Colour())
	for _, f := range faces(s.Width) {
		switch {
		case s.Width < 26: // a distant tower: texture would be noise
		case s.Cube > 0:
			s.cubes(p, f)
		default:
			s.masonry(p, f)
		}
		if s.Material == Falling {
			s.crack(p, f)
		} else if !s.Material.Highlighted() && s.Width >= 40 {
			s.weeds(p, f)
		}
	}
	if s.Material.Highlighted() {
		s.Material.edge(p.Line(rim...), s.Width)
	}
}

// cubes gives each cube its own shade and a few pits, so that they can be counted.
func (s Shaft) cubes(p *paint.Pen, f face) {
	c := s.Material.Colour()
	for i := 0; float64(i)*s.Cube < s.Height; i++ {
		low := float64(i) * s.Cube
		if i%2 == 1 {
			f.patch(p, 0, 1, low, low+s.Cube).Paint(shade(c, f.light-grain))
		}
		for pit := 0; pit < int(s.Cube*s.Width/420) && pit < 14; pit++ {
			seed := i%3*31 + pit*2 + int(f.side)*50
			across, up := 0.08+0.76*scatter(seed), low+s.Cube*(0.2+0.6*scatter(seed+1))
			f.patch(p, across, across+math.Min(0.09, 14/s.Width), up, up+1.5).Paint(shade(c, f.light-joint))
		}
		if i > 0 {
			f.patch(p, 0, 1, low-1, low+1).Paint(shade(c, f.light-joint-grain))
		}
	}
}

// masonry lays staggered courses. They repeat within 24 rows of pixels, which
// is as far back as deflate can see in a frame.
func (s Shaft) masonry(p *paint.Pen, f face) {
	c := s.Material.Colour()
	course := math.Max(6, math.Round(s.Width/5.5))
	stone := 2 * math.Round(s.Width/10) / (s.Width / 2) // an even number of pixels, so the joints are sharp
	for i := 0; float64(i)*course < s.Height; i++ {
		low, start := float64(i)*course, float64(i%2)*stone/2
		light := f.light - grain
		if i%2 == 1 && f.side < 0 {
			light = f.light + grain
		}
		f.patch(p, start+stone*float64(1-i%2), start+stone*float64(2-i%2), low, low+course).Paint(shade(c, light))
		for across := start; across < 0.95; across += stone {
			if across > 0 {
				f.patch(p, across, across+2/s.Width, low, low+course)
			}
		}
		p.Paint(shade(c, f.light-joint))
		f.patch(p, 0, 1, low+course-1, low+course).Paint(shade(c, f.light-joint))
	}
}

func (s Shaft) weeds(p *paint.Pen, f face) {
	for i := 0; i < 4; i++ {
		seed := i + int(s.Material)*8 + int(f.side)*4
		size := math.Min(5, s.Width/26) * (0.6 + 0.6*scatter(seed+99))
		at := f.at(0.12+0.8*scatter(seed), size/3)
		p.Oval(at.X, at.Y, size*1.2, size).Paint(moss)
	}
}

// crack runs a glowing split up a face, with branches.
func (s Shaft) crack(p *paint.Pen, f face) {
	step := math.Max(14, s.Width/6)
	trace := func(c color.RGBA, width float64) {
		last := f.at(0.5, 2)
		for i := 1; float64(i-1)*step < s.Height; i++ {
			swing := float64(i%2*2-1) * (0.02 + 0.18*scatter(i+int(f.side)*40))
			next := f.at(0.5+swing, float64(i)*step)
			p.Line(last, next)
			if (i+int(f.side))%4 == 0 {
				p.Line(next, f.at(0.5+math.Copysign(0.36, swing), (float64(i)-0.5)*step))
			}
			last = next
		}
		p.Trace(c, width)
	}
	thick := math.Min(3.4, s.Width/36)
	trace(Rust, thick+2.4)
	trace(spark, thick)
}

// A Cap is a tower's top, round the origin.
type Cap struct {
	Width    float64
	Material Material
	Cut      bool // the tower goes on, but would hide the move: hatched, like a section in a drawing
}

// Bounds implements paint.Piece.
func (c Cap) Bounds() paint.Box { return paint.Around(pt(0, 0), c.Width, c.Width/2).Grow(5) }

// Draw implements paint.Piece.
func (c Cap) Draw(p *paint.Pen) {
	top, colour := diamond(pt(0, 0), c.Width), c.Material.Colour()
	if c.Material == Falling {
		p.Line(top[3], top[0], top[1]).Trace(spark, 2*Glow+1)
	}
	switch {
	case c.Cut:
		c.section(p)
	case c.Width < 26:
		p.Shape(top...).Paint(colour)
	default:
		p.Shape(top...).Paint(shade(colour, rimLight))
		p.Shape(diamond(pt(0, -0.5), c.Width-math.Max(4, c.Width/16))...).Paint(colour)
		p.Line(top[3], top[0], top[1]).Trace(shade(colour, leftLit-joint), 1)
	}
	if c.Material.Highlighted() {
		c.Material.edge(p.Shape(top...), c.Width)
	}
}

func (c Cap) section(p *paint.Pen) {
	top := diamond(pt(0, 0), c.Width)
	p.Shape(top...).Paint(Paper)
	for x := 2 - 5*math.Floor(c.Width/10); x < c.Width/2-1; x += 5 {
		reach := (c.Width/2 - math.Abs(x+0.5)) / 2
		p.Shape(pt(x, -reach), pt(x+1, -reach), pt(x+1, reach), pt(x, reach))
	}
	p.Paint(mix(Paper, Ink, 3.0/14))
	p.Shape(top...).Trace(Muted, 1.4, 4, 4)
}

// scatter returns a fixed, random-looking number from 0 to 1 for each seed.
func scatter(seed int) float64 {
	x := uint32(seed+1000) * 2654435761
	x = (x ^ x>>15) * 2246822519
	return float64((x^x>>13)&0xffff) / 0x10000
}
