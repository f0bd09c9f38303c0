package draw

import (
	"image/color"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
)

// inset is the margin on each side of a figure's words.
const inset = 16

// A heading is a title, a badge after it, and text that is wrapped below. With no title there is none.
type heading struct {
	title, badge, text string
	badgeFill          color.RGBA
}

// place sets the heading across a width with its title in a size, below a line, and returns where it ends.
func (h heading) place(cv layout.Canvas, top, width, size float64) float64 {
	if h.title == "" {
		return top
	}
	room := width - 2*inset
	title, text := layout.Bold(size, art.Ink), layout.Plain(size/2+7, art.Muted)
	smaller := title.Within(h.title, room)
	if size == titleSize && smaller.Width(h.title) <= room {
		title = smaller // In print a long title is made smaller, if that saves wrapping it.
	}
	at, end, leading := paint.Pt(inset, top+2), 0.0, size+6
	for _, line := range title.Wrap(h.title, room) {
		at.Y += leading
		end = cv.Write(title, line, at, layout.Left) + inset
	}
	if h.badge != "" {
		style := layout.Bold(text.Size, art.White)
		plate := layout.BadgePlate(style, h.badge, h.badgeFill)
		if end+plate.Width > inset+room {
			end, at.Y = inset, at.Y+leading+4
		}
		cv.PlaceBadge(style, h.badge, h.badgeFill, paint.Pt(math.Round(end+plate.Width/2), at.Y))
	}
	if h.text != "" {
		at.Y += size - 14
		for _, line := range text.Wrap(h.text, room) {
			at.Y += text.Size + 6
			cv.Write(text, line, at, layout.Left)
		}
	}
	return at.Y + inset
}
