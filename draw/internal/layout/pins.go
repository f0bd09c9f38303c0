package layout

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// placePins raises each pin until its label is clear of the earlier ones. With no room above, it hangs down.
func (cv Canvas) placePins(st *Stage) {
	const least, step = 52, 8
	heads := make([]paint.Point, len(st.view.Pins))
	for i, p := range st.view.Pins {
		tip, label := st.at(p.Tile).top(), BadgePlate(PinStyle, p.Text, Accent(p.Role)).Bounds().Grow(2)
		if c := st.at(p.Tile); st.labelled() && c.Height > 0 {
			tip.Y = math.Floor(st.numberBox(c).Top) - 7
		}
		x := math.Round(math.Max(st.box.Left-label.Left+6, math.Min(st.box.Right-label.Right-6, tip.X)))
		head, way := paint.Pt(x, tip.Y-least), -1.0
		for overlap(label.At(head), st.over) > 0 || head.Y+label.Top < st.box.Top {
			head.Y += way * step
			if head.Y+label.Top < st.box.Top {
				head.Y, way = tip.Y+least, 1
			}
		}
		heads[i], st.over = head, append(st.over, label.At(head))
		cv.Fill(paint.Rect(paint.Pt(tip.X-1, math.Min(head.Y, tip.Y)), 2, math.Abs(tip.Y-head.Y)), art.Ink)
		cv.Place(art.Plate{Width: 10, Height: 10, Radius: 5, Fill: art.Ink, Edge: art.White, Border: 2}, tip)
	}
	for i, p := range st.view.Pins {
		cv.PlaceBadge(PinStyle, p.Text, Accent(p.Role), heads[i])
	}
}
