package site

import "trolls/sim"

// The most tiles along a side of the table, so that it fits beside the picture.
const (
	wholeTableSide = 10
	nearTableSide  = 7
)

// A heightTable is the exact heights after a move.
type heightTable struct {
	Caption string
	Columns []int
	Rows    []heightRow
}

type heightRow struct {
	Number int
	Cells  []heightCell
}

type heightCell struct {
	Height int
	Class  string
}

// heights returns the whole board after k moves if it is small. Otherwise it
// is the part round move k if showMove, and the first corner if not.
func (w *writer) heights(k int, showMove bool) heightTable {
	size := w.replay.Game().Board.Size()
	side, caption := size, "table.whole"
	var corner sim.Tile
	if size > wholeTableSide {
		side, caption = nearTableSide, "table.corner"
		if showMove {
			at := w.replay.Step(k).Move.Tile
			corner, caption = sim.Tile{Row: firstOf(at.Row, side, size), Col: firstOf(at.Col, side, size)}, "table.near"
		}
	}
	t := heightTable{Caption: w.Lang.Say(caption)}
	for i := 0; i < side; i++ {
		row := heightRow{Number: corner.Row + i, Cells: make([]heightCell, side)}
		for j := range row.Cells {
			row.Cells[j] = w.cell(k, sim.Tile{Row: row.Number, Col: corner.Col + j}, showMove)
		}
		t.Columns, t.Rows = append(t.Columns, corner.Col+i), append(t.Rows, row)
	}
	return t
}

// firstOf returns the first of side lines that have line in their middle, as far as the board allows.
func firstOf(line, side, size int) int {
	switch first := line - side/2; {
	case first < 0:
		return 0
	case first > size-side:
		return size - side
	default:
		return first
	}
}

func (w *writer) cell(k int, t sim.Tile, showMove bool) heightCell {
	c := heightCell{Height: w.replay.Height(k, t)}
	if c.Height == 0 {
		c.Class = "empty"
	}
	if !showMove {
		return c
	}
	switch s := w.replay.Step(k); {
	case s.FallsAt == k && w.replay.Falls(k, t):
		c.Class = "fell"
	case t == s.Move.Tile:
		c.Class = "moved"
	case s.FallsAt > k && w.replay.Falls(s.FallsAt, t):
		c.Class = "partner"
	}
	return c
}
