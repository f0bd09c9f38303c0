package judge

import (
	"fmt"
	"math/rand"
	"sort"
	"strings"

	"trolls/sim/list"
	"trolls/sim/num"
)

const (
	// LargestNamed is how many of its largest losses, or wins, a duel names.
	LargestNamed = 3
	// fewestSamples is the fewest with which chance alone is unlikely enough: 2 of the 64 ways to sign six changes.
	fewestSamples = 6
	// mostExact is the samples whose every subset is tried. Of more, as many subsets are drawn at random.
	mostExact = 11
)

// A Duel is one program's record against a rival, on the boards that both played. A repeated board counts once.
type Duel struct {
	Rival         string    `json:"rival"`
	Wins          int       `json:"wins"`
	Ties          int       `json:"ties"`
	Losses        int       `json:"losses"`
	LargestLosses []*Change `json:"largest_losses"`
	Total         int       `json:"total"`
	RivalTotal    int       `json:"rival_total"`
	Mean          float64   `json:"mean_change"` // in share, over the samples
	Interval      []float64 `json:"interval"`    // nil if the samples are too few
	Changes       []*Change `json:"changes"`     // the worst first
	OnlyHere      []string  `json:"only_here,omitempty"`
	OnlyRival     []string  `json:"only_rival,omitempty"`

	Standing *Standing `json:"-"`
	Title    string    `json:"-"` // the rival, with its run if that is another
	Boards   int       `json:"-"`
	Samples  int       `json:"-"` // Boards that share their heights are one.
	Repeats  int       `json:"-"`
}

// A Change is how a play differs from the rival's on the same board.
type Change struct {
	Board      string  `json:"board"`
	Score      int     `json:"score"`
	RivalScore int     `json:"rival_score"`
	Gain       float64 `json:"change"` // in share of the best, so that a small board counts like a large one

	Play  *Play `json:"-"`
	Rival *Play `json:"-"`
	// These name the report's files, if it has them: the rival's moves, and the page with both plays.
	RivalFile string `json:"-"`
	Page      string `json:"-"`
}

// Points returns what the play scored above the rival.
func (c *Change) Points() int { return c.Score - c.RivalScore }

// Versus sets a program against each other one of some standings.
func (s *Standing) Versus(rivals []*Standing) []*Duel {
	return list.Map(list.Filter(rivals, func(rival *Standing) bool { return rival != s }), func(rival *Standing) *Duel {
		return s.duel(rival.Name, rival.Number-1, func(same *Round) *Round { return same })
	})
}

// against sets a program against its rivals in the earlier run.
func (r *Run) against(s *Standing) (duels []*Duel) {
	for _, rival := range r.earlierRivals(s.Program, s.Name) {
		d := s.duel(r.Earlier.Programs[rival].ID, rival, r.Earlier.find)
		if s.Entry {
			d.Rival = s.Name
		}
		d.Title = r.Words.Say("judge.earlier", d.Rival, printable(r.Earlier.source))
		met := make(map[string]bool)
		for _, round := range r.Rounds {
			met[round.Digest], met[round.outline()] = true, true
		}
		for _, same := range list.GroupBy(r.Earlier.Rounds, (*Round).key) {
			if !met[same[0].key()] {
				d.OnlyRival = append(d.OnlyRival, same[0].Name)
			}
		}
		duels = append(duels, d)
	}
	return duels
}

// earlierRivals returns the earlier programs that one of today's is set against: its namesake, or else
// all that no longer play, since a new version often has a new name. An entry keeps its name.
func (r *Run) earlierRivals(p Program, name string) (rivals []int) {
	if r.Earlier == nil {
		return nil
	}
	for i, rival := range r.Earlier.Programs {
		if rival.ID == p.ID || rival.ID == name { // JSON has only the short names.
			return []int{i}
		}
		if rival.ID != ourName && r.indexOf(rival.ID) < 0 && !p.Ours && !p.Entry {
			rivals = append(rivals, i)
		}
	}
	return rivals
}

