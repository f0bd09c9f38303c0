package report

import (
	"regexp"
	"strconv"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/judge"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
)

// JSON is a run as --json prints it. cmd/trolls/README.md explains the keys.
type JSON struct {
	Limit    float64       `json:"limit_seconds"`
	Jobs     int           `json:"jobs"`
	Planned  int           `json:"boards_planned"`
	Ceiling  *int          `json:"ceiling"`
	Boards   []judge.Board `json:"boards"`
	Programs []programJSON `json:"programs"`
}

type programJSON struct {
	*judge.Standing
	Worst    []string      `json:"worst"`
	Slowest  slowestJSON   `json:"slowest"`
	Versus   []*judge.Duel `json:"versus"`
	Mistakes []sim.Total   `json:"mistakes,omitempty"`
}

type slowestJSON struct {
	Board   string  `json:"board"`
	Seconds float64 `json:"seconds"`
}

// NewJSON returns a run for encoding.
func NewJSON(run *judge.Run) JSON {
	boards := list.Map(run.Rounds, func(r *judge.Round) judge.Board { return r.Board })
	programs := list.Map(run.Standings, func(s *judge.Standing) programJSON {
		worst := list.Map(s.Worst, func(p *judge.Play) string { return p.Board })
		j := programJSON{s, worst, slowestJSON{s.Slowest.Board, s.Slowest.Seconds}, s.Versus(run.Standings), nil}
		for _, c := range s.Causes {
			if c.Total.Mistakes > 0 {
				j.Mistakes = append(j.Mistakes, c.Total)
			}
		}
		return j
	})
	return JSON{run.Limit, run.Jobs, len(run.Planned), run.Ceiling, boards, programs}
}

// CSV returns the format that a language's Excel reads. It splits at semicolons where a comma is the decimal mark.
func CSV(words lang.Lang) string {
	if words.Say("decimal.mark") == "," {
		return cli.CSV2
	}
	return cli.CSV
}

// Ranking has a row for each program, the best first.
func Ranking(run *judge.Run) cli.Table {
	header := []string{
		"rank", "program", "points", "total", "mean share %", "slowest seconds", "faults", "main fault", "main mistake",
	}
	return cli.Table{Header: header, Rows: list.Map(run.Ranking, func(s *judge.Standing) cli.Row {
		var rank any = ""
		if s.Rank > 0 {
			rank = s.Rank
		}
		return cli.Row{
			rank, nameCell(s), s.Points, s.Total, percent(s.Mean), cli.Decimal(s.Slowest.Seconds, 3),
			len(s.Faults), title(s.MainFault()), title(s.Main()),
		}
	})}
}

// results has a row for each play.
func results(run *judge.Run) cli.Table {
	t := cli.Table{Header: []string{
		"program", "board", "kind", "size", "moves", "best", "score", "played", "share %",
		"seconds", "cpu seconds", "peak MB", "verdict", "reused",
	}}
	for _, s := range run.Standings {
		for _, p := range s.Plays {
			r := p.Round
			t.Rows = append(t.Rows, cli.Row{
				nameCell(s), r.Name, r.Kind, r.Size, r.Budget, r.Best,
				p.Score, p.Played, percent(p.Share),
				cli.Decimal(p.Seconds, 3), ifKnown(p.CPU, 3), ifKnown(p.PeakMB, 1),
				p.Verdict, p.Reused,
			})
		}
	}
	return t
}

// studentNumber matches the numbers that a spreadsheet leaves as they are. It would drop a first 0, or a 16th digit.
var studentNumber = regexp.MustCompile(`^[1-9]\d{0,14}$`)

func nameCell(s *judge.Standing) any {
	if studentNumber.MatchString(s.Name) {
		number, _ := strconv.ParseFloat(s.Name, 64)
		return cli.Decimal(number, 0)
	}
	return s.Name
}

func percent(s judge.Share) any { return cli.Decimal(float64(s.Billionths()/1e5)/100, 2) }

func ifKnown(x *float64, places int) any {
	if x == nil {
		return ""
	}
	return cli.Decimal(*x, places)
}
