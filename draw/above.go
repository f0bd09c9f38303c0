package draw

import (
	"image/color"
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

// nowhere stands for the moved tile when no move is being made.
var nowhere = sim.Tile{Row: -1}

// above draws a shot's board alone and flat: as a table of heights, or as a map if there are too many.
func (r *Renderer) above(shot Shot, c camera) *Picture {
	switch {
	case shot.Whole && r.size > largestLabelled:
		return r.flatMap(shot.Move)
	case shot.Whole:
		return flatTable(topView{r.still(shot.Move, r.camera(window{side: r.size})), nowhere}, 0, r.words)
	}
	t := topView{r.closeUp(shot, c), nowhere}
	if shot.Move > 0 {
		t.moved = r.replay.Step(shot.Move).Move.Tile
	}
	return flatTable(t, 0, r.words)
}

// flatTable draws a top view as a picture of its own, with some room left above it.
func flatTable(t topView, room float64, words lang.Lang) *Picture {
	const gutter, leastWidth = 50, 240
	n := float64(t.side)
	cell := 2 * math.Ceil(math.Max(math.Min(80, leastWidth/n), math.Max(42, bold(smallest, art.Ink).face.Width(strconv.Itoa(t.peak))+12))/2)
	width := math.Max(narrowestPanel, n*cell+2*gutter)
	p, l := newPicture(paint.Box{Right: width, Bottom: room + n*cell + 46}, words)
	l.placeTable(table{topView: t, first: paint.Pt((width-(n-1)*cell)/2, room+36+cell/2), cell: cell, toned: true})
	return p
}

// flatMap draws all of a large board after k moves, with the places where towers have fallen.
func (r *Renderer) flatMap(k int) *Picture {
	p, l := newPicture(paint.Box{Right: diffBox.Right, Top: diffCorner.Y - 36, Bottom: diffCorner.Y + diffWidth + 40}, r.words)
	m := newBoardMap(r.replay.Board(k), r.tones, diffWidth)
	m.placeWithAxes(l)
	for _, s := range m.scars(r.replay.Collapses()[:r.replay.Tally(k).Collapses]) {
		l.Fill(s.box.At(diffCorner), art.Rust)
	}
	mapPanel{boardMap: m}.placeKey(l, paint.Rect(diffCorner, diffWidth, diffWidth))
	return p
}

// A table is a top view in its place.
type table struct {
	topView
	first paint.Point // the middle of its first cell
	cell  float64
	toned bool // plain towers have the colours of their stone
}

func (l layout) placeTable(t table) {
	for i := 0; i < t.side; i++ {
		offset := float64(i) * t.cell
		l.write(noteStyle, strconv.Itoa(t.corner.Col+i), t.first.Plus(offset, -t.cell/2-12), centre)
		l.write(noteStyle, strconv.Itoa(t.corner.Row+i), t.first.Plus(-t.cell/2-5, offset), right)
	}
	for i, seen := range t.towers {
		row, col := i/t.side, i%t.side
		t.placeCell(l, seen, t.tile(row, col) == t.moved, t.first.Plus(float64(col)*t.cell, float64(row)*t.cell))
	}
}

func (t table) placeCell(l layout, seen tower, moved bool, at paint.Point) {
	size := t.cell
	plate := art.Plate{Width: size - 2, Height: size - 2, Radius: 5, Fill: art.Card}
	text, ink := strconv.Itoa(seen.height), plain(math.Max(smallest, math.Min(21, math.Floor(size*0.42))), art.Ink)
	switch mark := seen.material.Mark; {
	case mark == art.Falling:
		plate.Fill, ink = art.Rust, bold(ink.face.Size, art.White)
	case mark == art.Moved || mark == art.Better:
		plate.Fill, ink = markColour(mark), bold(ink.face.Size, art.White)
	case mark == art.Partner:
		plate.Fill, plate.Edge, plate.Border, ink = art.Sky, art.Navy, 1, bold(ink.face.Size, art.Ink)
		if t.toned { // in greyscale only its edge tells it from stone
			plate.Width, plate.Height, plate.Border = size-4, size-4, 3
		}
	case seen.remains == gap:
		plate.Fill, text = art.Peach, "×"
	case seen.height == 0:
		text, ink.colour = "·", art.Muted
		if t.toned { // a filled cell would pass for pale stone
			plate.Fill, plate.Edge, plate.Border = color.RGBA{}, art.Card, 1.5
		}
	case t.toned:
		plate.Fill = art.Material{Tone: seen.material.Tone}.Colour()
	}
	if plate.Fill != art.Card && plate.Fill.A > 0 {
		ink = ink.inscription()
	}
	if moved {
		plate.Width, plate.Height, plate.Edge, plate.Border = size-4, size-4, art.Ink, 3
	}
	l.Place(plate, at)
	l.write(ink.within(text, size-10), text, at, centre)
}