// CheckEarlier fails if the earlier run would be compared with nobody.
func (c *Contest) CheckEarlier() error {
	for i, name := range c.names() {
		if c.Earlier == nil || len(c.earlierRivals(c.Programs[i], name)) > 0 {
			return nil
		}
	}
	theirs := strings.Join(ids(c.Earlier.Programs), ", ")
	return fmt.Errorf("%s has no program to set against one of this run; it has: %s", c.Earlier.source, theirs)
}

// findTrials finds the duels that ask whether a change helped: those with an earlier run,
// or else that of the second of two programs with the first.
func (r *Run) findTrials() {
	entrants := list.Filter(r.Standings, func(s *Standing) bool { return !s.Ours })
	if r.Earlier == nil && len(entrants) == 2 && !entrants[1].Entry {
		r.Trials = entrants[1].Versus(entrants)
	}
	for _, s := range r.Standings {
		for _, d := range s.Against {
			if !s.Ours || len(entrants) == 0 || len(d.Changes) > 0 { // Otherwise nobody is asking about ours.
				r.Trials = append(r.Trials, d)
			}
		}
	}
}

// duel compares each play with the rival's. For one of our rounds, find returns the rival's on that board, or nil.
func (s *Standing) duel(name string, rival int, find func(*Round) *Round) *Duel {
	d := &Duel{Standing: s, Rival: name, Title: name}
	var all []*Change
	for _, same := range list.GroupBy(s.Plays, func(p *Play) string { return p.Round.Digest }) {
		p := same[0]
		d.Repeats += len(same) - 1
		round := find(p.Round)
		if round == nil {
			d.OnlyHere = append(d.OnlyHere, p.Board)
			continue
		}
		theirs := round.play(rival)
		best := num.Max(p.Round.Best, theirs.Score)
		gain := float64(shareOf(p.Score, best) - shareOf(theirs.Score, best))
		all = append(all, &Change{
			Board: p.Board, Score: p.Score, RivalScore: theirs.Score, Gain: gain, Play: p, Rival: theirs,
		})
		d.Total += p.Score
		d.RivalTotal += theirs.Score
		if p.Score < theirs.Score {
			d.Losses++
		}
	}
	changed := list.SortedBy(list.Filter(all, func(c *Change) bool { return c.Points() != 0 }), (*Change).Points)
	gain := func(c *Change) float64 { return c.Gain }
	d.Changes = list.SortedBy(changed, gain)
	d.LargestLosses = list.First(d.Changes[:d.Losses], LargestNamed)
	d.Boards, d.Wins, d.Ties = len(all), len(changed)-d.Losses, len(all)-len(changed)
	sample := func(alike []*Change) float64 { return mean(alike, gain) }
	samples := list.Map(list.GroupBy(all, func(c *Change) string { return c.Play.Round.heights }), sample)
	d.Samples, d.Interval = len(samples), interval(samples)
	d.Mean = mean(samples, func(x float64) float64 { return x })
	return d
}

// interval returns the true changes that a paired permutation test would not reject at 5%, so two solvers differ
// if it leaves out 0. Swapping the two scores on a subset of the samples raises their sum just when that subset's
// mean is negative. So the interval is the middle 95% of the means of all the subsets.
func interval(samples []float64) []float64 {
	if len(samples) < fewestSamples {
		return nil
	}
	subsets := 1 << num.Min(len(samples), mostExact)
	random := rand.New(rand.NewSource(1)) // The same scores get the same verdict.
	var means []float64
	for len(means) < subsets-1 {
		sum, count, members := 0.0, 0.0, uint64(len(means)+1)
		for i, x := range samples {
			if i%64 == 0 && len(samples) > mostExact {
				members = random.Uint64()
			}
			in := float64(members >> (i % 64) & 1)
			sum += in * x
			count += in
		}
		if count > 0 {
			means = append(means, sum/count)
		}
	}
	sort.Float64s(means)
	tail := subsets / 40
	return []float64{means[tail-1], means[len(means)-tail]}
}
