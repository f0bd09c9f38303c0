package view

import (
	"image"

	"trolls/draw/internal/layout"
	"trolls/sim"
	"trolls/sim/num"
)

// extentOf returns the least rectangle of tiles that holds some towers. Its X counts columns, and its Y rows.
func extentOf(towers ...sim.Tile) (e image.Rectangle) {
	for _, t := range towers {
		e = e.Union(image.Rect(t.Col, t.Row, t.Col+1, t.Row+1))
	}
	return e
}

// extentWithin returns the extent of a collapse, or an empty one if a window of a side cannot hold it.
func extentWithin(c sim.Collapse, side int) image.Rectangle {
	if len(c.Towers) > side*side || sideOf(extentOf(c.Towers...)) > side { // The whole board can fall.
		return image.Rectangle{}
	}
	return extentOf(c.Towers...)
}

// sideOf returns the side of the least window that holds an extent.
func sideOf(e image.Rectangle) int { return num.Max(e.Dx(), e.Dy()) }

// centred shows an extent in the middle of a window, and leaves any odd tile behind it, where it hides nothing.
func (p *Play) centred(e image.Rectangle, side int) layout.Camera {
	return p.From(e.Min.Y-(side-e.Dy()+1)/2, e.Min.X-(side-e.Dx()+1)/2, side)
}
