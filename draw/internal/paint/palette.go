package paint

import (
	"image/color"
	"math"
)

// A Palette is up to 256 opaque colours, with fast ways to find the nearest.
type Palette struct {
	colours [256]color.RGBA
	count   int
	exact   map[color.RGBA]uint8
	coarse  [1 << 15]uint8 // by the top five bits of each channel: enough for a blended edge
}

// NewPalette returns a palette of the colours, less any repeats.
func NewPalette(colours []color.RGBA) *Palette {
	p := &Palette{exact: make(map[color.RGBA]uint8)}
	for _, c := range colours {
		if _, seen := p.exact[c]; !seen {
			p.exact[c] = uint8(p.count)
			p.colours[p.count] = c
			p.count++
		}
	}
	for i := range p.coarse {
		p.coarse[i] = p.nearest(color.RGBA{uint8(i>>10<<3 | 4), uint8(i>>5<<3 | 4), uint8(i<<3 | 4), 255})
	}
	return p
}

// Colours returns the palette as the standard library holds one.
func (p *Palette) Colours() color.Palette {
	all := make(color.Palette, p.count)
	for i := range all {
		all[i] = p.colours[i]
	}
	return all
}

func (p *Palette) index(c color.RGBA) uint8 {
	if i, ok := p.exact[c]; ok {
		return i
	}
	return p.nearest(c)
}

// nearest counts a change of hue more than one of brightness, which keeps
// coloured specks out of grey edges.
func (p *Palette) nearest(c color.RGBA) uint8 {
	best, least := 0, math.MaxInt
	for i, q := range p.colours[:p.count] {
		r, g, b := int(c.R)-int(q.R), int(c.G)-int(q.G), int(c.B)-int(q.B)
		if d := r*r + 2*g*g + b*b + (r-g)*(r-g) + (b-g)*(b-g); d < least {
			best, least = i, d
		}
	}
	return uint8(best)
}

// blend lays translucent colours over a row of indexed ones.
func (p *Palette) blend(row []uint8, colours []color.RGBA) {
	var last color.RGBA // clear, which no sprite stores
	var under, result uint8
	for i, c := range colours[:len(row)] {
		if c != last || row[i] != under { // a shadow repeats one blend for most of its row
			last, under = c, row[i]
			u, rest := p.colours[under], 256-uint32(c.A)
			r := uint32(c.R) + uint32(u.R)*rest>>8
			g := uint32(c.G) + uint32(u.G)*rest>>8
			b := uint32(c.B) + uint32(u.B)*rest>>8
			result = p.coarse[(r>>3<<10|g>>3<<5|b>>3)&(1<<15-1)]
		}
		row[i] = result
	}
}
