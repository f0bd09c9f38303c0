package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim/list"
	"trolls/sim/num"
)

// A sheet is a figure before it has a size: panels that are alike, to be set in rows under a heading.
type sheet struct {
	heading
	keys      []layout.Key // They stay, whatever becomes of the heading.
	footer    heading
	count     int
	usual     float64                                     // the default width of a panel
	narrowest float64                                     // the least width of a panel that stands beside another, or on a slide
	stretches bool                                        // its one panel takes any height, as a chart does
	panel     func(i int, width, height float64) *Picture // The height is for one that stretches, and 0 lets it choose.

	frame *Picture // stands for all the rest, since a frame has its own words
}

// The size of a title's letters, in print and on a slide.
const titleSize, slideTitleSize = 22, 30

// usualWidth is the default width of a map or a chart.
const usualWidth = 520

// A size is what a figure is laid out in, in pixels.
type size struct {
	width   float64
	columns int
	panel   paint.Point // the room of each
	title   float64
	aside   float64 // the width of a column for the words, if they stand beside the panels
}

// sizeFor returns the size for a width in print, or the sheet's default size if the author chose none.
func (s sheet) sizeFor(w Width) size {
	const usualColumns = 3
	columnsOf := func(most float64) int { return s.rows(s.rows(num.Clamp(int(most), 1, s.count))) } // with the fewest gaps
	panel := math.Max(s.usual, math.Ceil(1.15*s.narrowest))
	columns := columnsOf(math.Max(usualColumns, layout.FrameBox.Width()/panel))
	width := w.or(panel * float64(columns))
	if w > 0 {
		columns = columnsOf(width / s.least())
	}
	return size{width, columns, paint.Pt(math.Floor(width/float64(columns)), 0), titleSize, 0}
}

func (s sheet) least() float64 { return math.Max(narrowestCaption, s.narrowest) }

func (s sheet) rows(columns int) int { return (s.count + columns - 1) / columns }

// forPage lays out a sheet of one panel for a page, which has its own heading.
func (s sheet) forPage(words lang.Lang) *Picture {
	s.title, s.usual = "", pageWidth
	return s.printed(0, words)
}

// printed lays the sheet out on paper of a width.
func (s sheet) printed(w Width, words lang.Lang) *Picture {
	p := s.picture(s.sizeFor(w), words)
	return p.onPaper(p.box)
}

// picture lays the sheet out, as yet with no paper.
func (s sheet) picture(whole size, words lang.Lang) *Picture {
	var panels []*Picture
	var keys []layout.Key
	sky := math.Inf(1) // Above this line no panel has anything.
	for i := 0; i < s.count; i++ {
		panel := s.panel(i, whole.panel.X, whole.panel.Y)
		panel.scene.Erase(art.Paper) // One panel's paper must not cover the dust of the last, or show a seam.
		sky = math.Min(sky, math.Floor(panel.scene.Bounds().Top)-inset)
		panels, keys = append(panels, panel), append(keys, panel.keys...)
	}
	cell := panels[0].box
	if !panels[0].bare { // Bare pictures keep their sky, so that they line up.
		cell.Top = sky
	}

	p := &Picture{title: panels[0].title, side: panels[0].side}
	if s.title != "" {
		p.title = sentences(s.title, s.text, s.footer.title)
	}
	cv, across := p.canvas(words), whole.width
	if whole.aside > 0 {
		across = whole.aside
	}
	legend := func(keys []layout.Key, top float64) float64 {
		if len(keys) == 0 {
			return top
		}
		return cv.PlaceLegend(keys, paint.Pt(inset, top+8), across-2*inset) + 6
	}
	wordsEnd := legend(s.keys, s.place(cv, 0, across, whole.title))
	top := wordsEnd
	if whole.aside > 0 {
		top = 0
	}
	pitch := (whole.width - whole.aside) / float64(whole.columns)
	for i, panel := range panels {
		column, row := float64(i%whole.columns), float64(i/whole.columns)
		at := paint.Pt(whole.aside+(column+0.5)*pitch-cell.Width()/2, top+row*cell.Height()-cell.Top).Round()
		cv.Include(&panel.scene, at)
		for _, link := range panel.links {
			link.Box = link.Box.At(at)
			p.links = append(p.links, link)
		}
	}
	bottom := top + float64(s.rows(whole.columns))*cell.Height()
	if whole.aside == 0 {
		wordsEnd = bottom - 8
	}
	wordsEnd = legend(list.Unique(keys), s.footer.place(cv, wordsEnd, across, titleSize))
	p.box = paint.Box{Right: whole.width, Bottom: math.Max(bottom, wordsEnd)}
	return p
}
