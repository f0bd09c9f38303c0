package judge

import (
	"fmt"
	"math"

	"trolls/draw/lang"
	"trolls/sim"
)

// A Report is the outcome of a contest. Its JSON is the command's.
type Report struct {
	Limit    float64      `json:"limit_seconds"`
	Jobs     int          `json:"jobs"`
	Planned  int          `json:"boards_planned"` // more than there are boards if the contest ended early
	Ceiling  *int         `json:"ceiling"`        // of the total; nil if any board has none
	Boards   []boardFacts `json:"boards"`
	Programs []standing   `json:"programs"`
}

type boardFacts struct {
	Name    string `json:"name"`
	Kind    string `json:"kind,omitempty"` // of a random board
	Seed    *int64 `json:"seed,omitempty"`
	Size    int    `json:"size"`
	Budget  int    `json:"budget"`
	Digest  string `json:"digest"`
	Best    int    `json:"best"` // the highest score of any program, or of our solver
	Ceiling *int   `json:"ceiling"`
	source  Board
}

func newBoardFacts(b Board, game sim.Game, text []byte) boardFacts {
	facts := boardFacts{Name: b.name, Size: game.Board.Size(), Budget: game.Budget, Digest: digest(text), source: b}
	if b.recipe != nil {
		facts.Kind, facts.Seed = b.recipe.Kind, &b.recipe.Seed
	}
	return facts
}

func (b boardFacts) proven() bool { return b.Ceiling != nil && *b.Ceiling == b.Best }

type standing struct {
	Name     string   `json:"name"`
	Total    int      `json:"total"`
	Points   int      `json:"points"`
	Share    *float64 `json:"share"` // of the ceiling, where 1 is all of it
	Mean     share    `json:"share_of_best"`
	ByKind   []group  `json:"by_kind"`
	BySize   []group  `json:"by_size"`
	ByBudget []group  `json:"by_moves"`
	Worst    []string `json:"worst"`
	Slowest  timing   `json:"slowest"`
	Versus   []duel   `json:"versus"`            // each other program
	Against  []duel   `json:"against,omitempty"` // the earlier run
	Results  []result `json:"results"`           // by board
	program  Program
}

type timing struct {
	Board   string  `json:"board"`
	Seconds float64 `json:"seconds"`
}

// A share is a part of a board's best score, or a mean of such, from 0 to 1.
type share float64

// shareOf counts a negative score as nothing, or one small board could outweigh all the others.
func shareOf(score, best int) share {
	switch {
	case score >= best:
		return 1
	case score <= 0:
		return 0
	}
	return share(score) / share(best)
}

func (s share) String() string { return lang.English.Share(int(math.Floor(float64(s)*1e9+1e-3)), 1e9) }

// newReport sums up the rounds that have finished.
func newReport(c Contest, rounds []*round) *Report {
	r := &Report{Limit: c.Limit.Seconds(), Jobs: c.Jobs, Planned: len(rounds)}
	for _, p := range c.Programs {
		r.Programs = append(r.Programs, standing{Name: p.name, program: p})
	}
	for _, round := range rounds {
		if round == nil {
			continue
		}
		r.Boards = append(r.Boards, round.facts)
		for p, result := range round.results {
			r.Programs[p].Results = append(r.Programs[p].Results, result)
		}
	}
	if len(r.Boards) > 0 {
		r.rank()
		r.findWeakSpots()
		r.holdDuels(c.Earlier)
	}
	return r
}

func (r *Report) rank() {
	r.Ceiling = new(int)
	for _, b := range r.Boards {
		if b.Ceiling == nil {
			r.Ceiling = nil
			break
		}
		*r.Ceiling += *b.Ceiling
	}
	best := 0
	for i := range r.Programs {
		p := &r.Programs[i]
		for _, result := range p.Results {
			p.Total += result.Score
		}
		if p.Total > best {
			best = p.Total
		}
	}
	for i := range r.Programs {
		p := &r.Programs[i]
		p.Points = points(p.Total, best)
		if r.Ceiling != nil && *r.Ceiling > 0 {
			part := float64(p.Total) / float64(*r.Ceiling)
			p.Share = &part
		}
	}
}

// points is the jury's total / best × 10, with halves rounded up.
func points(total, best int) int {
	if total <= 0 {
		return 0
	}
	return (20*total + best) / (2 * best)
}

// caveats says what a reader must know before trusting the figures.
func (r *Report) caveats() (lines []string) {
	if len(r.Boards) < r.Planned {
		lines = append(lines, fmt.Sprintf("The contest ended early: these are %d of its %d boards.", len(r.Boards), r.Planned))
	}
	if r.Jobs > 1 {
		lines = append(lines, fmt.Sprintf("Up to %d programs ran at once, so times are longer than the jury would see, and timeouts likelier.", r.Jobs))
	}
	return lines
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
