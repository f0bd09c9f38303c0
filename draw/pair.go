package draw

import (
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// One of a pair of close-ups, and the stage in it.
var (
	halfBox      = paint.Box{Right: 540, Bottom: 460}
	halfStageBox = paint.Box{Top: -50, Right: 540, Bottom: 416}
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

// Difference returns two close-ups of the starting board, with what plays A and B do in one place.
func (r *Renderer) Difference(d sim.Difference) [2]*Picture {
	if err := r.checkAt(0, d.A, d.B); err != nil {
		return failedPair(err)
	}
	if len(d.A)+len(d.B) == 0 {
		return failedPair(errNoTowers)
	}
	words := r.frames.words
	return pair(r.frames.at(0), words, [2]choice{
		{"A", art.Moved, d.A, words.Haul(d.A), d.Place(), false},
		{"B", art.Better, d.B, words.Haul(d.B), d.Place(), false},
	})
}

func failedPair(err error) [2]*Picture { return [2]*Picture{{err: err}, {err: err}} }

// pair draws two choices on a board at one scale, and with one camera if they are near enough.
func pair(board snapshot, words lang.Lang, choices [2]choice) (halves [2]*Picture) {
	a, b := choices[0].extent(), choices[1].extent()
	if len(choices[0].collapses) == 0 && !choices[0].touched {
		a = b
	}
	if both := a.with(b); both.side() <= mostPairSide {
		a, b = both, both
	}
	a, b = grown(a, choices), grown(b, choices)
	side := num.Clamp(num.Max(a.side(), b.side()), leastPairSide, mostPairSide)
	for i, e := range [2]extent{a, b} {
		c, v := choices[i], board.view(board.camera(e.window(side, board.size)))
		c.markOn(&v)
		p, cv := newPicture(halfBox, words)
		cv.PlaceStage(layout.NewStage(&v, halfStageBox))
		cv.PlaceName(c.name, c.mark, paint.Pt(16, 34))
		cv.Write(layout.Bold(20, art.Ink).Within(c.caption, halfBox.Width()-24), c.caption, paint.Pt(halfBox.Centre().X, 438), layout.Centre)
		halves[i] = p
	}
	return halves
}

// markOn marks the choice's towers in a view.
func (c choice) markOn(v *layout.View) {
	for i, collapse := range c.collapses {
		emblem := " "
		if len(c.collapses) > 1 {
			emblem = strconv.Itoa(i + 1) // towers with one number fall together
		}
		for _, t := range collapse.Towers {
			v.Mark(t, c.mark, emblem)
		}
	}
	if len(c.collapses) == 0 && c.touched {
		v.Mark(c.place, c.mark, " ")
	}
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

// grown takes into an extent as many more of the choices' collapses as still fit a window.
func grown(e extent, choices [2]choice) extent {
	for _, c := range choices {
		for _, collapse := range c.collapses {
			if wider := e.with(extentOf(collapse.Towers...)); wider.side() <= mostPairSide {
				e = wider
			}
		}
	}
	return e
}
