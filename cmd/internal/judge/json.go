package judge

import (
	"errors"
	"fmt"

	"trolls/sim"
)

// JSON is a run as --json prints it and --against reads it. README.md explains the keys.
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
	Versus  []duelJSON   `json:"versus"`
	Against []duelJSON   `json:"against,omitempty"`
	Results []resultJSON `json:"results"`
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
}

type lossJSON struct {
	Board      string `json:"board"`
	Score      int    `json:"score"`
	RivalScore int    `json:"rival_score"`
}

type resultJSON struct {
	Board   string   `json:"board"`
	Score   int      `json:"score"`
	Share   share    `json:"share_of_best"`
	Seconds float64  `json:"seconds"`
	Played  int      `json:"played"`
	Verdict verdict  `json:"verdict"`
	Notes   []string `json:"notes,omitempty"`
}

// JSON returns the run for encoding. An empty list in it is [], not null.
func (r *Run) JSON() JSON {
	j := JSON{Limit: r.limit.Seconds(), Jobs: r.jobs, Planned: r.planned, Ceiling: ceilingJSON(r.best())}
	for _, b := range r.rounds {
		board := boardJSON{Name: b.name, Size: b.size, Budget: b.budget, Digest: b.digest, Best: b.best.Score, Ceiling: ceilingJSON(b.best)}
		if b.recipe != nil {
			board.Kind, board.Seed = b.recipe.Kind, &b.recipe.Seed
		}
		j.Boards = append(j.Boards, board)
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
			p.Results = append(p.Results, resultJSON{play.name, play.score, play.share(), play.seconds, play.played, play.verdict, play.notes})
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
		largest := []lossJSON{}
		for _, l := range d.largestLosses() {
			largest = append(largest, lossJSON{l.name, l.score, l.rivalScore})
		}
		list = append(list, duelJSON{d.rival, d.wins, d.ties, len(d.losses), largest})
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
		r.rounds = append(r.rounds, &round{Board: Board{name: b.Name}, size: b.Size, budget: b.Budget, digest: b.Digest, best: boundsFromJSON(b.Best, b.Ceiling)})
	}
	for _, p := range j.Programs {
		name := printable(p.Name)
		if len(p.Results) != len(j.Boards) {
			return nil, fmt.Errorf("%s has %d results for %d boards", name, len(p.Results), len(j.Boards))
		}
		r.programs = append(r.programs, Program{name: name})
		for b, round := range r.rounds {
			round.results = append(round.results, result{score: p.Results[b].Score})
		}
	}
	return r, nil
}
