package draw

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim/num"
)

// A sheet is a figure before it has a width: panels of one size, to be set in rows under a heading.
type sheet struct {
	heading
	count     int
	narrowest float64 // of a panel that stands beside another
	// panels lays them out, each no wider than a width or, given 0, at their usual size.
	panels   func(width float64) []*Picture
	titled   bool // its one panel has a place for the author's title
	warnings []string
}

// A heading is a title, a badge after it, and text that is wrapped below. With no title there is none.
type heading struct {
	title, badge, text string
	badgeFill          color.RGBA
}

// sheetOf returns the sheet of some pictures that can each be laid out anew.
func sheetOf(h heading, narrowest float64, pictures ...*Picture) sheet {
	return sheet{heading: h, count: len(pictures), narrowest: narrowest, panels: func(width float64) (panels []*Picture) {
		for _, p := range pictures {
			panels = append(panels, p.within(width))
		}
		return panels
	}}
}

// usual returns a sheet's picture at its usual size, or one that gives the error.
func usual(s sheet, err error, words lang.Lang) *Picture {
	if err != nil {
		return &Picture{err: err}
	}
	return s.picture(words, 0)
}

// picture lays the sheet out in a width or, given 0, with its panels at their usual size.
func (s sheet) picture(words lang.Lang, width float64) *Picture {
	styles := usualHeading
	if width > 0 {
		styles = fittedHeading
	}
	panels, columns, width := s.arrange(width)
	cell := panels[0].box
	if len(panels) == 1 && s.title == "" && cell.Width() == width {
		return panels[0]
	}
	var content paint.Scene
	top, left := s.place(layout.Canvas{Scene: &content, Words: words}, styles, width), math.Floor((width-float64(columns)*cell.Width())/2)
	var last paint.Point
	for i, panel := range panels {
		last = paint.Pt(left+float64(i%columns)*cell.Width(), top+float64(i/columns)*cell.Height())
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

// arrange returns the panels, the number in a row, and the sheet's width.
func (s sheet) arrange(width float64) (panels []*Picture, columns int, across float64) {
	if width == 0 {
		panels = s.panels(0)
		columns = usualColumns(panels[0].box, s.count)
		return panels, columns, float64(columns) * panels[0].box.Width()
	}
	most := num.Clamp(int(width/math.Max(1, s.narrowest)), 1, s.count)
	rows := (s.count + most - 1) / most
	columns = (s.count + rows - 1) / rows // the same rows, with the fewest gaps
	return s.panels(math.Floor(width / float64(columns))), columns, width
}

// usualColumns returns the number that prints n panels largest. Of those that print
// them as large as a frame, it takes the one with the fewest gaps, and then the widest.
func usualColumns(cell paint.Box, n int) (best int) {
	least, fewest := math.Inf(1), 0
	for columns := 1; columns <= n; columns++ {
		rows := (n + columns - 1) / columns
		d := math.Max(usualDensity(layout.FrameBox.Width(), layout.FrameBox.Height()), usualDensity(float64(columns)*cell.Width(), float64(rows)*cell.Height()))
		if gaps := rows*columns - n; d < least || d == least && gaps <= fewest {
			best, least, fewest = columns, d, gaps
		}
	}
	return best
}

// headingStyles are a heading's type. A figure with a Width is never shrunk, so its heading can be as small as a paper's text.
type headingStyles struct {
	title, text layout.Style
	leading     float64
	shrinks     bool // a long title is made smaller before it is wrapped
}

var (
	usualHeading  = headingStyles{layout.Bold(26, art.Ink), layout.Plain(20, art.Muted), 27, true}
	fittedHeading = headingStyles{layout.Bold(22, art.Ink), layout.Plain(18, art.Muted), 24, false}
)

// place returns the height that the heading takes.
func (h heading) place(cv layout.Canvas, styles headingStyles, width float64) float64 {
	if h.title == "" {
		return 0
	}
	const inset = 16
	room := width - 2*inset
	if styles.shrinks {
		styles.title = styles.title.Within(h.title, room)
	}
	leading := styles.title.Face.Size + 6
	at, end := paint.Pt(inset, 30-leading), 0.0
	for _, line := range styles.title.Wrap(h.title, room) {
		at.Y += leading
		end = cv.Write(styles.title, line, at, layout.Left) + inset
	}
	if h.badge != "" {
		plate := layout.BadgePlate(layout.PinStyle, h.badge, h.badgeFill)
		if end+plate.Width > inset+room {
			end, at.Y = inset, at.Y+leading+4
		}
		cv.PlaceBadge(layout.PinStyle, h.badge, h.badgeFill, paint.Pt(math.Round(end+plate.Width/2), at.Y))
	}
	if h.text != "" {
		at.Y += 8
		for _, line := range styles.text.Wrap(h.text, room) {
			at.Y += styles.leading
			cv.Write(styles.text, line, at, layout.Left)
		}
	}
	return at.Y + 16
}
