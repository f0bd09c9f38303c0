package sim

import (
	"fmt"
	"io"

	"trolls/sim/internal/scan"
	"trolls/sim/list"
	"trolls/sim/num"
)

const (
	maxFaults = 1000
	// maxCells bounds a row, and leaves room for the tabs that align it.
	maxCells = 3 * MaxSize
	// maxLines bounds the lines that have fields: the titles, C, N, the rows and one too many.
	maxLines = maxTitles + 2 + MaxSize + 1
)

// ReadGame reads a board in the contest's format, to the end of the input. It
// returns the warnings too. A fault in the text is a *Problem. README.md lists
// the forms that it accepts.
func ReadGame(r io.Reader) (Game, []*Problem, error) {
	return readBoard(r, false).game()
}

// ReadOpenGame is ReadGame for an input that may stay open, such as a terminal.
// It returns when the last row ends, so it sees extra rows only if they have already arrived.
func ReadOpenGame(r io.Reader) (Game, []*Problem, error) {
	return readBoard(r, true).game()
}

// A boardReader makes the one pass over a board's text. It keeps the cells, and collects the faults.
type boardReader struct {
	*scan.Scanner
	open   bool
	lines  []scan.Line // all that have cells, even if those are empty
	filled []scan.Line // those that have fields
	cells  []scan.Cell // of all the lines, one after another

	header
	rows   [][]scan.Cell
	faults []*Problem
}

func readBoard(in io.Reader, open bool) *boardReader {
	r := &boardReader{Scanner: scan.NewScanner(in, MaxHeight), open: open}
	r.readHeader()
	if len(r.faults) == 0 {
		r.readRows()
	}
	r.NoWait = open
	// The shape of the whole text may show the cause of a fault.
	for line, more := r.next(); more; line, more = r.next() {
		if len(r.faults) == 0 {
			r.failExtra(line)
		}
	}
	if cause := r.diagnose(); cause != nil {
		r.faults = []*Problem{cause}
	}
	return r
}

// err returns the first thing that is wrong with the text.
func (r *boardReader) err() error {
	err := r.Err()
	if len(r.faults) > 0 {
		err = r.faults[0]
	}
	if err != nil && r.Binary != nil {
		err = r.Binary
	}
	return inputError(err)
}

func (r *boardReader) game() (Game, []*Problem, error) {
	if err := r.err(); err != nil {
		return Game{}, nil, err
	}
	game := Game{Board: r.board(), Budget: r.budget.Value}
	return game, append(r.titles, game.Warnings()...), nil
}

// board joins the rows in the lines' own memory, where none of them starts before its place. That spoils the lines.
func (r *boardReader) board() *Board {
	b := &Board{size: len(r.rows), heights: r.cells[:0]}
	for _, row := range r.rows {
		b.heights = append(b.heights, row...)
	}
	return b
}

// fail records a fault, unless it only follows from the input's being cut. Nothing more is waited for.
func (r *boardReader) fail(p *Problem) {
	r.NoWait = r.open
	if r.Err() == nil && len(r.faults) < maxFaults {
		r.faults = append(r.faults, p)
	}
}

// refuse stops at a limit.
func (r *boardReader) refuse(line scan.Line, limit int, ofWhat string) {
	r.Stop(problem(Endless, line.Number, "", fmt.Sprint(limit, " ", ofWhat)))
}

// next returns the next line that has fields.
func (r *boardReader) next() (scan.Line, bool) {
	for r.More() {
		line := r.readLine()
		if line.Fields > 0 && len(r.filled) == maxLines {
			r.refuse(line, MaxSize, "rows")
		}
		if r.Err() != nil {
			break
		}
		// A spreadsheet may save any number of empty rows.
		if line.Fields > 0 || line.Width > 0 && len(r.lines) < maxLines {
			r.lines = append(r.lines, line)
		}
		if line.Fields > 0 {
			r.filled = append(r.filled, line)
			return line, true
		}
	}
	return scan.Line{}, false
}

// last returns the latest line that had fields.
func (r *boardReader) last() scan.Line { return r.filled[len(r.filled)-1] }

// readLine refuses a line that is too long for a row, unless it may still be the whole board.
func (r *boardReader) readLine() scan.Line {
	line := scan.Line{Cells: r.cells[len(r.cells):]}
	ended := r.Read(&line, maxCells)
	heights := MaxSize
	if len(r.rows) == 0 && len(r.faults) == 0 {
		n := r.largestSize(line)
		heights += n * n
	}
	if !ended {
		r.Read(&line, 3*heights)
	}
	if len(line.Cells) > 3*heights || line.Fields > heights+MaxSize {
		r.refuse(line, MaxSize, "heights in a row")
	}
	r.cells = append(r.cells, line.Cells...) // Where there was room, they are there already.
	return line
}

func (r *boardReader) readRows() {
	n := r.size.Value
	r.cells = append(make([]scan.Cell, 0, len(r.cells)+n*n), r.cells...)
	for len(r.rows) < n {
		line, ok := r.next()
		if !ok {
			r.fail(problem(MissingRows, r.last().Number, len(r.rows), n))
			return
		}
		r.addLine(line)
	}
}

// addLine takes a line as the next row. The first may hold all the rows instead.
func (r *boardReader) addLine(line scan.Line) {
	n, row := r.size.Value, len(r.rows)
	left := num.Min(line.Margin, r.margin)
	switch {
	case row == 0 && line.Fields == n*n:
		r.addRows(line, line.Packed())
	case line.Fields < n && line.Width-left >= n: // empty cells are why it is short
		r.addRow(line, line.Span(left, n))
	default:
		r.addRow(line, list.First(line.Packed(), n))
		if line.Fields != n {
			r.fail(problem(RowLength, line.Number, line.Fields, n, Tile{Row: row}))
		}
	}
}

// addRows takes the whole board from one line.
func (r *boardReader) addRows(line scan.Line, cells []scan.Cell) {
	n := r.size.Value
	for row := 0; row < n; row++ {
		r.addRow(line, cells[row*n:][:n])
	}
}

// addRow records a fault for each cell that is no height.
func (r *boardReader) addRow(line scan.Line, cells []scan.Cell) {
	for col, cell := range cells {
		if cell < 0 && len(r.faults) < maxFaults {
			r.fail(checkHeight(line.Number, Tile{len(r.rows), col}, r.Field(cell)))
		}
	}
	r.rows = append(r.rows, cells)
}

// failExtra records the fault of a line that follows the last row.
func (r *boardReader) failExtra(line scan.Line) {
	n, before := r.size.Value, r.filled[len(r.filled)-2]
	if n > 1 && before.Fields == n*n { // it was no board on one line after all
		r.fail(problem(RowLength, before.Number, before.Fields, n, Tile{}))
		return
	}
	r.fail(r.extraRow(line, n))
}

func (r *boardReader) extraRow(line scan.Line, size int) *Problem {
	return problem(ExtraRow, line.Number, r.Field(line.Cells[0]).Text, size)
}
