package judge

import (
	"sort"

	"trolls/cmd/internal/cli"
	"trolls/draw"
)

// A placing is a standing and its rank, which equal totals share.
type placing struct {
	standing
	rank int
}

func (r *Run) ranking() (placings []placing) {
	standings := r.standings()
	sort.SliceStable(standings, func(i, j int) bool { return standings[i].total() > standings[j].total() })
	for i, s := range standings {
		rank := i + 1
		if i > 0 && s.total() == standings[i-1].total() {
			rank = placings[i-1].rank
		}
		placings = append(placings, placing{s, rank})
	}
	return placings
}

// Ranking has a row for each program, the best first.
func (r *Run) Ranking() cli.Table {
	t := cli.Table{Header: []string{"rank", "program", "points", "total", "mean share %", "slowest seconds", "faults", "main fault", "main mistake"}}
	for _, p := range r.ranking() {
		mistake := ""
		if lost := r.lost[p.index]; lost.bug != "" {
			mistake = r.words.Bug(lost.bug)
		} else if len(lost.totals) > 0 {
			mistake = r.words.Fault(lost.totals[0].Kind)
		}
		row := append(cli.Numbers(p.rank), cli.Text(p.name))
		row = append(append(row, cli.Numbers(p.points, p.total())...), p.mean().percent(), cli.Decimal(p.slowest().seconds, 3))
		t.Rows = append(t.Rows, append(append(row, cli.Numbers(p.faults())...), cli.Text(p.mainFault().fault(r.words)), cli.Text(mistake)))
	}
	return t
}

// results has a row for each play.
func (r *Run) results() cli.Table {
	t := cli.Table{Header: []string{
		"program", "board", "kind", "size", "moves", "best", "score", "played", "share %", "seconds", "cpu seconds", "peak MB", "verdict", "reused",
	}}
	known := func(x *float64, places int) cli.Cell {
		if x == nil {
			return cli.Cell{}
		}
		return cli.Decimal(*x, places)
	}
	for _, s := range r.standings() {
		for _, p := range s.plays {
			reused := "no"
			if p.reused {
				reused = "yes"
			}
			row := append(cli.Row{cli.Text(s.name), cli.Text(p.name), cli.Text(p.kind())}, cli.Numbers(p.size, p.budget, p.best.Score, p.score, p.played)...)
			t.Rows = append(t.Rows, append(row,
				p.share().percent(), cli.Decimal(p.seconds, 3), known(p.cpuSeconds, 3), known(p.peakMB, 1), cli.Text(string(p.verdict)), cli.Text(reused)))
		}
	}
	return t
}

// percent rounds down, so that only all of the best is 100.
func (s share) percent() cli.Cell { return cli.Decimal(float64(s.parts()/1e5)/100, 2) }

// Shares returns each program's shares of the boards, for a chart.
func (r *Run) Shares() (all []draw.Shares) {
	for _, s := range r.standings() {
		shares := draw.Shares{Name: s.name}
		for _, p := range s.plays {
			shares.Boards = append(shares.Boards, float64(p.share()))
		}
		all = append(all, shares)
	}
	return all
}
