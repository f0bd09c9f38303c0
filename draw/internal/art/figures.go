package art

import (
	"image/color"
	"math"

	"trolls/draw/internal/paint"
	"trolls/fonts"
)

// A Mood is how the robot and the shaman take a move.
type Mood int

// The moods.
const (
	Waiting Mood = iota
	Putting
	Taking
	Triumph // towers fall: the robot cheers and the shaman casts
	Blunder // the robot is puzzled and the shaman laughs
	Victory // nothing is left: the robot cheers and the shaman dozes off
)

const figureLine = 1.8

// figureScale keeps the figures clear of the numbers along the board's edges.
const figureScale = 0.84

var figureBounds = paint.Box{Left: -58, Top: -138, Right: 66, Bottom: 40}

// Orb is where the shaman's spell starts, from his feet.
var Orb = pt(48*figureScale, -134*figureScale)

// plinth paints the patch of ground that a figure stands on, and its shadow.
func plinth(p *paint.Pen) {
	island(p, diamond(origin, 120), 11)
	p.Oval(3, 1, 35, 13).Paint(shade(Grass, leftLit))
}

// rod paints an outlined line of a width.
func rod(p *paint.Pen, c color.RGBA, width float64, joints ...paint.Point) {
	p.Line(joints...).Trace(Ink, width+2*figureLine)
	p.Line(joints...).Trace(c, width)
}

func limb(p *paint.Pen, c color.RGBA, joints ...paint.Point) {
	hand := joints[len(joints)-1]
	rod(p, c, 6, joints...)
	p.Oval(hand.X, hand.Y, 5.5, 5.5).Outline(c, Ink, figureLine)
}

// utter paints a letter over a figure's head. It lies on the page, so its colour follows the theme.
func utter(p *paint.Pen, r rune, size float64, c color.RGBA, dark bool) {
	if dark {
		c = darkWriting.Of(c)
	}
	p.Letter(r, fonts.Face{Size: size, Bold: true}).Paint(c)
}

// Robot is the steam robot that plays, standing on the origin and facing right.
type Robot struct {
	Mood Mood
	Dark bool // it stands on a dark page
}

// Bounds implements paint.Piece.
func (Robot) Bounds() paint.Box { return figureBounds }

// Draw implements paint.Piece.
func (r Robot) Draw(p *paint.Pen) {
	if r.Mood == Victory {
		r.Mood = Triumph
	}
	p = p.Scaled(figureScale)
	plinth(p)
	r.chimney(p)
	r.arms(p)
	p.Slab(-30, -15, 60, 20, 10).Outline(shade(steel, rightLit), Ink, figureLine)
	for _, x := range []float64{-19, 0, 19} {
		p.Oval(x, -5, 5, 5).Outline(shade(steel, 1.2), Ink, 1.2)
	}
	p.Slab(-6, -74, 12, 10, 2).Outline(steel, Ink, figureLine)
	p.Slab(-23, -67, 46, 52, 10).Paint(shade(brass, leftLit))
	p.Slab(-23, -67, 38, 52, 10).Paint(brass)
	p.Slab(-23, -67, 46, 52, 10).Trace(Ink, figureLine)
	for _, x := range []float64{-14, -5, 4, 13} {
		p.Oval(x, -22, 1.4, 1.4).Paint(shade(brass, rightLit))
	}
	needle := [...]float64{-1, 0.2, 0.2, 1.2, -2}[r.Mood]
	p.Oval(0, -46, 11, 11).Outline(Paper, Ink, figureLine)
	p.Line(pt(0, -46), pt(8*math.Sin(needle), -46-8*math.Cos(needle))).Trace(Rust, 2.2)
	r.head(p)
}

