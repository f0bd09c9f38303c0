package layout

import (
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
		text := strconv.Itoa(c.Height)
		write := func() { cv.Write(s.In(c.Material.Lettering()).Within(text, st.tower*0.66), text, c.top(), Centre) }
		switch box := s.box(text, c.top()); {
		case c.marked():
			cv.placeMarkedNumber(st, c, s)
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

// behindGlassTop reports whether a number would run into that of a glass tower in front.
func (st *Stage) behindGlassTop(i int, b paint.Box) bool {
	for j := i + 1; j < len(st.columns); j++ {
		if c := &st.columns[j]; c.glass && b.Overlaps(paint.Around(c.top(), st.tower/2, st.tower*0.3)) {
			return true
		}
	}
	return false
}

func (cv Canvas) placeMarkedNumber(st *Stage, c *column, s Style) {
	write := func(height int, m art.Material) {
		text, colour := strconv.Itoa(height), m.Lettering()
		if c.glass {
			colour = art.Ink
		}
		if height > 0 {
			cv.Write(s.In(colour).Within(text, st.tower*0.66), text, c.numberAt(), Centre)
		}
	}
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
			cv.Write(Bold(smallest-2, markColour(c.Material.Mark)).inscription(), c.Emblem, at, Centre)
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
