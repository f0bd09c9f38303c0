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
	m := newBoardMap(board, tones, diffWidth)
	m.relief.Fade = art.Fades - 1
	l.Place(m.relief, diffCorner)
	for _, line := range ticks(0, m.size-1, 5) {
		at := m.middle(sim.Tile{Row: line, Col: line}).Plus(diffCorner.X, diffCorner.Y)
		l.write(noteStyle, strconv.Itoa(line), paint.Pt(at.X, diffCorner.Y-12), centre)
		l.write(noteStyle, strconv.Itoa(line), paint.Pt(diffCorner.X-8, at.Y), right)
	}
	layers := []struct {
		name      string
		mark      art.Mark
		collapses []sim.Collapse
		legend    paint.Point
	}{
		{words.Say("map.both"), art.Unmarked, c.Both, paint.Pt(28, 50)},
		{onlyA, art.Moved, c.OnlyA, paint.Pt(28, 22)},
		{onlyB, art.Better, c.OnlyB, paint.Pt(272, 22)},
	}
	for _, layer := range layers {
		l.Place(art.Emblem{Mark: layer.mark, Size: 18, Solid: true}, layer.legend)
		l.write(noteStyle.in(art.Ink), layer.name+": "+words.Number(len(layer.collapses)), layer.legend.Plus(16, 0), left)
		m.placeLinks(l, layer.collapses, layer.mark)
	}
	for _, layer := range layers {
		// The more there are, the smaller each must be.
		size := 2 * math.Round(math.Max(3, math.Min(10, 55/math.Sqrt(float64(len(layer.collapses)+1)))))
		for _, collapse := range layer.collapses {
			at := m.place(collapse.Place(), layer.mark)
			l.Place(art.Emblem{Mark: layer.mark, Size: size, Solid: true}, at)
			if layer.mark != art.Better {
				p.hotspots = append(p.hotspots, newHotspot(paint.Around(at, size, size), collapse.At(), collapse.At()))
			}
		}
	}
	return p
}

// place sets the two plays' marks a little apart, since they often share a tile.
func (m *boardMap) place(t sim.Tile, mark art.Mark) paint.Point {
	apart := math.Max(3, math.Min(8, math.Round(m.width/float64(m.size)/7)))
	apart *= [art.Better + 1]float64{art.Moved: -1, art.Better: 1}[mark]
	return m.middle(t).Plus(diffCorner.X+apart, diffCorner.Y+apart)
}

// placeLinks joins each collapse's towers, where tiles are large enough to tell apart.
func (m *boardMap) placeLinks(l layout, collapses []sim.Collapse, mark art.Mark) {
	if m.size > largestSide {
		return
	}
	colour := markColour(mark)
	if mark == art.Unmarked {
		colour = art.Muted
	}
	for _, c := range collapses {
		for _, t := range c.Towers[1:] {
			if extentOf(t, c.Place()).side() == 2 && (t.Row == c.Place().Row || t.Col == c.Place().Col) {
				l.Place(&art.Curve{Points: []paint.Point{m.place(c.Place(), mark), m.place(t, mark)}, Colour: colour, Width: 4}, paint.Point{})
			}
		}
	}
}
