package judge

import (
	"fmt"
	"strconv"

	"trolls/sim/list"
)

// mostGroups is the sizes, or the budgets, that get a group each. More are grouped by range.
const mostGroups = 8

// rangeEnds split sizes and budgets that are too many to list.
var rangeEnds = []int{10, 30, 100, 300, 1000, 10_000}

// A Group is a program's play on the boards that are alike in one way.
type Group struct {
	Name   string `json:"name"`
	Boards int    `json:"boards"`
	Mean   Share  `json:"share_of_best"`
	Worst  *Play  `json:"-"`
}

// A Breakdown is the groups by one trait.
type Breakdown struct {
	By     string
	Groups []Group
}

// Breakdowns leaves out a trait that all the boards share, since its one group would repeat the mean.
func (s *Standing) Breakdowns() []Breakdown {
	words := s.Run.Words
	return list.Filter([]Breakdown{
		{words.Say("judge.by.kind"), s.ByKind},
		{words.Say("judge.by.size"), s.BySize},
		{words.Say("judge.by.moves"), s.ByBudget},
	}, func(b Breakdown) bool { return len(b.Groups) > 0 && b.Groups[0].Boards < len(s.Plays) })
}

// group puts the weakest kind first, and the sizes and budgets in rising order. A file's board has no kind.
func (s *Standing) group() {
	generated := list.Filter(s.Plays, func(p *Play) bool { return p.Round.Seed != nil })
	kinds := groups(generated, func(p *Play) string { return p.Round.Kind })
	s.ByKind = list.SortedBy(kinds, func(g Group) Share { return g.Mean })
	s.BySize = groupsByNumber(s.Plays, func(p *Play) int { return p.Round.Size })
	s.ByBudget = groupsByNumber(s.Plays, func(p *Play) int { return p.Round.Budget })
}

func groupsByNumber(plays []*Play, number func(*Play) int) []Group {
	name := strconv.Itoa
	if len(list.GroupBy(plays, number)) > mostGroups {
		name = rangeOf
	}
	return groups(list.SortedBy(plays, number), func(p *Play) string { return name(number(p)) })
}

func groups(plays []*Play, name func(*Play) string) []Group {
	return list.Map(list.GroupBy(plays, name), func(alike []*Play) Group {
		return Group{name(alike[0]), len(alike), mean(alike, (*Play).share), worstFirst(alike)[0]}
	})
}

func rangeOf(n int) string {
	low := 1
	for _, high := range rangeEnds {
		if n <= high {
			return fmt.Sprintf("%d-%d", low, high)
		}
		low = high + 1
	}
	return fmt.Sprintf("%d+", low)
}
