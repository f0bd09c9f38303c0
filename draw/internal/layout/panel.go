package layout

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// A Panel fills one of the two squares beside the stage, from its top left corner.
type Panel interface {
	place(cv Canvas, corner paint.Point)
}

func (cv Canvas) placeHeading(text string, corner paint.Point) {
	cv.Write(HeadingStyle.Within(text, PanelWidth), text, corner.Plus(0, -20), Left)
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

func (f Facts) place(cv Canvas, corner paint.Point) {
	cv.placeHeading(f.Heading, corner)
	at := corner.Plus(0, 20)
	for _, row := range f.Rows {
		cv.Place(art.Plate{Width: PanelWidth, Height: 40, Radius: 6, Fill: art.Card}, at.Plus(PanelWidth/2, 0))
		cv.Write(Plain(17, art.Ink), row.Name, at.Plus(12, 0), Left)
		cv.Write(Bold(20, art.Ink), cv.Words.Number(row.Value), at.Plus(PanelWidth-12, 0), Right)
		at.Y += 44
	}
}
