package sim

import (
	"io"
	"strconv"
	"strings"

	"trolls/sim/internal/scan"
)

const maxTitles = 5

// ReadGame reads a board in the contest's format, to the end of the input. It
// returns the warnings too. A fault in the text is a *Problem. README.md lists
// the forms that it accepts.
func ReadGame(r io.Reader) (Game, []*Problem, error) {
	return readGame(r, false)
}

// ReadOpenGame is ReadGame for an input that may stay open, such as a terminal.
// It returns when the last row ends, so it sees extra rows only if they have already arrived.
func ReadOpenGame(r io.Reader) (Game, []*Problem, error) {
	return readGame(r, true)
}

type gameReader struct {
	*scan.Scanner
	titles       []*Problem
	budget, size scan.Field
	firstLine    int
	heights      []int32
}

func readGame(in io.Reader, open bool) (Game, []*Problem, error) {
	r := gameReader{Scanner: scan.NewScanner(in)}
	p := r.read()
	r.NoWait = open
	if p == nil {
		p = r.readEnd()
	}
	switch {
	case r.Skipped != nil && (p != nil || r.Err() != nil): // it was no title
		return Game{}, nil, inputError(r.Skipped)
	case r.Err() != nil:
		return Game{}, nil, inputError(r.Err())
	case p != nil:
		return Game{}, nil, r.diagnose(p)
	}
	game := Game{Board: &Board{size: r.size.Value, heights: r.heights}, Budget: r.budget.Value}
	return game, append(r.titles, game.Warnings()...), nil
}

func (r *gameReader) problem(kind ProblemKind, found string, expected int) *Problem {
	return &Problem{Kind: kind, Line: r.At, Found: found, Expected: strconv.Itoa(expected)}
}

func (r *gameReader) read() *Problem {
	if p := r.readHeader(); p != nil {
		return p
	}
	n := r.size.Value
	// Memory follows the data rather than the claim, past the contest's size.
	if n <= contestLimit {
		r.heights = make([]int32, 0, n*n)
	}
	if p := r.readRestOfHeader(); p != nil {
		return p
	}
	for len(r.heights) < n*n {
		if p := r.readRow(); p != nil {
			return p
		}
	}
	return nil
}

// readHeader reads any titles, C and N.
func (r *gameReader) readHeader() *Problem {
	r.InTitle = true
	haveSize, p := r.readFirstLine()
	r.InTitle = false
	if p != nil {
		return p
	}
	r.firstLine = r.At
	if !r.budget.Within(1, MaxBudget) {
		return r.problem(BadBudget, excerpt(r.budget.Text), MaxBudget)
	}
	if !haveSize {
		r.size, haveSize = r.FirstField()
		if !haveSize {
			return r.problem(NoSize, "0", 1)
		}
	}
	if !r.size.Within(1, MaxSize) {
		return r.problem(BadSize, excerpt(r.size.Text), MaxSize)
	}
	return nil
}

// readFirstLine reads C, and N if it shares the line. A title is a line above
// them with a word in one of its first two places.
func (r *gameReader) readFirstLine() (haveSize bool, p *Problem) {
	for {
		var ok bool
		r.budget, ok = r.FirstField()
		if !ok {
			if len(r.titles) > 0 {
				return false, r.titleAsBudget()
			}
			return false, &Problem{Kind: NoBoard}
		}
		r.size, haveSize = r.Field()
		if r.budget.Numeric && (!haveSize || r.size.Numeric) {
			return haveSize, nil
		}
		words := []string{clip(r.budget.Text)}
		for f, more := r.size, haveSize; more; f, more = r.Field() {
			words = append(words, clip(f.Text))
			if len(words) > MaxSize {
				return false, &Problem{Kind: Endless, Line: r.At, Expected: strconv.Itoa(MaxSize) + " words in a title"}
			}
		}
		text := strings.Join(words, " ")
		if _, isMove := parseMove(text); isMove {
			return false, r.problem(MovesAsBoard, excerpt(text), 0)
		}
		r.Forget()
		r.titles = append(r.titles, &Problem{Kind: TitleLine, Line: r.At, Found: excerpt(text)})
		if len(r.titles) > maxTitles {
			return false, &Problem{
				Kind: Endless, Line: r.At, Expected: strconv.Itoa(maxTitles) + " title lines without C, the number of moves",
			}
		}
	}
}

