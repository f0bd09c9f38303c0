package art

import (
	"image/color"

	"trolls/draw/internal/paint"
	"trolls/fonts"
)

// A Plate is a box with round corners about the origin: a badge, a cell or a frame.
type Plate struct {
	Width, Height, Radius float64
	Fill, Edge            color.RGBA // either may be clear
	Border                float64
}

// Disc returns a round plate.
func Disc(width float64, fill, edge color.RGBA, border float64) Plate {
	return Plate{width, width, width / 2, fill, edge, border}
}

// Bounds implements paint.Piece.
func (t Plate) Bounds() paint.Box {
	return paint.Around(origin, t.Width, t.Height).Grow(t.Border / 2)
}

// Draw implements paint.Piece.
func (t Plate) Draw(p *paint.Pen) {
	p.Slab(-t.Width/2, -t.Height/2, t.Width, t.Height, t.Radius).Outline(t.Fill, t.Edge, t.Border)
}

// A Letter is one character, with the start of its baseline at the origin.
// Text is set a letter at a time, so a new number needs no new sprite.
type Letter struct {
	Rune      rune
	Face      fonts.Face
	Colour    color.RGBA
	Inscribed bool // it lies on something that is pale in both themes, and not on the page
}

// Bounds implements paint.Piece.
func (l Letter) Bounds() paint.Box {
	return paint.Box{Left: -1, Top: -l.Face.Size, Right: l.Face.Advance(l.Rune) + 1, Bottom: l.Face.Size * 0.3}
}

// Draw implements paint.Piece.
func (l Letter) Draw(p *paint.Pen) { p.Letter(l.Rune, l.Face).Paint(l.Colour) }

// Glyph implements paint.Glyph.
func (l Letter) Glyph() (rune, fonts.Face, color.RGBA) { return l.Rune, l.Face, l.Colour }

// A Curve is a line of a chart. It is used by pointer, as one drawing for a whole replay.
type Curve struct {
	Points      []paint.Point
	Colour      color.RGBA
	Width, Dash float64
	Tint        color.RGBA // of the shape that it encloses
	Inscribed   bool       // as for a Letter
}

// Bounds implements paint.Piece.
func (c *Curve) Bounds() paint.Box {
	b := paint.Rect(c.Points[0], 0, 0)
	for _, q := range c.Points {
		b = b.Union(paint.Rect(q, 0, 0))
	}
	return b.Grow(c.Width)
}

// Draw implements paint.Piece.
func (c *Curve) Draw(p *paint.Pen) {
	p.Shape(c.Points...).Paint(c.Tint)
	p.Line(c.Points...).Dash(c.Colour, c.Width, c.Dash)
}

// A Relief is a square map in tones of stone, with its top left corner at the origin. It is used by pointer.
type Relief struct {
	Edges []float64 // of its rows, and of its columns
	Tones []int     // row by row; -1 is bare ground
	Fade  int
	Sites []paint.Box // where towers will fall
}

// Bounds implements paint.Piece.
func (r *Relief) Bounds() paint.Box {
	width := r.Edges[len(r.Edges)-1]
	return paint.Rect(origin, width, width)
}

// Draw implements paint.Piece. Each tone lies over all the lower ones, so that no seam shows.
func (r *Relief) Draw(p *paint.Pen) {
	p.Box(r.Bounds()).Paint(Grass)
	side := len(r.Edges) - 1
	for tone := 0; tone < Tones; tone++ {
		for row := 0; row < side; row++ {
			for col := 0; col < side; col++ {
				from := col
				for col < side && r.Tones[row*side+col] >= tone {
					col++
				}
				if col > from {
					p.Box(paint.Box{Left: r.Edges[from], Top: r.Edges[row], Right: r.Edges[col], Bottom: r.Edges[row+1]})
				}
			}
		}
		p.Paint(Material{Tone: tone, Fade: r.Fade}.Colour())
	}
	for _, site := range r.Sites {
		p.Box(site)
	}
	p.Paint(Blue)
}
