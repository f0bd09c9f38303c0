package draw

import (
	"fmt"
	"sort"
	"strconv"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
)

// MaxHighlights is the most collapses that Options.Highlights keeps. It fills half a sheet, or a GIF of about 20 seconds.
const MaxHighlights = 6

// A Request is all that a figure is drawn from.
type Request struct {
	Options
	Plays []Play   // of one game
	Run   []Shares // for RunFigure
	Lang  lang.Lang

	// A figure calls these only if it needs them. Solve returns the solver's play of the game.
	Solve  func() (*sim.Replay, sim.Bounds, error)
	Review func(*sim.Replay) (*sim.Review, error)
}

// A Play is a replay with its name for a legend.
type Play struct {
	Name   string
	Replay *sim.Replay
}

// solve calls Solve, and sees to it that a copy of the request does not solve again.
func (req *Request) solve() (*sim.Replay, sim.Bounds, error) {
	if req.Solve == nil {
		return nil, sim.Bounds{}, errNoSolver
	}
	replay, bounds, err := req.Solve()
	req.Solve = func() (*sim.Replay, sim.Bounds, error) { return replay, bounds, err }
	return replay, bounds, err
}

func (req *Request) review(replay *sim.Replay) (*sim.Review, error) {
	if req.Review == nil {
		return nil, errNoSolver
	}
	review, err := req.Review(replay)
	if review == nil && err == nil {
		err = errNoSolver
	}
	return review, err
}

// rename gives the plays the author's names.
func (req *Request) rename() error {
	if len(req.Names) > len(req.Plays) {
		return usagef("--name is given %d times, and the figure has only %d to name: give it once for each play", len(req.Names), len(req.Plays))
	}
	req.Plays = append([]Play(nil), req.Plays...)
	for i, name := range req.Names {
		req.Plays[i].Name = name
	}
	return nil
}

// A UsageError says that a figure's options make no sense, in the words of the command line.
type UsageError string

func (e UsageError) Error() string { return string(e) }

func usagef(format string, args ...any) error { return UsageError(fmt.Sprintf(format, args...)) }

// Options say what a figure shows. Each is a flag of the commands.
type Options struct {
	Moves      MoveList // --move
	Collapses  bool     // of those moves, only the ones at which towers fall
	Highlights bool     // of those moves, only the richest collapses
	Radius     int      // as in a Shot
	After      bool     // as in a Shot
	Whole      bool     // as in a Shot
	Names      []string // --name: for the first plays, in place of their own

	// Every figure takes these.
	Bare  bool    // with no paper
	Width Width   // in print
	Title *string // in place of the figure's own; an empty one removes its heading
}

// A flagValue is an option as the command line has it.
type flagValue struct {
	name   string
	values []string // one, or none for a switch
}

func (f flagValue) args() []string {
	if len(f.values) == 1 && f.values[0] == "" {
		return []string{"--" + f.name + "="} // PowerShell drops an empty argument
	}
	return append([]string{"--" + f.name}, f.values...)
}

// given lists the options that are set.
func (o Options) given() (flags []flagValue) {
	add := func(set bool, name string, values ...string) {
		if set {
			flags = append(flags, flagValue{name, values})
		}
	}
	add(len(o.Moves) > 0, "move", o.Moves.String())
	add(o.Collapses, "collapses")
	add(o.Highlights, "highlights")
	add(o.Radius != 0, "radius", strconv.Itoa(o.Radius))
	add(o.After, "after")
	add(o.Whole, "whole")
	for _, name := range o.Names {
		add(true, "name", name)
	}
	add(o.Bare, "bare")
	add(o.Width != 0, "width", o.Width.String())
	if o.Title != nil {
		add(true, "title", *o.Title)
	}
	return flags
}

// check refuses options that are senseless for any figure.
func (o Options) check() error {
	for _, r := range o.Moves {
		if r.First < 0 || r.First > r.Last {
			return usagef("%d-%d is no range of moves", r.First, r.Last)
		}
	}
	switch {
	case o.Radius < 0 || o.Radius > MaxRadius:
		return usagef("--radius must be from 1 to %d, not %d", MaxRadius, o.Radius)
	case o.Whole && o.Radius > 0:
		return usagef("--whole shows all of the board and --radius a part of it: choose one")
	case o.Whole && o.After:
		return usagef("--whole already shows the board after the move: leave out --after")
	case o.Collapses && o.Highlights:
		return usagef("--collapses shows every collapse and --highlights the richest: choose one")
	case o.Width != 0:
		return o.Width.check()
	}
	return nil
}

// filters reports whether only some of the moves are kept.
func (o Options) filters() bool { return o.Collapses || o.Highlights }

// choose returns the numbers of the moves to show, with at most so many highlights. No list means all moves.
func (o Options) choose(replay *sim.Replay, highlights int) (moves []int, err error) {
	list := o.Moves
	if len(list) == 0 {
		list = MoveList{{0, replay.Len()}}
	}
	var collapses []sim.Collapse
	for _, r := range list {
		if err := (Shot{Move: r.Last}).check(replay.Len()); err != nil {
			return nil, err
		}
		for k := r.First; k <= r.Last; k++ {
			if !o.filters() {
				moves = append(moves, k)
			} else if k > 0 && replay.Step(k).Role == sim.Collapsing {
				c, _ := replay.CollapseOf(k)
				collapses = append(collapses, c)
			}
		}
	}
	if o.Highlights {
		collapses = sim.Richest(collapses, highlights)
		sort.Slice(collapses, func(i, j int) bool { return collapses[i].At() < collapses[j].At() })
	}
	for _, c := range collapses {
		moves = append(moves, c.At())
	}
	if len(moves) == 0 {
		return nil, fmt.Errorf("no towers fall in %s", list.describe())
	}
	return moves, nil
}

// A MoveList is numbers and ranges of moves. Move 0 is the start.
type MoveList []MoveRange

// A MoveRange is the moves from First to Last.
type MoveRange struct{ First, Last int }

// String returns the list as --move takes it, such as 3,7,515-518.
func (l MoveList) String() string { return l.join("-", ",") }

func (l MoveList) describe() string {
	if l.count() == 1 {
		return "move " + l.String()
	}
	return "moves " + l.join(" to ", ", ")
}

func (l MoveList) join(to, and string) string {
	parts := make([]string, len(l))
	for i, r := range l {
		parts[i] = strconv.Itoa(r.First)
		if r.Last != r.First {
			parts[i] += to + strconv.Itoa(r.Last)
		}
	}
	return strings.Join(parts, and)
}

func (l MoveList) count() (n int) {
	for _, r := range l {
		n += r.Last - r.First + 1
	}
	return n
}
