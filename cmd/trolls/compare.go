package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site"
)

type compareCommand struct {
	pageFlags
	json bool
}

func newCompare() *cobra.Command {
	c := &compareCommand{}
	cmd := &cobra.Command{
		Use:   "compare BOARD A B",
		Short: "Show where two lists of moves differ",
		Long: `Drops the collapses that plays A and B both make, groups the rest by the towers
that they share, and prints these places with the largest gap in points first.
A play is a list of moves or a replay folder. If A is a folder, BOARD can be left out.`,
		Example: `  trolls compare board.txt old-moves.txt new-moves.txt
  trolls solve board.txt | trolls compare board.txt my-moves.txt -
  trolls compare old-replay new-replay -o differences.html`,
		Args: files(2, 3, "BOARD A B"),
		RunE: action(c.run),
	}
	c.register(cmd)
	jsonFlag(cmd, &c.json)
	return cmd
}

func (c *compareCommand) run(args []string) error {
	first, second := args[:len(args)-1], args[len(args)-1]
	switch {
	case len(first) == 1 && !isFolder(first[0]):
		return misusef("a file is missing: expected BOARD A B, or a replay folder and B")
	case second == "-" && (first[0] == "-" || first[len(first)-1] == "-"):
		return misusef("only one file can come from standard input")
	}
	if err := c.check(); err != nil {
		return err
	}
	m, err := load(c.lang, first)
	if err != nil {
		return err
	}
	a := m.given
	if err := m.readPlay(second); err != nil {
		return err
	}
	comparison, names := sim.Compare(a, m.given), [2]string{label(first[len(first)-1]), label(second)}
	err = c.write(m, func(w io.Writer, opts site.Options) error {
		// A page gets sent round, so it names no folders.
		return site.WriteComparison(w, comparison, [2]string{filepath.Base(names[0]), filepath.Base(names[1])}, opts)
	})
	if err != nil {
		return err
	}
	if c.json {
		return printJSON(newCompareResult(comparison, names))
	}
	out := bufio.NewWriter(os.Stdout)
	printComparison(out, comparison, names)
	return out.Flush()
}

func printComparison(out io.Writer, c *sim.Comparison, names [2]string) {
	words := lang.English
	fmt.Fprintf(out, "A  %d  %s\nB  %d  %s\n%s\n", c.A.Score(), names[0], c.B.Score(), names[1], words.Lead(c))
	for _, d := range c.Differences {
		fmt.Fprintf(out, "\n%s\n  A  %s\n  B  %s\n", words.Difference(d), describeSide(d.A), describeSide(d.B))
	}
	if len(c.Differences) == 0 && c.Spare() == 0 {
		return
	}
	const row = "%-23s  %9v  %6v  %9v\n"
	fmt.Fprintf(out, "\n"+row, "Totals", "collapses", "moves", "points")
	for _, total := range []struct {
		name      string
		collapses []sim.Collapse
	}{{"In both", c.Both}, {"Only in A", c.OnlyA}, {"Only in B", c.OnlyB}} {
		points, moves := sim.Sum(total.collapses)
		fmt.Fprintf(out, row, total.name, len(total.collapses), moves, points)
	}
	for i, play := range []*sim.Replay{c.A, c.B} {
		points, moves := sim.Sum(play.Collapses())
		fmt.Fprintf(out, row, "Other moves of "+"AB"[i:i+1], "", play.Len()-moves, play.Score()-points)
	}
}

// describeSide sums up one play's collapses in a place, and says when they fall.
func describeSide(collapses []sim.Collapse) string {
	haul := lang.English.Haul(collapses)
	switch n := len(collapses); n {
	case 0:
		return haul
	case 1:
		return fmt.Sprintf("%s, falling at move %d", haul, collapses[0].At())
	default:
		return fmt.Sprintf("%s, falling from move %d to %d", haul, collapses[0].At(), collapses[n-1].At())
	}
}
