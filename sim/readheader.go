package sim

import (
	"regexp"
	"strings"

	"trolls/sim/internal/scan"
	"trolls/sim/list"
	"trolls/sim/num"
)

const (
	maxTitles = 5
	// titleWords are more than a message quotes.
	titleWords = 41
)

// A header is what stands above the rows.
type header struct {
	titles       []*Problem
	budget, size value
	labelled     bool // they were written as "C = 4" and "N = 3"
	margin       int  // the empty cells to the left of N's line
}

// A value is C or N, as it was written.
type value struct {
	scan.Field
	line int
}

// label finds C or N by its name, in what would otherwise be a title.
var label = regexp.MustCompile(`(?i)\b([CN]) ?[=:] ?(\S*[^\s,])`)

// readHeader reads any titles, C and N, and the rows that it meets on the way.
func (r *boardReader) readHeader() {
	line, ok := r.readTitles()
	if len(r.faults) > 0 {
		return
	}
	n := r.size.Value
	// A title that names C and N may still stand above a plain header.
	plain := line.Fields != n && (line.Fields == 1 || line.Fields == 2 || line.Fields == 2+n*n)
	r.labelled = r.budget.line > 0 && r.size.line > 0 && !plain
	switch {
	case r.labelled:
		r.margin = r.filled[0].Margin
		if r.checkBudget() && r.checkSize() && ok {
			r.addLine(line)
		}
		r.titles = nil
	case ok:
		r.readNumbers(line)
	case len(r.titles) > 0:
		r.failTitle()
	default:
		r.fail(&Problem{Kind: NoBoard})
	}
}

// readTitles returns the first line that is no title.
func (r *boardReader) readTitles() (scan.Line, bool) {
	line, ok := r.next()
	for ; ok && r.isTitle(line); line, ok = r.next() {
		text := r.text(line)
		if _, isMove := parseMove(text); isMove {
			r.fail(problem(MovesAsBoard, line.Number, text, 0))
			break
		}
		for _, found := range label.FindAllStringSubmatch(text, -1) {
			named := &r.size
			if strings.EqualFold(found[1], "C") {
				named = &r.budget
			}
			*named = value{scan.ParseField(found[2]), line.Number}
		}
		r.Semicolons = false
		r.titles = append(r.titles, problem(TitleLine, line.Number, text, ""))
		if len(r.titles) > maxTitles {
			r.refuse(line, maxTitles, "title lines without C, the number of moves")
		}
	}
	return line, ok
}

// isTitle reports whether a line has a word in one of its first two places.
func (r *boardReader) isTitle(line scan.Line) bool {
	for _, f := range r.Fields(line, 2) {
		if !f.Numeric {
			return true
		}
	}
	return false
}

// text returns the start of a line.
func (r *boardReader) text(line scan.Line) string {
	return strings.Join(list.Map(r.Fields(line, titleWords), func(f scan.Field) string { return f.Text }), " ")
}

// failTitle blames the last title, for when it turns out to have stood in C's place.
func (r *boardReader) failTitle() {
	title := r.titles[len(r.titles)-1]
	r.fail(problem(BadBudget, title.Line, title.Found, MaxBudget))
}

// readNumbers reads C, N, and what follows N on its line: nothing, or the whole board.
func (r *boardReader) readNumbers(line scan.Line) {
	r.budget = value{r.Field(line.Cells[0]), line.Number}
	r.size = value{}
	if !r.checkBudget() {
		return
	}
	before := 1 // the fields that N follows on its line
	if line.Fields == 1 {
		var ok bool
		line, ok = r.next()
		if !ok {
			r.fail(problem(NoSize, r.budget.line, "0", 1))
			return
		}
		before = 0
	}
	r.size = value{r.Fields(line, 2)[before], line.Number}
	r.margin = line.Margin
	all, count := r.size.Value*r.size.Value, line.Fields-before-1
	switch {
	case !r.checkSize() || count == 0:
	case count == all:
		cells := line.Packed()[before:]
		for cells[0] == scan.Empty {
			cells = cells[1:]
		}
		r.addRows(line, cells[1:])
	case before > 0:
		r.fail(problem(LineLength, line.Number, count, all))
	case len(r.titles) > 0:
		r.failTitle()
	default:
		r.fail(problem(NoSize, line.Number, line.Fields, 1))
	}
}

func (r *boardReader) checkBudget() bool { return r.check(r.budget, BadBudget, MaxBudget) }

func (r *boardReader) checkSize() bool { return r.check(r.size, BadSize, MaxSize) }

func (r *boardReader) check(v value, kind ProblemKind, limit int) bool {
	sound := v.Within(1, limit)
	if !sound {
		r.fail(problem(kind, v.line, v.Text, limit))
	}
	return sound
}

// largestSize returns the most that N can be, while a line that may hold it is still being read.
func (r *boardReader) largestSize(line scan.Line) int {
	n := r.size.Value
	for _, f := range r.Fields(line, 2) {
		n = num.Max(n, f.Value)
	}
	return num.Clamp(n, 0, MaxSize)
}
