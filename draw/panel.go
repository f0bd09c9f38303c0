package draw

import (
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// A panel fills one of the two squares beside the stage.
type panel interface {
	place(l layout, box paint.Box)
}

func (l layout) placeHeading(text string, box paint.Box) {
	l.write(headingStyle.within(text, box.Width()), text, paint.Pt(box.Left, box.Top-20), left)
}

// A topView is a sight from above, as a table of exact heights.
type topView struct {
	sight
	moved sim.Tile
}

func (t topView) place(l layout, box paint.Box) {
	l.placeHeading(l.words.Say("from.above"), box)
	last := t.tile(t.side-1, t.side-1)
	gutter := math.Ceil(noteStyle.face.Width(strconv.Itoa(last.Row))) + 6
	cell := 2 * math.Floor(math.Min(36, (box.Width()-gutter)/float64(t.side)/2))
	first := paint.Pt(box.Right-cell*(float64(t.side)-0.5), box.Top+20+cell/2)
	first.X = math.Min(first.X, box.Left+gutter+cell/2+8)
	l.placeTable(table{topView: t, first: first, cell: cell})
}

// facts are the numbers of a whole board, and the key to its landscape.
type facts struct {
	heading string
	rows    []fact
	stride  int  // of the blocks, if more than 1
	heat    bool // the blocks are coloured by their points
	gaps    bool // fallen towers' tiles are coloured
	pins    bool
}

type fact struct {
	name  string
	value int
}

func (f facts) place(l layout, box paint.Box) {
	l.placeHeading(f.heading, box)
	at := paint.Pt(box.Left, box.Top+20)
	for _, row := range f.rows {
		l.Place(art.Plate{Width: box.Width(), Height: 40, Radius: 6, Fill: art.Card}, at.Plus(box.Width()/2, 0))
		l.write(plain(17, art.Ink), row.name, at.Plus(12, 0), left)
		l.write(bold(20, art.Ink), l.words.Number(row.value), at.Plus(box.Width()-12, 0), right)
		at.Y += 44
	}
	note := func(text string, indent float64) {
		l.write(noteStyle, text, at.Plus(indent, 0), left)
		at.Y += 26
	}
	if f.stride > 1 {
		note(l.words.Say("key.blocks", f.stride), 0)
		note(l.words.Say("key.means"), 0)
	}
	if f.heat {
		for heat := 1; heat < art.Heats; heat++ {
			l.Fill(paint.Rect(at.Plus(float64(heat-1)*8, -7), 8, 14), art.Material{Heat: heat}.Colour())
		}
		note(l.words.Say("key.heat"), 8*art.Heats)
	}
	if f.gaps {
		l.Place(art.Spot{Tile: 28, Mark: art.Falling}, at.Plus(14, 0))
		note(l.words.Say("key.fell"), 36)
	}
	if f.pins {
		l.Place(art.Plate{Width: 28, Height: 16, Radius: 8, Fill: art.Rust}, at.Plus(14, 0))
		note(l.words.Say("key.pins"), 36)
	}
}

// A lens shows a few real towers of a board that is too large for them to be seen.
type lens struct{ sight }

func (p lens) place(l layout, box paint.Box) {
	l.placeHeading(l.words.Say("close.up"), box)
	var inner paint.Scene
	room := paint.Box{Left: -sideRoom, Top: -headRoom + 6, Right: box.Width() + sideRoom, Bottom: box.Height() + 30}
	v := newView(&p.sight, room)
	v.unnumbered = true
	layout{&inner, l.words}.placeStage(v)
	l.Include(&inner, paint.Pt(box.Left, box.Top))
}
