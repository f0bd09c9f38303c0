package sim

import (
	"io"
	"strconv"
	"strings"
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
	scanner
	titles       []*Problem
	budget, size field
	firstLine    int
	heights      []int32
}

func readGame(in io.Reader, open bool) (Game, []*Problem, error) {
	r := gameReader{scanner: scanner{source: newSource(in)}}
	p := r.read()
	r.noWait = open
	if p == nil {
		p = r.readEnd()
	}
	if r.err != nil {
		return Game{}, nil, r.err
	}
	if p != nil {
		return Game{}, nil, r.diagnose(p)
	}
	game := Game{Board: &Board{size: r.size.value, heights: r.heights}, Budget: r.budget.value}
	return game, append(r.titles, game.Warnings()...), nil
}

func (r *gameReader) problem(kind ProblemKind, found string, expected int) *Problem {
	return &Problem{Kind: kind, Line: r.at, Found: found, Expected: strconv.Itoa(expected)}
}

func (r *gameReader) read() *Problem {
	if p := r.readHeader(); p != nil {
		return p
	}
	n := r.size.value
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
	haveSize, p := r.readFirstLine()
	if p != nil {
		return p
	}
	r.firstLine = r.at
	if !r.budget.within(1, MaxBudget) {
		return r.problem(BadBudget, r.budget.String(), MaxBudget)
	}
	if !haveSize {
		if r.size, haveSize = r.firstField(); !haveSize {
			return r.problem(NoSize, "0", 1)
		}
	}
	if !r.size.within(1, MaxSize) {
		return r.problem(BadSize, r.size.String(), MaxSize)
	}
	return nil
}

// readFirstLine reads C, and N if it shares the line. A title is a line above
// them with a word in one of its first two places.
func (r *gameReader) readFirstLine() (haveSize bool, p *Problem) {
	for {
		var ok bool
		if r.budget, ok = r.firstField(); !ok {
			if len(r.titles) > 0 {
				return false, r.titleAsBudget()
			}
			return false, &Problem{Kind: NoBoard}
		}
		r.size, haveSize = r.field()
		if r.budget.numeric && (!haveSize || r.size.numeric) {
			return haveSize, nil
		}
		words := []string{r.budget.String()}
		for f, more := r.size, haveSize; more; f, more = r.field() {
			if words = append(words, f.String()); len(words) > MaxSize {
				return false, &Problem{Kind: Endless, Line: r.at, Expected: strconv.Itoa(MaxSize) + " words in a title"}
			}
		}
		text := strings.Join(words, " ")
		if _, isMove := parseMove(text); isMove {
			return false, r.problem(MovesAsBoard, excerpt(text), 0)
		}
		r.widths, r.semicolons = nil, false // a title says nothing of the board's shape
		r.titles = append(r.titles, &Problem{Kind: TitleLine, Line: r.at, Found: excerpt(text)})
		if len(r.titles) > maxTitles {
			return false, &Problem{
				Kind: Endless, Line: r.at, Expected: strconv.Itoa(maxTitles) + " title lines without C, the number of moves",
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
	f, ok := r.field()
	if !ok {
		return nil
	}
	all := r.size.value * r.size.value
	count, p := r.readHeights(f, all)
	switch {
	case count == all || p != nil && p.Kind == Endless:
		return p
	case r.at == r.firstLine:
		return r.problem(LineLength, strconv.Itoa(count), all)
	case len(r.titles) > 0:
		return r.titleAsBudget()
	}
	return r.problem(NoSize, strconv.Itoa(count+1), 1)
}

// readRow reads one row. The first line may hold all the rows instead.
func (r *gameReader) readRow() *Problem {
	n := r.size.value
	row := len(r.heights) / n
	f, ok := r.firstField()
	if !ok {
		return r.problem(MissingRows, strconv.Itoa(row), n)
	}
	most := n
	if row == 0 {
		most = n * n
	}
	count, p := r.readHeights(f, most)
	if count != n && count != most && (p == nil || p.Kind != Endless && p.Tiles[0].Row != row) {
		p = r.problem(RowLength, strconv.Itoa(count), n)
		p.Tiles = []Tile{{Row: row}}
	}
	return p
}

// readHeights reads a line from its field f on, and keeps up to most heights.
// It returns their full count, and the first that is bad.
func (r *gameReader) readHeights(f field, most int) (count int, p *Problem) {
	shape := Board{size: r.size.value}
	for more := true; more; f, more = r.field() {
		if count++; count > most+2*MaxSize {
			return count, &Problem{
				Kind: Endless, Line: r.at, Expected: strconv.Itoa(most) + " heights on this line",
			}
		}
		if count > most || p != nil {
			continue
		}
		if p = checkHeight(shape.tile(len(r.heights)), f); p != nil {
			p.Line = r.at
		}
		kept := len(r.heights) + 1
		r.heights = r.plainHeights(append(r.heights, int32(f.value)), most-count)
		count += len(r.heights) - kept
	}
	return count, p
}

func (r *gameReader) readEnd() *Problem {
	n, line := r.size.value, r.at
	lastWidth := r.widths[len(r.widths)-1]
	f, more := r.firstField()
	switch {
	case !more:
		return nil
	case n > 1 && lastWidth == n*n: // not a board on one line after all
		return &Problem{
			Kind: RowLength, Line: line, Tiles: []Tile{{}}, Found: strconv.Itoa(lastWidth), Expected: strconv.Itoa(n),
		}
	}
	return r.problem(ExtraRow, f.String(), n)
}
