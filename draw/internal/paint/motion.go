package paint

import (
	"image/color"
	"math"
)

// A Motion says where an item goes, and the track says when. The zero value stands still.
type Motion struct {
	Track *Track
	To    Point
}

// A Track is a way to move that many items share. A still picture ignores it.
type Track struct {
	Keys    []Key // in order of time; the first and the last hold beyond their ends
	Passing bool  // its items are seen only in motion
}

// A Key is an item's pose at one time. Between keys the pose changes evenly.
// Apart from the time, its zero value is the item at rest.
type Key struct {
	Time   float64 // in beats
	X, Y   float64 // the share of the way to Motion.To. On a cropped piece Y moves the crop instead
	Lift   float64 // in pixels, upwards
	Fade   float64 // 1 is invisible
	Growth float64 // 1 is twice the size
	Turn   float64 // in radians
}

func (t *Track) pose(time float64) Key {
	a := t.Keys[0]
	for _, b := range t.Keys {
		if b.Time <= time {
			a = b
		} else if a.Time <= time {
			share := (time - a.Time) / (b.Time - a.Time)
			mix := func(x, y float64) float64 { return x + float64((y-x)*share) }
			return Key{time, mix(a.X, b.X), mix(a.Y, b.Y), mix(a.Lift, b.Lift), mix(a.Fade, b.Fade), mix(a.Growth, b.Growth), mix(a.Turn, b.Turn)}
		}
	}
	return a
}

// Moving gives a motion to all that add puts in the scene.
func (s *Scene) Moving(track *Track, to Point, add func()) {
	outer := s.motion
	s.motion = Motion{track, to}
	add()
	s.motion = outer
}

// Timed is Moving, for items that have nowhere to go.
func (s *Scene) Timed(track *Track, add func()) { s.Moving(track, Point{}, add) }

// Freeze makes the scene a still picture of its motion at a time.
func (s *Scene) Freeze(time float64) {
	shown := s.items[:0]
	for _, it := range s.items {
		if it.motion.Track == nil || it.freeze(it.motion.Track.pose(time)) {
			shown = append(shown, it)
		}
	}
	s.items = shown
}

// freeze puts the item in a pose, and reports whether it can be seen.
func (it *item) freeze(k Key) bool {
	dx, dy := math.Round(k.X*it.motion.To.X), math.Round(float64(k.Y*it.motion.To.Y)-k.Lift)
	it.motion = Motion{}
	if it.piece == nil {
		it.box = it.box.At(Pt(dx, dy))
		return k.Fade < 0.5
	}
	if it.cropped() {
		it.box.Top, dy = it.box.Top+dy, 0
	}
	it.at = it.at.Plus(dx, dy)
	// Poses come in steps, so that their sprites are few.
	step := func(x float64) float64 { return math.Round(x*10) / 10 }
	p := posed{it.piece, 1 - step(k.Fade), 1 + step(k.Growth), step(k.Turn)}
	if p != (posed{it.piece, 1, 1, 0}) {
		it.piece = p
	}
	return p.opacity > 0
}

// A posed piece is another one faded, scaled and turned about its origin.
type posed struct {
	piece                Piece
	opacity, scale, turn float64
}

func (p posed) Bounds() Box {
	b := p.piece.Bounds()
	if p.turn != 0 {
		reach := math.Hypot(math.Max(-b.Left, b.Right), math.Max(-b.Top, b.Bottom))
		b = Box{-reach, -reach, reach, reach}
	}
	return Box{b.Left * p.scale, b.Top * p.scale, b.Right * p.scale, b.Bottom * p.scale}
}

func (p posed) Draw(pen *Pen) {
	p.piece.Draw(pen.Scaled(p.scale).Turned(p.turn).tinted(func(c color.NRGBA) color.NRGBA {
		c.A = uint8(float64(c.A) * p.opacity)
		return c
	}))
}
