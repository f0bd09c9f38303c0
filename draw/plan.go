package draw

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// placePlan adds the exact heights round move k, as seen from above.
func (r *Renderer) placePlan(scene *paint.Scene, k int) {
	s := r.replay.Step(k)
	focus, side := s.Move.Tile, 5
	if r.history.peak > 9999 {
		side = 3
	}
	if s.FallsAt > 0 { // keep still while a collapse is prepared
		if centre := r.replay.Step(s.FallsAt).Move.Tile; windowRound(centre, side, r.size).holds(focus) {
			focus = centre
		}
	}
	w := windowRound(focus, side, r.size)
	gutter := math.Ceil(noteStyle.face.Width(strconv.Itoa(r.size-1))) + 6
	cell := 2 * math.Floor(math.Min(36, (panelWidth-gutter)/float64(w.side)/2))
	first := paint.Pt(panelLeft+gutter+cell/2+1, lowerTop+20+cell/2)

	headingStyle.write(scene, r.words.Say("plan"), paint.Pt(panelLeft, lowerTop-18), left)
	for i := 0; i < w.side; i++ {
		offset := float64(i) * cell
		noteStyle.write(scene, strconv.Itoa(w.corner.Col+i), paint.Pt(first.X+offset, lowerTop+8), centre)
		noteStyle.write(scene, strconv.Itoa(w.corner.Row+i), paint.Pt(panelLeft+gutter-5, first.Y+offset), right)
		for j := 0; j < w.side; j++ {
			t := w.tile(i, j)
			placeCell(scene, r.sight(k, t), t, s, first.Plus(float64(j)*cell, offset), cell)
		}
	}
}

func placeCell(scene *paint.Scene, seen sighting, t sim.Tile, s sim.Step, at paint.Point, size float64) {
	plate := art.Plate{Width: size - 2, Height: size - 2, Radius: 5, Fill: art.Card}
	text, ink := strconv.Itoa(seen.height), plain(math.Min(21, math.Floor(size*0.42)), art.Ink)
	switch seen.material {
	case art.Falling:
		plate.Fill, ink = art.Rust, bold(ink.face.Size, art.White)
	case art.Moved:
		plate.Fill, ink = art.Navy, bold(ink.face.Size, art.White)
	case art.Partner:
		plate.Fill, plate.Edge, plate.Border, ink = art.Sky, art.Navy, 1, bold(ink.face.Size, art.Ink)
	default:
		if seen.height == 0 {
			text, ink.colour = "·", art.Muted
		}
	}
	if t == s.Move.Tile {
		plate.Width, plate.Height, plate.Edge, plate.Border = size-4, size-4, art.Ink, 3
	}
	scene.Place(plate, at)
	ink.within(text, size-10).write(scene, text, at, centre)
}
