package judge

import (
	"fmt"
	"sort"
	"strconv"

	"trolls/draw/lang"
	"trolls/sim/num"
)

// mostGroups is the sizes, or the budgets, that get a group each. More are grouped by range.
const mostGroups = 8

// rangeEnds split sizes and budgets that are too many to list.
var rangeEnds = []int{10, 30, 100, 300, 1000, 10_000}

// A trait is something that boards have in common.
type trait string

const (
	byKind   trait = "kind"
	bySize   trait = "size"
	byBudget trait = "moves"
)

func (t trait) title(words lang.Lang) string { return words.Say("judge.by." + string(t)) }

// A group is the rounds that are alike in one trait.
type group struct {
	by     trait
	name   string
	rounds []int
}

// groups returns those by kind, by size and by budget, in that order.
func (r *Run) groups() []group {
	sizes := r.groupByNumber(bySize, func(r *round) int { return r.size })
	budgets := r.groupByNumber(byBudget, func(r *round) int { return r.budget })
	return append(append(r.groupByKind(), sizes...), budgets...)
}

// shownGroups leaves out any group that has every board, since it would repeat the mean.
func (r *Run) shownGroups() (shown []group) {
	for _, g := range r.groups() {
		if len(g.rounds) < len(r.rounds) {
			shown = append(shown, g)
		}
	}
	return shown
}

// groupByKind puts first the kind on which any program is weakest. A file's board has no kind.
func (r *Run) groupByKind() []group {
	groups := r.groupBy(byKind, (*round).kind)
	lowest, standings := make(map[string]share), r.standings()
	for _, g := range groups {
		lowest[g.name] = 1
		for _, s := range standings {
			lowest[g.name] = num.Min(lowest[g.name], s.in(g).mean())
		}
	}
	sort.SliceStable(groups, func(i, j int) bool { return lowest[groups[i].name] < lowest[groups[j].name] })
	return groups
}

// groupByNumber returns the groups in rising order.
func (r *Run) groupByNumber(by trait, number func(*round) int) []group {
	values := make(map[int]bool)
	for _, round := range r.rounds {
		values[number(round)] = true
	}
	name := strconv.Itoa
	if len(values) > mostGroups {
		name = rangeOf
	}
	groups := r.groupBy(by, func(r *round) string { return name(number(r)) })
	sort.Slice(groups, func(i, j int) bool {
		return number(r.rounds[groups[i].rounds[0]]) < number(r.rounds[groups[j].rounds[0]])
	})
	return groups
}

// groupBy leaves out the rounds whose name is "".
func (r *Run) groupBy(by trait, name func(*round) string) (groups []group) {
	index := make(map[string]int)
	for b, round := range r.rounds {
		name := name(round)
		if name == "" {
			continue
		}
		if _, ok := index[name]; !ok {
			index[name], groups = len(groups), append(groups, group{by: by, name: name})
		}
		groups[index[name]].rounds = append(groups[index[name]].rounds, b)
	}
	return groups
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

// in returns the program's plays on a group's boards.
func (s standing) in(g group) (ps plays) {
	for _, b := range g.rounds {
		ps = append(ps, s.plays[b])
	}
	return ps
}
