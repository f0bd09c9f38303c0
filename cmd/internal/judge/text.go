package judge

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

const (
	// ShortContest is the most boards that are printed a row each.
	ShortContest = 10
	notesShown   = 6 // sorts of note, for each program
)

// WriteText writes the answer first: the means, and each program's weak spots. Then come the jury's count and the notes.
func (r *Run) WriteText(w io.Writer) error {
	var parts []string
	if caveats := r.caveats(); len(caveats) > 0 {
		parts = append(parts, strings.Join(caveats, "\n")+"\n")
	}
	standings, several := r.standings(), len(r.rounds) > 1 // of one board, the jury's count says it all
	if several {
		parts = append(parts, align(r.meanRows(standings)))
	}
	for _, s := range standings {
		if several || len(r.against(s)) > 0 {
			parts = append(parts, r.weakSpots(s))
		}
	}
	parts = append(parts, align(r.juryRows(standings)))
	for _, s := range standings {
		parts = append(parts, s.notesText()...)
	}
	_, err := io.WriteString(w, strings.Join(parts, "\n"))
	return err
}

// align sets the first column to the left, and the others to the right.
func align(rows [][]string) string {
	widths := make(map[int]int)
	for _, row := range rows {
		for c, cell := range row {
			widths[c] = num.Max(widths[c], utf8.RuneCountInString(cell))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		line := fmt.Sprintf("%-*s", widths[0], row[0])
		for c, cell := range row[1:] {
			line += fmt.Sprintf("  %*s", widths[c+1], cell)
		}
		fmt.Fprintln(&text, strings.TrimRight(line, " "))
	}
	return text.String()
}

func (r *Run) meanRows(standings []standing) [][]string {
	header, all := []string{"mean share of the best", "boards"}, []string{"all", strconv.Itoa(len(r.rounds))}
	for _, s := range standings {
		header, all = append(header, "  "+s.name), append(all, "  "+s.mean().String())
	}
	rows := [][]string{header, all}
	for _, g := range r.shownGroups() {
		row := []string{string(g.by) + " " + g.name, strconv.Itoa(len(g.rounds))}
		for _, s := range standings {
			row = append(row, "  "+s.in(g).mean().String())
		}
		rows = append(rows, row)
	}
	return rows
}

func (r *Run) weakSpots(s standing) string {
	text := s.name + "\n"
	var rows [][]string
	for _, p := range s.worst() {
		rows = append(rows, []string{"    " + p.name, p.share().String(), strconv.Itoa(p.score), "of", strconv.Itoa(p.best.Score), p.verdict.fault()})
	}
	if len(rows) == 0 {
		text += "  reached the best score on every board\n"
	} else {
		text += "  worst boards:\n" + align(rows)
	}
	slowest, limit := s.slowest(), r.limit.Seconds()
	text += fmt.Sprintf("  slowest: %.2fs, %.0f%% of the %gs limit, on %s\n", slowest.seconds, 100*slowest.seconds/limit, limit, slowest.name)
	if n := s.faults(); n > 0 {
		text += "  faults: on " + count(n, "board", "boards") + "; see the notes below\n"
	}
	for _, d := range r.shownDuels(s) {
		rows = nil
		for _, l := range d.shownLosses() {
			rows = append(rows, []string{"    " + l.name, strconv.Itoa(l.score - l.rivalScore), strconv.Itoa(l.score), "against", strconv.Itoa(l.rivalScore)})
		}
		text += fmt.Sprintf("  against %s: %s\n", d.title(), d.tally()) + align(rows)
	}
	return text
}

// juryRows has a score and a time for each program, a board a row; or of a long contest, only the totals.
func (r *Run) juryRows(standings []standing) (rows [][]string) {
	short := len(r.rounds) <= ShortContest
	add := func(label, size, budget, ceiling string, cells func(standing) (score, time string)) {
		row := []string{label, ceiling}
		if short {
			row = []string{label, size, budget, ceiling}
		}
		for _, s := range standings {
			score, time := cells(s)
			row = append(row, "  "+score)
			if short {
				row = append(row, time)
			}
		}
		rows = append(rows, row)
	}
	title, ownRows := "the jury's count", []*round(nil)
	if short {
		title, ownRows = "board", r.rounds
	}
	add(title, "N", "C", "ceiling", func(s standing) (string, string) { return s.name, "time " })
	for _, round := range ownRows {
		add(round.name, strconv.Itoa(round.size), strconv.Itoa(round.budget), ceilingText(round.best), func(s standing) (string, string) {
			result, mark := round.results[s.index], " "
			if result.verdict != fine {
				mark = "!"
			}
			return strconv.Itoa(result.score), fmt.Sprintf("%.2fs%s", result.seconds, mark)
		})
	}
	best := r.best()
	add("total", "", "", ceilingText(best), func(s standing) (string, string) { return strconv.Itoa(s.total()), "" })
	add("of the ceiling", "", "", "", func(s standing) (string, string) {
		if !best.HasCeiling || best.Ceiling <= 0 {
			return "none", ""
		}
		return lang.English.Share(s.total(), best.Ceiling), ""
	})
	add("points", "", "", "", func(s standing) (string, string) { return strconv.Itoa(s.points), "" })
	return rows
}

func (s standing) notesText() (parts []string) {
	left := 0
	for i, alike := range s.groupByNotes() {
		if i >= notesShown {
			left += len(alike)
			continue
		}
		first := alike[0]
		where := first.name
		if len(alike) > 1 {
			where += ", and likewise on " + count(len(alike)-1, "more board", "more boards")
		}
		parts = append(parts, fmt.Sprintf("%s on %s: %s\n  %s\n", s.name, where, first.verdict, strings.Join(first.notes, "\n  ")))
	}
	if left > 0 {
		parts = append(parts, fmt.Sprintf("%s has other notes on %s: --json and --report list them all\n", s.name, count(left, "board", "boards")))
	}
	return parts
}

func ceilingText(b sim.Bounds) string {
	if !b.HasCeiling {
		return "none"
	}
	return strconv.Itoa(b.Ceiling)
}
