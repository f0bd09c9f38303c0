package layout

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// A Key is an entry of a legend. Its text may be a user's.
type Key struct {
	Sample paint.Piece // centred on its origin, and at most 28 pixels wide; nil if the text stands alone
	Text   string
}

// LineKey returns the key of a chart's line.
func LineKey(look art.Curve, text string) Key {
	look.Points = []paint.Point{{X: -13}, {X: 13}}
	return Key{&look, text}
}

// LegendRow is the height of a line of a legend.
const LegendRow = 24

// PlaceLegend sets keys in rows of a width, below a top left corner, and returns where they end.
// It wraps a long text, and leaves no key out.
func (cv Canvas) PlaceLegend(keys []Key, corner paint.Point, width float64) (bottom float64) {
	const sampleRoom, gap = 34, 18
	style, right := NoteStyle.In(art.Ink), corner.X+width
	at := paint.Pt(right, corner.Y-LegendRow/2)
	for _, key := range keys {
		text, _ := Legible(key.Text)
		if at.X+sampleRoom+style.Width(text) > right {
			at = paint.Pt(corner.X, at.Y+LegendRow)
		}
		if key.Sample != nil {
			cv.Place(key.Sample, at.Plus(14, 0).Round())
			at.X += sampleRoom
		}
		start := at.Plus(0, -LegendRow)
		for _, line := range style.Wrap(text, right-at.X) {
			start.Y += LegendRow
			at = paint.Pt(cv.Write(style, line, start, Left)+gap, start.Y)
		}
	}
	return at.Y + LegendRow/2
}
