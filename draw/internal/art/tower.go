package art

import (
	"math"

	"trolls/draw/internal/paint"
)

// Glow is how far a falling tower shines beyond its walls.
const Glow = 6

// smallestMasonry is the narrowest tower on which texture is more than noise.
const smallestMasonry = 40

// edgeWidth returns the width of a tower's outline. A mark's is bold, so that it shows in greyscale too.
func (m Material) edgeWidth(width float64) float64 {
	if m.Mark != Unmarked && width >= smallestMasonry {
		return 2 + math.Floor(width/120)
	}
	return 1 + math.Floor(width/120)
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
	return paint.Box{Left: -s.Width / 2, Top: -s.Height, Right: s.Width / 2, Bottom: s.Width * Slope / 2}.Grow(Glow)
}

// Draw implements paint.Piece.
func (s Shaft) Draw(p *paint.Pen) {
	f, edge := s.Material.finish(), s.Material.edgeWidth(s.Width)
	if s.Material.Mark == Falling {
		shine(p, rim(s.Width, s.Height))
	}
	if s.Width < smallestMasonry {
		walls(p, s.Width, s.Height, f.walls[0].blocks[plainShade], f.walls[1].blocks[plainShade])
		p.Line(rim(s.Width-edge, s.Height)...).Trace(f.walls[1].mortar, edge)
		return
	}
	walls(p, s.Width, s.Height, f.walls[0].mortar, f.walls[1].mortar)
	for i, side := range faces(s.Width) {
		s.masonry(p, side, f.walls[i])
	}
	p.Line(rim(s.Width-edge, s.Height)...).Trace(f.edge, edge)
}

func shine(p *paint.Pen, outline []paint.Point) {
	p.Line(outline...).Trace(veil(Gold, 0.35), 2*Glow)
	p.Line(outline...).Trace(veil(Gold, 0.6), Glow)
}

// masonry lays the blocks of a wall over its mortar. Where cubes can be counted, a course is a cube.
// Blocks repeat every two courses: in the usual window that is 24 rows of pixels,
// as far back as deflate can see.
func (s Shaft) masonry(p *paint.Pen, f face, w wall) {
	course, joint := math.Round(s.Width/6.3), 1+math.Floor(s.Width/150)
	length, bed := 2*math.Round(s.Width/9.6), joint
	if s.Material.Mark == Falling {
		joint, bed = joint+1, bed+1
	}
	if s.Cube > 0 {
		course, bed = s.Cube, bed+math.Floor(s.Cube/24)
	}
	monolith := s.Cube > s.Width/4 // each cube is one stone
	if monolith {
		length = f.half
	}
	const mossy = len(w.blocks)
	var byShade [mossy + 1][]paint.Box
	for row := 0; float64(row)*course < s.Height; row++ {
		low, from := float64(row)*course, 0.0
		if !monolith {
			from = -float64((row+int(f.side+1)/2)%2) * length / 2
		}
		for ; from < f.half; from += length {
			seed := int(from) + int(f.side)*500 + s.Material.Tone*13
			shade := 1 + int(Scatter(seed+row%2*97)*3)
			switch {
			case monolith:
				shade = plainShade + row%2
			case row < 3 && Scatter(seed+row*31) > 0.84 && s.Material.Mark == Unmarked:
				shade = mossy
			case row < 2:
				shade = row
			}
			b := paint.Box{Left: math.Max(0, from), Right: math.Min(f.half, from+length-joint), Top: low, Bottom: low + course - bed}
			byShade[shade] = append(byShade[shade], b)
		}
	}
	for shade, c := range append(w.blocks[:], w.moss) {
		for _, b := range byShade[shade] {
			f.patch(p, b.Left, b.Right, b.Top, b.Bottom)
		}
		p.Paint(c)
	}
	if monolith {
		s.weather(p, f, w)
	}
}

// weather pits the faces of cubes, and grows moss on the lowest.
func (s Shaft) weather(p *paint.Pen, f face, w wall) {
	for row := 0; float64(row)*s.Cube < s.Height; row++ {
		for pit := 0; pit < int(s.Cube*s.Width/700) && pit < 7; pit++ {
			seed := row%3*31 + pit*2 + int(f.side)*50
			out, up := f.half*(0.1+0.7*Scatter(seed)), s.Cube*(float64(row)+0.2+0.55*Scatter(seed+1))
			f.patch(p, out, out+math.Min(9, s.Width/14), up, up+1.5)
		}
	}
	p.Paint(w.mortar)
	if s.Material.Mark == Unmarked {
		out := f.half * 0.6 * Scatter(s.Material.Tone*5+int(f.side))
		f.patch(p, out, out+f.half*0.35, 0, math.Min(s.Cube*0.45, 10)).Paint(w.moss)
	}
}

// A Cap is a tower's top, round the origin.
type Cap struct {
	Width    float64
	Material Material
}

// Bounds implements paint.Piece.
func (c Cap) Bounds() paint.Box { return diamondBounds(c.Width).Grow(Glow) }

// Draw implements paint.Piece.
func (c Cap) Draw(p *paint.Pen) {
	f, edge := c.Material.finish(), c.Material.edgeWidth(c.Width)
	top := diamond(origin, c.Width-edge)
	back := []paint.Point{top[3], top[0], top[1]}
	if c.Material.Mark == Falling {
		shine(p, back)
	}
	if c.Width < smallestMasonry {
		p.Shape(diamond(origin, c.Width)...).Paint(f.top)
		p.Line(back...).Trace(f.walls[0].blocks[plainShade], edge)
		return
	}
	p.Shape(diamond(origin, c.Width)...).Paint(f.bevel)
	p.Shape(diamond(origin, c.Width*0.86)...).Paint(f.top)
	p.Line(back...).Trace(f.edge, edge)
}

// A Label lies behind a height, in the colour of its tower's top.
type Label struct {
	Width, Height float64
	Material      Material
}

// Bounds implements paint.Piece.
func (l Label) Bounds() paint.Box { return paint.Around(origin, l.Width, l.Height) }

// Draw implements paint.Piece.
func (l Label) Draw(p *paint.Pen) {
	p.Slab(-l.Width/2, -l.Height/2, l.Width, l.Height, 5).Paint(l.Material.Colour())
}

// A Section is the face, round the origin, at which a tower is cut down. It is hatched, as in an architect's cutaway.
type Section struct{ Width float64 }

// Bounds implements paint.Piece.
func (s Section) Bounds() paint.Box { return diamondBounds(s.Width).Grow(1) }

// Draw implements paint.Piece. The stripes are pale enough to bear a number.
func (s Section) Draw(p *paint.Pen) {
	face, stripes := diamond(origin, s.Width-1), math.Round(0.8*math.Sqrt(s.Width))
	p.Shape(face...).Paint(White)
	pitch := (s.Width - 1) / 2 / (stripes + 0.5)
	for out := pitch / 2; out < pitch*stripes; out += pitch {
		far, near := pt(out, out*Slope), pt(out+pitch*0.4, (out+pitch*0.4)*Slope)
		p.Shape(face[3].Plus(far.X, far.Y), face[0].Plus(far.X, far.Y), face[0].Plus(near.X, near.Y), face[3].Plus(near.X, near.Y))
	}
	p.Paint(hatching)
	p.Shape(face...).Trace(stoneEdge, 1.5)
}