func (r Robot) chimney(p *paint.Pen) {
	rod(p, shade(steel, leftLit), 6.4, pt(-18, -52), pt(-31, -56), pt(-31, -92))
	p.Slab(-38, -99, 14, 7, 2).Outline(steel, Ink, figureLine)
	puffs, steam := [...]int{1, 2, 2, 3, 2}[r.Mood], White
	if r.Mood == Blunder {
		steam = steel
	}
	for i := 0; i < puffs; i++ {
		t := float64(i)
		p.Oval(-33-t*5, -109-t*14, 5+t*3, 5+t*2.4).Outline(steam, mix(Paper, Ink, 4.0/14), 1.2)
	}
}

func (r Robot) arms(p *paint.Pen) {
	leftElbow, leftHand := pt(-35, -44), pt(-36, -29)
	elbow, hand := pt(33, -44), pt(35, -29)
	switch r.Mood {
	case Putting:
		elbow, hand = pt(35, -45), pt(50, -52)
	case Taking:
		elbow, hand = pt(39, -66), pt(43, -88)
	case Triumph:
		leftElbow, leftHand = pt(-43, -66), pt(-53, -88)
		elbow, hand = pt(39, -68), pt(47, -92)
	case Blunder:
		elbow, hand = pt(41, -70), pt(27, -92)
	}
	limb(p, steel, pt(-20, -56), leftElbow, leftHand)
	limb(p, steel, pt(20, -56), elbow, hand)
	if r.Mood == Putting || r.Mood == Taking {
		base, colour := hand.Plus(2, -9), Blue
		if r.Mood == Taking {
			colour = Material{Tone: Tones - 2}.Colour()
		}
		silhouette(p, base, 22, 12).Trace(Ink, 2*figureLine)
		block(p, base, 22, 12, colour)
	}
}

func (r Robot) head(p *paint.Pen) {
	p.Line(pt(2, -100), pt(2, -110)).Trace(Ink, figureLine)
	p.Oval(2, -112, 3.4, 3.4).Outline(Ember, Ink, 1.4)
	p.Slab(-18, -102, 40, 30, 8).Outline(shade(brass, 1.2), Ink, figureLine)
	for _, x := range []float64{-5, 11} {
		if r.Mood == Triumph {
			p.Line(pt(x-4, -88), pt(x, -93), pt(x+4, -88)).Trace(Ink, 2.2)
			continue
		}
		p.Oval(x, -90, 5.5, 5.5).Outline(Sky, Ink, 1.5)
		p.Oval(x+1.5, -90.5, 2, 2).Paint(Ink)
	}
	smile := [...]float64{1, 1, 1, 4, -3}[r.Mood]
	p.Line(pt(-3, -79.5-smile/3)).Bend(pt(3, -79.5+smile), pt(9, -79.5-smile/3)).Trace(Ink, figureLine)
	if r.Mood == Blunder {
		utter(p.At(pt(24, -110)), '?', 30, Ink, r.Dark)
	}
}

// Shaman is the troll who razes level towers, standing on the origin and facing left.
type Shaman struct {
	Mood  Mood
	Alert bool // a collapse is coming
	Dark  bool // he stands on a dark page
}

// Bounds implements paint.Piece.
func (Shaman) Bounds() paint.Box { return figureBounds }

// Draw implements paint.Piece.
func (s Shaman) Draw(p *paint.Pen) {
	p = p.Scaled(figureScale)
	plinth(p)
	lift := 0.0
	if s.Mood == Triumph {
		lift = 22
	}
	s.staff(p, lift)
	limb(p, skin, pt(20, -56), pt(34, -46-lift*0.6), pt(46, -54-lift))
	if s.Mood == Triumph {
		limb(p, skin, pt(-14, -56), pt(-34, -52), pt(-48, -60))
	}
	p.Oval(-11, 2, 12, 5).Oval(16, 2, 12, 5).Outline(skin, Ink, figureLine)
	p.Line(pt(-26, -2)).Curve(pt(-26, -50), pt(-20, -72), pt(3, -72)).Curve(pt(26, -72), pt(31, -50), pt(31, -2)).
		Outline(robe, Ink, figureLine)
	p.Slab(-26, -11, 57, 9, 1).Outline(shade(robe, rightLit), Ink, figureLine)
	for i, x := range []float64{-10, -2, 6, 14} {
		y := -48 + 4*float64(i*(3-i))/2
		p.Shape(pt(x-2.6, y), pt(x+2.6, y), pt(x, y+9)).Outline(Paper, Ink, 1)
	}
	if s.Mood != Triumph {
		limb(p, skin, pt(-19, -52), pt(-28, -36), pt(-14, -26))
	}
	s.head(p)
	if s.Mood == Victory {
		utter(p.At(pt(-38, -108)), 'z', 20, Muted, s.Dark)
		utter(p.At(pt(-56, -124)), 'z', 28, Muted, s.Dark)
	}
}

