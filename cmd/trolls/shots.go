package main

import (
	"errors"
	"fmt"
	"sort"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"trolls/draw"
	"trolls/sim"
)

// The values of --view.
const (
	towersView      = "towers"
	aboveView       = "above"
	storyView       = "story"
	mistakeView     = "mistake"
	differencesView = "differences"
	mapView         = "map"
)

// mostHighlights fills half a sheet, or a GIF of about 20 seconds.
const mostHighlights = 6

// shotFlags say which moves are shown, and in which view. Image and gif share them.
type shotFlags struct {
	moves                 moveList
	collapses, highlights bool
	view                  string
	whole, after          bool
	radius                int
}

func (s *shotFlags) register(cmd *cobra.Command, views ...string) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(&s.moves, "move", "which moves: a number, a range or a list, such as 12 or 3,7,515-518")
	flags.BoolVar(&s.collapses, "collapses", false, "of those moves, only the ones at which towers fall")
	flags.BoolVar(&s.highlights, "highlights", false, fmt.Sprintf("of those moves, only the %d richest collapses", mostHighlights))
	choiceFlag(cmd, &s.view, "view", "what to draw", views...)
	flags.Var(ranged{&s.radius, 1, draw.MaxRadius}, "radius", "show a close-up of the tiles this near to the move")
	flags.BoolVar(&s.after, "after", false, "show the move's view once the towers have gone")
	flags.BoolVar(&s.whole, "whole", false, "show the whole board after the move")
}

func (s *shotFlags) check() error {
	switch {
	case s.whole && s.radius > 0:
		return misusef("--whole shows all of the board and --radius a part of it: choose one")
	case s.whole && s.after:
		return misusef("--whole already shows the board after the move: leave out --after")
	case s.collapses && s.highlights:
		return misusef("--collapses shows every collapse and --highlights the richest: choose one")
	}
	return nil
}

func (s *shotFlags) shot() draw.Shot {
	return draw.Shot{Whole: s.whole, After: s.after, Radius: s.radius, Above: s.view == aboveView}
}

// choose returns the numbers of the moves to show, with at most so many highlights.
func (s *shotFlags) choose(replay *sim.Replay, pictures *draw.Renderer, highlights int) ([]int, error) {
	list := s.moves
	if list == nil {
		list = moveList{{0, replay.Len()}}
	}
	var moves []int
	var collapses []sim.Collapse
	for _, r := range list {
		if err := pictures.Check(draw.Shot{Move: r.last}); err != nil {
			return nil, err
		}
		for k := r.first; k <= r.last; k++ {
			if k > 0 && replay.Step(k).Role == sim.Collapsing {
				c, _ := replay.CollapseOf(k)
				collapses = append(collapses, c)
			}
			moves = append(moves, k)
		}
	}
	at := func(c sim.Collapse) int { return c.At() }
	switch {
	case !s.collapses && !s.highlights:
	case len(collapses) == 0:
		return nil, fmt.Errorf("no towers fall in %s", list.describe())
	case s.collapses:
		moves = convert(collapses, at)
	default:
		moves = convert(sim.Richest(collapses, highlights), at)
		sort.Ints(moves)
	}
	return moves, nil
}

// A moveList flag is numbers and ranges of moves, such as 3,7,515-518.
type moveList []moveRange

type moveRange struct{ first, last int }

func (*moveList) Type() string { return "moves" }

func (l *moveList) String() string { return l.join("-", ",") }

func (l *moveList) describe() string {
	if l.count() == 1 {
		return "move " + l.String()
	}
	return "moves " + l.join(" to ", ", ")
}

func (l *moveList) join(to, and string) string {
	return strings.Join(convert(*l, func(r moveRange) string {
		if r.first == r.last {
			return strconv.Itoa(r.first)
		}
		return strconv.Itoa(r.first) + to + strconv.Itoa(r.last)
	}), and)
}

func (l *moveList) count() (n int) {
	for _, r := range *l {
		n += r.last - r.first + 1
	}
	return n
}

func (l *moveList) Set(text string) error {
	*l = nil
	for _, part := range strings.Split(text, ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.ParseInt(strings.TrimSpace(from), 10, 32)
		last, errLast := strconv.ParseInt(strings.TrimSpace(to), 10, 32)
		if errors.Join(errFirst, errLast) != nil || last < 0 {
			return fmt.Errorf("%q is not a move's number or a range: expected something like 12, 515-518 or 3,7,9", part)
		}
		if first > last {
			return fmt.Errorf("%q runs backwards: write %d-%d", part, last, first)
		}
		*l = append(*l, moveRange{int(first), int(last)})
	}
	return nil
}
