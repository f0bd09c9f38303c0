package scan

import "trolls/sim/list"

// A Cell is a whole number within the scanner's range. Anything else is negative: an empty cell, or
// another field, which Scanner.Field returns.
type Cell = int32

const (
	// Empty is a cell that has no field.
	Empty Cell = -1 - iota
	// gap is an empty cell between two tabs, which may be there only to align the columns.
	gap
	firstWord
)

// A Line is the cells of one line. Tabs, commas and semicolons make cells, which may be empty.
type Line struct {
	Number int
	Margin int    // the empty cells before the first field
	Cells  []Cell // from the first field to the last
	Fields int    // how many of those are not empty
	Width  int    // all its cells, with the empty ones at both ends
}

// End returns the place after the last field.
func (l Line) End() int { return l.Margin + len(l.Cells) }

// Packed returns the cells without those that may only align them.
func (l Line) Packed() []Cell {
	if l.Fields == len(l.Cells) {
		return l.Cells
	}
	return list.Filter(l.Cells, func(c Cell) bool { return c != gap })
}

// Span returns so many cells from a place on, with every tab ending one.
func (l Line) Span(left, count int) []Cell {
	cells := make([]Cell, count)
	for i := range cells {
		cells[i] = Empty
		if at := left + i; l.Margin <= at && at < l.End() && l.Cells[at-l.Margin] != gap {
			cells[i] = l.Cells[at-l.Margin]
		}
	}
	return cells
}
