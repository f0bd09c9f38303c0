package draw

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
)

// A sheet is panels of one size in rows, perhaps under a heading.
type sheet struct {
	title, badge, text string // the heading: a badge follows the title, and the text is wrapped below
	badgeFill          color.RGBA
	panels             []*Picture
}

func (s sheet) picture(words lang.Lang) *Picture {
	cell, columns := s.panels[0].box, s.columns()
	width := float64(columns) * cell.Width()
	var content paint.Scene
	top := s.placeHeading(layout.Canvas{Scene: &content, Words: words}, width)
	var last paint.Point
	for i, panel := range s.panels {
		last = paint.Pt(float64(i%columns)*cell.Width(), top+float64(i/columns)*cell.Height())
		content.Include(&panel.scene, last.Plus(-panel.box.Left, -panel.box.Top))
	}
	content.Erase(art.Paper) // one panel's paper must not cover the dust of the last, or show a seam
	p, cv := newPicture(paint.Box{Right: width, Bottom: last.Y + cell.Height()}, words)
	cv.Include(&content, paint.Point{})
	if s.title != "" {
		p.title = sentences(s.title, s.text)
	}
	return p
}

// columns returns the number that prints the panels largest. Of those that print
// them as large as a frame, it takes the one with the fewest gaps, and then the widest.
func (s sheet) columns() (best int) {
	cell, n := s.panels[0].box, len(s.panels)
	least, fewest := math.Inf(1), 0
	for columns := 1; columns <= n; columns++ {
		rows := (n + columns - 1) / columns
		d := math.Max(density(layout.FrameBox.Width(), layout.FrameBox.Height()), density(float64(columns)*cell.Width(), float64(rows)*cell.Height()))
		if gaps := rows*columns - n; d < least || d == least && gaps <= fewest {
			best, least, fewest = columns, d, gaps
		}
	}
	return best
}

// placeHeading returns the height that it takes.
func (s sheet) placeHeading(cv layout.Canvas, width float64) float64 {
	if s.title == "" {
		return 0
	}
	const inset, line = 16, 27
	at, title, text := paint.Pt(inset, 30), layout.Bold(26, art.Ink), layout.Plain(20, art.Muted)
	end := cv.Write(title.Within(s.title, width-2*inset), s.title, at, layout.Left)
	if s.badge != "" {
		plate := layout.BadgePlate(layout.PinStyle, s.badge, s.badgeFill)
		cv.PlaceBadge(layout.PinStyle, s.badge, s.badgeFill, paint.Pt(math.Round(end+16+plate.Width/2), at.Y))
	}
	if s.text != "" {
		at.Y += 8
		for _, words := range text.Wrap(s.text, width-2*inset) {
			at.Y += line
			cv.Write(text, words, at, layout.Left)
		}
	}
	return at.Y + 16
}
