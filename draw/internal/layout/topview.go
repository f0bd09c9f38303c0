package layout

import (
	"image/color"
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// A TopView is a view from above, as a table of exact heights.
type TopView struct {
	View
	Moved sim.Tile
}

// Nowhere stands for the moved tile when no move is being made.
var Nowhere = sim.Tile{Row: -1}

func (t TopView) place(cv Canvas, box paint.Box) {
	cv.placeHeading(cv.Words.Say("from.above"), box)
	last := t.Tile(t.Side-1, t.Side-1)
	gutter := math.Ceil(NoteStyle.Face.Width(strconv.Itoa(last.Row))) + 6
	cell := 2 * math.Floor(math.Min(36, (box.Width()-gutter)/float64(t.Side)/2))
	first := paint.Pt(box.Right-cell*(float64(t.Side)-0.5), box.Top+20+cell/2)
	first.X = math.Min(first.X, box.Left+gutter+cell/2+8)
	cv.placeGrid(grid{TopView: t, first: first, cell: cell})
}

// leastTable is the least width of a table of heights, unless its cells would be huge.
const leastTable = 240

// usualCell returns the side of a cell that has ample room for its height.
func usualCell(c Camera) float64 {
	return 2 * math.Ceil(math.Max(math.Min(80, leastTable/float64(c.Side)), math.Max(42, heightWidth(c.Peak)+12))/2)
}

// PlaceTopView lays a top view out on paper of a width, under a heading of some height.
// It returns the paper's box.
func (cv Canvas) PlaceTopView(t TopView, heading, width float64) paint.Box {
	const rowNumbers = 38
	n := float64(t.Side)
	largest := math.Max(usualCell(t.Camera), math.Min(56, 2*leastTable/n))
	cell := 2 * math.Floor(math.Min(largest, (width-2*tickRoom)/n)/2)
	box := paint.Box{Right: width, Bottom: heading + n*cell + 46}
	cv.Fill(box, art.Paper)
	left := math.Max(rowNumbers, math.Floor((width-n*cell)/2))
	cv.placeGrid(grid{TopView: t, first: paint.Pt(left+cell/2, heading+36+cell/2), cell: cell, toned: true})
	return box
}

// A grid is a top view in its place.
type grid struct {
	TopView
	first paint.Point // the middle of its first cell
	cell  float64
	toned bool // plain towers have the colours of their stone
}

func (cv Canvas) placeGrid(t grid) {
	for i := 0; i < t.Side; i++ {
		offset := float64(i) * t.cell
		cv.Write(NoteStyle, strconv.Itoa(t.Corner.Col+i), t.first.Plus(offset, -t.cell/2-12), Centre)
		cv.Write(NoteStyle, strconv.Itoa(t.Corner.Row+i), t.first.Plus(-t.cell/2-5, offset), Right)
	}
	for i, seen := range t.Towers {
		row, col := i/t.Side, i%t.Side
		t.placeCell(cv, seen, t.Tile(row, col) == t.Moved, t.first.Plus(float64(col)*t.cell, float64(row)*t.cell))
	}
}

func (t grid) placeCell(cv Canvas, seen Tower, moved bool, at paint.Point) {
	size := t.cell
	plate := art.Plate{Width: size - 2, Height: size - 2, Radius: 5, Fill: art.Card}
	text, ink := strconv.Itoa(seen.Height), Plain(math.Max(smallest, math.Min(21, math.Floor(size*0.42))), art.Ink)
	switch mark := seen.Material.Mark; {
	case mark == art.Falling:
		plate.Fill, ink = art.Rust, Bold(ink.Face.Size, art.White)
	case mark == art.Moved || mark == art.Better:
		plate.Fill, ink = markColour(mark), Bold(ink.Face.Size, art.White)
	case mark == art.Partner:
		plate.Fill, plate.Edge, plate.Border, ink = art.Sky, art.Navy, 1, Bold(ink.Face.Size, art.Ink)
		if t.toned { // in greyscale only its edge tells it from stone
			plate.Width, plate.Height, plate.Border = size-4, size-4, 3
		}
	case seen.Remains == Gap:
		plate.Fill, text = art.Peach, "×"
	case seen.Height == 0:
		text, ink.colour = "·", art.Muted
		if t.toned { // a filled cell would pass for pale stone
			plate.Fill, plate.Edge, plate.Border = color.RGBA{}, art.Card, 1.5
		}
	case t.toned:
		plate.Fill = art.Material{Tone: seen.Material.Tone}.Colour()
	}
	if plate.Fill != art.Card && plate.Fill.A > 0 {
		ink = ink.inscription()
	}
	if moved {
		plate.Width, plate.Height, plate.Edge, plate.Border = size-4, size-4, art.Ink, 3
	}
	cv.Place(plate, at)
	cv.Write(ink.Within(text, size-10), text, at, Centre)
}
