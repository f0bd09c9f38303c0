package layout

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// A Panel fills one of the two squares beside the stage.
type Panel interface {
	place(cv Canvas, box paint.Box)
}

func (cv Canvas) placeHeading(text string, box paint.Box) {
	cv.Write(HeadingStyle.Within(text, box.Width()), text, paint.Pt(box.Left, box.Top-20), Left)
}

// Facts are the numbers of a whole board, and the key to its landscape.
type Facts struct {
	Heading string
	Rows    []Fact
	Stride  int    // of the blocks, if more than 1
	Heat    string // what the blocks' colours mean, if they stand for points
	Gaps    bool   // fallen towers' tiles are coloured
	Pins    bool
}

// A Fact is a number with its name.
type Fact struct {
	Name  string
	Value int
}

func (f Facts) place(cv Canvas, box paint.Box) {
	cv.placeHeading(f.Heading, box)
	at := paint.Pt(box.Left, box.Top+20)
	for _, row := range f.Rows {
		cv.Place(art.Plate{Width: box.Width(), Height: 40, Radius: 6, Fill: art.Card}, at.Plus(box.Width()/2, 0))
		cv.Write(Plain(17, art.Ink), row.Name, at.Plus(12, 0), Left)
		cv.Write(Bold(20, art.Ink), cv.Words.Number(row.Value), at.Plus(box.Width()-12, 0), Right)
		at.Y += 44
	}
	note := func(text string, indent float64) {
		cv.Write(NoteStyle, text, at.Plus(indent, 0), Left)
		at.Y += 26
	}
	if f.Stride > 1 {
		note(cv.Words.Say("key.blocks", f.Stride), 0)
		note(cv.Words.Say("key.means"), 0)
	}
	if f.Heat != "" {
		for heat := 1; heat < art.Heats; heat++ {
			cv.Fill(paint.Rect(at.Plus(float64(heat-1)*8, -7), 8, 14), art.Material{Heat: heat}.Colour())
		}
		note(f.Heat, 8*art.Heats)
	}
	if f.Gaps {
		cv.Place(art.Spot{Tile: 28, Mark: art.Falling}, at.Plus(14, 0))
		note(cv.Words.Say("key.fell"), 36)
	}
	if f.Pins {
		cv.Place(art.Plate{Width: 28, Height: 16, Radius: 8, Fill: art.Rust}, at.Plus(14, 0))
		note(cv.Words.Say("key.pins"), 36)
	}
}

// A CloseUp shows a few real towers of a board that is too large for them to be seen.
type CloseUp struct{ View }

func (p CloseUp) place(cv Canvas, box paint.Box) {
	cv.placeHeading(cv.Words.Say("close.up"), box)
	var inner paint.Scene
	room := paint.Box{Left: -SideRoom, Top: -headRoom + 6, Right: box.Width() + SideRoom, Bottom: box.Height() + 30}
	st := NewStage(&p.View, room)
	st.Unnumbered = true
	Canvas{&inner, cv.Words}.PlaceStage(st)
	cv.Include(&inner, paint.Pt(box.Left, box.Top))
}
