package judge

import (
	"errors"
	"fmt"

	"trolls/sim"
)

// JSON is a run as --json prints it and --against reads it. cmd/trolls/README.md explains the keys.
type JSON struct {
	Limit    float64       `json:"limit_seconds"`
	Jobs     int           `json:"jobs"`
	Planned  int           `json:"boards_planned"`
	Ceiling  *int          `json:"ceiling"`
	Boards   []boardJSON   `json:"boards"`
	Programs []programJSON `json:"programs"`
}

type boardJSON struct {
	Name    string `json:"name"`
	Kind    string `json:"kind,omitempty"`
	Seed    *int64 `json:"seed,omitempty"`
	Size    int    `json:"size"`
	Budget  int    `json:"budget"`
	Digest  string `json:"digest"`
	Best    int    `json:"best"`
	Ceiling *int   `json:"ceiling"`
}

type programJSON struct {
	Name     string      `json:"name"`
	Total    int         `json:"total"`
	Points   int         `json:"points"`
	Share    *float64    `json:"share"`
	Mean     share       `json:"share_of_best"`
	ByKind   []groupJSON `json:"by_kind"`
	BySize   []groupJSON `json:"by_size"`
	ByBudget []groupJSON `json:"by_moves"`
	Worst    []string    `json:"worst"`
	Slowest  struct {
		Board   string  `json:"board"`
		Seconds float64 `json:"seconds"`
	} `json:"slowest"`
	Versus   []duelJSON   `json:"versus"`
	Against  []duelJSON   `json:"against,omitempty"`
	Mistakes []totalJSON  `json:"mistakes,omitempty"`
	Results  []resultJSON `json:"results"`
}

type groupJSON struct {
	Name   string `json:"name"`
	Boards int    `json:"boards"`
	Mean   share  `json:"share_of_best"`
}

type duelJSON struct {
	Rival   string     `json:"rival"`
	Wins    int        `json:"wins"`
	Ties    int        `json:"ties"`
	Losses  int        `json:"losses"`
	Largest []lossJSON `json:"largest_losses"`

	Total      int        `json:"total"`
	RivalTotal int        `json:"rival_total"`
	Mean       float64    `json:"mean_change"`
	Interval   []float64  `json:"interval"`
	Changes    []lossJSON `json:"changes"`
	OnlyHere   []string   `json:"only_here,omitempty"`
	OnlyRival  []string   `json:"only_rival,omitempty"`
}

type totalJSON struct {
	Kind     sim.MistakeKind `json:"kind"`
	Mistakes int             `json:"mistakes"`
	Points   int             `json:"points"`
	Proven   bool            `json:"proven"`
}

type lossJSON struct {
	Board      string  `json:"board"`
	Score      int     `json:"score"`
	RivalScore int     `json:"rival_score"`
	Change     float64 `json:"change"`
}

type resultJSON struct {
	Board   string   `json:"board"`
	Score   int      `json:"score"`
	Share   share    `json:"share_of_best"`
	Seconds float64  `json:"seconds"`
	CPU     *float64 `json:"cpu_seconds"`
	Peak    *float64 `json:"peak_mb"`
	Played  int      `json:"played"`
	Verdict verdict  `json:"verdict"`
	Notes   []string `json:"notes,omitempty"`
	Reused  bool     `json:"reused,omitempty"`
}

func (b Board) json() boardJSON {
	if r := b.recipe; r != nil {
		return boardJSON{Name: b.name, Kind: r.Kind, Seed: &r.Seed, Size: r.Size, Budget: r.Budget}
	}
	return boardJSON{Name: b.name}
}

func (r *round) json() boardJSON {
	j := r.Board.json()
	j.Size, j.Budget, j.Digest, j.Best, j.Ceiling = r.size, r.budget, r.digest, r.best.Score, ceilingJSON(r.best)
	return j
}

func (j boardJSON) round() *round {
	r := &round{Board: Board{name: printable(j.Name)}, size: j.Size, budget: j.Budget, digest: j.Digest, best: boundsFromJSON(j.Best, j.Ceiling)}
	if j.Seed != nil {
		made := recipe(j.Kind, j.Size, j.Budget, *j.Seed)
		r.recipe = &made
	}
	return r
}

