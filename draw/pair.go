package draw

import (
	"image/color"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// One of a pair of close-ups, and the stage in it.
var (
	halfBox   = paint.Box{Right: 540, Bottom: 460}
	halfStage = paint.Box{Top: -50, Right: 540, Bottom: 416}
)

// A pair shows at least a star with a tile of room, and at most what keeps the numbers readable.
const leastPairSide, mostPairSide = 4, 6

// A choice is what one of two plays does in a place.
type choice struct {
	name      string
	mark      art.Mark
	collapses []sim.Collapse
	caption   string
	place     sim.Tile
	touched   bool // with no collapse to show, it moved the tower at place
}

// Mistake returns two close-ups of the position before a mistake of this
// replay: with what was played, and with what was better.
func (r *Renderer) Mistake(m sim.Mistake) [2]*Picture {
	played := choice{r.words.Say("pair.played"), art.Moved, m.Played, r.words.Haul(m.Played), m.Place, m.Kind != sim.UnplayedMoves}
	better := choice{r.words.Say("pair.better"), art.Better, m.Better, r.words.Haul(m.Better), m.Place, false}
	if len(m.Played) == 0 {
		played.caption = r.words.Fault(m.Kind)
	}
	if len(m.Better) == 0 {
		better.caption = r.words.Say("pair.takes")
	}
	return r.pair(m.First-1, [2]choice{played, better})
}

// MistakeSheet returns Mistake's two close-ups as one picture, under what was lost and why.
func (r *Renderer) MistakeSheet(m sim.Mistake) *Picture {
	halves := r.Mistake(m)
	s := sheet{title: r.words.Loss(m.Loss), text: r.words.Advice(r.replay, m), panels: halves[:]}
	if s.badge, s.badgeFill = r.words.Certainty(m.Proven), art.Muted; m.Proven {
		s.badgeFill = art.Pine
	}
	return s.picture(r.words)
}

// Difference returns two close-ups of the starting board, with what plays A and B do in one place.
func (r *Renderer) Difference(d sim.Difference) [2]*Picture {
	return r.pair(0, [2]choice{
		{"A", art.Moved, d.A, r.words.Haul(d.A), d.Place(), false},
		{"B", art.Better, d.B, r.words.Haul(d.B), d.Place(), false},
	})
}

// pair draws two choices at one scale, and with one camera if they are near enough.
func (r *Renderer) pair(k int, choices [2]choice) (halves [2]*Picture) {
	a, b := choices[0].extent(), choices[1].extent()
	if len(choices[0].collapses) == 0 && !choices[0].touched {
		a = b
	}
	if both := a.with(b); both.side() <= mostPairSide {
		a, b = both, both
	}
	a, b = a.grown(choices), b.grown(choices)
	side := clamp(larger(a.side(), b.side()), leastPairSide, mostPairSide)
	for i, e := range [2]extent{a, b} {
		c := choices[i]
		p, l := newPicture(halfBox, r.words)
		s := r.proposal(k, r.camera(e.window(side, r.size)), c)
		l.placeStage(newView(&s, halfStage))
		l.placeName(c.name, c.mark, paint.Pt(16, 34))
		l.write(bold(20, art.Ink).within(c.caption, halfBox.Width()-24), c.caption, paint.Pt(halfBox.Centre().X, 438), centre)
		halves[i] = p
	}
	return halves
}

// proposal shows the board after k moves, with the towers of a choice marked.
func (r *Renderer) proposal(k int, cam camera, c choice) sight {
	s := r.still(k, cam)
	mark := func(t sim.Tile, emblem string) {
		if s.holds(t) {
			seen := &s.towers[s.index(t)]
			seen.material, seen.emblem = art.Material{Mark: c.mark}, emblem
		}
	}
	for i, collapse := range c.collapses {
		emblem := " "
		if len(c.collapses) > 1 {
			emblem = strconv.Itoa(i + 1) // towers with one number fall together
		}
		for _, t := range collapse.Towers {
			mark(t, emblem)
		}
	}
	if len(c.collapses) == 0 && c.touched {
		mark(c.place, " ")
	}
	return s
}

func markColour(m art.Mark) color.RGBA {
	if m == art.Better {
		return art.Pine
	}
	return art.Navy
}

// placeName writes a play's name after its emblem, and returns its right end.
func (l layout) placeName(name string, mark art.Mark, at paint.Point) float64 {
	l.Place(art.Emblem{Mark: mark, Size: 28}, at.Plus(14, 0))
	return l.write(bold(24, markColour(mark)), name, at.Plus(36, 0), left)
}

// placeEmblems flags the towers of a choice, with a shape that survives greyscale.
func (l layout) placeEmblems(v *view) {
	for i := range v.columns {
		if c := &v.columns[i]; c.emblem != "" {
			emblem, at := art.Emblem{Mark: c.material.Mark, Size: 22}, v.emblemAt(c)
			l.Place(emblem, at)
			l.write(bold(smallest-2, markColour(c.material.Mark)).inscription(), c.emblem, at, centre)
		}
	}
}

// emblemAt is on the wall just under the number, or beside that if another marked tower's number is there.
func (v *view) emblemAt(c *column) paint.Point {
	at := c.numberAt().Plus(0, v.tower*art.Slope/2+7).Round()
	for i := range v.columns {
		if other := &v.columns[i]; other != c && other.marked() && v.numberBox(other).Overlaps(paint.Around(at, 22, 22)) {
			return c.top().Plus(-v.tower/2, 6).Round()
		}
	}
	return at
}

// An extent is the least rectangle of tiles that holds some towers.
type extent struct{ first, last sim.Tile }

func extentOf(towers ...sim.Tile) extent {
	e := extent{towers[0], towers[0]}
	for _, t := range towers {
		e = e.with(extent{t, t})
	}
	return e
}

// extent holds the choice's first collapse, which is its most telling.
func (c choice) extent() extent {
	if len(c.collapses) == 0 {
		return extentOf(c.place)
	}
	if e := extentOf(c.collapses[0].Towers...); e.side() <= mostPairSide {
		return e
	}
	return extentOf(c.collapses[0].Place())
}

// grown takes in as many more of the choices' collapses as still fit a window.
func (e extent) grown(choices [2]choice) extent {
	for _, c := range choices {
		for _, collapse := range c.collapses {
			if wider := e.with(extentOf(collapse.Towers...)); wider.side() <= mostPairSide {
				e = wider
			}
		}
	}
	return e
}

func (e extent) with(o extent) extent {
	return extent{
		sim.Tile{Row: clamp(o.first.Row, 0, e.first.Row), Col: clamp(o.first.Col, 0, e.first.Col)},
		sim.Tile{Row: larger(e.last.Row, o.last.Row), Col: larger(e.last.Col, o.last.Col)},
	}
}

func (e extent) side() int { return larger(e.last.Row-e.first.Row, e.last.Col-e.first.Col) + 1 }

// window centres the extent, and leaves any odd tile behind it, where it hides nothing.
func (e extent) window(side, size int) window {
	side = clamp(side, 1, size)
	start := func(first, last int) int { return clamp(first-(side-(last-first))/2, 0, size-side) }
	return window{sim.Tile{Row: start(e.first.Row, e.last.Row), Col: start(e.first.Col, e.last.Col)}, side}
}
