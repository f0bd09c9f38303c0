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
	changesShown = 5
)

// WriteText writes the answer first: a class's ranking, or whether a change helped. Then come the means,
// each program's weak spots, the jury's count and the notes. The report is the first page of one, if there will be one.
func (r *Run) WriteText(w io.Writer, report string) error {
	var parts []string
	standings, several := r.standings(), len(r.rounds) > 1 // of one board, the jury's count says it all
	if r.isClass() {
		parts = append(parts, r.rankingText())
	}
	for _, s := range standings {
		for _, d := range r.trials(s) {
			parts = append(parts, r.trialText(s, d, report))
		}
	}
	caveats := ""
	for _, caveat := range r.caveats() {
		caveats += wrapped(caveat, "")
	}
	parts = append(parts, caveats)
	if r.isClass() {
		return writeParts(w, append(parts, r.faultsText()))
	}
	if several {
		parts = append(parts, align(r.meanRows(standings)))
		for _, s := range standings {
			parts = append(parts, r.weakSpots(s))
		}
	}
	parts = append(parts, align(r.juryRows(standings)))
	for _, s := range standings {
		parts = append(parts, s.notesText(r.words)...)
	}
	return writeParts(w, parts)
}

// writeParts puts an empty line between those that are not empty.
func writeParts(w io.Writer, parts []string) error {
	var text []string
	for _, part := range parts {
		if part != "" {
			text = append(text, part)
		}
	}
	_, err := io.WriteString(w, strings.Join(text, "\n"))
	return err
}

func (r *Run) trialText(s standing, d duel, report string) string {
	words := r.words
	text := wrapped(s.name+" "+words.Phrase("judge.duel", lang.Text(d.title(words)), lang.Text(d.tally(words))), "")
	for _, sentence := range d.findings(words) {
		text += wrapped(sentence, "  ")
	}
	shown := firstOf(d.changes, changesShown)
	text += changesText(words, shown)
	switch rest := lang.Int(len(d.changes) - len(shown)); {
	case len(shown) == len(d.changes):
	case report != "":
		text += wrapped(words.Phrase("change.rest", rest, lang.Text(printable(report))), "  ")
	default:
		text += wrapped(words.Phrase("change.rest.flags", rest), "  ")
	}
	return text
}

func changesText(words lang.Lang, changes []change) string {
	var rows [][]string
	for _, c := range changes {
		rows = append(rows, []string{
			"    " + c.name, fmt.Sprintf("%+d", c.score-c.theirs.score), strconv.Itoa(c.score), words.Say("judge.against"), strconv.Itoa(c.theirs.score), words.Shift(c.gain()),
		})
	}
	return align(rows)
}

// WriteMistakes writes the points that each program lost by kind of mistake, once the pages have been written. A class has its own pages.
func (r *Run) WriteMistakes(w io.Writer) error {
	parts := []string{""}
	for p, program := range r.programs {
		var rows [][]string
		for _, t := range r.lost[p].totals {
			rows = append(rows, []string{"    " + r.words.Fault(t.Kind), r.words.Points(t.Points, t.Proven)})
		}
		if len(rows) > 0 && !r.isClass() {
			heading := r.words.Phrase("judge.mend", lang.Text(program.name), lang.Int(r.lost[p].boards))
			advice := r.words.Remedy(r.lost[p].totals[0].Kind)
			if bug := r.lost[p].bug; bug != "" {
				advice = r.words.Bug(bug)
			}
			parts = append(parts, heading+"\n"+align(rows)+wrapped(advice, "  "))
		}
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
	words := r.words
	header, all := []string{words.Say("judge.mean"), words.Say("judge.boards")}, []string{words.Say("judge.all"), strconv.Itoa(len(r.rounds))}
	for _, s := range standings {
		header, all = append(header, "  "+s.name), append(all, "  "+s.mean().text(words))
	}
	rows := [][]string{header, all}
	for _, g := range r.shownGroups() {
		row := []string{g.by.title(words) + " " + g.name, strconv.Itoa(len(g.rounds))}
		for _, s := range standings {
			row = append(row, "  "+s.in(g).mean().text(words))
		}
		rows = append(rows, row)
	}
	return rows
}

func (r *Run) weakSpots(s standing) string {
	words := r.words
	line := func(text string) string { return "  " + text + "\n" }
	text := s.name + "\n"
	var rows [][]string
	for _, p := range s.worst() {
		rows = append(rows, []string{"    " + p.name, p.share().text(words), strconv.Itoa(p.score), words.Say("judge.of"), strconv.Itoa(p.best.Score), p.verdict.fault(words)})
	}
	if len(rows) == 0 {
		text += line(words.Say("judge.perfect"))
	} else {
		text += line(words.Say("judge.worst")) + align(rows)
	}
	slowest, limit := s.slowest(), r.limit.Seconds()
	text += line(words.Phrase("judge.slowest", decimal(words, "%.2f", slowest.seconds), decimal(words, "%.0f", 100*slowest.seconds/limit), decimal(words, "%g", limit), lang.Text(slowest.name)))
	if n := s.faults(); n > 0 {
		text += line(words.Say("judge.faults", n))
	}
	for _, d := range r.shownDuels(s) {
		text += line(words.Phrase("judge.duel", lang.Text(d.title(words)), lang.Text(d.tally(words)))) + changesText(words, d.shownLosses())
	}
	return text
}

// juryRows has a score and a time for each program, a board a row; or of a long contest, only the totals.
func (r *Run) juryRows(standings []standing) (rows [][]string) {
	words, short := r.words, len(r.rounds) <= ShortContest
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
		add(round.name, strconv.Itoa(round.size), strconv.Itoa(round.budget), ceilingText(words, round.best), func(s standing) (string, string) {
			result, mark := round.results[s.index], " "
			if result.verdict != fine {
				mark = "!"
			}
			return strconv.Itoa(result.score), words.Phrase("judge.seconds", decimal(words, "%.2f", result.seconds)) + mark
		})
	}
	best := r.best()
	add(words.Say("judge.total"), "", "", ceilingText(words, best), func(s standing) (string, string) { return strconv.Itoa(s.total()), "" })
	add(words.Say("judge.of.ceiling"), "", "", "", func(s standing) (string, string) {
		if !best.HasCeiling || best.Ceiling <= 0 {
			return words.Say("judge.none"), ""
		}
		return words.Share(s.total(), best.Ceiling), ""
	})
	add(words.Say("judge.points"), "", "", "", func(s standing) (string, string) { return strconv.Itoa(s.points), "" })
	return rows
}

func (s standing) notesText(words lang.Lang) (parts []string) {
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
		heading := words.Phrase("judge.notes", lang.Text(s.name), lang.Text(where), lang.Text(words.Say("verdict."+string(first.verdict))))
		parts = append(parts, heading+"\n  "+strings.Join(first.notes, "\n  ")+"\n")
	}
	if left > 0 {
		parts = append(parts, words.Phrase("judge.more.notes", lang.Text(s.name), lang.Int(left))+"\n")
	}
	return parts
}

func decimal(words lang.Lang, format string, x float64) lang.Value {
	return lang.Text(strings.Replace(fmt.Sprintf(format, x), ".", words.Say("decimal.mark"), 1))
}

func ceilingText(words lang.Lang, b sim.Bounds) string {
	if !b.HasCeiling {
		return words.Say("judge.none")
	}
	return strconv.Itoa(b.Ceiling)
}
