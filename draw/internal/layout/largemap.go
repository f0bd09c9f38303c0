package layout

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
	"trolls/sim/num"
)

// The widths of a figure that is a map: the least and the most.
const (
	NarrowestMap = 380
	WidestMap    = 700
)

// MapRoom is what such a figure needs round its map, across and down.
const MapRoom = 110

var largeMapCorner = paint.Pt(66, 92)

// PlaceLargeMap shows a map with the spots where towers have fallen, and its key. It returns the box of both.
func (cv Canvas) PlaceLargeMap(m *Map, collapses []sim.Collapse) paint.Box {
	m.placeWithAxes(cv)
	for _, s := range m.Falls(collapses) {
		cv.Fill(s.Box.At(largeMapCorner), art.Rust)
	}
	m.placeKey(cv, largeMapCorner)
	return paint.Box{Right: m.width + MapRoom, Top: largeMapCorner.Y - 36, Bottom: largeMapCorner.Y + m.width + 40}
}

// A Layer is collapses that bear one mark on a map.
type Layer struct {
	Mark      art.Mark
	Collapses []sim.Collapse
	Shift     float64 // -1 or 1 sets two plays' marks a little apart, since they often share a tile
}

func (m *Map) placeWithAxes(cv Canvas) {
	cv.Place(m.relief, largeMapCorner)
	for _, line := range ticks(0, m.size-1, 5) {
		at := m.middle(sim.Tile{Row: line, Col: line}).Plus(largeMapCorner.X, largeMapCorner.Y)
		cv.Write(NoteStyle, strconv.Itoa(line), paint.Pt(at.X, largeMapCorner.Y-12), Centre)
		cv.Write(NoteStyle, strconv.Itoa(line), paint.Pt(largeMapCorner.X-8, at.Y), Right)
	}
}

// PlaceLayers marks collapses on a pale map. It returns the figure's box, and the spots of all but those marked as better.
func (cv Canvas) PlaceLayers(m *Map, layers ...Layer) (box paint.Box, spots []Spot) {
	m.relief.Fade = art.Fades - 1
	m.placeWithAxes(cv)
	for _, layer := range layers {
		m.placeLinks(cv, layer)
	}
	for _, layer := range layers {
		// The more there are, the smaller each must be.
		size := 2 * math.Round(num.Clamp(55/math.Sqrt(float64(len(layer.Collapses)+1)), 3, 10))
		for _, collapse := range layer.Collapses {
			at := m.place(collapse.Place(), layer.Shift)
			cv.Place(art.Emblem{Mark: layer.Mark, Size: size, Solid: true}, at)
			if layer.Mark != art.Better {
				spots = append(spots, Spot{collapse.At(), paint.Around(at, size, size)})
			}
		}
	}
	return paint.Box{Right: m.width + MapRoom, Bottom: m.width + MapRoom}, spots
}

func (m *Map) place(t sim.Tile, shift float64) paint.Point {
	apart := shift * num.Clamp(math.Round(m.width/float64(m.size)/7), 3, 8)
	return m.middle(t).Plus(largeMapCorner.X+apart, largeMapCorner.Y+apart)
}

// placeLinks joins each collapse's towers, where tiles are large enough to tell apart.
func (m *Map) placeLinks(cv Canvas, layer Layer) {
	const largestLinked = 40
	if m.size > largestLinked {
		return
	}
	link := art.Curve{Colour: markColour(layer.Mark), Width: 4, Inscribed: true}
	if layer.Mark == art.Unmarked {
		link.Colour = art.Muted
	}
	for _, c := range layer.Collapses {
		for _, t := range c.Towers[1:] {
			if num.Abs(t.Row-c.Place().Row)+num.Abs(t.Col-c.Place().Col) == 1 {
				cv.PlaceLine(link, m.place(c.Place(), layer.Shift), m.place(t, layer.Shift))
			}
		}
	}
}
