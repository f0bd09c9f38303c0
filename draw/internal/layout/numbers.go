package layout

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// placeNumbers writes each height whole or not at all: half a number is clutter.
func (cv Canvas) placeNumbers(st *Stage) {
	s, taken := st.numberStyle(), st.over
	for i := range st.columns {
		if c := &st.columns[i]; c.marked() {
			taken = append(taken, st.numberBox(c).Grow(2))
			if c.Emblem != "" {
				taken = append(taken, paint.Around(st.emblemAt(c), 20, 20))
			}
		}
	}
	for i := range st.columns {
		c := &st.columns[i]
		write := func() { cv.placeNumber(st, i, s, c.Height, c.Material) }
		switch box := s.box(strconv.Itoa(c.Height), c.top()); {
		case c.marked():
			cv.placeMarkedNumber(st, i, s)
		case c.Height == 0 || st.hidden(i, box, lasting) || st.behindGlassTop(i, box):
		case st.hidden(i, box, falling) || overlap(box, taken[len(st.over):]) > 0:
			cv.Moving(art.Revealed, paint.Point{}, write)
		case overlap(box, st.over) > 0:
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
	s = s.In(m.Lettering()).Within(text, st.tower*0.66)
	box, flat := s.box(text, c.numberAt()), 1.08 // of the top; a digit's corners are round
	if c.marked() {
		flat = 0.9 // white does not show on the bevel
	}
	if c.glass || box.Width()+box.Height()/art.Slope > flat*st.tower || st.crossed(i, box) {
		cv.Place(art.Label{Width: 2 * math.Ceil(box.Width()/2+2), Height: 2 * math.Ceil(box.Height()/2+2), Material: m}, c.numberAt())
	}
	cv.Write(s, text, c.numberAt(), Centre)
}

// crossed reports whether a box on column i is overlapped by a tower in front, be it of glass, or by the trace of a marked one behind.
func (st *Stage) crossed(i int, b paint.Box) bool {
	for j := range st.columns {
		c := &st.columns[j]
		if (j < i && c.marked() || j > i && (c.glass || st.columns[i].marked())) && st.covers(c, b.Grow(2)) {
			return true
		}
	}
	return false
}

// behindGlassTop reports whether a number would run into that of a glass tower in front.
func (st *Stage) behindGlassTop(i int, b paint.Box) bool {
	for j := i + 1; j < len(st.columns); j++ {
		if c := &st.columns[j]; c.glass && b.Overlaps(paint.Around(c.top(), st.tower/2, st.tower*0.3)) {
			return true
		}
	}
	return false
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
		cv.onTower(c, func() { write(c.Height, c.Material) })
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
		if other := &st.columns[i]; other != c && other.marked() && st.numberBox(other).Overlaps(paint.Around(at, 22, 22)) {
			return c.top().Plus(-st.tower/2, 6).Round()
		}
	}
	return at
}
