package site

import (
	"fmt"
	"math"
	"sort"
)

// A reportView is a report as its pages show it.
type reportView struct {
	Limit    float64
	Caveats  []string
	Boards   []*boardView
	Programs []*programView
	Ranking  []*programView
}

type boardView struct {
	ReportBoard
	Number int
	Runs   []*runView // by program
	file   string     // in the report, if it holds the game
}

type programView struct {
	Name                string
	Number, Rank        int
	Total, Points       int
	Share               shareView
	Runs, Worst, Faults []*runView
	Slowest             *runView
	Breakdowns          []breakdownView
	Duels               []duelView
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

type duelView struct {
	Rival, Tally string
	Losses       []lossView
}

type lossView struct {
	Run        *runView
	RivalScore int
}

// A shareView is a part of the best score.
type shareView float64

// Key orders shares in a sortable table. It rounds down, so that only all of the best is 100%.
func (s shareView) Key() int { return int(math.Floor(float64(s)*1e9 + 1e-3)) }

func (s shareView) String() string { return reportWords.Share(s.Key(), 1e9) }

func (s shareView) Width() float64 { return barWidth(s.Key(), 1e9) }

// Grade is the class that colours it. The key in report.html gives the same steps.
func (s shareView) Grade() string {
	switch {
	case s >= 1:
		return "best"
	case s >= 0.99:
		return "near"
	case s >= 0.9:
		return "fair"
	case s >= 0.5:
		return "poor"
	}
	return "dire"
}

func newReportView(report Report) *reportView {
	v := &reportView{Limit: report.Limit, Caveats: report.Caveats}
	for b, board := range report.Boards {
		v.Boards = append(v.Boards, &boardView{ReportBoard: board, Number: b + 1})
	}
	for _, program := range report.Programs {
		v.add(program)
	}
	v.Ranking = append(v.Ranking, v.Programs...)
	sort.SliceStable(v.Ranking, func(i, j int) bool { return v.Ranking[i].Total > v.Ranking[j].Total })
	for i, p := range v.Ranking {
		p.Rank = i + 1
		if i > 0 && p.Total == v.Ranking[i-1].Total {
			p.Rank = v.Ranking[i-1].Rank
		}
	}
	return v
}

func (v *reportView) add(program ReportProgram) {
	p := &programView{Name: program.Name, Number: len(v.Programs) + 1, Total: program.Total, Points: program.Points, Share: shareView(program.Share)}
	v.Programs = append(v.Programs, p)
	for b, run := range program.Runs {
		r := &runView{ReportRun: run, Share: shareView(run.Share), Board: v.Boards[b], Program: p}
		p.Runs, r.Board.Runs = append(p.Runs, r), append(r.Board.Runs, r)
		if p.Slowest == nil || r.Seconds > p.Slowest.Seconds {
			p.Slowest = r
		}
		if r.Fault != "" {
			p.Faults = append(p.Faults, r)
		}
	}
	for _, b := range program.Worst {
		p.Worst = append(p.Worst, p.Runs[b])
	}
	for i, g := range program.Groups {
		if i == 0 || g.By != program.Groups[i-1].By {
			p.Breakdowns = append(p.Breakdowns, breakdownView{By: g.By})
		}
		last := &p.Breakdowns[len(p.Breakdowns)-1]
		last.Groups = append(last.Groups, groupView{g.Name, shareView(g.Share), p.Runs[g.Worst]})
	}
	for _, d := range program.Duels {
		duel := duelView{Rival: d.Rival, Tally: d.Tally}
		for _, l := range d.Losses {
			duel.Losses = append(duel.Losses, lossView{p.Runs[l.Board], l.RivalScore})
		}
		p.Duels = append(p.Duels, duel)
	}
}

func (p *programView) Page() string { return fmt.Sprintf("program-%d.html", p.Number) }

// Argument is the board as a command's argument, if it is in a file.
func (b *boardView) Argument() string {
	if b.Game != nil {
		return b.file
	}
	return b.Path
}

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
func (r *runView) Command() string {
	if r.Board.Command != "" {
		return r.Board.Command + " | trolls review - " + r.MovesFile()
	}
	return "trolls review " + r.Board.Argument() + " " + r.MovesFile()
}

func (r *runView) Time() string {
	return fmt.Sprintf("%.2f\u00a0%s", r.Seconds, reportWords.Say("report.seconds"))
}

func (l lossView) Change() int { return l.Run.Score - l.RivalScore }
