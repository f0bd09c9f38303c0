package art

import "image/color"

// A Mark sets a tower off from plain stone.
type Mark int

// The marks.
const (
	Unmarked Mark = iota
	Moved
	Partner
	Falling
	Faulty
	Better
)

// The steps of a material's scales.
const (
	Tones = 7 // from low slate to tall sandstone
	Fades = 3 // from near the action to far from it
)

// A Material is what a tower looks made of. All but Mark is for unmarked stone.
type Material struct {
	Mark       Mark
	Tone, Fade int
	Lit        bool // by a falling neighbour
	Cut        bool // it is the face of a Section
	Dark       bool // it stands on a dark page
}

// Colour returns the colour of the material's top face.
func (m Material) Colour() color.RGBA { return m.finish().top }

// Lettering returns the colour that reads best on the material's top.
func (m Material) Lettering() color.RGBA {
	if m.Mark != Unmarked && m.Mark != Partner {
		return White
	}
	return Ink
}

// A finish is the colours of a material.
type finish struct {
	top, bevel, edge color.RGBA
	walls            [2]wall // left and right
}

// A wall's blocks come in shades, from the dark of its foot to the lightest.
type wall struct {
	blocks       [4]color.RGBA
	mortar, moss color.RGBA
}

const plainShade = 2

func (f finish) colours() []color.RGBA {
	all := []color.RGBA{f.top, f.bevel, f.edge}
	for _, w := range f.walls {
		all = append(append(all, w.blocks[:]...), w.mortar, w.moss)
	}
	return all
}

// The body, the top and the outline of each mark. A top has a contrast of 4.5 with its lettering.
var marks = [...]struct{ body, top, edge color.RGBA }{
	Moved:   {hex(0x1f7fdc), hex(0x1a70c8), night},
	Partner: {hex(0xa9cff5), hex(0xa9cff5), Navy},
	Falling: {hex(0xec6412), hex(0xc84806), char},
	Faulty:  {hex(0xd6336c), hex(0xd02c66), char},
	Better:  {hex(0x149370), hex(0x0f8061), hex(0x073b2c)},
}

// stones are the bodies of the tones.
var stones = [Tones]uint32{0x6f8a90, 0x889894, 0xa0a598, 0xb9b39c, 0xcbc09f, 0xdecca1, 0xf0d9a4}

func (m Material) finish() finish {
	body, top, edge := marks[m.Mark].body, marks[m.Mark].top, marks[m.Mark].edge
	if m.Mark == Unmarked {
		body, edge = hex(stones[m.Tone]), stoneEdge
		top = mix(body, White, 0.2)
	}
	if m.Cut {
		top = White
	}
	if m.Lit {
		body, top = mix(body, hex(0xffb445), 0.36), mix(top, Gold, 0.2)
	}
	far := func(c color.RGBA) color.RGBA { return mix(c, haze, [Fades]float64{0, 0.17, 0.34}[m.Fade]) }
	farTop := far
	if m.Dark { // it fades into the night, but its top must still bear a number
		far = func(c color.RGBA) color.RGBA { return mix(c, darkPaper, 0.16*float64(m.Fade)) }
		farTop = func(c color.RGBA) color.RGBA { return mix(c, darkPaper, 0.07*float64(m.Fade)) }
	}
	f := finish{top: farTop(top), bevel: farTop(mix(top, White, 0.4)), edge: far(mix(edge, body, 0.12*float64(m.Fade)))}
	for i, shadow := range [2]float64{0.16, 0.46} {
		face := mix(body, dusk, shadow)
		if m.Mark == Falling {
			face = mix(body, hex(0x8a2004), shadow*1.3)
		}
		w := &f.walls[i]
		for j := range w.blocks {
			w.blocks[j] = far(shade(face, 1+0.055*float64(j-plainShade)))
		}
		w.mortar, w.moss = far(shade(face, [Fades]float64{0.76, 0.8, 0.85}[m.Fade])), far(mix(face, moss, 0.5))
		if m.Mark == Falling {
			w.mortar = [2]color.RGBA{spark, Gold}[i]
		}
	}
	return f
}
