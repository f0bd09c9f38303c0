package paint

import (
	"image/color"
	"math"
	"sync"

	"trolls/sim/list"
)

// A Palette is up to 256 opaque colours, with fast ways to find the nearest.
type Palette struct {
	colours [256]color.RGBA
	count   int
	exact   map[color.RGBA]uint8
	coarse  [1 << 15]uint8 // by the top five bits of each channel: enough for a blended edge
	blends  sync.Map
}

// A Quota is some places in a palette, to be spread over the colours.
type Quota struct {
	Colours []color.RGBA
	Places  int
}

// NewPalette fills the quotas in turn. Each place goes to the colour that is
// worst served so far, so a quota with a place for each colour gets them exactly.
func NewPalette(quotas []Quota) *Palette {
	p := &Palette{exact: make(map[color.RGBA]uint8)}
	for _, q := range quotas {
		p.fill(q)
	}
	for i := range p.coarse {
		p.coarse[i] = p.nearest(color.RGBA{uint8(i>>10<<3 | 4), uint8(i>>5<<3 | 4), uint8(i<<3 | 4), 255})
	}
	return p
}

func (p *Palette) fill(q Quota) {
	errs := make([]int, len(q.Colours))
	for i, c := range q.Colours {
		errs[i] = math.MaxInt
		if p.count > 0 {
			errs[i] = distance(c, p.colours[p.nearest(c)])
		}
	}
	for n := 0; n < q.Places; n++ {
		worst := 0
		for i, e := range errs {
			if e > errs[worst] {
				worst = i
			}
		}
		if errs[worst] == 0 {
			return
		}
		added := q.Colours[worst]
		p.exact[added], p.colours[p.count] = uint8(p.count), added
		p.count++
		for i, c := range q.Colours {
			if d := distance(c, added); d < errs[i] {
				errs[i] = d
			}
		}
	}
}

// Colours returns the palette as the standard library holds one.
func (p *Palette) Colours() color.Palette {
	return list.Map(p.colours[:p.count], func(c color.RGBA) color.Color { return c })
}

func (p *Palette) index(c color.RGBA) uint8 {
	if i, ok := p.exact[c]; ok {
		return i
	}
	return p.nearest(c)
}

// distance counts a change of hue more than one of brightness, which keeps
// coloured specks out of grey edges.
func distance(c, q color.RGBA) int {
	r, g, b := int(c.R)-int(q.R), int(c.G)-int(q.G), int(c.B)-int(q.B)
	return r*r + 2*g*g + b*b + 3*((r-g)*(r-g)+(b-g)*(b-g))
}

func (p *Palette) nearest(c color.RGBA) uint8 {
	best, least := 0, math.MaxInt
	for i, q := range p.colours[:p.count] {
		if d := distance(c, q); d < least {
			best, least = i, d
		}
	}
	return uint8(best)
}

// A blend is what each index becomes under one translucent colour.
type blend [256]uint8

// blendOf returns a colour's blend, which all the sprites share.
func (p *Palette) blendOf(c color.RGBA) *blend {
	if known, ok := p.blends.Load(c); ok {
		return known.(*blend)
	}
	var over blend
	rest := 256 - uint32(c.A)
	for i, u := range p.colours {
		r, g, b := uint32(c.R)+uint32(u.R)*rest>>8, uint32(c.G)+uint32(u.G)*rest>>8, uint32(c.B)+uint32(u.B)*rest>>8
		over[i] = p.coarse[(r>>3<<10|g>>3<<5|b>>3)&(1<<15-1)]
	}
	p.blends.Store(c, &over)
	return &over
}
