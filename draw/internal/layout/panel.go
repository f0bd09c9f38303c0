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

// Facts are the numbers of a whole board.
type Facts struct {
	Heading string
	Rows    []Fact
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
}
