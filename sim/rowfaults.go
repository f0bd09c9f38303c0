package sim

import (
	"io"
	"strconv"

	"trolls/sim/internal/scan"
)

// RowFaults lists every bad cell and every row of a wrong length, up to 1000, in a board that has
// C and N. ReadGame stops at the first, and knows better than this what is wrong with the text as a whole.
func RowFaults(in io.Reader) (faults []*Problem) {
	header := gameReader{Scanner: scan.NewScanner(in)}
	if header.readHeader() != nil {
		return nil
	}
	r, n, margin := gridReader{Scanner: header.Scanner}, header.size.Value, header.size.Cell
	for row := 0; row < n && len(faults) < maxFaults; {
		line, p := r.readLine(false)
		if p != nil || r.Err() != nil {
			break
		}
		if line.Line = r.At; len(line.heights) > 0 {
			more, rows := line.faults(row, n, margin)
			faults, row = append(faults, more...), row+rows
		}
		if !r.More() {
			break
		}
	}
	return faults
}

// faults returns those of a line that starts at a row, and the number of rows that it holds.
func (l gridLine) faults(row, n, margin int) (faults []*Problem, rows int) {
	var cells []int32
	for _, height := range l.heights {
		if height != emptyCell { // in a full row they only align
			cells = append(cells, height)
		}
	}
	switch rows = 1; {
	case row == 0 && len(cells) == n*n:
		rows = n
	case len(cells) < n && l.Margin >= margin && l.end() <= margin+n && l.Cells >= margin+n:
		cells = make([]int32, n)
		for i := range cells {
			cells[i] = emptyCell
		}
		copy(cells[l.Margin-margin:], l.heights)
	case len(cells) != n:
		faults = append(faults, &Problem{Kind: RowLength, Line: l.Line, Tiles: []Tile{{Row: row}}, Found: strconv.Itoa(len(cells)), Expected: strconv.Itoa(n)})
	}
	for i, height := range cells {
		var f scan.Field
		if height == badCell && len(l.bad) > 0 {
			f, l.bad = l.bad[0], l.bad[1:]
		} else if height != emptyCell {
			continue
		}
		if i < rows*n {
			p := checkHeight(Tile{row + i/n, i % n}, f)
			p.Line, faults = l.Line, append(faults, p)
		}
	}
	return faults, rows
}
