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
	header, all := []string{words.Say("judge.mean"), words.Say("judge.boards")}, []string{words.Say("judge.all"), strconv.Itoa(len(r.rounds))}
	for _, s := range standings {
		header, all = append(header, "  "+s.name), append(all, "  "+s.mean().String())
	}
	rows := [][]string{header, all}
	for _, g := range r.shownGroups() {
		row := []string{g.by.title() + " " + g.name, strconv.Itoa(len(g.rounds))}
		for _, s := range standings {
			row = append(row, "  "+s.in(g).mean().String())
		}
		rows = append(rows, row)
	}
	return rows
}

func (r *Run) weakSpots(s standing) string {
	line := func(text string) string { return "  " + text + "\n" }
	text := s.name + "\n"
	var rows [][]string
	for _, p := range s.worst() {
		rows = append(rows, []string{"    " + p.name, p.share().String(), strconv.Itoa(p.score), words.Say("judge.of"), strconv.Itoa(p.best.Score), p.verdict.fault()})
	}
	if len(rows) == 0 {
		text += line(words.Say("judge.perfect"))
	} else {
		text += line(words.Say("judge.worst")) + align(rows)
	}
	slowest, limit := s.slowest(), r.limit.Seconds()
	text += line(words.Phrase("judge.slowest", decimal("%.2f", slowest.seconds), decimal("%.0f", 100*slowest.seconds/limit), decimal("%g", limit), lang.Text(slowest.name)))
	if n := s.faults(); n > 0 {
		text += line(words.Say("judge.faults", n))
	}
	for _, d := range r.shownDuels(s) {
		rows = nil
		for _, l := range d.shownLosses() {
			rows = append(rows, []string{"    " + l.name, strconv.Itoa(l.score - l.rivalScore), strconv.Itoa(l.score), words.Say("judge.against"), strconv.Itoa(l.rivalScore)})
		}
		text += line(words.Phrase("judge.duel", lang.Text(d.title()), lang.Text(d.tally()))) + align(rows)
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
	title, ownRows := words.Say("judge.count"), []*round(nil)
	if short {
		title, ownRows = words.Say("judge.board"), r.rounds
	}
	add(title, "N", "C", words.Say("judge.ceiling"), func(s standing) (string, string) { return s.name, words.Say("judge.time") + " " })
	for _, round := range ownRows {
		add(round.name, strconv.Itoa(round.size), strconv.Itoa(round.budget), ceilingText(round.best), func(s standing) (string, string) {
			result, mark := round.results[s.index], " "
			if result.verdict != fine {
				mark = "!"
			}
			return strconv.Itoa(result.score), words.Phrase("judge.seconds", decimal("%.2f", result.seconds)) + mark
		})
	}
	best := r.best()
	add(words.Say("judge.total"), "", "", ceilingText(best), func(s standing) (string, string) { return strconv.Itoa(s.total()), "" })
	add(words.Say("judge.of.ceiling"), "", "", "", func(s standing) (string, string) {
		if !best.HasCeiling || best.Ceiling <= 0 {
			return words.Say("judge.none"), ""
		}
		return words.Share(s.total(), best.Ceiling), ""
	})
	add(words.Say("judge.points"), "", "", "", func(s standing) (string, string) { return strconv.Itoa(s.points), "" })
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
			where = words.Phrase("judge.likewise", lang.Text(where), lang.Int(len(alike)-1))
		}
		heading := words.Phrase("judge.notes", lang.Text(s.name), lang.Text(where), lang.Text(string(first.verdict)))
		parts = append(parts, heading+"\n  "+strings.Join(first.notes, "\n  ")+"\n")
	}
	if left > 0 {
		parts = append(parts, words.Phrase("judge.more.notes", lang.Text(s.name), lang.Int(left))+"\n")
	}
	return parts
}

func decimal(format string, x float64) lang.Value { return lang.Text(fmt.Sprintf(format, x)) }

func ceilingText(b sim.Bounds) string {
	if !b.HasCeiling {
		return words.Say("judge.none")
	}
	return strconv.Itoa(b.Ceiling)
}
