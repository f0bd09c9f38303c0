package paint

import (
	"image"
	"math"

	"github.com/fogleman/gg"
)

// phases is the number of sprites a piece has across one pixel. Letters need
// more than one to be evenly spaced.
const phases = 3

// A stamp names one sprite.
type stamp struct {
	piece Piece
	phase int
}

// stamp returns the item's sprite and the pixel of its origin.
func (it *item) stamp(scale float64) (stamp, image.Point) {
	fine := round(it.at.X * scale * phases)
	x := int(math.Floor(float64(fine) / phases))
	return stamp{it.piece, fine - x*phases}, image.Pt(x, round(it.at.Y*scale))
}

// render draws a sprite. Its bounds are in pixels from the piece's origin.
func (s stamp) render(scale float64) *image.RGBA {
	bounds := s.piece.Bounds().pixels(scale).Inset(-2)
	img := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
	origin := Pt(float64(-bounds.Min.X)+float64(s.phase)/phases, float64(-bounds.Min.Y))
	s.piece.Draw(newPen(raster{gg.NewContextForRGBA(img)}).At(origin).Scaled(scale))
	img.Rect = bounds
	return img
}

// raster is the surface of pixels.
type raster struct{ *gg.Context }

func (r raster) draw(p path, in ink) {
	for _, s := range p {
		switch a, b, c := s.points[0], s.points[1], s.points[2]; s.verb {
		case 'M':
			r.MoveTo(a.X, a.Y)
		case 'L':
			r.LineTo(a.X, a.Y)
		case 'Q':
			r.QuadraticTo(a.X, a.Y, b.X, b.Y)
		case 'C':
			r.CubicTo(a.X, a.Y, b.X, b.Y, c.X, c.Y)
		case 'Z':
			r.ClosePath()
		}
	}
	r.SetRGBA255(int(in.colour.R), int(in.colour.G), int(in.colour.B), int(in.colour.A))
	if in.width == 0 {
		r.Fill()
		return
	}
	r.SetDash()
	if in.dash > 0 {
		r.SetDash(in.dash, in.dash)
	}
	r.SetLineWidth(in.width)
	r.Stroke()
}
