package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// mostChunks bounds the chunks of one fall, however many towers it has.
const mostChunks = 72

// placeFalling adds a tower that comes level, glows, and crumbles into dust.
func (l layout) placeFalling(v *view, c *column) {
	l.Moving(art.Cool, v.change(c), func() { l.placeBody(v, c, v.cool(c), c.rise) })
	l.Moving(art.Sink, paint.Pt(math.Ceil(v.tower/40), c.rise), func() { l.placeBody(v, c, c.material, c.rise) })
	for i, way := range []paint.Point{{X: -0.55, Y: 0}, {X: 0.55, Y: 0.02}, {X: 0, Y: 0.2}} {
		from := c.foot.Plus(way.X*v.tower/2, way.Y*v.tower/2-c.rise*0.1*float64(i%2)).Round()
		l.Moving(art.Billow, paint.Pt(way.X*v.tower*0.6, way.Y*v.tower*0.6).Round(), func() { l.Place(v.dust(), from) })
	}
}

func (v *view) dust() art.Dust { return art.Dust{Size: math.Round(v.tower * 0.95)} }

// cool returns what a falling tower was made of before it came level.
func (v *view) cool(c *column) art.Material {
	if c == v.moved {
		return art.Material{Mark: art.Moved}
	}
	return art.Material{Mark: art.Partner}
}

// placeFlying adds the shaman's spell, and the chunks that break off as the towers go down.
func (l layout) placeFlying(v *view) {
	if v.moved == nil || !falling(v.moved) {
		return
	}
	l.Moving(art.Ripple, paint.Point{}, func() { l.Place(art.Ring{Width: math.Min(420, 3*v.tile)}, v.moved.foot) })
	each := clamp(mostChunks/len(v.sight.move.Fallen), 1, 4*len(art.Tumbles))
	for i := range v.columns {
		if c := &v.columns[i]; falling(c) {
			for n := 0; n < each; n++ {
				l.placeChunk(v, c, n)
			}
			l.placePlume(v, c)
		}
	}
	for i := len(art.Spells) - 1; i >= 0 && v.orb != nil; i-- {
		l.Moving(art.Spells[i], v.orb.To(v.moved.top()), func() { l.Place(art.Spark{Size: 44 - 7*float64(i)}, *v.orb) })
	}
}

func (l layout) placePlume(v *view, c *column) {
	up := 16 * math.Floor(c.rise/16)
	for _, aside := range []float64{-0.25, 0.25} {
		from := c.foot.Plus(aside*v.tower, -up*(0.25+aside/2)).Round()
		l.Moving(art.Plume, paint.Pt(aside*v.tower, -up/2-v.tower/4).Round(), func() { l.Place(v.dust(), from) })
	}
}

func (l layout) placeChunk(v *view, c *column, n int) {
	wave, seed := n%len(art.Tumbles), c.variant()*100+n*5
	// Heights come in steps, so that a browser's scenes repeat and pack well.
	up := 16 * math.Floor(c.rise/16) * [len(art.Tumbles)]float64{1, 0.9, 0.72, 0.5}[wave]
	aside, ahead := 2*art.Scatter(seed)-1, art.Scatter(seed+1)-0.4
	from := paint.Pt(aside*v.tower*0.4, ahead*v.tower*0.3-up).Round()
	to := paint.Pt(aside*v.tile*0.62, ahead*v.tile*0.42).Round()
	size := math.Round(math.Min(30, v.tower*(0.15+0.05*float64(n%3))))
	l.Moving(art.Tumbles[wave], from.To(to), func() { l.Place(art.Chunk{Size: size}, c.foot.Plus(from.X, from.Y)) })
}
