package draw

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// The usual width of one of a pair of close-ups, and the heights of its stage and its caption.
const halfWidth, halfStage, halfCaption = 540, 416, 44

// leastHalfStage keeps the name of a narrow close-up above its towers.
const leastHalfStage = 300

// The towers along a side of one: the least shows a star with a tile of room.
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
	for i := range halves {
		i := i
		halves[i] = fitted(halfWidth, func(width float64) *Picture {
			most := num.Min(mostPairSide, layout.StageSpacing(board.peak).Side(width))
			return choices[i].picture(board, pairWindows(choices, board.size, most)[i], width, words)
		})
	}
	return halves
}

// pairWindows returns a window of at most so many tiles a side for each choice.
func pairWindows(choices [2]choice, size, most int) [2]layout.Window {
	a, b := choices[0].extent(most), choices[1].extent(most)
	if len(choices[0].collapses) == 0 && !choices[0].touched {
		a = b
	}
	if both := a.with(b); both.side() <= most {
		a, b = both, both
	}
	a, b = grown(a, choices, most), grown(b, choices, most)
	side := num.Min(num.Max(leastPairSide, num.Max(a.side(), b.side())), most)
	return [2]layout.Window{a.window(side, size), b.window(side, size)}
}

func (c choice) picture(board snapshot, w layout.Window, width float64, words lang.Lang) *Picture {
	v, foot := board.view(board.camera(w)), math.Round(math.Max(leastHalfStage, math.Min(width, halfWidth)*halfStage/halfWidth))
	c.markOn(&v)
	p, cv := newPicture(paint.Box{Right: width, Bottom: foot + halfCaption}, words)
	p.placeStage(cv, layout.NewStage(&v, layout.Tight(paint.Box{Top: -50, Right: width, Bottom: foot}))) // no marker needs the head room
	cv.PlaceName(c.name, c.mark, paint.Pt(16, 34), width/2-16)
	p.caption = captionStrip{halfCaption, cv.Len()}
	cv.WriteCaption(layout.Bold(20, art.Ink), c.caption, paint.Pt(width/2, foot+halfCaption/2), width-24)
	return p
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
func (c choice) extent(most int) extent {
	if len(c.collapses) == 0 {
		return extentOf(c.place)
	}
	if e := extentOf(c.collapses[0].Towers...); e.side() <= most {
		return e
	}
	return extentOf(c.collapses[0].Place())
}

// grown takes into an extent as many more of the choices' collapses as still fit a window.
func grown(e extent, choices [2]choice, most int) extent {
	for _, c := range choices {
		for _, collapse := range c.collapses {
			if wider := e.with(extentOf(collapse.Towers...)); wider.side() <= most {
				e = wider
			}
		}
	}
	return e
}
