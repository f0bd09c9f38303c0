package view

import (
	"image"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/sim"
	"trolls/sim/num"
)

// The towers along a side of one of a pair of close-ups. The least shows a star with a tile of room.
const leastPairSide, mostPairSide = 4, 6

// A Choice is what one of two plays does in a place.
type Choice struct {
	Name      string
	Mark      art.Mark
	Collapses []sim.Collapse
	Place     sim.Tile
	Touched   bool // with no collapse to show, it moved the tower at Place
}

// Pair shows two choices on the board after k moves, with at most so many tiles a side.
// They have one scale, and one camera if they are near enough.
func (p *Play) Pair(k int, choices [2]Choice, most int) (views [2]layout.View) {
	most = num.Min(most, mostPairSide)
	a, b := choices[0].extent(most), choices[1].extent(most)
	if len(choices[0].Collapses) == 0 && !choices[0].Touched {
		a = b
	}
	if sideOf(a.Union(b)) <= most {
		a = a.Union(b)
		b = a
	}
	a, b = grown(a, choices, most), grown(b, choices, most)
	side := num.Min(num.Max(leastPairSide, num.Max(sideOf(a), sideOf(b))), most)
	for i, e := range [2]image.Rectangle{a, b} {
		views[i] = p.At(k, p.centred(e, side))
		choices[i].markOn(&views[i])
	}
	return views
}

// markOn marks the choice's towers in a view.
func (c Choice) markOn(v *layout.View) {
	for i, collapse := range c.Collapses {
		emblem := Disc
		if len(c.Collapses) > 1 {
			emblem = strconv.Itoa(i + 1) // Towers with one number fall together.
		}
		for _, t := range collapse.Towers {
			v.Mark(t, c.Mark, emblem)
		}
	}
	if len(c.Collapses) == 0 && c.Touched {
		v.Mark(c.Place, c.Mark, Disc)
	}
}

// extent holds the choice's first collapse, which is its most telling.
func (c Choice) extent(most int) image.Rectangle {
	if len(c.Collapses) == 0 {
		return extentOf(c.Place)
	}
	return extentOf(c.Collapses[0].Place()).Union(extentWithin(c.Collapses[0], most))
}

// grown takes into an extent as many more of the choices' collapses as still fit a window.
func grown(e image.Rectangle, choices [2]Choice, most int) image.Rectangle {
	for _, c := range choices {
		for _, collapse := range c.Collapses {
			wider := e.Union(extentOf(collapse.Towers...))
			if sideOf(wider) <= most {
				e = wider
			}
		}
	}
	return e
}
