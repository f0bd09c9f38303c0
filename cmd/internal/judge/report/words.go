// Package report writes a run of the judge as text, JSON, tables and pages. Each is a view
// of the run's standings, and works out nothing for itself.
package report

import (
	"strings"

	"trolls/cmd/internal/judge"
	"trolls/draw/lang"
	"trolls/sim/list"
)

// boardsNamed is how many of the boards that only one run has are named in a sentence.
const boardsNamed = 8

// A view is a run, with the wording that its text and its pages share.
type view struct {
	*judge.Run
	lang.Lang
}

func newView(run *judge.Run) view { return view{run, run.Words} }

func (v view) share(s judge.Share) string { return v.Share(s.Billionths(), 1e9) }

func (v view) decimal(format string, x float64) string { return judge.Decimal(v.Lang, format, x) }

// fault is a play's verdict, or "" if all was well.
func (v view) fault(p *judge.Play) string {
	if !p.Faulty() {
		return ""
	}
	return v.Say("verdict." + string(p.Verdict))
}

func (v view) cost(c judge.Cause) string { return v.Points(c.Points, c.Total.Proven) }

// part is a cause's share of all that its program lost.
func part(c judge.Cause) judge.Share {
	return judge.Share(c.Points) / judge.Share(c.Example.Standing.Lost)
}

func title(c *judge.Cause) string {
	if c == nil {
		return ""
	}
	return c.Title
}

// duels returns a program's records against the others, unless they are a trial already, or too many.
// Our solver's are only the others' turned round.
func (v view) duels(s *judge.Standing) []*judge.Duel {
	if s.Ours || v.IsClass {
		return nil
	}
	isTrial := v.Earlier == nil && len(v.Trials) > 0 && v.Trials[0].Standing == s
	return s.Versus(list.Filter(v.Shown, func(rival *judge.Standing) bool { return rival.Ours || !isTrial }))
}

func (v view) record(d *judge.Duel) string {
	tally := v.Say("judge.tally", d.Wins, d.Ties, d.Losses)
	if d.Boards == 0 {
		tally = v.Say("judge.unshared")
	}
	return v.Say("judge.duel", d.Title, tally)
}

// findings says in sentences whether a change helped, and which boards did not count.
func (v view) findings(d *judge.Duel) (sentences []string) {
	add := func(applies bool, key string, numbers ...any) {
		if applies {
			sentences = append(sentences, v.Say(key, numbers...))
		}
	}
	addBoards := func(key string, boards []string) {
		names := strings.Join(list.First(boards, boardsNamed), ", ")
		if len(boards) > boardsNamed {
			names += ", …"
		}
		if names != "" {
			sentences = append(sentences, v.Say(key, len(boards), names))
		}
	}
	if len(d.Changes) > 0 {
		sentences = append(sentences, v.conclusion(d))
	}
	add(d.Boards > 0 && len(d.Changes) == 0, "change.none")
	add(d.Boards > 0, "change.totals", d.Total, d.RivalTotal, d.Boards)
	add(d.Mean > 0 && d.Total < d.RivalTotal, "change.total.fell")
	add(d.Mean < 0 && d.Total > d.RivalTotal, "change.total.rose")
	add(d.Samples < d.Boards, "change.samples", d.Samples)
	add(d.Repeats > 0, "change.repeats", d.Repeats)
	addBoards("change.only.here", d.OnlyHere)
	addBoards("change.only.old", d.OnlyRival)
	return sentences
}

func (v view) conclusion(d *judge.Duel) string {
	verdict := "change.unclear"
	switch {
	case d.Interval == nil:
		return v.Say("change.few", v.Shift(d.Mean))
	case d.Interval[0] > 0:
		verdict = "change.better"
	case d.Interval[1] < 0:
		verdict = "change.worse"
	}
	return v.Say("change.mean", v.Shift(d.Mean), v.Shift(d.Interval[0]), v.Shift(d.Interval[1]), v.Say(verdict))
}
