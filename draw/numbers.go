package draw

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// numberStyle returns the style of the heights. It is one size for all, which the longest must fit.
func (v *view) numberStyle() style {
	s := bold(math.Max(smallest, math.Min(44, math.Round(v.tower*0.265))), art.Ink).inscription()
	return s.within(strconv.Itoa(v.peak-v.peak/50), v.tower*0.62) // a lone 1000 among 999s need not shrink them all
}

// numberBox returns the box of the ink of a tower's height.
func (v *view) numberBox(c *column) paint.Box {
	return v.numberStyle().box(strconv.Itoa(c.height), c.numberAt())
}

// placeNumbers writes each height whole or not at all: half a number is clutter.
func (l layout) placeNumbers(v *view) {
	s, taken := v.numberStyle(), v.over
	for i := range v.columns {
		if c := &v.columns[i]; c.marked() {
			taken = append(taken, v.numberBox(c).Grow(2))
			if c.emblem != "" {
				taken = append(taken, paint.Around(v.emblemAt(c), 20, 20))
			}
		}
	}
	for i := range v.columns {
		c := &v.columns[i]
		text := strconv.Itoa(c.height)
		write := func() { l.write(s.in(c.material.Lettering()).within(text, v.tower*0.66), text, c.top(), centre) }
		switch box := s.box(text, c.top()); {
		case c.marked():
			l.placeMarkedNumber(v, c, s)
		case c.height == 0 || v.hidden(i, box, lasting) || v.behindGlassTop(i, box):
		case v.hidden(i, box, falling) || overlap(box, taken[len(v.over):]) > 0:
			l.Moving(art.Revealed, paint.Point{}, write)
		case overlap(box, v.over) > 0:
			l.Moving(art.Covered, paint.Point{}, write)
		default:
			write()
		}
	}
}

// behindGlassTop reports whether a number would run into that of a glass tower in front.
func (v *view) behindGlassTop(i int, b paint.Box) bool {
	for j := i + 1; j < len(v.columns); j++ {
		if c := &v.columns[j]; c.glass && b.Overlaps(paint.Around(c.top(), v.tower/2, v.tower*0.3)) {
			return true
		}
	}
	return false
}

func (l layout) placeMarkedNumber(v *view, c *column, s style) {
	write := func(height int, m art.Material) {
		text, colour := strconv.Itoa(height), m.Lettering()
		if c.glass {
			colour = art.Ink
		}
		if height > 0 {
			l.write(s.in(colour).within(text, v.tower*0.66), text, c.numberAt(), centre)
		}
	}
	switch {
	case c.material.Mark == art.Faulty && c.height == 0:
		l.write(s.in(art.White), "?", c.top(), centre)
	case c == v.moved:
		later, m := art.Later, c.material
		if falling(c) {
			later, m = art.CoolLater, v.cool(c)
		}
		l.Moving(art.Earlier, v.change(c), func() { write(v.sight.move.Before, m) })
		l.Moving(later, v.change(c), func() { write(c.height, m) })
	case falling(c):
		l.Moving(art.Cool, paint.Point{}, func() { write(c.height, v.cool(c)) })
	default:
		write(c.height, c.material)
	}
	if falling(c) {
		l.onTower(c, func() { write(c.height, c.material) })
	}
}

// placeAxes numbers the columns along the front left edge, and the rows along the front right.
func (l layout) placeAxes(v *view) {
	if v.unnumbered {
		return
	}
	every, s := 1, v.sight
	for _, n := range []int{2, 4, 5, 10} {
		if float64(every)*v.step < 19 && (n != 4 || s.stride > 1) {
			every = n
		}
	}
	for i := 0; i < v.side; i += every {
		col, row := s.corner.Col+i*s.stride, s.corner.Row+i*s.stride
		l.placeTick(v, v.foot(v.side-1, i), -1, col, v.pointed != nil && v.pointed.tile.Col == col)
		l.placeTick(v, v.foot(i, v.side-1), 1, row, v.pointed != nil && v.pointed.tile.Row == row)
	}
	n := float64(v.side)
	middle, aside := v.back.Plus(0, n*v.step*1.5+art.Depth+62).Round(), math.Round(n*v.tile/4+30)
	if middle.Y+8 < v.box.Bottom {
		l.write(noteStyle, l.words.Say("column"), middle.Plus(-aside, 0), right)
		l.write(noteStyle, l.words.Say("row"), middle.Plus(aside, 0), left)
	}
}

func (l layout) placeTick(v *view, foot paint.Point, outwards float64, n int, moved bool) {
	text, s := strconv.Itoa(n), plain(17, art.Muted)
	half := s.face.Width(text) / 2
	at := foot.Plus(outwards*(v.tile/4+half*0.7+8), v.step/2+art.Depth+14+half*0.2).Round()
	if moved {
		l.placeBadge(bold(17, art.White), text, art.Navy, at)
		return
	}
	l.write(s, text, at, centre)
}
