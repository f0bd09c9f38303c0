package judge

import (
	"math"

	"trolls/draw"
	"trolls/sim/list"
	"trolls/sim/num"
)

const (
	worstNamed = 5 // of a program's boards
	// mostSideBySide is the programs that can each have a column and a card. More are shown as a class.
	mostSideBySide = 4
)

// A Standing is a run, seen from one program.
type Standing struct {
	Program `json:"-"`
	Run     *Run `json:"-"`
	Number  int  `json:"-"` // from 1
	Rank    int  `json:"-"` // which equal totals share; 0 for our solver in a class, where it takes no place

	Name      string   `json:"name"` // its ID, less what a whole class shares
	Total     int      `json:"total"`
	Points    int      `json:"points"` // the jury's
	OfCeiling *float64 `json:"share"`
	Mean      Share    `json:"share_of_best"`
	Causes    []Cause  `json:"causes"` // of all the points that it lost, the costliest first
	ByKind    []Group  `json:"by_kind"`
	BySize    []Group  `json:"by_size"`
	ByBudget  []Group  `json:"by_moves"`
	Against   []*Duel  `json:"against,omitempty"` // its rivals in the earlier run
	Plays     []*Play  `json:"results"`           // by round

	Lost    int     `json:"-"`
	Worst   []*Play `json:"-"` // the few lowest shares; one that reached the best is never among them
	Faults  []*Play `json:"-"`
	Slowest *Play   `json:"-"`
}

func (s *Standing) String() string { return s.Name }

// A Share is a part of a board's best score, or a mean of such, from 0 to 1.
type Share float64

// Billionths rounds down, so that only all of the best is 100%.
func (s Share) Billionths() int { return int(math.Floor(float64(s)*1e9 + 1e-3)) }

// shareOf counts a negative score as nothing, or one small board could outweigh all the others.
func shareOf(score, best int) Share {
	switch {
	case score >= best:
		return 1
	case score <= 0:
		return 0
	}
	return Share(score) / Share(best)
}

// tally works out every figure that needs no review.
func (r *Run) tally() {
	r.Ceiling = new(int)
	for _, round := range r.Rounds {
		if round.Ceiling == nil {
			r.Ceiling = nil
			break
		}
		*r.Ceiling += *round.Ceiling
	}
	for i, name := range r.names() {
		r.Standings = append(r.Standings, r.newStanding(i, name))
	}
	entries := list.Filter(r.Programs, func(p Program) bool { return p.Entry })
	r.Ranking = list.SortedBy(r.Standings, func(s *Standing) int { return -s.Total })
	placed := list.Filter(r.Ranking, func(s *Standing) bool { return !s.Ours || len(entries) == 0 })
	for i, s := range placed {
		s.Rank = i + 1
		if i > 0 && s.Total == placed[i-1].Total {
			s.Rank = placed[i-1].Rank
		}
	}
	r.Places = len(placed)
	for _, s := range r.Standings {
		s.Points = points(s.Total, r.Ranking[0].Total)
		s.Against = r.against(s)
	}
	r.findTrials()
	r.IsClass = len(entries) > 0 || len(r.Programs) > mostSideBySide
	r.Shown = list.Filter(r.Standings, func(s *Standing) bool { return !s.Ours || s.Lost > 0 || len(r.Programs) == 1 })
}

func (r *Run) newStanding(i int, name string) *Standing {
	s := &Standing{Program: r.Programs[i], Run: r, Number: i + 1, Name: name}
	for _, round := range r.Rounds {
		p := round.play(i)
		p.Standing = s
		s.Plays = append(s.Plays, p)
		s.Total += p.Score
		s.Lost += p.lost()
		if s.Slowest == nil || p.Seconds > s.Slowest.Seconds {
			s.Slowest = p
		}
	}
	if r.Ceiling != nil && *r.Ceiling > 0 {
		part := float64(s.Total) / float64(*r.Ceiling)
		s.OfCeiling = &part
	}
	s.Mean = mean(s.Plays, (*Play).share)
	s.Worst = list.First(worstFirst(list.Filter(s.Plays, func(p *Play) bool { return p.Share < 1 })), worstNamed)
	s.Faults = list.Filter(s.Plays, (*Play).Faulty)
	s.group()
	s.account()
	return s
}

// points is the jury's total / best × 10, with halves rounded up.
func points(total, best int) int {
	if total <= 0 {
		return 0
	}
	return (20*total + best) / (2 * best)
}

// mean is 0 of an empty list.
func mean[T any, N ~float64](items []T, number func(T) N) N {
	return list.Sum(items, number) / N(num.Max(1, len(items)))
}

func (p *Play) share() Share { return p.Share }

// worstFirst orders plays by share, and equal shares by the points lost.
func worstFirst(plays []*Play) []*Play {
	return list.SortedBy(costliestFirst(plays), (*Play).share)
}

func costliestFirst(plays []*Play) []*Play {
	return list.SortedBy(plays, func(p *Play) int { return -p.lost() })
}

// Shares returns each program's shares of a past run's boards, for a chart.
func (r *Run) Shares() []draw.Shares {
	r.tally()
	return list.Map(r.Standings, func(s *Standing) draw.Shares {
		return draw.Shares{Name: s.Name, Boards: list.Map(s.Plays, func(p *Play) float64 { return float64(p.Share) })}
	})
}
