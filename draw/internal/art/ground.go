package art

import (
	"math"

	"trolls/draw/internal/paint"
)

// Depth is the thickness of the ground.
const Depth = 16

// Ground is a square of grassy tiles with its back corner at the origin.
type Ground struct {
	Tiles int
	Tile  float64 // the width of one
	Odd   bool    // the back tile is a dark one
}

// Bounds implements paint.Piece.
func (g Ground) Bounds() paint.Box {
	width := float64(g.Tiles) * g.Tile
	return paint.Box{Left: -width / 2, Right: width / 2, Bottom: width/2 + Depth}
}

// Draw implements paint.Piece.
func (g Ground) Draw(p *paint.Pen) {
	width := float64(g.Tiles) * g.Tile
	island(p, pt(0, width/4), width, Depth)
	gap := math.Min(4, g.Tile/24)
	for row := 0; row < g.Tiles; row++ {
		for col := 0; col < g.Tiles; col++ {
			light := 1.0
			if ((row+col)%2 == 1) != g.Odd {
				light = 0.93
			}
			centre := pt(float64(col-row)*g.Tile/2, float64(col+row+1)*g.Tile/4)
			p.Shape(diamond(centre, g.Tile-gap)...).Paint(shade(grass, light))
		}
	}
}

// island paints turf on a layer of earth, with its top round centre.
func island(p *paint.Pen, centre paint.Point, width, depth float64) {
	block(p, centre.Plus(0, depth), width, depth, earth)
	block(p, centre.Plus(0, 5), width, 5, grass)
	top := diamond(centre, width)
	p.Shape(top...).Paint(shade(grass, 0.85))
	p.Line(top[3].Plus(1, 0), top[2], top[1].Plus(-1, 0)).Trace(shade(grass, 1.3), 1.2)
}

// A Shadow lies on the ground by a tower that stands on the origin. The light
// comes from the left, so it falls along the row.
type Shadow struct {
	Width  float64 // the tower's
	Length float64 // across the picture
}

// Bounds implements paint.Piece.
func (s Shadow) Bounds() paint.Box {
	return paint.Box{Right: s.Width/2 + s.Length, Bottom: s.Width/4 + s.Length/2}
}

// Draw implements paint.Piece.
func (s Shadow) Draw(p *paint.Pen) {
	foot := diamond(pt(-1, -0.5), s.Width)
	p.Shape(foot[2], foot[1], foot[1].Plus(s.Length, s.Length/2), foot[2].Plus(s.Length, s.Length/2)).
		Paint(veil(hex(0), 1-inShadow))
}

// A Spot lights up the tile round the origin.
type Spot struct {
	Tile     float64
	Material Material
}

// Bounds implements paint.Piece.
func (s Spot) Bounds() paint.Box { return paint.Around(pt(0, 0), s.Tile, s.Tile/2).Grow(1) }

// Draw implements paint.Piece.
func (s Spot) Draw(p *paint.Pen) {
	fill, edge := Sky, Navy
	switch s.Material {
	case Falling:
		fill, edge = spark, Ember
	case Faulty:
		fill, edge = Faulty.Colour(), char
	}
	p.Shape(diamond(pt(0, 0), s.Tile*0.94)...).Outline(fill, edge, math.Min(2, s.Tile/20))
}

// Heaps is the number of different heaps of rubble.
const Heaps = 4

// Rubble is what a fallen tower leaves on the tile round the origin.
type Rubble struct {
	Tile float64
	Heap int
}

// Bounds implements paint.Piece.
func (r Rubble) Bounds() paint.Box { return paint.Around(pt(0, 0), r.Tile, r.Tile/2) }

// Draw implements paint.Piece.
func (r Rubble) Draw(p *paint.Pen) {
	p.Oval(0, 0, r.Tile*0.31, r.Tile*0.155).Paint(shade(earth, 1.2))
	p.Oval(r.Tile*0.02, 0, r.Tile*0.22, r.Tile*0.11).Paint(earth)
	const stones = 9
	for i := 0; i < stones; i++ { // from the back to the front
		seed := r.Heap*64 + i*4
		down := float64(i)/(stones-1)*2 - 1
		across := (scatter(seed)*0.7 + 0.3*float64(i%2)) * float64(i%2*2-1)
		size := r.Tile * (0.06 + 0.08*scatter(seed+1))
		at := pt(across*r.Tile*(0.27-0.12*math.Abs(down)), down*r.Tile*0.11)
		colour := Stone(3 + int(scatter(seed+2)*4))
		if i%4 == 1 {
			colour = flame
		}
		block(p, at, size, size*0.42, colour)
	}
}

// An Ash mark shows, on a block of the landscape, that towers fell within it.
type Ash struct{ Width float64 }

// Bounds implements paint.Piece.
func (a Ash) Bounds() paint.Box { return paint.Around(pt(0, 0), a.Width, a.Width/2) }

// Draw implements paint.Piece.
func (a Ash) Draw(p *paint.Pen) { p.Shape(diamond(pt(0, 0), a.Width*0.7)...).Paint(Ember) }

// Debris flies from the foot of a falling tower that stands on the origin.
type Debris struct {
	Width float64 // the tower's
	Rise  float64 // how high it flies
	Heap  int
}

// Bounds implements paint.Piece.
func (d Debris) Bounds() paint.Box {
	return paint.Box{Left: -d.Width * 0.7, Top: -d.Rise - d.Width/4, Right: d.Width * 0.7, Bottom: d.Width * 0.45}
}

// Draw implements paint.Piece.
func (d Debris) Draw(p *paint.Pen) {
	const chips = 8
	for i := 0; i < chips; i++ {
		seed := d.Heap*64 + i*4
		size := math.Min(24, d.Width*(0.11+0.08*scatter(seed)))
		up := float64(i) / (chips - 1)
		at := pt(float64(i%2*2-1)*d.Width*(0.34+0.2*scatter(seed+1)), d.Width*0.08*(1-up)-up*d.Rise)
		p.Push()
		p.RotateAbout(scatter(seed+2)-0.5, at.X, at.Y)
		silhouette(p, at, size, size*0.55).Trace(char, 2)
		block(p, at, size, size*0.55, flame)
		p.Pop()
	}
}
