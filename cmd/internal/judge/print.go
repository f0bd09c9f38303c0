package judge

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"trolls/draw/lang"
)

const (
	// ShortContest is the most boards that are printed a row each.
	ShortContest = 10
	remarksShown = 6 // for each program
)

// Print writes the answer first: the means, and each program's weak spots. Then come the jury's table and the notes.
func (r *Report) Print(w io.Writer) error {
	var parts []string
	if caveats := r.caveats(); len(caveats) > 0 {
		parts = append(parts, strings.Join(caveats, "\n")+"\n")
	}
	if len(r.Boards) > 1 { // of one board, the jury's table says it all
		parts = append(parts, table(r.meanRows()))
	}
	for _, p := range r.Programs {
		if len(r.Boards) > 1 || len(p.Against) > 0 {
			parts = append(parts, r.weakSpots(p))
		}
	}
	parts = append(parts, table(r.juryRows()))
	for _, p := range r.Programs {
		parts = append(parts, p.printedRemarks()...)
	}
	_, err := io.WriteString(w, strings.Join(parts, "\n"))
	return err
}

// table sets the first column to the left, and the others to the right.
func table(rows [][]string) string {
	var widths []int
	for _, row := range rows {
		for c, cell := range row {
			if c == len(widths) {
				widths = append(widths, 0)
			}
			if n := utf8.RuneCountInString(cell); n > widths[c] {
				widths[c] = n
			}
		}
	}
	var text bytes.Buffer
	for _, row := range rows {
		line := fmt.Sprintf("%-*s", widths[0], row[0])
		for c, cell := range row[1:] {
			line += fmt.Sprintf("  %*s", widths[c+1], cell)
		}
		fmt.Fprintln(&text, strings.TrimRight(line, " "))
	}
	return text.String()
}

// row is some leading cells, and then those of each program.
func (r *Report) row(lead []string, cells func(standing) []string) []string {
	for _, p := range r.Programs {
		own := cells(p)
		lead = append(append(lead, "  "+own[0]), own[1:]...)
	}
	return lead
}

func (r *Report) meanRows() [][]string {
	rows := [][]string{
		r.row([]string{"mean share of the best", "boards"}, func(p standing) []string { return []string{p.Name} }),
		r.row([]string{"all", strconv.Itoa(len(r.Boards))}, func(p standing) []string { return []string{p.Mean.String()} }),
	}
	for _, by := range breakdowns {
		for i, g := range by.groups(r.Programs[0]) {
			if g.Boards < len(r.Boards) {
				rows = append(rows, r.row([]string{by.title + " " + g.Name, strconv.Itoa(g.Boards)},
					func(p standing) []string { return []string{by.groups(p)[i].Mean.String()} }))
			}
		}
	}
	return rows
}

func (r *Report) weakSpots(p standing) string {
	text := p.Name + "\n"
	var rows [][]string
	for _, b := range p.worstBoards() {
		result := p.Results[b]
		rows = append(rows, []string{"    " + result.Board, result.Share.String(), strconv.Itoa(result.Score), "of", strconv.Itoa(r.Boards[b].Best)})
		if result.Verdict != fine {
			rows[len(rows)-1] = append(rows[len(rows)-1], string(result.Verdict))
		}
	}
	if len(rows) == 0 {
		text += "  reached the best score on every board\n"
	} else {
		text += "  worst boards:\n" + table(rows)
	}
	text += fmt.Sprintf("  slowest: %.2fs, %.0f%% of the %gs limit, on %s\n", p.Slowest.Seconds, 100*p.Slowest.Seconds/r.Limit, r.Limit, p.Slowest.Board)
	if n := p.faults(); n > 0 {
		text += "  faults: on " + count(n, "board", "boards") + "; see the notes below\n"
	}
	for _, d := range p.shownDuels() {
		text += fmt.Sprintf("  against %s: %s\n", d.title(), d.tally()) + table(d.lossRows())
	}
	return text
}

func (d duel) lossRows() (rows [][]string) {
	for _, l := range d.Largest {
		rows = append(rows, []string{"    " + l.Board, strconv.Itoa(l.Score - l.RivalScore), strconv.Itoa(l.Score), "against", strconv.Itoa(l.RivalScore)})
	}
	return rows
}

// juryRows has a score and a time for each program, a board a row; or of a long contest, only the totals.
func (r *Report) juryRows() [][]string {
	var rows [][]string
	short := len(r.Boards) <= ShortContest
	add := func(label, size, budget, ceiling string, cells func(standing) (score, time string)) {
		lead := []string{label, size, budget, ceiling}
		if !short {
			lead = []string{label, ceiling}
		}
		rows = append(rows, r.row(lead, func(p standing) []string {
			score, time := cells(p)
			if !short {
				return []string{score}
			}
			return []string{score, time}
		}))
	}
	title := "board"
	if !short {
		title = "the jury's count"
	}
	add(title, "N", "C", "ceiling", func(p standing) (string, string) { return p.Name, "time " })
	for i := 0; short && i < len(r.Boards); i++ {
		b := r.Boards[i]
		add(b.Name, strconv.Itoa(b.Size), strconv.Itoa(b.Budget), orNone(b.Ceiling), func(p standing) (string, string) {
			result, mark := p.Results[i], " "
			if result.Verdict != fine {
				mark = "!"
			}
			return strconv.Itoa(result.Score), fmt.Sprintf("%.2fs%s", result.Seconds, mark)
		})
	}
	add("total", "", "", orNone(r.Ceiling), func(p standing) (string, string) { return strconv.Itoa(p.Total), "" })
	add("of the ceiling", "", "", "", func(p standing) (string, string) {
		if p.Share == nil {
			return orNone(nil), ""
		}
		return lang.English.Share(p.Total, *r.Ceiling), ""
	})
	add("points", "", "", "", func(p standing) (string, string) { return strconv.Itoa(p.Points), "" })
	return rows
}

func (p standing) printedRemarks() (parts []string) {
	left := 0
	for i, m := range p.remarks() {
		if i < remarksShown {
			parts = append(parts, fmt.Sprintf("%s on %s: %s\n  %s\n", p.Name, m.where(), m.Verdict, strings.Join(m.Notes, "\n  ")))
		} else {
			left += len(m.boards)
		}
	}
	if left > 0 {
		parts = append(parts, fmt.Sprintf("%s has other notes on %s: --json and --report list them all\n", p.Name, count(left, "board", "boards")))
	}
	return parts
}

func orNone(n *int) string {
	if n == nil {
		return "none"
	}
	return strconv.Itoa(*n)
}
