package judge

import (
	"fmt"
	"sort"
	"strconv"
)

const (
	worstNamed = 5
	// mostGroups is the sizes, or the budgets, that get a group each. More are grouped by range.
	mostGroups = 8
)

// rangeEnds split sizes and budgets that are too many to list.
var rangeEnds = []int{10, 30, 100, 300, 1000, 10_000}

// A group is one program's play on the boards of one kind, size or budget.
type group struct {
	Name   string `json:"name"`
	Boards int    `json:"boards"`
	Mean   share  `json:"share_of_best"`
	worst  int    // the index of its worst board
}

// A class is the boards of a group, by index.
type class struct {
	name   string
	boards []int
}

// A breakdown is one way to group the boards.
type breakdown struct {
	title  string
	groups func(standing) []group
}

var breakdowns = []breakdown{
	{"kind", func(p standing) []group { return p.ByKind }},
	{"size", func(p standing) []group { return p.BySize }},
	{"moves", func(p standing) []group { return p.ByBudget }},
}

func (r *Report) findWeakSpots() {
	all := class{boards: make([]int, len(r.Boards))}
	for b := range all.boards {
		all.boards[b] = b
	}
	kinds := r.kinds()
	sizes := r.numbered(func(b boardFacts) int { return b.Size })
	budgets := r.numbered(func(b boardFacts) int { return b.Budget })
	for i := range r.Programs {
		p := &r.Programs[i]
		p.Mean, p.ByKind, p.BySize, p.ByBudget = p.group(all).Mean, p.groups(kinds), p.groups(sizes), p.groups(budgets)
		p.Worst = []string{}
		for _, b := range p.worstBoards() {
			p.Worst = append(p.Worst, r.Boards[b].Name)
		}
		for _, result := range p.Results {
			if result.Seconds >= p.Slowest.Seconds {
				p.Slowest = timing{result.Board, result.Seconds}
			}
		}
	}
}

// kinds classes the random boards, with the kind on which any program is weakest first.
func (r *Report) kinds() []class {
	var classes []class
	for b, facts := range r.Boards {
		if facts.Kind != "" {
			classes = addTo(classes, facts.Kind, b)
		}
	}
	least := make(map[string]share)
	for _, c := range classes {
		least[c.name] = 1
		for _, p := range r.Programs {
			if mean := p.group(c).Mean; mean < least[c.name] {
				least[c.name] = mean
			}
		}
	}
	sort.SliceStable(classes, func(i, j int) bool { return least[classes[i].name] < least[classes[j].name] })
	return classes
}

// numbered classes the boards by a number, in rising order.
func (r *Report) numbered(of func(boardFacts) int) []class {
	values := make(map[int]bool)
	for _, facts := range r.Boards {
		values[of(facts)] = true
	}
	name := strconv.Itoa
	if len(values) > mostGroups {
		name = rangeOf
	}
	var classes []class
	for b, facts := range r.Boards {
		classes = addTo(classes, name(of(facts)), b)
	}
	sort.Slice(classes, func(i, j int) bool { return of(r.Boards[classes[i].boards[0]]) < of(r.Boards[classes[j].boards[0]]) })
	return classes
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

func addTo(classes []class, name string, board int) []class {
	for i, c := range classes {
		if c.name == name {
			classes[i].boards = append(classes[i].boards, board)
			return classes
		}
	}
	return append(classes, class{name, []int{board}})
}

func (p standing) groups(classes []class) []group {
	groups := make([]group, len(classes))
	for i, c := range classes {
		groups[i] = p.group(c)
	}
	return groups
}

func (p standing) group(c class) group {
	g := group{Name: c.name, Boards: len(c.boards), worst: c.boards[0]}
	for _, b := range c.boards {
		if g.Mean += p.Results[b].Share; p.Results[b].Share < p.Results[g.worst].Share {
			g.worst = b
		}
	}
	g.Mean /= share(g.Boards)
	return g
}

// worstBoards returns the few boards of the lowest shares, the worst first. A board on which it reached the best is never one.
func (p standing) worstBoards() []int {
	var boards []int
	for b, result := range p.Results {
		if result.Share < 1 {
			boards = append(boards, b)
		}
	}
	sort.SliceStable(boards, func(i, j int) bool { return p.Results[boards[i]].Share < p.Results[boards[j]].Share })
	return firstOf(boards, worstNamed)
}

func (p standing) faults() (n int) {
	for _, result := range p.Results {
		if result.Verdict != fine {
			n++
		}
	}
	return n
}

func firstOf[T any](list []T, most int) []T {
	if len(list) > most {
		return list[:most]
	}
	return list
}
