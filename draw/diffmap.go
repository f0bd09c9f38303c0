package draw

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

var (
	diffBox    = paint.Box{Right: 520, Bottom: 520}
	diffCorner = paint.Pt(66, 92)
)

const diffWidth = 410

// DifferenceMap shows from above the collapses that only A has, that only B
// has, and that both have. The names are for the legend of the first two.
func DifferenceMap(c *sim.Comparison, onlyA, onlyB string, words lang.Lang) *Picture {
	p, l := newPicture(diffBox, words)
	board := c.A.Game().Board
	var tones span
	tones.low, tones.high = board.Range()
	layers := []layer{{art.Unmarked, c.Both, 0}, {art.Moved, c.OnlyA, -1}, {art.Better, c.OnlyB, 1}}
	p.hotspots = newBoardMap(board, tones, diffWidth).placeLayers(l, layers...)
	for i, legend := range []struct {
		name string
		at   paint.Point
	}{{words.Say("map.both"), paint.Pt(28, 50)}, {onlyA, paint.Pt(28, 22)}, {onlyB, paint.Pt(272, 22)}} {
		l.Place(art.Emblem{Mark: layers[i].mark, Size: 18, Solid: true}, legend.at)
		l.write(noteStyle.in(art.Ink), legend.name+": "+words.Number(len(layers[i].collapses)), legend.at.Plus(16, 0), left)
	}
	return p
}

// A layer is collapses that bear one mark on a map.
type layer struct {
	mark      art.Mark
	collapses []sim.Collapse
	shift     float64 // -1 or 1 sets two plays' marks a little apart, since they often share a tile
}

func (m *boardMap) placeWithAxes(l layout) {
	l.Place(m.relief, diffCorner)
	for _, line := range ticks(0, m.size-1, 5) {
		at := m.middle(sim.Tile{Row: line, Col: line}).Plus(diffCorner.X, diffCorner.Y)
		l.write(noteStyle, strconv.Itoa(line), paint.Pt(at.X, diffCorner.Y-12), centre)
		l.write(noteStyle, strconv.Itoa(line), paint.Pt(diffCorner.X-8, at.Y), right)
	}
}

// placeLayers marks collapses on a pale map, and returns the hotspots of those that A makes.
func (m *boardMap) placeLayers(l layout, layers ...layer) (hotspots []Hotspot) {
	m.relief.Fade = art.Fades - 1
	m.placeWithAxes(l)
	for _, layer := range layers {
		m.placeLinks(l, layer)
	}
	for _, layer := range layers {
		// The more there are, the smaller each must be.
		size := 2 * math.Round(math.Max(3, math.Min(10, 55/math.Sqrt(float64(len(layer.collapses)+1)))))
		for _, collapse := range layer.collapses {
			at := m.place(collapse.Place(), layer.shift)
			l.Place(art.Emblem{Mark: layer.mark, Size: size, Solid: true}, at)
			if layer.mark != art.Better {
				hotspots = append(hotspots, newHotspot(paint.Around(at, size, size), collapse.At(), collapse.At()))
			}
		}
	}
	return hotspots
}

func (m *boardMap) place(t sim.Tile, shift float64) paint.Point {
	apart := shift * math.Max(3, math.Min(8, math.Round(m.width/float64(m.size)/7)))
	return m.middle(t).Plus(diffCorner.X+apart, diffCorner.Y+apart)
}

// placeLinks joins each collapse's towers, where tiles are large enough to tell apart.
func (m *boardMap) placeLinks(l layout, layer layer) {
	if m.size > largestSide {
		return
	}
	colour := markColour(layer.mark)
	if layer.mark == art.Unmarked {
		colour = art.Muted
	}
	for _, c := range layer.collapses {
		for _, t := range c.Towers[1:] {
			if extentOf(t, c.Place()).side() == 2 && (t.Row == c.Place().Row || t.Col == c.Place().Col) {
				l.Place(&art.Curve{Points: []paint.Point{m.place(c.Place(), layer.shift), m.place(t, layer.shift)}, Colour: colour, Width: 4, Inscribed: true}, paint.Point{})
			}
		}
	}
}
