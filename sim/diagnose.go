package sim

import "strconv"

// diagnose looks behind a fault for its cause in the shape of the whole text:
// a grid with no C and N above it, or with the two swapped.
func (r *gameReader) diagnose(p *Problem) *Problem {
	switch p.Kind {
	case NoBoard, MovesAsBoard, Endless, BadHeight, EmptyCell, MixedCommas:
		return p
	}
	if r.firstLine == 0 {
		return p
	}
	r.skim()
	widths := r.widths
	if len(widths) == 0 {
		return p
	}
	if width := widths[0]; width > 1 && r.isGrid(widths, width) || startsLikeGrid(widths) {
		return &Problem{Kind: NoHeader, Line: r.firstLine, Found: strconv.Itoa(width)}
	}
	if c := r.budget.value; r.size.whole && c != r.size.value && c <= MaxBudget && r.fitsSize(widths, c) {
		return &Problem{Kind: SwappedCN, Line: r.firstLine, Found: strconv.Itoa(c), Expected: r.size.String()}
	}
	if rows := widths[1:]; widths[0] == 1 && p.Kind == ExtraRow && rows[0] > 1 && r.isGrid(rows, rows[0]) {
		return &Problem{Kind: NoSize, Line: r.firstLine, Found: strconv.Itoa(rows[0])}
	}
	return p
}

// startsLikeGrid reports whether the first two lines are rows of about one
// width, too wide for C and N, as in a grid that has another fault as well.
func startsLikeGrid(widths []int) bool {
	return len(widths) > 1 && widths[0] > 2 && widths[0]-1 <= widths[1] && widths[1] <= widths[0]+1
}

// skim measures the remaining lines, no further than the largest board.
func (r *gameReader) skim() {
	for fields := 0; fields <= MaxSize*MaxSize && len(r.widths) <= MaxSize+2; fields++ {
		if _, ok := r.firstField(); !ok || r.count > MaxSize && len(r.widths) > 0 {
			break
		}
	}
	// An open input may have been cut in the middle of a line.
	if last := len(r.widths) - 1; r.noWait && last > 2 && r.widths[last] < r.widths[last-1] {
		r.widths = r.widths[:last]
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
	return len(widths) == n || r.noWait && 1 < len(widths) && len(widths) < n
}