func (s Shaman) staff(p *paint.Pen, lift float64) {
	orb, colour := pt(48, -112-lift), steel
	switch {
	case s.Mood == Triumph:
		colour = flame
		p.Oval(orb.X, orb.Y, 18, 18).Paint(spark)
		for i := 0.0; i < 10; i++ {
			x, y := math.Sin(i*math.Pi/5+0.3), math.Cos(i*math.Pi/5+0.3)
			p.Line(orb.Plus(x*20, y*20), orb.Plus(x*27, y*27)).Trace(Ember, 2.4)
		}
	case s.Alert:
		colour = spark
		p.Oval(orb.X, orb.Y, 15, 15).Paint(mix(Paper, spark, 2.0/3))
	}
	rod(p, wood, 4, pt(44, 1-lift), orb)
	p.Oval(orb.X, orb.Y, 9.5, 9.5).Outline(colour, Ink, figureLine)
	p.Oval(orb.X-3, orb.Y-3, 2.4, 2.4).Paint(White)
}

func (s Shaman) head(p *paint.Pen) {
	p.Shape(pt(-12, -94), pt(-14, -115), pt(-5, -106), pt(1, -126), pt(8, -106), pt(18, -116), pt(15, -94)).
		Outline(Ember, Ink, figureLine)
	p.Shape(pt(-16, -88), pt(-41, -99), pt(-18, -75)).Outline(skin, Ink, figureLine)
	p.Shape(pt(18, -89), pt(38, -97), pt(20, -74)).Outline(skin, Ink, figureLine)
	p.Oval(1, -78, 22, 21).Outline(skin, Ink, figureLine)
	for _, x := range []float64{-9, 7} {
		switch {
		case s.Mood == Blunder:
			p.Line(pt(x-4, -84), pt(x, -88), pt(x+4, -84)).Trace(Ink, 2)
		case s.Mood == Victory:
			p.Line(pt(x-4, -86)).Bend(pt(x, -81), pt(x+4, -86)).Trace(Ink, 2)
		case s.Mood == Triumph || s.Alert:
			p.Oval(x, -86, 4.6, 4.6).Outline(White, Ink, 1.3)
			p.Oval(x-1.4, -86, 2, 2).Paint(Ink)
		default:
			p.Oval(x-1, -84.5, 2.3, 2.3).Paint(Ink)
			p.Line(pt(x-4.5, -87), pt(x+4, -87)).Trace(Ink, figureLine)
		}
	}
	if s.Mood == Triumph || s.Mood == Blunder {
		p.Oval(-1, -66, 8, 5).Outline(char, Ink, 1.3)
	} else {
		p.Line(pt(-11, -67), pt(-1, -65), pt(10, -67)).Trace(Ink, figureLine)
	}
	p.Shape(pt(-13, -65), pt(-17, -78), pt(-8, -66)).Shape(pt(12, -65), pt(15, -78), pt(7, -66)).Outline(White, Ink, 1.2)
	p.Oval(-2.5, -77, 5.5, 6.5).Outline(shade(skin, leftLit), Ink, 1.4)
}
