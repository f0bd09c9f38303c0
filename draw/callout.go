package draw

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

// accent returns the colour of a move's role, dark enough to bear white text.
func accent(s sim.Step) color.RGBA {
	switch s.Role {
	case sim.Collapsing:
		return art.Rust
	case sim.ClosingIn:
		return art.Navy
	}
	return art.Ink
}

// placeCallout adds the marker and the badge of move k, and notes what they cover.
func (v *view) placeCallout(scene *paint.Scene, s sim.Step, k int, words lang.Lang) {
	keepClear := v.highlightedNumbers()
	marker, tip := v.fitMarker(s, keepClear)
	head, stem := marker.Head().At(tip), marker.Stem().At(tip)
	scene.Place(marker, tip)

	text := signed(s.Gain)
	switch s.Role {
	case sim.ClosingIn:
		text = words.Say("badge.togo", s.FallsAt-k)
	case sim.Wasted:
		text = words.Say("badge.wasted")
	}
	plate := art.Plate{
		Width: 4 * math.Ceil((badgeStyle.face.Width(text)+28)/4), Height: 38, Radius: 19,
		Fill: accent(s), Edge: art.White, Border: 2.5,
	}
	at := v.fitBadge(plate.Bounds(), head, append(v.highlightedTops(), captionBox, stem))
	scene.Place(plate, at)
	badgeStyle.write(scene, text, at, centre)
	v.over = append(v.over, head, stem, plate.Bounds().At(at))
}

// highlightedNumbers returns the boxes of the numbers on the move's other towers.
func (v *view) highlightedNumbers() []paint.Box {
	var boxes []paint.Box
	for i := range v.towers {
		if t := &v.towers[i]; t.material.Highlighted() && t != v.moved && t.height > 0 {
			_, _, box := v.label(t)
			boxes = append(boxes, box)
		}
	}
	return boxes
}

func (v *view) highlightedTops() []paint.Box {
	var boxes []paint.Box
	for i := range v.towers {
		if t := &v.towers[i]; t.material.Highlighted() {
			boxes = append(boxes, paint.Around(t.top(), v.tower*0.9, v.tower*0.45))
		}
	}
	return boxes
}

// fitMarker stands the marker on the moved tower, and leans it if it would cover one of the boxes.
func (v *view) fitMarker(s sim.Step, keepClear []paint.Box) (best art.Marker, tip paint.Point) {
	m := art.Marker{Size: math.Round(math.Max(28, math.Min(40, v.tower*0.36)))}
	switch {
	case s.Role == sim.Wasted:
		m.Sign = art.WastedSign
	case s.Move.Action == sim.Take:
		m.Sign = art.TakeSign
	}
	_, _, number := v.label(v.moved)
	least := math.Inf(1)
	for _, m.Lean = range []float64{0, 0.8, -0.8, 1.25, -1.25} {
		at := v.moved.top()
		if v.moved.height > 0 {
			reach := (number.Right-number.Left)/2 + 3
			at = paint.Pt(at.X+math.Sin(m.Lean)*reach, number.Top-3).Round()
		}
		if covered := overlap(m.Head().At(at), keepClear) + overlap(m.Stem().At(at), keepClear); covered < least {
			best, tip, least = m, at, covered
		}
	}
	return best, tip
}

// fitBadge puts the badge as near to the marker's head as it can without covering the boxes.
func (v *view) fitBadge(badge, head paint.Box, keepClear []paint.Box) paint.Point {
	above := paint.Pt(head.Centre().X, head.Top-badge.Bottom)
	aside := head.Right - head.Centre().X + badge.Right
	best, least := above, math.Inf(1)
	for step := 0.0; step < 6; step++ {
		for _, at := range []paint.Point{
			above.Plus(0, -step*16),
			head.Centre().Plus(aside+step*16, 0), head.Centre().Plus(-aside-step*16, 0),
		} {
			box := badge.At(at.Round())
			if covered := overlap(box, keepClear); covered < least && stageBox.Holds(box) {
				best, least = at, covered
			}
		}
	}
	return best.Round()
}

// overlap returns the area of b that lies in the boxes.
func overlap(b paint.Box, boxes []paint.Box) float64 {
	area := 0.0
	for _, o := range boxes {
		if b.Overlaps(o) {
			area += (math.Min(b.Right, o.Right) - math.Max(b.Left, o.Left)) * (math.Min(b.Bottom, o.Bottom) - math.Max(b.Top, o.Top))
		}
	}
	return area
}
