package draw

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

// mostMapCells keeps a cell four pixels wide, so that one collapse still shows
// at N = 1000, and fixes the cost of a map whatever N and C are.
const mostMapCells = panelWidth / 4

// A boardMap shows the whole board from above, with the window and past collapses.
type boardMap struct {
	replay  *sim.Replay
	history history
	side    int
	blocks  []block // at the start; nil if every tile has its own cell
}

func newBoardMap(r *sim.Replay, h history) *boardMap {
	m := &boardMap{replay: r, history: h, side: clamp(h.size, 1, mostMapCells)}
	if m.side < h.size {
		m.blocks = h.blocks(r.Game().Board, m.side, func(i int) int { return i * m.side / h.size })
	}
	return m
}

// colour returns a cell's colour after k moves. While move k is on show, its own collapse is bright.
func (m *boardMap) colour(k, row, col int, moving bool) color.RGBA {
	if m.blocks != nil {
		b := m.blocks[row*m.side+col]
		return m.ground(b.mean(), b.fell(k))
	}
	t := sim.Tile{Row: row, Col: col}
	height := m.replay.Height(k, t)
	fell := height == 0 && m.history.fell(k, t)
	if fell && moving && !m.history.fell(k-1, t) {
		return art.Falling.Colour()
	}
	return m.ground(height, fell)
}

func (m *boardMap) ground(height int, fell bool) color.RGBA {
	switch {
	case fell:
		return art.Scorch
	case height == 0:
		return art.Soil
	}
	return stone(height, m.history.low, m.history.high).Colour()
}

func (m *boardMap) place(scene *paint.Scene, v *view, k int, words lang.Lang) {
	headingStyle.write(scene, words.Say("map", m.history.size), chartHeading, left)
	cell := panelWidth / float64(m.side)
	for row := 0; row < m.side; row++ {
		from, colour := 0, m.colour(k, row, 0, v.moved != nil)
		for col := 1; col <= m.side; col++ { // a run of one colour is one box
			var next color.RGBA
			if col < m.side {
				next = m.colour(k, row, col, v.moved != nil)
			}
			if next != colour {
				corner := paint.Pt(panelLeft+float64(from)*cell, chartTop+float64(row)*cell)
				scene.Fill(paint.Rect(corner, float64(col-from)*cell, cell), colour)
				from, colour = col, next
			}
		}
	}
	if v.moved != nil {
		m.placeWindow(scene, v.window)
	}
	m.placeKey(scene, words)
}

// placeWindow frames the window. Where that would be a speck, the frame keeps
// a fixed size and cross-hairs lead to it.
func (m *boardMap) placeWindow(scene *paint.Scene, w window) {
	const leastSize = 16
	tile := panelWidth / float64(m.history.size)
	half := float64(w.side) / 2
	at := paint.Pt(panelLeft+(float64(w.corner.Col)+half)*tile, chartTop+(float64(w.corner.Row)+half)*tile).Round()
	size := math.Max(leastSize, 2*math.Round(half*tile))
	frame := paint.Around(at, size, size)
	if size == leastSize {
		for _, hair := range []paint.Box{
			{Left: chartBox.Left, Top: at.Y - 1, Right: frame.Left, Bottom: at.Y + 1},
			{Left: frame.Right, Top: at.Y - 1, Right: chartBox.Right, Bottom: at.Y + 1},
			{Left: at.X - 1, Top: chartBox.Top, Right: at.X + 1, Bottom: frame.Top},
			{Left: at.X - 1, Top: frame.Bottom, Right: at.X + 1, Bottom: chartBox.Bottom},
		} {
			if hair.Left < hair.Right && hair.Top < hair.Bottom {
				scene.Fill(hair, art.Navy)
			}
		}
	}
	placeBorder(scene, frame.Grow(3), 6, art.White)
	placeBorder(scene, frame.Grow(2), 4, art.Navy)
}

func placeBorder(scene *paint.Scene, b paint.Box, width float64, c color.RGBA) {
	scene.Fill(paint.Box{Left: b.Left, Top: b.Top, Right: b.Right, Bottom: b.Top + width}, c)
	scene.Fill(paint.Box{Left: b.Left, Top: b.Bottom - width, Right: b.Right, Bottom: b.Bottom}, c)
	scene.Fill(paint.Box{Left: b.Left, Top: b.Top, Right: b.Left + width, Bottom: b.Bottom}, c)
	scene.Fill(paint.Box{Left: b.Right - width, Top: b.Top, Right: b.Right, Bottom: b.Bottom}, c)
}

func (m *boardMap) placeKey(scene *paint.Scene, words lang.Lang) {
	fallen := words.Say("key.fallen")
	taken := noteStyle.face.Width(number(m.history.low)+number(m.history.high)+fallen) + 36
	swatch := math.Min(7, math.Floor((panelWidth-taken)/art.Tones))
	at := paint.Pt(panelLeft, chartBox.Bottom+20)
	at.X = math.Round(noteStyle.write(scene, number(m.history.low), at, left)) + 5
	for tone := 0; tone < art.Tones; tone++ {
		scene.Fill(paint.Rect(at.Plus(float64(tone)*swatch, -6), swatch, 12), art.Stone(tone))
	}
	noteStyle.write(scene, number(m.history.high), at.Plus(art.Tones*swatch+5, 0), left)
	noteStyle.write(scene, fallen, paint.Pt(panelRight, at.Y), right)
	scene.Fill(paint.Around(paint.Pt(panelRight-noteStyle.face.Width(fallen)-11, at.Y).Round(), 12, 12), art.Scorch)
}
