package report

import (
	"fmt"
	"io"
	"strings"

	"trolls/cmd/internal/judge"
	"trolls/sim/list"
	"trolls/sim/num"
)

const (
	// ShortContest is the most boards that are printed a row each.
	ShortContest = 10
	notesShown   = 6  // sorts of note, for each program
	nameWidth    = 28 // in a class's ranking
)

// WriteText writes the answer first: a class's ranking, or whether a change helped and what to mend. Then come the
// means, each program's weak spots, the jury's count and the notes. The first page is that of the report, if any.
func WriteText(w io.Writer, run *judge.Run, firstPage string) error {
	v := newView(run)
	var parts []string
	if v.IsClass {
		parts = append(parts, v.rankingText())
	}
	for _, d := range v.Trials {
		parts = append(parts, v.trialText(d, firstPage))
	}
	caveats := wrapped("", v.Caveats()...)
	if v.IsClass {
		if firstPage == "" {
			caveats += wrapped("", v.Say("judge.unreviewed"))
		}
		parts = append(parts, caveats, strings.Join(list.Map(v.Standings, v.faultText), ""))
	} else {
		parts = append(parts, list.Map(v.Shown, v.mendText)...)
		parts = append(parts, caveats)
		if len(v.Rounds) > 1 { // Of one board, the jury's count says it all.
			parts = append(parts, v.meansText())
			parts = append(parts, list.Map(v.Shown, v.weakSpots)...)
		}
		parts = append(parts, v.juryText())
		parts = append(parts, list.Map(v.Standings, v.notesText)...)
	}
	_, err := io.WriteString(w, strings.Join(list.Filter(parts, func(part string) bool { return part != "" }), "\n"))
	return err
}

func (v view) rankingText() string {
	var t table
	t.add(v.Say("judge.program"), v.Say("judge.points"), v.Say("judge.share"), v.Say("judge.total"),
		v.Say("judge.time"), v.Say("judge.fault"), prose(v.Say("judge.main")))
	for _, s := range v.Ranking {
		rank := ""
		if s.Rank > 0 {
			rank = fmt.Sprint(s.Rank, ".")
		}
		name := fmt.Sprintf("%*s %s", len(fmt.Sprint(v.Places))+1, rank, judge.Clipped(s.Name, nameWidth))
		t.add(name, s.Points, v.share(s.Mean), s.Total, v.time(s.Slowest), len(s.Faults), prose(title(s.Main())))
	}
	return t.String()
}

func (v view) time(p *judge.Play) string {
	return v.Say("judge.seconds", v.decimal("%.2f", p.Seconds))
}

// faultText gives the fault that cost a program most, by its first note and the last line of its errors.
func (v view) faultText(s *judge.Standing) string {
	if len(s.Faults) == 0 {
		return ""
	}
	p := s.Faults[0]
	if s.MainFault() != nil {
		p = s.MainFault().Example
	}
	text := wrapped("", v.Say("judge.notes", s.Name, p.Board, p.Notes[0]))
	last := p.Notes[len(p.Notes)-1]
	if strings.HasPrefix(last, judge.QuoteMark) {
		text += wrapped("  ", last)
	}
	return text
}

func (v view) trialText(d *judge.Duel, firstPage string) string {
	losses, wins := d.LargestLosses, d.Changes[len(d.Changes)-num.Min(d.Wins, judge.LargestNamed):]
	text := wrapped("", d.Standing.Name+" "+v.record(d)) + wrapped("  ", v.findings(d)...) + v.changesText(losses, wins)
	rest := len(d.Changes) - len(losses) - len(wins)
	switch {
	case rest == 0:
		return text
	case firstPage == "":
		return text + wrapped("  ", v.Say("change.rest.flags", rest))
	}
	return text + wrapped("  ", v.Say("change.rest", rest, firstPage))
}

func (v view) changesText(lists ...[]*judge.Change) string {
	var t table
	for _, changes := range lists {
		for _, c := range changes {
			t.add("    "+c.Board, fmt.Sprintf("%+d", c.Points()),
				c.Score, v.Say("judge.against"), c.RivalScore, v.Shift(c.Gain))
		}
	}
	return t.String()
}

// mendText is the account of a program's lost points, and the advice on its main mistake.
func (v view) mendText(s *judge.Standing) string {
	if s.Lost == 0 {
		return ""
	}
	var t table
	for _, c := range s.Causes {
		t.add("    "+c.Title, v.cost(c), v.share(part(c)))
	}
	advice := v.Say("judge.unreviewed")
	main := s.Main()
	if main != nil {
		advice = main.Advice
	}
	return wrapped("", v.Say("judge.mend", s.Name, s.Lost)) + t.String() + wrapped("  ", advice)
}

