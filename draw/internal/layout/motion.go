package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim/num"
)

// mostChunks bounds the chunks of one fall, however many towers it has.
const mostChunks = 72

// placeFalling adds a tower that comes level, glows, and crumbles into dust.
func (st stageCanvas) placeFalling(c *column) {
	st.Moving(art.Cool, st.change(c), func() { st.placeBody(c, st.cool(c), c.rise) })
	st.Moving(art.Sink, paint.Pt(math.Ceil(st.tower/40), c.rise), func() { st.placeBody(c, c.Material, c.rise) })
	for i, way := range []paint.Point{{X: -0.55, Y: 0}, {X: 0.55, Y: 0.02}, {X: 0, Y: 0.2}} {
		from := c.foot.Plus(way.X*st.tower/2, way.Y*st.tower/2-c.rise*0.1*float64(i%2)).Round()
		st.Moving(art.Billow, paint.Pt(way.X*st.tower*0.6, way.Y*st.tower*0.6).Round(), func() { st.Place(st.dust(), from) })
	}
}

func (st *Stage) dust() art.Dust { return art.Dust{Size: math.Round(st.tower * 0.95)} }

// placeFlying adds the shaman's spell, and the chunks that break off as the towers go down.
func (st stageCanvas) placeFlying() {
	if st.moved == nil || !falling(st.moved) {
		return
	}
	st.Timed(art.Ripple, func() { st.Place(art.Ring{Width: math.Min(420, 3*st.tile)}, st.moved.foot) })
	each := num.Clamp(mostChunks/len(st.view.Move.Fallen), 1, 4*len(art.Tumbles))
	for _, c := range st.marked {
		if falling(c) {
			for n := 0; n < each; n++ {
				st.placeChunk(c, n)
			}
			st.placePlume(c)
		}
	}
	for i := len(art.Spells) - 1; i >= 0 && st.orb != nil; i-- {
		st.Moving(art.Spells[i], st.orb.To(st.moved.top()), func() { st.Place(art.Spark{Size: 44 - 7*float64(i)}, *st.orb) })
	}
}

func (st stageCanvas) placePlume(c *column) {
	up := 16 * math.Floor(c.rise/16)
	for _, aside := range []float64{-0.25, 0.25} {
		from := c.foot.Plus(aside*st.tower, -up*(0.25+aside/2)).Round()
		st.Moving(art.Plume, paint.Pt(aside*st.tower, -up/2-st.tower/4).Round(), func() { st.Place(st.dust(), from) })
	}
}

func (st stageCanvas) placeChunk(c *column, n int) {
	wave, seed := n%len(art.Tumbles), c.variant()*100+n*5
	// Heights come in steps, so that a browser's scenes repeat and pack well.
	up := 16 * math.Floor(c.rise/16) * [len(art.Tumbles)]float64{1, 0.9, 0.72, 0.5}[wave]
	aside, ahead := 2*art.Scatter(seed)-1, art.Scatter(seed+1)-0.4
	from := paint.Pt(aside*st.tower*0.4, ahead*st.tower*0.3-up).Round()
	to := paint.Pt(aside*st.tile*0.62, ahead*st.tile*0.42).Round()
	size := math.Round(math.Min(30, st.tower*(0.15+0.05*float64(n%3))))
	st.Moving(art.Tumbles[wave], from.To(to), func() { st.Place(art.Chunk{Size: size}, c.foot.Plus(from.X, from.Y)) })
}
