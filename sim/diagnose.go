package sim

import "trolls/sim/internal/scan"

// diagnose looks for a cause in the shape of the whole text: a grid with no C and N
// above it, or with the two swapped. It returns nil if the faults speak for themselves.
func (r *boardReader) diagnose() *Problem {
	if r.labelled || len(r.filled) <= len(r.titles) {
		return nil
	}
	var first ProblemKind
	if len(r.faults) > 0 {
		first = r.faults[0].Kind
	}
	if first == MovesAsBoard || first == BadHeight || first == MixedCommas {
		return nil
	}
	lines := r.filled[len(r.titles):]
	if isSquareOfCells(lines) && (first != "" || r.hasScatteredHoles(lines)) {
		return problem(NoHeader, r.budget.line, len(lines), "")
	}
	if first == "" || first == EmptyCell {
		return nil
	}
	widths := r.widths(lines)
	switch c, below := r.budget.Value, widths[1:]; {
	case widths[0] > 1 && r.isGrid(widths, widths[0]) || startsLikeGrid(widths):
		return problem(NoHeader, r.budget.line, widths[0], "")
	case r.size.Whole && c != r.size.Value && r.fitsSize(widths, c):
		return problem(SwappedCN, r.budget.line, c, excerpt(r.size.Text))
	case first == ExtraRow && widths[0] == 1 && below[0] > 1 && r.isGrid(below, below[0]):
		return problem(NoSize, r.budget.line, below[0], "")
	}
	return nil
}

// isSquareOfCells reports whether some lines, with their empty cells, are a
// square that does not start with C and N on a line each.
func isSquareOfCells(lines []scan.Line) bool {
	for _, line := range lines {
		if line.Width != len(lines) {
			return false
		}
	}
	return len(lines) > 1 && lines[0].Fields+lines[1].Fields > 2
}

// hasScatteredHoles reports whether a text that reads as a game is really a grid
// with a hole in each row. The empty cells of a game's padding would line up.
func (r *boardReader) hasScatteredHoles(lines []scan.Line) bool {
	n := len(lines)
	if n != r.size.Value+1 {
		return false
	}
	first := lines[1].Span(0, n)
	for _, row := range lines[2:] {
		for col, cell := range row.Span(0, n) {
			if cell == scan.Empty && first[col] != scan.Empty {
				return true
			}
		}
	}
	return false
}

// widths counts the fields of each line.
func (r *boardReader) widths(lines []scan.Line) (widths []int) {
	for _, line := range lines {
		widths = append(widths, line.Fields)
	}
	// An open input may have been cut in the middle of a line.
	if last := len(widths) - 1; r.open && last > 2 && widths[last] < widths[last-1] {
		return widths[:last]
	}
	return widths
}

// startsLikeGrid reports whether the first two lines are rows of about one
// width, too wide for C and N, as in a grid that has another fault as well.
func startsLikeGrid(widths []int) bool {
	return len(widths) > 1 && widths[0] > 2 && widths[0]-1 <= widths[1] && widths[1] <= widths[0]+1
}

// fitsSize reports whether the lines are a header and a board of size n.
func (r *boardReader) fitsSize(widths []int, n int) bool {
	switch {
	case len(widths) == 1:
		return widths[0] == 2+n*n
	case widths[0] == 2:
		return r.isGrid(widths[1:], n)
	}
	return widths[0] == 1 && widths[1] == 1 && r.isGrid(widths[2:], n)
}

// isGrid reports whether the lines are a square of side n, or its start on an open input.
func (r *boardReader) isGrid(widths []int, n int) bool {
	for _, w := range widths {
		if w != n {
			return false
		}
	}
	return len(widths) == n || r.open && 1 < len(widths) && len(widths) < n
}
