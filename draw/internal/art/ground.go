package art

import (
	"image/color"
	"math"

	"trolls/draw/internal/paint"
)

// Depth is the thickness of the ground.
const Depth = 17

// Ground is a square of grassy tiles with its back corner at the origin.
type Ground struct {
	Tiles      int
	Tile, Step float64 // the width of one, and half its depth
	Odd        bool    // the back tile is a dark one
}

// Bounds implements paint.Piece.
func (g Ground) Bounds() paint.Box {
	n := float64(g.Tiles)
	return paint.Box{Left: -n * g.Tile / 2, Right: n * g.Tile / 2, Bottom: 2*n*g.Step + Depth}
}

// Draw implements paint.Piece.
func (g Ground) Draw(p *paint.Pen) {
	corner := func(row, col int) paint.Point { return pt(float64(col-row)*g.Tile/2, float64(col+row)*g.Step) }
	n := g.Tiles
	island(p, []paint.Point{corner(0, 0), corner(0, n), corner(n, n), corner(n, 0)}, Depth)
	for row := 0; row < n; row++ {
		for col := 0; col < n; col++ {
			if ((row+col)%2 == 1) == g.Odd {
				p.Shape(corner(row, col), corner(row, col+1), corner(row+1, col+1), corner(row+1, col))
			}
		}
	}
	p.Paint(paleGrass)
	for i := 1; i < n && g.Tile >= smallestMasonry; i++ {
		p.Line(corner(i, 0), corner(i, n)).Line(corner(0, i), corner(n, i))
	}
	p.Trace(darkGrass, 1)
}

// island paints turf on a layer of earth, under the four corners of its top.
func island(p *paint.Pen, top []paint.Point, depth float64) {
	layer := func(depth float64, c color.RGBA) {
		p.Shape(top[3], top[1], top[1].Plus(0, depth), top[2].Plus(0, depth), top[3].Plus(0, depth)).Paint(shade(c, rightLit))
		p.Shape(top[3], top[2], top[2].Plus(0, depth), top[3].Plus(0, depth)).Paint(shade(c, leftLit))
	}
	layer(depth, earth)
	layer(math.Round(depth*0.3), Grass)
	p.Shape(top...).Paint(Grass)
}

// A Shadow lies on the grass by a tower that stands on the origin. The light
// comes from the left, so it falls along the row.
type Shadow struct {
	Width  float64 // the tower's
	Length float64 // across the picture
}

// Bounds implements paint.Piece.
func (s Shadow) Bounds() paint.Box {
	return paint.Box{Right: s.Width/2 + s.Length, Bottom: (s.Width/2 + s.Length) * Slope}
}

// Draw implements paint.Piece.
func (s Shadow) Draw(p *paint.Pen) {
	foot := diamond(pt(-1, -Slope), s.Width)
	p.Shape(foot[2], foot[1], foot[1].Plus(s.Length, s.Length*Slope), foot[2].Plus(s.Length, s.Length*Slope)).
		Paint(shade(Grass, leftLit))
}

// A Spot colours the tile round the origin, under a marked tower or where one fell.
type Spot struct {
	Tile float64
	Mark Mark
}

// Bounds implements paint.Piece.
func (s Spot) Bounds() paint.Box { return diamondBounds(s.Tile) }

// Draw implements paint.Piece.
func (s Spot) Draw(p *paint.Pen) {
	fill := [...]color.RGBA{Moved: Sky, Partner: Sky, Falling: Peach, Faulty: marks[Faulty].body, Better: mix(White, Pine, 4.0/12)}[s.Mark]
	p.Shape(diamond(origin, s.Tile*0.96)...).Paint(fill)
}

// A Site glows round the origin, on a landscape, where a collapse was.
type Site struct{ Width float64 }

// Bounds implements paint.Piece.
func (s Site) Bounds() paint.Box { return diamondBounds(s.Width).Grow(Glow) }

// Draw implements paint.Piece.
func (s Site) Draw(p *paint.Pen) {
	outline := diamond(origin, s.Width)
	p.Shape(outline...).Trace(veil(spark, 0.8), 1.5+s.Width/8)
	p.Shape(outline...).Paint(Rust)
	p.Shape(diamond(pt(0, s.Width/16), s.Width*0.78)...).Paint(Ember)
}

// Variants is the number of different heaps of rubble.
const Variants = 4

// Rubble is what a fallen tower leaves on the tile round the origin.
type Rubble struct {
	Tile    float64
	Variant int
	Hot     bool // it has only just fallen
}

// Bounds implements paint.Piece.
func (r Rubble) Bounds() paint.Box { return diamondBounds(r.Tile) }

// Draw implements paint.Piece.
func (r Rubble) Draw(p *paint.Pen) {
	if !r.Hot {
		p.Oval(0, 0, r.Tile*0.26, r.Tile*0.26*Slope).Paint(mix(Grass, Peach, 0.5))
	}
	const stones = 7
	for i := 0; i < stones; i++ { // from the back to the front
		seed := r.Variant*64 + i*4
		down := float64(i)/(stones-1)*2 - 1
		across := (Scatter(seed)*0.8 + 0.2*float64(i%2)) * float64(i%2*2-1)
		colour, edge := Material{Tone: 2 + i%4}.Colour(), Muted
		if r.Hot {
			colour, edge = flame, char
		}
		at := pt(across*r.Tile*(0.23-0.11*math.Abs(down)), down*r.Tile*0.11-r.Tile*0.01)
		pebble(p.At(at).Turned(Scatter(seed+2)-0.5), r.Tile*(0.07+0.06*Scatter(seed+1)), colour, edge)
	}
}

// Forest is the backdrop of a stage: a pale wood behind a meadow, with its top left corner at the origin.
type Forest struct{ Width, Height, Horizon float64 }

// Bounds implements paint.Piece.
func (f Forest) Bounds() paint.Box { return paint.Rect(origin, f.Width, f.Height) }

// Draw implements paint.Piece.
func (f Forest) Draw(p *paint.Pen) {
	p.Box(f.Bounds()).Paint(Paper)
	for row, c := range []color.RGBA{farTrees, nearTrees} {
		for x, i := 30+22*float64(row), row*100; x < f.Width-28; x, i = x+46, i+1 {
			// The wood is tall at the sides, and low behind the board.
			side := math.Abs(2*x/f.Width - 1)
			height := (50 + 110*side) * (0.75 + 0.4*Scatter(i)) * (1 - 0.3*float64(row))
			for tier := 0.0; tier < 3; tier++ {
				top, half := f.Horizon-height*(1-0.26*tier), 14+7*tier
				p.Shape(pt(x, top), pt(x+half, top+height*0.44), pt(x-half, top+height*0.44))
			}
			p.Box(paint.Rect(pt(x-3, f.Horizon-height/4), 6, height/4))
		}
		p.Paint(c)
	}
	p.Box(paint.Box{Top: f.Horizon, Right: f.Width, Bottom: f.Height}).Paint(meadow)
}
