package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"trolls/draw"
)

// figuresOf returns the figures that a command draws.
func figuresOf(command string) (figures []draw.Figure) {
	for _, f := range draw.Figures() {
		if f.Command == command || command == "gif" && f.Animated() {
			figures = append(figures, f)
		}
	}
	return figures
}

// listViews returns the help on a command's figures: what each shows, and which flags it takes.
func listViews(command string) (lines string) {
	for _, f := range figuresOf(command) {
		lines += fmt.Sprintf("\n  %-12s %s", f.Name, f.Summary)
		takes := ""
		for _, name := range append(movesFlags, viewFlags...) {
			if f.Takes(name) {
				takes += " --" + name
			}
		}
		if takes != "" {
			lines += fmt.Sprintf("\n  %-12s   takes%s", "", takes)
		}
	}
	return lines
}

// Only some figures take these flags.
var (
	movesFlags = []string{"move", "collapses", "highlights"}
	viewFlags  = []string{"radius", "after", "whole", "name"}
)

// figureFlags say which figure to draw, and what it shows. Image, chart and gif share them.
type figureFlags struct {
	view    string
	options draw.Options
}

// register adds --view, and each flag that any of the figures takes.
func (f *figureFlags) register(cmd *cobra.Command, figures []draw.Figure) {
	all, o := (&cobra.Command{}).Flags(), &f.options
	all.Var(moveList{&o.Moves}, "move", "which moves: a number, a range or a list, such as 12 or 3,7,515-518")
	all.BoolVar(&o.Collapses, "collapses", false, "of those moves, only the ones at which towers fall")
	all.BoolVar(&o.Highlights, "highlights", false, fmt.Sprintf("of those moves, only the %d richest collapses", draw.MaxHighlights))
	all.Var(ranged{&o.Radius, 1, draw.MaxRadius}, "radius", fmt.Sprintf("show a close-up of the tiles this near to the move, from 1 to %d", draw.MaxRadius))
	all.BoolVar(&o.After, "after", false, "show the move's view once the towers have gone")
	all.BoolVar(&o.Whole, "whole", false, "show the whole board after the move")
	all.StringArrayVar(&o.Names, "name", nil, "a play's `name` in the figure, in place of its file's; once for each play")
	offer := func(names ...string) {
		for _, name := range names {
			for _, figure := range figures {
				if figure.Takes(name) {
					cmd.Flags().AddFlag(all.Lookup(name))
					break
				}
			}
		}
	}
	cmd.Flags().SortFlags = false
	offer(movesFlags...)
	for _, figure := range figures {
		if figure.Default {
			f.view = figure.Name
		}
	}
	choiceFlag(cmd, &f.view, "view", "what to draw", convert(figures, func(f draw.Figure) string { return f.Name })...)
	offer(viewFlags...)
}

// figureError marks a figure's complaint about its options as wrong usage.
func figureError(err error) error {
	if errors.As(err, new(draw.UsageError)) {
		return misuse{err}
	}
	return err
}

// A width flag is a length in print, such as 84mm.
type width struct{ *draw.Width }

func (width) Type() string { return "length" }

func (w width) Set(text string) (err error) {
	*w.Width, err = draw.ParseWidth(text)
	return err
}

// A moveList flag is numbers and ranges of moves, such as 3,7,515-518.
type moveList struct{ *draw.MoveList }

func (moveList) Type() string { return "moves" }

func (l moveList) Set(text string) error {
	*l.MoveList = nil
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
		*l.MoveList = append(*l.MoveList, draw.MoveRange{First: int(first), Last: int(last)})
	}
	return nil
}