// meansText has a column for each program. The last one's order of kinds is the rows'.
func (v view) meansText() string {
	var t table
	t.add(v.Say("judge.mean"), v.Say("judge.boards"))
	for _, s := range v.Shown {
		t.extend("", s.Name)
	}
	t.add(v.Say("judge.all"), len(v.Rounds))
	for _, s := range v.Shown {
		t.extend("", v.share(s.Mean))
	}
	for i, breakdown := range v.Shown[len(v.Shown)-1].Breakdowns() {
		for _, g := range breakdown.Groups {
			t.add(breakdown.By+" "+g.Name, g.Boards)
			for _, s := range v.Shown {
				own := list.Filter(s.Breakdowns()[i].Groups, func(own judge.Group) bool { return own.Name == g.Name })
				t.extend("", v.share(own[0].Mean))
			}
		}
	}
	return t.String()
}

func (v view) weakSpots(s *judge.Standing) string {
	var worst table
	for _, p := range s.Worst {
		worst.add("    "+p.Board, v.share(p.Share), p.Score, v.Say("judge.of"), p.Round.Best, v.fault(p))
	}
	heading := "judge.worst"
	if len(s.Worst) == 0 {
		heading = "judge.perfect"
	}
	seconds := s.Slowest.Seconds
	slowest := v.Say("judge.slowest",
		v.decimal("%.2f", seconds), v.decimal("%.0f", 100*seconds/v.Limit), v.decimal("%g", v.Limit), s.Slowest.Board)
	text := s.Name + "\n" + wrapped("  ", v.Say(heading)) + worst.String() + wrapped("  ", slowest)
	if len(s.Faults) > 0 {
		text += wrapped("  ", v.Say("judge.faults", len(s.Faults)))
	}
	for _, d := range v.duels(s) {
		text += wrapped("  ", v.record(d)) + v.changesText(d.LargestLosses)
	}
	return text
}

// juryText has a score and a time for each program, a board a row; or of a long contest, only the totals.
func (v view) juryText() string {
	var t table
	heading, size, budget, time, ownRows := v.Say("judge.board"), "N", "C", v.Say("judge.time")+" ", v.Rounds
	if len(v.Rounds) > ShortContest {
		heading, size, budget, time, ownRows = v.Say("judge.count"), "", "", "", nil
	}
	t.add(heading, size, budget, v.Say("judge.ceiling"))
	for _, s := range v.Standings {
		t.extend("", s.Name, time)
	}
	for i, r := range ownRows {
		t.add(r.Name, r.Size, r.Budget, v.ceiling(r.Ceiling))
		for _, s := range v.Standings {
			p, mark := s.Plays[i], " "
			if p.Faulty() {
				mark = "!"
			}
			t.extend("", p.Score, v.time(p)+mark)
		}
	}
	totals := []any{v.Say("judge.total"), "", "", v.ceiling(v.Ceiling)}
	shares := []any{v.Say("judge.of.ceiling"), "", "", ""}
	points := []any{v.Say("judge.points"), "", "", ""}
	for _, s := range v.Standings {
		share := v.Say("judge.none")
		if s.OfCeiling != nil {
			share = v.Share(s.Total, *v.Ceiling)
		}
		totals = append(totals, "", s.Total, "")
		shares = append(shares, "", share, "")
		points = append(points, "", s.Points, "")
	}
	return append(t, totals, shares, points).String()
}

func (v view) ceiling(ceiling *int) any {
	if ceiling == nil {
		return v.Say("judge.none")
	}
	return *ceiling
}

// notesText gives once the notes that differ only in their numbers. Faults come first, and then the commonest.
func (v view) notesText(s *judge.Standing) string {
	noted := list.Filter(s.Plays, func(p *judge.Play) bool { return len(p.Notes) > 0 })
	sorts := list.GroupBy(noted, func(p *judge.Play) string {
		return judge.Digits.ReplaceAllString(fmt.Sprint(p.Verdict, p.Notes), "0")
	})
	sorts = list.SortedBy(sorts, func(alike []*judge.Play) int {
		if alike[0].Faulty() {
			return -len(noted) - len(alike)
		}
		return -len(alike)
	})
	left := len(noted)
	parts := list.Map(list.First(sorts, notesShown), func(alike []*judge.Play) string {
		p, where := alike[0], alike[0].Board
		left -= len(alike)
		if len(alike) > 1 {
			where = v.Say("judge.likewise", where, len(alike)-1)
		}
		heading := v.Say("judge.notes", s.Name, where, v.Say("verdict."+string(p.Verdict)))
		return heading + "\n  " + strings.Join(p.Notes, "\n  ") + "\n"
	})
	if left > 0 {
		parts = append(parts, v.Say("judge.more.notes", s.Name, left)+"\n")
	}
	return strings.Join(parts, "\n")
}
