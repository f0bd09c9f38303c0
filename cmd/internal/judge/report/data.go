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
	Mistakes []mistakeJSON `json:"mistakes,omitempty"`
}

type slowestJSON struct {
	Board   string  `json:"board"`
	Seconds float64 `json:"seconds"`
}

type mistakeJSON struct {
	Kind     sim.MistakeKind `json:"kind"`
	Mistakes int             `json:"mistakes"`
	Points   int             `json:"points"`
	Proven   bool            `json:"proven"`
}

// NewJSON returns a run for encoding.
func NewJSON(run *judge.Run) JSON {
	boards := list.Map(run.Rounds, func(r *judge.Round) judge.Board { return r.Board })
	programs := list.Map(run.Standings, func(s *judge.Standing) programJSON {
		worst := list.Map(s.Worst, func(p *judge.Play) string { return p.Board })
		j := programJSON{s, worst, slowestJSON{s.Slowest.Board, s.Slowest.Seconds}, s.Versus(run.Standings), nil}
		for _, c := range s.Causes {
			if c.Mistakes > 0 {
				j.Mistakes = append(j.Mistakes, mistakeJSON{c.Kind, c.Mistakes, c.Points, c.Proven})
			}
		}
		return j
	})
	return JSON{run.Limit.Seconds(), run.Jobs, len(run.Planned), run.Ceiling, boards, programs}
}

// WantsSemicolons reports whether a language's Excel splits a CSV at semicolons,
// as it does where a comma is the decimal mark.
func WantsSemicolons(words lang.Lang) bool { return words.Say("decimal.mark") == "," }

// Ranking has a row for each program, the best first.
func Ranking(run *judge.Run) cli.Table {
	header := []string{
		"rank", "program", "points", "total", "mean share %", "slowest seconds", "faults", "main fault", "main mistake",
	}
	return cli.Table{Header: header, Rows: list.Map(run.Ranking, func(s *judge.Standing) cli.Row {
		var rank cli.Cell
		if s.Rank > 0 {
			rank = whole(s.Rank)
		}
		return cli.Row{
			rank, nameCell(s), whole(s.Points), whole(s.Total), percent(s.Mean), cli.Decimal(s.Slowest.Seconds, 3),
			whole(len(s.Faults)), cli.Text(title(s.MainFault())), cli.Text(title(s.Main())),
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
			reused, r := "no", p.Round
			if p.Reused {
				reused = "yes"
			}
			t.Rows = append(t.Rows, cli.Row{
				nameCell(s), cli.Text(r.Name), cli.Text(r.Kind), whole(r.Size), whole(r.Budget), whole(r.Best),
				whole(p.Score), whole(p.Played), percent(p.Share),
				cli.Decimal(p.Seconds, 3), ifKnown(p.CPU, 3), ifKnown(p.PeakMB, 1),
				cli.Text(string(p.Verdict)), cli.Text(reused),
			})
		}
	}
	return t
}

// studentNumber matches the numbers that a spreadsheet leaves as they are. It would drop a first 0, or a 16th digit.
var studentNumber = regexp.MustCompile(`^[1-9]\d{0,14}$`)

func nameCell(s *judge.Standing) cli.Cell {
	if studentNumber.MatchString(s.Name) {
		number, _ := strconv.ParseFloat(s.Name, 64)
		return cli.Decimal(number, 0)
	}
	return cli.Text(s.Name)
}

func whole(n int) cli.Cell { return cli.Numbers(n)[0] }

func percent(s judge.Share) cli.Cell { return cli.Decimal(float64(s.Billionths()/1e5)/100, 2) }

func ifKnown(x *float64, places int) cli.Cell {
	if x == nil {
		return cli.Cell{}
	}
	return cli.Decimal(*x, places)
}
