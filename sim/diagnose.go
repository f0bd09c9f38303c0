package sim

import "strconv"

// diagnose looks behind a fault for its cause in the shape of the whole text:
// a grid with no C and N above it, or with the two swapped.
func (r *gameReader) diagnose(p *Problem) *Problem {
	switch p.Kind {
	case NoBoard, MovesAsBoard, Endless, BadHeight, MixedCommas:
		return p
	}
	if r.firstLine == 0 {
		return p
	}
	r.skim()
	if r.isSquareOfCells() {
		return &Problem{Kind: NoHeader, Line: r.firstLine, Found: strconv.Itoa(len(r.Shapes))}
	}
	if len(r.Shapes) == 0 || p.Kind == EmptyCell {
		return p
	}
	widths := make([]int, len(r.Shapes))
	for i, line := range r.Shapes {
		widths[i] = line.Fields
	}
	if width := widths[0]; width > 1 && r.isGrid(widths, width) || startsLikeGrid(widths) {
		return &Problem{Kind: NoHeader, Line: r.firstLine, Found: strconv.Itoa(width)}
	}
	if c := r.budget.Value; r.size.Whole && c != r.size.Value && c <= MaxBudget && r.fitsSize(widths, c) {
		return &Problem{Kind: SwappedCN, Line: r.firstLine, Found: strconv.Itoa(c), Expected: excerpt(r.size.Text)}
	}
	if rows := widths[1:]; widths[0] == 1 && p.Kind == ExtraRow && rows[0] > 1 && r.isGrid(rows, rows[0]) {
		return &Problem{Kind: NoSize, Line: r.firstLine, Found: strconv.Itoa(rows[0])}
	}
	return p
}

// isSquareOfCells reports whether the lines, with their empty cells, are a
// square that does not start with C and N on a line each.
func (r *gameReader) isSquareOfCells() bool {
	for _, line := range r.Shapes {
		if line.Cells != len(r.Shapes) {
			return false
		}
	}
	return len(r.Shapes) > 1 && r.Shapes[0].Fields+r.Shapes[1].Fields > 2
}

// isHoledGrid reports whether a text that reads as a game is really a grid with
// a hole in each row. The empty cells of a game's padding would line up.
func (r *gameReader) isHoledGrid() bool {
	if !r.isSquareOfCells() || len(r.Shapes) != r.size.Value+1 {
		return false
	}
	for _, row := range r.Shapes[2:] {
		if first := r.Shapes[1]; row.Margin != first.Margin || row.Hole != first.Hole {
			return true
		}
	}
	return false
}

// startsLikeGrid reports whether the first two lines are rows of about one
// width, too wide for C and N, as in a grid that has another fault as well.
func startsLikeGrid(widths []int) bool {
	return len(widths) > 1 && widths[0] > 2 && widths[0]-1 <= widths[1] && widths[1] <= widths[0]+1
}

// skim measures the remaining lines, no further than the largest board.
func (r *gameReader) skim() {
	for fields := 0; fields <= MaxSize*MaxSize && len(r.Shapes) <= MaxSize+2; fields++ {
		if _, ok := r.FirstField(); !ok || r.Count() > MaxSize && len(r.Shapes) > 0 {
			break
		}
	}
	// An open input may have been cut in the middle of a line.
	if last := len(r.Shapes) - 1; r.NoWait && last > 2 && r.Shapes[last].Fields < r.Shapes[last-1].Fields {
		r.Shapes = r.Shapes[:last]
	}
}

// fitsSize reports whether the lines are a header and a board of size n.
func (r *gameReader) fitsSize(widths []int, n int) bool {
	switch {
	case n < 1:
		return false
	case len(widths) == 1:
		return widths[0] == 2+n*n
	case widths[0] == 2:
		return r.isGrid(widths[1:], n)
	}
	return widths[0] == 1 && widths[1] == 1 && r.isGrid(widths[2:], n)
}

// isGrid reports whether the lines are a square of side n, or its start on an open input.
func (r *gameReader) isGrid(widths []int, n int) bool {
	for _, w := range widths {
		if w != n {
			return false
		}
	}
	return len(widths) == n || r.NoWait && 1 < len(widths) && len(widths) < n
}
