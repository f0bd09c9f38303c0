package layout

import (
	"image/color"
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim/num"
)

// A TopView is a view from above, as a table of exact heights. Any chosen tile has a frame.
type TopView struct{ View }

func (t TopView) place(cv Canvas, corner paint.Point) {
	cv.placeHeading(cv.Words.Say("from.above"), corner)
	n, lastRow := float64(t.Side), t.Corner.Row+t.Side-1
	gutter := math.Ceil(NoteStyle.Width(strconv.Itoa(lastRow))) + 6
	cell := 2 * math.Floor(math.Min(36, (PanelWidth-gutter)/n/2))
	cv.placeTable(t.View, corner.Plus(math.Min(PanelWidth-n*cell, gutter+8), 20), cell, false)
}

// leastTable is the least width of a table of heights, unless its cells would be huge.
const leastTable = 240

// usualCell returns the side of a cell that has ample room for its height.
func usualCell(c Camera) float64 {
	return 2 * math.Ceil(math.Max(math.Min(80, leastTable/float64(c.Side)), math.Max(42, heightWidth(c.Peak)+12))/2)
}

// PlaceTopView lays a view out as a table in a width, under a heading of some height. It returns the box of both.
func (cv Canvas) PlaceTopView(v View, heading, width float64) paint.Box {
	const rowNumbers = 38
	n := float64(v.Side)
	largest := math.Max(usualCell(v.Camera), math.Min(56, 2*leastTable/n))
	cell := 2 * math.Floor(math.Min(largest, (width-2*tickRoom)/n)/2)
	left := math.Max(rowNumbers, math.Floor((width-n*cell)/2))
	cv.placeTable(v, paint.Pt(left, heading+36), cell, true)
	return paint.Box{Right: width, Bottom: heading + n*cell + 46}
}

// placeTable sets the cells from their top left corner. If they are toned, plain towers have the colours of their stone.
func (cv Canvas) placeTable(v View, corner paint.Point, cell float64, toned bool) {
	middle := func(line int) float64 { return (float64(line) + 0.5) * cell }
	for i := 0; i < v.Side; i++ {
		cv.Write(NoteStyle, strconv.Itoa(v.Corner.Col+i), corner.Plus(middle(i), -12), Centre)
		cv.Write(NoteStyle, strconv.Itoa(v.Corner.Row+i), corner.Plus(-5, middle(i)), Right)
	}
	for i, seen := range v.Towers {
		chosen := v.Chosen != nil && *v.Chosen == v.Tile(i)
		cv.placeCell(seen, corner.Plus(middle(i%v.Side), middle(i/v.Side)), cell, toned, chosen)
	}
}

func (cv Canvas) placeCell(seen Tower, at paint.Point, size float64, toned, chosen bool) {
	plate := art.Plate{Width: size - 2, Height: size - 2, Radius: 5, Fill: art.Card}
	text, ink := strconv.Itoa(seen.Height), Plain(num.Clamp(math.Floor(size*0.42), smallest, 21), art.Ink)
	switch mark := seen.Material.Mark; {
	case mark == art.Falling:
		plate.Fill, ink = art.Rust, Bold(ink.Size, art.White)
	case mark == art.Moved || mark == art.Better:
		plate.Fill, ink = markColour(mark), Bold(ink.Size, art.White)
	case mark == art.Partner:
		plate.Fill, plate.Edge, plate.Border, ink = art.Sky, art.Navy, 1, Bold(ink.Size, art.Ink)
		if toned { // in greyscale only its edge tells it from stone
			plate.Width, plate.Height, plate.Border = size-4, size-4, 3
		}
	case seen.Remains == Gap:
		plate.Fill, text = art.Peach, "×"
	case seen.Height == 0:
		text, ink.colour = "·", art.Muted
		if toned { // a filled cell would pass for pale stone
			plate.Fill, plate.Edge, plate.Border = color.RGBA{}, art.Card, 1.5
		}
	case toned:
		plate.Fill = art.Material{Tone: seen.Material.Tone}.Colour()
	}
	if plate.Fill != art.Card && plate.Fill.A > 0 {
		ink = ink.inscription()
	}
	if chosen {
		plate.Width, plate.Height, plate.Edge, plate.Border = size-4, size-4, art.Ink, 3
	}
	cv.Place(plate, at)
	cv.Write(ink.Within(text, size-10), text, at, Centre)
}
