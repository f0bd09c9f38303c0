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

// A sheet is a figure before it has a size: panels that are alike, to be set in rows under a heading.
type sheet struct {
	heading
	count     int
	usual     float64 // the default width of a panel
	narrowest float64 // the least width of a panel that stands beside another
	panel     func(i int, room layout.Room) *Picture
}

// single returns a sheet of one panel, with its default width.
func single(usual float64, panel func(width float64) *Picture) sheet {
	return sheet{count: 1, usual: usual, panel: func(_ int, room layout.Room) *Picture { return panel(room.Width) }}
}

// A heading is a title, a badge after it, and text that is wrapped below. With no title there is none.
type heading struct {
	title, badge, text string
	badgeFill          color.RGBA
}

// A size is what a figure is laid out in, in pixels.
type size struct {
	width   float64
	columns int
	room    layout.Room // of each panel
}

// sizeFor returns the size for a width in print, or the sheet's default size if the author chose none.
func (s sheet) sizeFor(w Width) size {
	width := w.or(s.usual)
	if w == 0 {
		room, columns := layout.AmpleRoom(width), 1
		if s.count > 1 {
			columns = usualColumns(s.panel(0, room).box, s.count)
		}
		return size{width * float64(columns), columns, room}
	}
	most := num.Clamp(int(width/math.Max(narrowestCaption, s.narrowest)), 1, s.count)
	rows := (s.count + most - 1) / most
	columns := (s.count + rows - 1) / rows // These fill the same rows with the fewest gaps.
	return size{width, columns, layout.TightRoom(math.Floor(width / float64(columns)))}
}

// picture lays the sheet out.
func (s sheet) picture(whole size, words lang.Lang) *Picture {
	panels := make([]*Picture, s.count)
	for i := range panels {
		panels[i] = s.panel(i, whole.room)
	}
	cell, headless := panels[0].box, s.title == "" || panels[0].titled
	if s.count == 1 && headless && cell.Width() == whole.width {
		return panels[0]
	}
	var content paint.Scene
	top := s.place(layout.Canvas{Scene: &content, Words: words}, whole.width)
	left := math.Floor((whole.width - float64(whole.columns)*cell.Width()) / 2)
	var at paint.Point
	for i, panel := range panels {
		at = paint.Pt(left+float64(i%whole.columns)*cell.Width(), top+float64(i/whole.columns)*cell.Height())
		content.Include(&panel.scene, at.Plus(0, -panel.box.Top))
	}
	content.Erase(art.Paper) // One panel's paper must not cover the dust of the last, or show a seam.
	p, cv := newPicture(paint.Box{Right: whole.width, Bottom: at.Y + cell.Height()}, words)
	cv.Include(&content, paint.Point{})
	p.side = panels[0].side
	if s.title != "" {
		p.title = sentences(s.title, s.text)
	}
	return p
}

// usualColumns returns the number that prints n panels largest. Of those that print
// them as large as a frame, it takes the one with the fewest gaps, and then the widest.
func usualColumns(cell paint.Box, n int) (best int) {
	least, fewest := math.Inf(1), 0
	for columns := 1; columns <= n; columns++ {
		rows := (n + columns - 1) / columns
		width := math.Max(layout.FrameBox.Width(), float64(columns)*cell.Width())
		d, gaps := usualDensity(width, float64(rows)*cell.Height()), rows*columns-n
		if d < least || d == least && gaps <= fewest {
			best, least, fewest = columns, d, gaps
		}
	}
	return best
}

// place returns the height that the heading takes.
func (h heading) place(cv layout.Canvas, width float64) float64 {
	if h.title == "" {
		return 0
	}
	const inset, leading, textLeading = 16, 28, 24
	room := width - 2*inset
	title, text := layout.Bold(22, art.Ink), layout.Plain(18, art.Muted)
	smaller := title.Within(h.title, room)
	if smaller.Face.Width(h.title) <= room {
		title = smaller // A long title is made smaller only if that saves wrapping it.
	}
	at, end := paint.Pt(inset, 30-leading), 0.0
	for _, line := range title.Wrap(h.title, room) {
		at.Y += leading
		end = cv.Write(title, line, at, layout.Left) + inset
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
		for _, line := range text.Wrap(h.text, room) {
			at.Y += textLeading
			cv.Write(text, line, at, layout.Left)
		}
	}
	return at.Y + 16
}
