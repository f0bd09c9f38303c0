package draw

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// mostMapCells keeps a cell four pixels wide, and fixes the cost of a map whatever N is.
const mostMapCells = panelWidth / 4

// A boardMap is the whole board from above, as it stood at the start.
type boardMap struct {
	size   int
	width  float64
	tones  span
	relief *art.Relief
}

func newBoardMap(board *sim.Board, tones span, width float64) *boardMap {
	m := &boardMap{size: board.Size(), width: width, tones: tones, relief: &art.Relief{}}
	stride := blockStride(m.size, mostMapCells)
	for i := 0; i < m.size; i += stride {
		m.relief.Edges = append(m.relief.Edges, m.edge(i))
	}
	m.relief.Edges = append(m.relief.Edges, width)
	for _, mean := range blockMeans(board, stride) {
		tone := tones.stone(mean).Tone
		if mean == 0 {
			tone = -1
		}
		m.relief.Tones = append(m.relief.Tones, tone)
	}
	return m
}

func (m *boardMap) edge(line int) float64 {
	return math.Round(float64(line) * m.width / float64(m.size))
}

// spot returns the box of a tile, widened until it can be seen.
func (m *boardMap) spot(t sim.Tile) paint.Box {
	const least = 2
	if m.width >= least*float64(m.size) {
		return paint.Box{Left: m.edge(t.Col), Top: m.edge(t.Row), Right: m.edge(t.Col + 1), Bottom: m.edge(t.Row + 1)}
	}
	snap := func(line int) float64 { return least * math.Floor(float64(line)*m.width/float64(m.size)/least) }
	return paint.Rect(paint.Pt(snap(t.Col), snap(t.Row)), least, least)
}

// middle returns the place of a tile's centre.
func (m *boardMap) middle(t sim.Tile) paint.Point {
	tile := m.width / float64(m.size)
	return paint.Pt((float64(t.Col)+0.5)*tile, (float64(t.Row)+0.5)*tile).Round()
}

// A scar is a spot of the map where towers fell, first at a move.
type scar struct {
	move int
	box  paint.Box
}

// scars lists each spot once, in order of time.
func (m *boardMap) scars(collapses []sim.Collapse) (all []scar) {
	seen := make(map[paint.Box]bool)
	for _, c := range collapses {
		for _, t := range c.Towers {
			if box := m.spot(t); !seen[box] {
				seen[box], all = true, append(all, scar{c.At(), box})
			}
		}
	}
	return all
}

// A mapPanel is the map at one moment.
type mapPanel struct {
	*boardMap
	fallen []scar
	window *window // on the stage, unless that shows the whole board
}

func (p mapPanel) place(l layout, box paint.Box) {
	l.placeHeading(l.words.Say("map", p.size), box)
	corner := paint.Pt(box.Left, box.Top)
	l.Place(p.relief, corner)
	for _, s := range p.fallen {
		l.Fill(s.box.At(corner), art.Rust)
	}
	if p.window != nil {
		p.placeWindow(l, box)
	}
	p.placeKey(l, box)
}

// placeWindow frames the window. Where that would be a speck, the frame keeps
// a fixed size and cross-hairs lead to it.
func (p mapPanel) placeWindow(l layout, box paint.Box) {
	const leastSize = 14
	tile, half := p.width/float64(p.size), float64(p.window.side)/2
	at := paint.Pt(box.Left+(float64(p.window.corner.Col)+half)*tile, box.Top+(float64(p.window.corner.Row)+half)*tile).Round()
	size := math.Max(leastSize, 2*math.Round(half*tile))
	frame := paint.Around(at, size, size)
	for _, hair := range []paint.Box{
		{Left: box.Left, Top: at.Y, Right: frame.Left, Bottom: at.Y + 1},
		{Left: frame.Right, Top: at.Y, Right: box.Right, Bottom: at.Y + 1},
		{Left: at.X, Top: box.Top, Right: at.X + 1, Bottom: frame.Top},
		{Left: at.X, Top: frame.Bottom, Right: at.X + 1, Bottom: box.Bottom},
	} {
		if size == leastSize && hair.Width() > 0 && hair.Height() > 0 {
			l.Fill(hair, art.Navy)
		}
	}
	l.Place(art.Plate{Width: size, Height: size, Radius: 2, Edge: art.White, Border: 6}, at)
	l.Place(art.Plate{Width: size, Height: size, Radius: 2, Edge: art.Navy, Border: 3}, at)
}

func (p mapPanel) placeKey(l layout, box paint.Box) {
	low, high, fallen := l.words.Number(p.tones.low), l.words.Number(p.tones.high), l.words.Say("key.fallen")
	swatch := math.Min(8, math.Floor((box.Width()-noteStyle.face.Width(low+high+fallen)-36)/art.Tones))
	at := paint.Pt(box.Left, box.Bottom+20)
	at.X = math.Round(l.write(noteStyle, low, at, left)) + 5
	for tone := 0; tone < art.Tones; tone++ {
		l.Fill(paint.Rect(at.Plus(float64(tone)*swatch, -6), swatch, 12), art.Material{Tone: tone}.Colour())
	}
	l.write(noteStyle, high, at.Plus(art.Tones*swatch+5, 0), left)
	l.placeSwatch(fallen, art.Rust, paint.Pt(box.Right, at.Y))
}

// placeSwatch names a colour, with the name's end at a point.
func (l layout) placeSwatch(name string, c color.RGBA, end paint.Point) {
	l.write(noteStyle, name, end, right)
	l.Fill(paint.Around(end.Plus(-noteStyle.face.Width(name)-11, 0).Round(), 12, 12), c)
}
