package sim

import (
	"fmt"
	"io"

	"trolls/sim/internal/scan"
	"trolls/sim/num"
)

// A Grid is a board as an editor takes it: with every fault, and with or without C and N.
type Grid struct {
	// Board has 0 in each bad cell, so it is what was meant only if there are no Faults.
	Board *Board
	// Budget is C, or 0 if the text is a bare square of heights, as a spreadsheet's cells are copied.
	Budget   int
	Faults   []*Problem // in reading order, up to 1000
	Warnings []*Problem // of titles
}

// ReadGrid reads what ReadGame does, and a bare square too. There every tab ends a cell, and a
// bad cell is only a fault. For any other text it returns ReadGame's error, with the Faults but no Board.
func ReadGrid(in io.Reader) (Grid, error) {
	r := readBoard(in, false)
	switch err := r.err(); {
	case err == nil:
		return Grid{Board: r.board(), Budget: r.budget.Value, Warnings: r.titles}, nil
	case r.Binary != nil || len(r.faults) == 0:
		return Grid{}, err
	case r.faults[0].Kind == NoHeader:
		return r.bareGrid()
	default:
		return Grid{Faults: r.faults}, err
	}
}

func (r *boardReader) bareGrid() (Grid, error) {
	if r.Err() != nil {
		return Grid{}, inputError(r.Err())
	}
	s := r.square()
	if p := r.misfit(s); p != nil {
		return Grid{}, p
	}
	r.rows, r.faults = nil, nil
	for _, line := range s.rows {
		r.addRow(line, line.Span(s.left, len(s.rows)))
	}
	board := r.board()
	for i, cell := range board.heights {
		board.heights[i] = num.Max(cell, 0)
	}
	return Grid{Board: board, Faults: r.faults, Warnings: s.titles}, nil
}

// A square is the lines of a text, taken as a grid with no C and N.
type square struct {
	titles []*Problem
	rows   []scan.Line
	left   int // the cell at which the rows start
	width  int // from the first cell that any row fills to the last
}

// square takes empty rows and columns round the heights for padding, unless a square needs them.
// Likewise a first line with a word in it is a title only if the lines below are enough.
func (r *boardReader) square() square {
	s := spanning(r.filled)
	lines := r.lines
	for len(s.rows) > 1 && len(s.titles) < len(r.titles) {
		title, below := s.rows[0], spanning(s.rows[1:])
		if len(below.rows) < below.width {
			break
		}
		below.titles = r.titles[:len(s.titles)+1]
		s = below
		for lines[0].Number <= title.Number {
			lines = lines[1:]
		}
	}
	if s.width == len(lines) {
		s.rows = lines
	}
	if spare := s.rows[0].Width - len(s.rows); s.width < len(s.rows) && 0 <= spare && spare < s.left {
		s.left = spare
	}
	return s
}

func spanning(rows []scan.Line) square {
	left, right := rows[0].Margin, 0
	for _, row := range rows {
		left = num.Min(left, row.Margin)
		right = num.Max(right, row.End())
	}
	return square{rows: rows, left: left, width: right - left}
}

// misfit returns why the rows are no square, or nil.
func (r *boardReader) misfit(s square) *Problem {
	n := len(s.rows)
	var misfits []int
	for i, row := range s.rows {
		if row.Width < s.left+n || row.End() > s.left+n {
			misfits = append(misfits, i)
		}
	}
	switch {
	case n > MaxSize:
		return problem(Endless, s.rows[MaxSize].Number, "", fmt.Sprint(MaxSize, " rows"))
	case len(misfits) == 0:
		return nil
	case len(misfits) < n:
		row := s.rows[misfits[0]]
		return problem(RowLength, row.Number, len(row.Cells), n, Tile{Row: misfits[0]})
	case n > s.width:
		return r.extraRow(s.rows[s.width], s.width)
	}
	return problem(MissingRows, s.rows[n-1].Number, n, s.width)
}
