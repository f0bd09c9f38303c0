package layout

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
	"trolls/sim/num"
)

// MostMapCells keeps a cell four pixels wide, and fixes the cost of a map whatever N is.
const MostMapCells = PanelWidth / 4

// A Map is the whole board from above.
type Map struct {
	size    int
	width   float64
	tones   Span
	relief  *art.Relief
	richest int // the points of a collapse that gets the largest mark; 0 if marks are only tiles
}

// NewMap returns the map of a board, from the mean heights of its blocks of stride × stride tiles.
func NewMap(size, stride int, means []int, tones Span, width float64) *Map {
	m := &Map{size: size, width: width, tones: tones, relief: &art.Relief{}}
	for i := 0; i < m.size; i += stride {
		m.relief.Edges = append(m.relief.Edges, m.edge(i))
	}
	m.relief.Edges = append(m.relief.Edges, width)
	for _, mean := range means {
		tone := tones.Stone(mean).Tone
		if mean == 0 {
			tone = -1
		}
		m.relief.Tones = append(m.relief.Tones, tone)
	}
	return m
}

func (m *Map) edge(line int) float64 {
	return math.Round(float64(line) * m.width / float64(m.size))
}

// tileBox returns the box of a tile, widened until it can be seen.
func (m *Map) tileBox(t sim.Tile) paint.Box {
	const least = 2
	if m.width >= least*float64(m.size) {
		return paint.Box{Left: m.edge(t.Col), Top: m.edge(t.Row), Right: m.edge(t.Col + 1), Bottom: m.edge(t.Row + 1)}
	}
	snap := func(line int) float64 { return least * math.Floor(float64(line)*m.width/float64(m.size)/least) }
	return paint.Rect(paint.Pt(snap(t.Col), snap(t.Row)), least, least)
}

// middle returns the place of a tile's centre.
func (m *Map) middle(t sim.Tile) paint.Point {
	tile := m.width / float64(m.size)
	return paint.Pt((float64(t.Col)+0.5)*tile, (float64(t.Row)+0.5)*tile).Round()
}

// A Spot is a box on a map that stands for a move.
type Spot struct {
	Move int
	Box  paint.Box
}

// Foresee marks where a play's collapses will be, larger for more points, if the map is of blocks. Alone, those show next to nothing.
func (m *Map) Foresee(collapses []sim.Collapse) {
	if m.size <= MostMapCells || len(collapses) == 0 {
		return
	}
	m.richest, m.relief.Fade = num.Max(1, sim.Richest(collapses, 1)[0].Points), art.Fades-1
	for _, s := range m.Falls(collapses) {
		m.relief.Sites = append(m.relief.Sites, s.Box)
	}
}

// SpotOf returns the spot at which a collapse is set off.
func (m *Map) SpotOf(c sim.Collapse) Spot {
	const smallestMark, largestMark = 2, 9
	if m.richest == 0 {
		return Spot{c.At(), m.tileBox(c.Place())}
	}
	share, middle := float64(c.Points)/float64(m.richest), m.middle(c.Place())
	size := num.Clamp(math.Round(largestMark*share), smallestMark, largestMark)
	within := func(x float64) float64 { return num.Clamp(x-math.Floor(size/2), 0, m.width-size) }
	return Spot{c.At(), paint.Rect(paint.Pt(within(middle.X), within(middle.Y)), size, size)}
}

// Falls lists the spots where towers fell, each with its first fall, in order of time.
func (m *Map) Falls(collapses []sim.Collapse) (all []Spot) {
	seen := make(map[paint.Box]bool)
	for _, c := range collapses {
		own := m.SpotOf(c)
		all = append(all, own)
		for _, t := range c.Towers {
			if box := m.tileBox(t); !seen[box] && !own.Box.Grow(1).Holds(box) {
				seen[box], all = true, append(all, Spot{c.At(), box})
			}
		}
	}
	return all
}

// A MapPanel is the map at one moment.
type MapPanel struct {
	*Map
	Fallen []Spot
	Window *Window // on the stage, unless that shows the whole board
}

func (p MapPanel) place(cv Canvas, corner paint.Point) {
	cv.placeHeading(cv.Words.Say("map", p.size), corner)
	cv.Place(p.relief, corner)
	for _, s := range p.Fallen {
		cv.Fill(s.Box.At(corner), art.Rust)
	}
	if p.Window != nil {
		p.placeWindow(cv, corner)
	}
	p.placeKey(cv, corner)
}

// placeWindow frames the window. Where that would be a speck, the frame keeps
// a fixed size and cross-hairs lead to it.
func (p MapPanel) placeWindow(cv Canvas, corner paint.Point) {
	const leastSize = 14
	tile, half := p.width/float64(p.size), float64(p.Window.Side)/2
	at := corner.Plus((float64(p.Window.Corner.Col)+half)*tile, (float64(p.Window.Corner.Row)+half)*tile).Round()
	size := math.Max(leastSize, 2*math.Round(half*tile))
	if size == leastSize {
		cv.Fill(paint.Rect(paint.Pt(corner.X, at.Y), p.width, 1), art.Navy)
		cv.Fill(paint.Rect(paint.Pt(at.X, corner.Y), 1, p.width), art.Navy)
	}
	cv.Place(art.Plate{Width: size, Height: size, Radius: 2, Edge: art.White, Border: 6}, at)
	cv.Place(art.Plate{Width: size, Height: size, Radius: 2, Edge: art.Navy, Border: 3}, at)
}

func (m *Map) placeKey(cv Canvas, corner paint.Point) {
	at, fallen := corner.Plus(0, m.width+20), cv.Words.Say("key.fallen")
	end := at.Plus(m.width, 0)
	if m.richest > 0 {
		end.X = cv.placeSwatch(cv.Words.Say("key.coming"), art.Blue, end) - 16
	} else {
		low, high := cv.Words.Number(m.tones.Low), cv.Words.Number(m.tones.High)
		swatch := math.Min(8, math.Floor((m.width-NoteStyle.Width(low+high+fallen)-36)/art.Tones))
		at.X = math.Round(cv.Write(NoteStyle, low, at, Left)) + 5
		for tone := 0; tone < art.Tones; tone++ {
			cv.Fill(paint.Rect(at.Plus(0, -6), swatch, 12), art.Material{Tone: tone}.Colour())
			at.X += swatch
		}
		cv.Write(NoteStyle, high, at.Plus(5, 0), Left)
	}
	cv.placeSwatch(fallen, art.Rust, end)
}

// placeSwatch names a colour, with the name's end at a point, and returns the swatch's left edge.
func (cv Canvas) placeSwatch(name string, c color.RGBA, end paint.Point) float64 {
	cv.Write(NoteStyle, name, end, Right)
	swatch := paint.Around(end.Plus(-NoteStyle.Width(name)-11, 0).Round(), 12, 12)
	cv.Fill(swatch, c)
	return swatch.Left
}
