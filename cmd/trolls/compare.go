package main

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/cli"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/pages"
)

type compareCommand struct{ pageFlags }

func newCompare() *cobra.Command {
	c := &compareCommand{}
	cmd := &cobra.Command{
		Use:   "compare BOARD A B",
		Short: "Show where two lists of moves differ",
		Long: `Drops the collapses that plays A and B both make, groups the rest by the towers
that they share, and prints the places with the largest gap in points. Those, the
other places and the spare moves add up to the whole gap. The page of -o plays each.
A play is a list of moves or a replay folder. If A is a folder, BOARD can be left out.`,
		Example: `  trolls compare board.txt old-moves.txt new-moves.txt
  trolls solve board.txt | trolls compare board.txt my-moves.txt -
  trolls compare old-replay new-replay -o differences.html`,
		Args: files(2, 3, "BOARD A B"),
		RunE: action(c.run),
	}
	c.register(cmd)
	return cmd
}

func (c *compareCommand) run(args []string) error {
	first, second := args[:len(args)-1], args[len(args)-1]
	if len(first) == 1 && !isFolder(first[0]) {
		return misusef("a file is missing: expected BOARD A B, or a replay folder and B")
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
	comparison, names := sim.Compare(a, m.given), [2]string{cli.Label(first[len(first)-1]), cli.Label(second)}
	err = c.write(m, func(w io.Writer, opts pages.Options) error {
		return pages.WriteComparison(w, comparison, [2]string(shortNames(args[len(args)-2:])), opts)
	})
	if err != nil {
		return err
	}
	if c.json {
		return printJSON(newCompareResult(comparison, names))
	}
	out := bufio.NewWriter(os.Stdout)
	c.print(out, comparison, names)
	return out.Flush()
}

func (c *compareCommand) print(out io.Writer, gap *sim.Comparison, names [2]string) {
	words, shown := c.lang, c.listed(len(gap.Differences))
	fmt.Fprintf(out, "A  %d  %s\nB  %d  %s\n%s\n", gap.A.Score(), names[0], gap.B.Score(), names[1], words.Lead(gap))
	if len(gap.Differences) == 0 && gap.Spare() == 0 {
		return
	}
	const row = "%-24s  %7s  %11s\n"
	fmt.Fprintf(out, "\n"+row, words.Say("gap.title"), words.Say("sum.moves"), words.Say("sum.points"))
	for _, term := range words.Account(gap, shown) {
		fmt.Fprintf(out, row, term.Label, words.Signed(term.Moves), words.Signed(term.Points))
	}
	for _, d := range gap.Differences[:shown] {
		fmt.Fprintf(out, "\n%s\n  A  %s\n  B  %s\n", words.Difference(d), describeSide(words, d.A), describeSide(words, d.B))
	}
	if others := len(gap.Differences) - shown; others > 0 {
		fmt.Fprintf(out, "\n%s. %s\n", words.Say("gap.others", others), words.Say("text.all"))
	}
}

// describeSide sums up one play's collapses in a place, and says when they fall.
func describeSide(words lang.Lang, collapses []sim.Collapse) string {
	haul := words.Haul(collapses)
	switch n := len(collapses); n {
	case 0:
		return haul
	case 1:
		return words.Say("text.falls", haul, collapses[0].At())
	default:
		return words.Say("text.falls.between", haul, collapses[0].At(), collapses[n-1].At())
	}
}
