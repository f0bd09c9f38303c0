// Package art holds the pieces that pictures are made of, their colours and their motions.
// A piece knows how it looks, and nothing of the game or of where it goes.
package art

import (
	"image/color"
	"math"

	"trolls/draw/internal/paint"
)

// The colours of the layout. Blue against orange stays clear to colour-blind readers.
var (
	Paper = hex(0xf4efe4)
	Card  = hex(0xe6dfcf)
	Rule  = hex(0xd2cab8)
	Ink   = hex(0x26231f)
	Muted = hex(0x5c564b)
	White = hex(0xffffff)
	Blue  = hex(0x1c7ed6)
	Navy  = hex(0x14589c)
	Sky   = hex(0xb4d8f8)
	Ember = hex(0xe8590c)
	Rust  = hex(0xb93c08)
	Peach = hex(0xf4b48c)
	Pine  = hex(0x0b6e52)
	Gold  = hex(0xffc94a)
	Grass = hex(0x9fb562)
)

var (
	meadow    = hex(0xdfe2cf)
	nearTrees = hex(0xdce0cb)
	farTrees  = hex(0xe9e8d9)
	haze      = hex(0xe9e7dc)
	dusk      = hex(0x2c3048)
	paleGrass = hex(0xaabe6f)
	darkGrass = hex(0x879f50)
	moss      = hex(0x66803f)
	earth     = hex(0x8f6f49)
	stoneEdge = hex(0x45423f)
	hatching  = hex(0xb4b0a6)
	flame     = hex(0xf47a2a)
	spark     = hex(0xffe08a)
	char      = hex(0x5a2208)
	night     = hex(0x0d2f54)
	brass     = hex(0xd9a441)
	steel     = hex(0x77838d)
	skin      = hex(0x86ad68)
	robe      = hex(0x7b4a72)
	wood      = hex(0x8a5a2b)
)

// The brightness of a plain block's sides, against its top.
const (
	leftLit  = 0.8
	rightLit = 0.58
)

func hex(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

// mix converts each product, which stops arm64 from fusing it and so changing a colour.
func mix(a, b color.RGBA, t float64) color.RGBA {
	channel := func(x, y uint8) uint8 {
		return uint8(math.Min(255, math.Round(float64(float64(x)*(1-t))+float64(float64(y)*t))))
	}
	return color.RGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), 255}
}

func shade(c color.RGBA, light float64) color.RGBA { return mix(hex(0), c, light) }

func veil(c color.RGBA, alpha float64) color.NRGBA {
	return color.NRGBA{c.R, c.G, c.B, uint8(alpha * 255)}
}

// Palette says what the colours of a 256-colour frame are spent on. One place
// stays free, for a GIF's transparency.
func Palette() []paint.Quota { return palette(false, nil, nil) }

// palette adds a theme's own flat colours, and the pairs of colours that meet at its edges.
func palette(dark bool, own []color.RGBA, pairs [][2]color.RGBA) []paint.Quota {
	flat := []color.RGBA{
		Paper, Card, Rule, Ink, Muted, White, Blue, Navy, Sky, Ember, Rust, Peach, Pine, Gold, Grass,
		meadow, nearTrees, farTrees, paleGrass, darkGrass, moss, spark, char, night, flame,
		shade(earth, leftLit), shade(earth, rightLit), shade(Grass, leftLit), shade(Grass, rightLit), brass, steel, skin, robe, wood,
	}
	flat = append(flat, own...)
	var tops, stone, marked, edges []color.RGBA
	for tone := 0; tone < Tones; tone++ {
		tops = append(tops, Material{Tone: tone}.Colour())
		for fade := 0; fade < Fades; fade++ {
			stone = append(stone, Material{Tone: tone, Fade: fade, Dark: dark}.finish().colours()...)
		}
		marked = append(marked, Material{Tone: tone, Lit: true}.finish().colours()...)
	}
	for mark := Moved; mark <= Better; mark++ {
		m := Material{Mark: mark}
		tops, marked = append(tops, m.Colour()), append(marked, m.finish().colours()...)
	}
	for _, c := range []color.RGBA{brass, steel, skin, robe, wood, flame} {
		edges = append(edges, shade(c, 1.2), shade(c, leftLit), shade(c, rightLit))
	}
	for _, pair := range append([][2]color.RGBA{
		{Paper, Ink}, {White, Navy}, {Paper, Rust}, {White, flame}, {White, Pine}, {Paper, Grass}, {Paper, Gold},
		{Sky, night}, {Paper, robe}, {Grass, Ink}, {Paper, Blue},
	}, pairs...) {
		for i := 1; i < 12; i++ {
			edges = append(edges, mix(pair[0], pair[1], float64(i)/12))
		}
	}
	const forStone, forMarked = 88, 60
	return []paint.Quota{
		{Colours: flat, Places: len(flat)}, {Colours: tops, Places: len(tops)},
		{Colours: stone, Places: forStone}, {Colours: marked, Places: forMarked},
		{Colours: edges, Places: 255 - len(flat) - len(tops) - forStone - forMarked},
	}
}