// titleAsBudget blames the last title, for when it turns out to have stood in C's place.
func (r *gameReader) titleAsBudget() *Problem {
	title := r.titles[len(r.titles)-1]
	return &Problem{Kind: BadBudget, Line: title.Line, Found: title.Found, Expected: strconv.Itoa(MaxBudget)}
}

// readRestOfHeader reads what follows N on its line: nothing, or the whole board.
func (r *gameReader) readRestOfHeader() *Problem {
	f, ok := r.Field()
	if !ok {
		return nil
	}
	all := r.size.Value * r.size.Value
	count, p := r.readHeights(f, all)
	switch {
	case count == all || p != nil && p.Kind == Endless:
		return p
	case r.At == r.firstLine:
		return r.problem(LineLength, strconv.Itoa(count), all)
	case len(r.titles) > 0:
		return r.titleAsBudget()
	}
	return r.problem(NoSize, strconv.Itoa(count+1), 1)
}

// readRow reads one row. The first line may hold all the rows instead.
func (r *gameReader) readRow() *Problem {
	n := r.size.Value
	row := len(r.heights) / n
	f, ok := r.FirstField()
	if !ok {
		return r.problem(MissingRows, strconv.Itoa(row), n)
	}
	most := n
	if row == 0 {
		most = n * n
	}
	count, p := r.readHeights(f, most)
	if col, ok := r.hole(count); ok && (p == nil || col <= p.Tiles[0].Col) {
		return &Problem{Kind: EmptyCell, Line: r.At, Tiles: []Tile{{row, col}}}
	}
	if count != n && count != most && (p == nil || p.Kind != Endless && p.Tiles[0].Row != row) {
		p = r.problem(RowLength, strconv.Itoa(count), n)
		p.Tiles = []Tile{{Row: row}}
	}
	return p
}

// hole returns the column of the first empty cell in a row of count heights, if
// empty cells are why it is short. In a full row they are only padding or alignment.
func (r *gameReader) hole(count int) (col int, ok bool) {
	if count >= r.size.Value {
		return 0, false
	}
	row, margin := r.Ended, r.Shapes[len(r.Shapes)-2].Margin
	if row.Margin > margin {
		return 0, row.Cells-margin >= r.size.Value
	}
	return row.Hole - row.Margin, row.Cells-row.Margin >= r.size.Value
}

// readHeights reads a line from its field f on, and keeps up to most heights.
// It returns their full count, and the first that is bad.
func (r *gameReader) readHeights(f scan.Field, most int) (count int, p *Problem) {
	shape := Board{size: r.size.Value}
	for more := true; more; f, more = r.Field() {
		count++
		if count > most+2*MaxSize {
			return count, &Problem{
				Kind: Endless, Line: r.At, Expected: counted(most, "height") + " on this line",
			}
		}
		if count > most || p != nil {
			continue
		}
		p = checkHeight(shape.tile(len(r.heights)), f)
		if p != nil {
			p.Line = r.At
		}
		kept := len(r.heights) + 1
		r.heights = r.Plain(append(r.heights, int32(f.Value)), most-count, MaxHeight)
		count += len(r.heights) - kept
	}
	return count, p
}

func (r *gameReader) readEnd() *Problem {
	n, line := r.size.Value, r.At
	lastWidth := r.Ended.Fields
	f, more := r.FirstField()
	switch {
	case !more && r.isHoledGrid():
		return &Problem{Kind: NoHeader, Line: r.firstLine, Found: strconv.Itoa(n + 1)}
	case !more:
		return nil
	case n > 1 && lastWidth == n*n: // not a board on one line after all
		return &Problem{
			Kind: RowLength, Line: line, Tiles: []Tile{{}}, Found: strconv.Itoa(lastWidth), Expected: strconv.Itoa(n),
		}
	}
	return r.problem(ExtraRow, excerpt(f.Text), n)
}