func (p play) json() resultJSON {
	return resultJSON{p.name, p.score, p.share(), p.seconds, p.cpuSeconds, p.peakMB, p.played, p.verdict, p.notes, p.reused}
}

// result trusts no text, since runs get sent round.
func (j resultJSON) result() result {
	r := result{j.Score, j.Seconds, j.CPU, j.Peak, j.Played, verdict(printable(string(j.Verdict))), nil, j.Reused}
	for _, note := range j.Notes {
		r.notes = append(r.notes, printable(note))
	}
	if r.verdict != fine && len(r.notes) == 0 {
		r.notes = []string{string(r.verdict)}
	}
	return r
}

// JSON returns the run for encoding. An empty list in it is [], not null.
func (r *Run) JSON() JSON {
	j := JSON{Limit: r.limit.Seconds(), Jobs: r.jobs, Planned: r.planned(), Ceiling: ceilingJSON(r.best())}
	for _, b := range r.rounds {
		j.Boards = append(j.Boards, b.json())
	}
	groups := r.groups()
	for _, s := range r.standings() {
		p := programJSON{
			Name: s.name, Total: s.total(), Points: s.points, Mean: s.mean(), Worst: []string{},
			ByKind: s.groupsJSON(groups, byKind), BySize: s.groupsJSON(groups, bySize), ByBudget: s.groupsJSON(groups, byBudget),
			Versus: duelsJSON(r.versus(s)), Against: duelsJSON(r.against(s)),
		}
		if j.Ceiling != nil && *j.Ceiling > 0 {
			part := float64(p.Total) / float64(*j.Ceiling)
			p.Share = &part
		}
		slowest := s.slowest()
		p.Slowest.Board, p.Slowest.Seconds = slowest.name, slowest.seconds
		for _, play := range s.worst() {
			p.Worst = append(p.Worst, play.name)
		}
		for _, play := range s.plays {
			p.Results = append(p.Results, play.json())
		}
		for _, total := range r.lost[s.index].totals {
			p.Mistakes = append(p.Mistakes, totalJSON(total))
		}
		j.Programs = append(j.Programs, p)
	}
	return j
}

func ceilingJSON(b sim.Bounds) *int {
	if !b.HasCeiling {
		return nil
	}
	return &b.Ceiling
}

func boundsFromJSON(score int, ceiling *int) sim.Bounds {
	if ceiling == nil {
		return sim.Bounds{Score: score}
	}
	return sim.Bounds{Score: score, Ceiling: *ceiling, HasCeiling: true}
}

func (s standing) groupsJSON(groups []group, by trait) []groupJSON {
	list := []groupJSON{}
	for _, g := range groups {
		if g.by == by {
			list = append(list, groupJSON{g.name, len(g.rounds), s.in(g).mean()})
		}
	}
	return list
}

func duelsJSON(duels []duel) []duelJSON {
	list := []duelJSON{}
	for _, d := range duels {
		j := duelJSON{
			Rival: d.rival, Wins: d.wins, Ties: d.ties, Losses: len(d.losses()),
			Total: d.total, RivalTotal: d.rivalTotal, Changes: []lossJSON{}, OnlyHere: d.onlyHere, OnlyRival: d.onlyOld,
		}
		for _, c := range d.changes {
			j.Changes = append(j.Changes, lossJSON{c.name, c.score, c.theirs.score, c.gain()})
		}
		j.Largest = firstOf(j.Changes[:j.Losses], lossesNamed)
		j.Mean, j.Interval = d.meanChange()
		list = append(list, j)
	}
	return list
}

// run reads back as much as a comparison needs: the boards, the programs and their scores.
func (j JSON) run() (*Run, error) {
	if len(j.Boards) == 0 || len(j.Programs) == 0 {
		return nil, errors.New("it lists no boards or no programs")
	}
	r := &Run{}
	for _, b := range j.Boards {
		r.rounds = append(r.rounds, b.round())
	}
	for _, p := range j.Programs {
		name := printable(p.Name)
		if len(p.Results) != len(j.Boards) {
			return nil, fmt.Errorf("%s has %d results for %d boards", name, len(p.Results), len(j.Boards))
		}
		r.programs = append(r.programs, Program{name: name})
		for b, round := range r.rounds {
			round.results = append(round.results, p.Results[b].result())
		}
	}
	return r, nil
}
