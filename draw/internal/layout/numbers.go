package layout

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// placeNumbers writes each height whole or not at all: half a number is clutter.
func (st stageCanvas) placeNumbers() {
	var taken []paint.Box
	for _, c := range st.marked {
		taken = append(taken, c.number.Grow(2))
		if c.Emblem != "" {
			taken = append(taken, paint.Around(st.emblemAt(c), 20, 20))
		}
	}
	for _, c := range st.columns {
		write := func() { st.placeNumber(c, c.Height, c.Material) }
		switch {
		case c.marked():
			st.placeMarkedNumber(c)
		case !c.readable:
		case st.hidden(c, c.number, falling) || overlap(c.number, taken) > 0:
			st.Timed(art.Revealed, write)
		case overlap(c.number, st.over) > 0:
			st.Timed(art.Covered, write)
		default:
			write()
		}
	}
}

// placeNumber writes a height on a column. Where more than the tower's own top would lie behind it, it gets a label of that colour.
func (st stageCanvas) placeNumber(c *column, height int, m art.Material) {
	if height == 0 {
		return
	}
	text := strconv.Itoa(height)
	if c.cut {
		m = art.Material{Cut: true}
	}
	s := st.numbers.In(m.Lettering()).Within(text, st.tower*0.66)
	box, flat := s.box(text, c.numberAt()), 1.08 // of the top; a digit's corners are round
	if c.marked() || c.cut {
		flat = 0.94 // White does not show on a bevel, nor black on a section's rim.
	}
	if box.Width()+box.Height()/art.Slope > flat*st.tower || c.marked() && st.hidden(c, box.Grow(2), standing) {
		st.Place(art.Label{Width: 2 * math.Ceil(box.Width()/2+2), Height: 2 * math.Ceil(box.Height()/2+2), Material: m}, c.numberAt())
	}
	st.Write(s, text, c.numberAt(), Centre)
}

func (st stageCanvas) placeMarkedNumber(c *column) {
	write := func(height int, m art.Material) { st.placeNumber(c, height, m) }
	switch {
	case c.Material.Mark == art.Faulty && c.Height == 0:
		st.Write(st.numbers.In(art.White), "?", c.top(), Centre)
	case c == st.moved:
		later, m := art.Later, c.Material
		if falling(c) {
			later, m = art.CoolLater, st.cool(c)
		}
		st.Moving(art.Earlier, st.change(c), func() { write(st.view.Move.Before, m) })
		st.Moving(later, st.change(c), func() { write(c.Height, m) })
	case falling(c):
		st.Timed(art.Cool, func() { write(c.Height, st.cool(c)) })
	default:
		write(c.Height, c.Material)
	}
	if falling(c) {
		st.Timed(art.Burn, func() { write(c.Height, c.Material) })
	}
}

// placeEmblems flags the towers of a choice, with a shape that survives greyscale.
func (st stageCanvas) placeEmblems() {
	for _, c := range st.marked {
		if c.Emblem != "" {
			at := st.emblemAt(c)
			st.Place(art.Emblem{Mark: c.Material.Mark, Size: 22}, at)
			st.Write(Bold(smallest, markColour(c.Material.Mark)).inscription(), c.Emblem, at, Centre)
		}
	}
}

// emblemAt is on the wall just under the number, or beside that if another marked tower's number is there.
func (st *Stage) emblemAt(c *column) paint.Point {
	at := c.numberAt().Plus(0, st.tower*art.Slope/2+7).Round()
	for _, other := range st.marked {
		if other != c && other.number.Overlaps(paint.Around(at, 22, 22)) {
			return c.top().Plus(-st.tower/2, 6).Round()
		}
	}
	return at
}
