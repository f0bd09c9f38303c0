// Package art holds the pieces that pictures are made of, and their colours.
// A piece knows how it looks, and nothing of the game or of where it goes.
package art

import (
	"image/color"
	"math"
)

// The colours of the layout. Blue against orange stays clear to colour-blind readers.
var (
	Paper  = hex(0xf4efe4)
	Card   = hex(0xe6dfcf)
	Ink    = hex(0x26231f)
	Muted  = hex(0x655e52)
	White  = hex(0xffffff)
	Blue   = hex(0x1c7ed6)
	Navy   = hex(0x14589c)
	Sky    = hex(0xb4d8f8)
	Ember  = hex(0xe8590c)
	Rust   = hex(0xb93c08)
	Scorch = hex(0x8c3f1e)
	Soil   = hex(0x3f4429)
)

var (
	grass     = hex(0x8b9463)
	moss      = hex(0x5c7d3e)
	earth     = hex(0x7a6748)
	lowStone  = hex(0x5f7470)
	tallStone = hex(0xece4d0)
	flame     = hex(0xfb8a2e)
	spark     = hex(0xffe08a)
	char      = hex(0x4a1c06)
	night     = hex(0x0d2f54)
	brass     = hex(0xd9a441)
	steel     = hex(0x77838d)
	skin      = hex(0x86ad68)
	robe      = hex(0x7b4a72)
	wood      = hex(0x8a5a2b)
)

// Tones is the number of stone colours, from low towers to tall ones.
const Tones = 8

// Stone returns the colour of a tone.
func Stone(tone int) color.RGBA { return mix(lowStone, tallStone, float64(tone)/(Tones-1)) }

// The brightness of a block's parts, against its top.
const (
	rimLight = 1.12
	leftLit  = 0.78
	rightLit = 0.56
	grain    = 0.05 // between one stone and the next
	joint    = 0.15 // below its face
	inShadow = 0.72
)

func hex(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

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

// Palette lists the colours of a 256-colour frame: every flat colour that the
// pieces use, and steps between those that meet at edges. Paper comes first,
// and one place stays free for a GIF's transparency.
func Palette() []color.RGBA {
	all := []color.RGBA{Paper, Card, Ink, Muted, White, Blue, Navy, Sky, Ember, Rust, Scorch, Soil, moss, spark, char, night}
	shades := func(c color.RGBA, lights ...float64) {
		for _, light := range lights {
			all = append(all, shade(c, light))
		}
	}
	between := func(a, b color.RGBA, steps int) {
		for i := 1; i <= steps; i++ {
			all = append(all, mix(a, b, float64(i)/float64(steps+1)))
		}
	}
	for m := Material(0); m <= Faulty; m++ {
		shades(m.Colour(), rimLight, 1, leftLit+grain, leftLit, leftLit-grain, leftLit-joint,
			rightLit, rightLit-grain, rightLit-joint)
	}
	shades(grass, 1.3, 1.15, 1.07, 1, 0.93, 0.85, leftLit, inShadow, 0.93*inShadow, rightLit)
	shades(earth, 1.2, 1, leftLit, leftLit-joint, rightLit, rightLit-joint)
	for _, c := range []color.RGBA{brass, steel, skin, robe, wood} {
		shades(c, 1.2, 1, leftLit, rightLit)
	}
	between(Paper, Ink, 13)
	between(Paper, Card, 1)
	between(White, Navy, 5)
	between(Paper, Blue, 3)
	between(Paper, Rust, 6)
	between(Paper, Ember, 3)
	between(Paper, spark, 2)
	between(Paper, grass, 3)
	between(flame, spark, 2)
	between(flame, Ink, 4)
	between(Sky, night, 4)
	between(grass, spark, 2)
	between(grass, Sky, 2)
	between(Paper, robe, 2)
	shades(spark, inShadow)
	return all
}
