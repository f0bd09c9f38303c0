package sim

import (
	"io"
	"strconv"
	"strings"

	"trolls/sim/internal/scan"
	"trolls/sim/num"
)

// maxFaults bounds the bad cells that a Grid lists.
const maxFaults = 1000

// A Grid is a square of heights with no C and N above it, as a spreadsheet's cells are copied.
type Grid struct {
	// Board has 0 in each bad cell, so it is what was meant only if there are no Faults.
	Board    *Board
	Faults   []*Problem // one for each empty or bad cell, in reading order, up to 1000
	Warnings []*Problem // of titles
}

// ReadGrid reads a grid in the forms that ReadGame takes, except that every tab
// ends a cell. Text that is no square gives a *Problem as the error.
//
// Call it when ReadGame reports NoHeader.
func ReadGrid(in io.Reader) (Grid, error) {
	r := gridReader{Scanner: scan.NewScanner(in)}
	p := r.readLines()
	if r.Err() != nil {
		return Grid{}, inputError(r.Err())
	}
	if p != nil {
		return Grid{}, p
	}
	titles := r.dropTitles()
	rows, left, p := r.square()
	if p != nil {
		return Grid{}, p
	}
	grid := Grid{Board: &Board{size: len(rows), heights: make([]int32, len(rows)*len(rows))}, Warnings: titles}
	for row, line := range rows {
		grid.addRow(row, line, left)
	}
	return grid, nil
}

// In a gridLine, these stand for the height of a cell that has none.
const (
	emptyCell int32 = -1 - iota
	badCell
)

type gridLine struct {
	scan.Shape
	heights []int32      // by cell, from the margin to the last field
	bad     []scan.Field // the first of those that are no heights
	title   string       // its text, if it may be a title
}

func (l gridLine) end() int { return l.Margin + len(l.heights) }

type gridReader struct {
	*scan.Scanner
	lines []gridLine // those that have cells, even if all are empty
	bad   int        // fields kept in the lines
}

func (r *gridReader) readLines() *Problem {
	for number, rows := 1, 0; r.More(); number++ {
		line, p := r.readLine(rows < maxTitles)
		if p != nil {
			return p
		}
		line.Line = number
		if line.Fields > 0 {
			rows++
		}
		if rows > MaxSize+maxTitles || len(r.lines) > 2*MaxSize {
			return &Problem{Kind: Endless, Line: number, Expected: strconv.Itoa(MaxSize) + " rows"}
		}
		if line.Cells > 0 {
			r.lines = append(r.lines, line)
		}
	}
	return nil
}

func (r *gridReader) readLine(mayBeTitle bool) (line gridLine, p *Problem) {
	var words []string
	hasWord := false
	for f, more := r.Field(); more; f, more = r.Field() {
		if len(line.heights) == 0 {
			line.Margin = f.Cell
		}
		if f.Cell-line.Margin >= MaxSize {
			return line, &Problem{Kind: Endless, Line: r.At, Expected: strconv.Itoa(MaxSize) + " heights on this line"}
		}
		for line.end() < f.Cell {
			line.heights = append(line.heights, emptyCell)
		}
		f.AfterHole = false // the hole has a cell of its own here
		if checkHeight(Tile{}, f) == nil {
			line.heights = append(line.heights, int32(f.Value))
		} else {
			line.heights = append(line.heights, badCell)
			if r.bad < maxFaults+maxTitles*MaxSize {
				line.bad, r.bad = append(line.bad, f), r.bad+1
			}
		}
		if mayBeTitle {
			words, hasWord = append(words, clip(f.Text)), hasWord || !f.Numeric && len(words) < 2
		} else {
			line.heights = r.Plain(line.heights, MaxSize-len(line.heights), MaxHeight)
		}
	}
	line.Shape = r.Ended
	if hasWord {
		line.title = excerpt(strings.Join(words, " "))
		r.Forget()
	}
	return line, nil
}

// dropTitles drops the first lines that have a word in one of their first two
// places, while the lines below are enough for a square.
func (r *gridReader) dropTitles() (titles []*Problem) {
	for rows := withFields(r.lines); len(rows) > 1 && rows[0].title != ""; rows = rows[1:] {
		if left, right := extent(rows[1:]); len(rows) <= right-left {
			break
		}
		titles = append(titles, &Problem{Kind: TitleLine, Line: rows[0].Line, Found: rows[0].title})
		for r.lines[0].Line <= rows[0].Line {
			r.lines = r.lines[1:]
		}
	}
	return titles
}

// square returns the grid's rows, and the cell at which they start. Empty rows and
// columns round the heights are padding, unless the square needs them.
func (r *gridReader) square() (rows []gridLine, left int, p *Problem) {
	rows = withFields(r.lines)
	if len(rows) == 0 {
		return nil, 0, &Problem{Kind: NoBoard}
	}
	left, right := extent(rows)
	if right-left == len(r.lines) {
		rows = r.lines
	}
	n := len(rows)
	if spare := rows[0].Cells - n; right-left < n && 0 <= spare && spare < left {
		left = spare
	}
	var misfits []int
	for i, row := range rows {
		if row.Cells < left+n || row.Fields > 0 && row.end() > left+n {
			misfits = append(misfits, i)
		}
	}
	switch width := right - left; {
	case n > MaxSize:
		return nil, 0, &Problem{Kind: Endless, Line: rows[MaxSize].Line, Expected: strconv.Itoa(MaxSize) + " rows"}
	case len(misfits) == 0:
		return rows, left, nil
	case len(misfits) < n:
		row := rows[misfits[0]]
		return nil, 0, &Problem{
			Kind: RowLength, Line: row.Line, Tiles: []Tile{{Row: misfits[0]}}, Found: strconv.Itoa(len(row.heights)), Expected: strconv.Itoa(n),
		}
	case n > width:
		return nil, 0, &Problem{Kind: ExtraRow, Line: rows[width].Line, Found: rows[width].firstText(), Expected: strconv.Itoa(width)}
	default:
		return nil, 0, &Problem{Kind: MissingRows, Line: rows[n-1].Line, Found: strconv.Itoa(n), Expected: strconv.Itoa(width)}
	}
}

func (l gridLine) firstText() string {
	if len(l.bad) > 0 && l.heights[0] == badCell {
		return excerpt(l.bad[0].Text)
	}
	return strconv.Itoa(int(l.heights[0]))
}

func withFields(lines []gridLine) (rows []gridLine) {
	for _, line := range lines {
		if line.Fields > 0 {
			rows = append(rows, line)
		}
	}
	return rows
}

// extent returns the first cell that any row fills, and the one after the last.
func extent(rows []gridLine) (left, right int) {
	for i, row := range rows {
		if i == 0 || row.Margin < left {
			left = row.Margin
		}
		right = num.Max(right, row.end())
	}
	return left, right
}

func (g *Grid) addRow(row int, line gridLine, left int) {
	for col := 0; col < g.Board.size; col++ {
		tile, height := Tile{row, col}, emptyCell
		if i := left + col - line.Margin; 0 <= i && i < len(line.heights) {
			height = line.heights[i]
		}
		if height >= 0 {
			g.Board.heights[g.Board.index(tile)] = height
		} else if len(g.Faults) < maxFaults {
			var f scan.Field
			if height == badCell {
				f, line.bad = line.bad[0], line.bad[1:]
			}
			p := checkHeight(tile, f)
			p.Line, g.Faults = line.Line, append(g.Faults, p)
		}
	}
}
