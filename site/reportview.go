package site

import (
	"fmt"
	"math"
	"sort"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
)

// mostCards is the programs whose weak spots fit on the first page.
const mostCards = 4

// A reportView is a report as its pages show it.
type reportView struct {
	Report
	Boards   []*boardView
	Programs []*programView
	Ranking  []*programView
	Trials   []trialView
	IsClass  bool // too many for a card each
}

type boardView struct {
	ReportBoard
	Number int
	Runs   []*runView // by program
}

type programView struct {
	ReportProgram
	Number, Rank int
	Share        shareView
	Runs, Faults []*runView
	Slowest      *runView
	Breakdowns   []breakdownView
	Entrants     int

	Reviews int
	Bug     string // a beginner's, if a review found one
	totals  []sim.Total
	worstOf map[sim.MistakeKind]kindAt
}

// A kindAt is what one kind of mistake cost in a run.
type kindAt struct {
	run    *runView
	points int
}

type trialView struct {
	ReportTrial
	Name    string
	Changes []*changeView
}

type changeView struct {
	ReportChange
	Run      *runView
	Compared bool
	trial    int
}

type runView struct {
	ReportRun
	Share    shareView
	Board    *boardView
	Program  *programView
	Reviewed bool
}

type breakdownView struct {
	By     string
	Groups []groupView
}

type groupView struct {
	Name  string
	Share shareView
	Worst *runView
}

// A shareView is a part of the best score.
type shareView struct {
	value float64
	words lang.Lang
}

// Whole reports whether it is all of the best.
func (s shareView) Whole() bool { return s.value >= 1 }

// Key orders shares in a sortable table. It rounds down, so that only all of the best is 100%.
func (s shareView) Key() int { return int(math.Floor(s.value*1e9 + 1e-3)) }

func (s shareView) String() string { return s.words.Share(s.Key(), 1e9) }

func (s shareView) Width() float64 { return barWidth(s.Key(), 1e9) }

// Grade is the class that colours it. The key in report.html gives the same steps.
func (s shareView) Grade() string {
	switch {
	case s.Whole():
		return "best"
	case s.value >= 0.99:
		return "near"
	case s.value >= 0.9:
		return "fair"
	case s.value >= 0.5:
		return "poor"
	}
	return "dire"
}

func newReportView(report Report) *reportView {
	v := &reportView{Report: report, IsClass: len(report.Programs) > mostCards}
	for b, board := range report.Boards {
		v.Boards = append(v.Boards, &boardView{ReportBoard: board, Number: b + 1})
	}
	for _, program := range report.Programs {
		v.add(program)
	}
	for i, trial := range report.Trials {
		p := v.Programs[trial.Program]
		view := trialView{ReportTrial: trial, Name: p.Name}
		for _, c := range trial.Changes {
			view.Changes = append(view.Changes, &changeView{ReportChange: c, Run: p.Runs[c.Board], trial: i + 1})
		}
		v.Trials = append(v.Trials, view)
	}
	v.Ranking = append(v.Ranking, v.Programs...)
	sort.SliceStable(v.Ranking, func(i, j int) bool { return v.Ranking[i].Total > v.Ranking[j].Total })
	for i, p := range v.Ranking {
		p.Rank, p.Entrants = i+1, len(v.Ranking)
		if i > 0 && p.Total == v.Ranking[i-1].Total {
			p.Rank = v.Ranking[i-1].Rank
		}
	}
	return v
}

func (v *reportView) add(program ReportProgram) {
	p := &programView{
		ReportProgram: program, Number: len(v.Programs) + 1, Share: v.share(program.Share),
		worstOf: make(map[sim.MistakeKind]kindAt),
	}
	v.Programs = append(v.Programs, p)
	for b, run := range program.Runs {
		r := &runView{ReportRun: run, Share: v.share(run.Share), Board: v.Boards[b], Program: p}
		p.Runs, r.Board.Runs = append(p.Runs, r), append(r.Board.Runs, r)
		if p.Slowest == nil || r.Seconds > p.Slowest.Seconds {
			p.Slowest = r
		}
		if r.Fault != "" {
			p.Faults = append(p.Faults, r)
		}
	}
	for i, g := range program.Groups {
		if i == 0 || g.By != program.Groups[i-1].By {
			p.Breakdowns = append(p.Breakdowns, breakdownView{By: g.By})
		}
		last := &p.Breakdowns[len(p.Breakdowns)-1]
		last.Groups = append(last.Groups, groupView{g.Name, v.share(g.Share), p.Runs[g.Worst]})
	}
}

func (v *reportView) share(value float64) shareView { return shareView{value, v.Lang} }

func (p *programView) addMistakes(r *runView, totals []sim.Total) {
	p.Reviews, p.totals = p.Reviews+1, sim.AddTotals(p.totals, totals)
	for _, t := range totals {
		if t.Points > p.worstOf[t.Kind].points {
			p.worstOf[t.Kind] = kindAt{r, t.Points}
		}
	}
}

// Mends lists the kinds of mistake in the program's reviews, the costliest first.
// Each leads to its lesson in the review where it cost most.
func (p *programView) Mends() (mends []lesson) {
	lost := 0
	for _, t := range p.totals {
		lost += t.Points
	}
	for _, t := range p.totals {
		mend := newLesson(p.Share.words, t, lost)
		mend.Page = p.worstOf[t.Kind].run.ReviewPage()
		mends = append(mends, mend)
	}
	return mends
}

func (p *programView) HandoutPage() string { return "entries/entry-" + p.Handout + ".html" }

func (p *programView) Page() string { return fmt.Sprintf("program-%d.html", p.Number) }

func (r *runView) MovesFile() string {
	return fmt.Sprintf("moves/%d-%d.txt", r.Program.Number, r.Board.Number)
}

func (r *runView) ReviewPage() string {
	return fmt.Sprintf("review-%d-%d.html", r.Program.Number, r.Board.Number)
}

// Entry is the address of the run on its program's page.
func (r *runView) Entry() string { return fmt.Sprintf("%s#board-%d", r.Program.Page(), r.Board.Number) }

// Link leads to the most that the report has on the run.
func (r *runView) Link() string {
	if r.Reviewed {
		return r.ReviewPage()
	}
	return r.Entry()
}

// Command reviews the run, when run in the report's folder.
func (r *runView) Command() string { return r.Board.command("review", r.MovesFile()) }

func (b *boardView) command(name, plays string) string {
	if b.Command != "" {
		return b.Command + " | trolls " + name + " - " + plays
	}
	return "trolls " + name + " " + b.Path + " " + plays
}

func (r *runView) Time() string {
	words := r.Share.words
	return strings.Replace(fmt.Sprintf("%.2f", r.Seconds), ".", words.Say("decimal.mark"), 1) + "\u00a0" + words.Say("report.seconds")
}

// Over returns the points by which the run beats a rival's score.
func (r *runView) Over(rival int) int { return r.Score - rival }

func (c *changeView) Page() string {
	return fmt.Sprintf("change-%d-%d.html", c.trial, c.Run.Board.Number)
}

func (c *changeView) RivalFile() string {
	return fmt.Sprintf("moves/%d-%d-%d.txt", c.Run.Program.Number, c.Run.Board.Number, c.trial)
}

// Command compares the two plays, when run in the report's folder.
func (c *changeView) Command() string {
	return c.Run.Board.command("compare", c.RivalFile()+" "+c.Run.MovesFile()+" -o two.html")
}
