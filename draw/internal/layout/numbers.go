package layout

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// placeNumbers writes each height whole or not at all: half a number is clutter.
func (cv Canvas) placeNumbers(st *Stage) {
	s, taken := st.numbers, st.over
	for i := range st.columns {
		if c := &st.columns[i]; c.marked() {
			taken = append(taken, c.number.Grow(2))
			if c.Emblem != "" {
				taken = append(taken, paint.Around(st.emblemAt(c), 20, 20))
			}
		}
	}
	for i := range st.columns {
		c := &st.columns[i]
		write := func() { cv.placeNumber(st, i, s, c.Height, c.Material) }
		switch {
		case c.marked():
			cv.placeMarkedNumber(st, i, s)
		case !c.readable:
		case st.hidden(i, c.number, falling) || overlap(c.number, taken[len(st.over):]) > 0:
			cv.Moving(art.Revealed, paint.Point{}, write)
		case overlap(c.number, st.over) > 0:
			cv.Moving(art.Covered, paint.Point{}, write)
		default:
			write()
		}
	}
}

// placeNumber writes a height on column i. Where more than the tower's own top would lie behind it, it gets a label of that colour.
func (cv Canvas) placeNumber(st *Stage, i int, s Style, height int, m art.Material) {
	if height == 0 {
		return
	}
	c, text := &st.columns[i], strconv.Itoa(height)
	if c.cut {
		m = art.Material{Cut: true}
	}
	s = s.In(m.Lettering()).Within(text, st.tower*0.66)
	box, flat := s.box(text, c.numberAt()), 1.08 // of the top; a digit's corners are round
	if c.marked() || c.cut {
		flat = 0.94 // White does not show on a bevel, nor black on a section's rim.
	}
	if box.Width()+box.Height()/art.Slope > flat*st.tower || c.marked() && st.hidden(i, box.Grow(2), standing) {
		cv.Place(art.Label{Width: 2 * math.Ceil(box.Width()/2+2), Height: 2 * math.Ceil(box.Height()/2+2), Material: m}, c.numberAt())
	}
	cv.Write(s, text, c.numberAt(), Centre)
}

func (cv Canvas) placeMarkedNumber(st *Stage, i int, s Style) {
	c := &st.columns[i]
	write := func(height int, m art.Material) { cv.placeNumber(st, i, s, height, m) }
	switch {
	case c.Material.Mark == art.Faulty && c.Height == 0:
		cv.Write(s.In(art.White), "?", c.top(), Centre)
	case c == st.moved:
		later, m := art.Later, c.Material
		if falling(c) {
			later, m = art.CoolLater, st.cool(c)
		}
		cv.Moving(art.Earlier, st.change(c), func() { write(st.view.Move.Before, m) })
		cv.Moving(later, st.change(c), func() { write(c.Height, m) })
	case falling(c):
		cv.Moving(art.Cool, paint.Point{}, func() { write(c.Height, st.cool(c)) })
	default:
		write(c.Height, c.Material)
	}
	if falling(c) {
		cv.Moving(art.Burn, paint.Point{}, func() { write(c.Height, c.Material) })
	}
}

// placeEmblems flags the towers of a choice, with a shape that survives greyscale.
func (cv Canvas) placeEmblems(st *Stage) {
	for i := range st.columns {
		if c := &st.columns[i]; c.Emblem != "" {
			emblem, at := art.Emblem{Mark: c.Material.Mark, Size: 22}, st.emblemAt(c)
			cv.Place(emblem, at)
			cv.Write(Bold(smallest, markColour(c.Material.Mark)).inscription(), c.Emblem, at, Centre)
		}
	}
}

// emblemAt is on the wall just under the number, or beside that if another marked tower's number is there.
func (st *Stage) emblemAt(c *column) paint.Point {
	at := c.numberAt().Plus(0, st.tower*art.Slope/2+7).Round()
	for i := range st.columns {
		if other := &st.columns[i]; other != c && other.marked() && other.number.Overlaps(paint.Around(at, 22, 22)) {
			return c.top().Plus(-st.tower/2, 6).Round()
		}
	}
	return at
}
