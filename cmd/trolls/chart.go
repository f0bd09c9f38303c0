package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"trolls/draw"
)

func newChart() *cobra.Command {
	return stillCommand(&cobra.Command{
		Use:   "chart BOARD [MOVES...] -o FILE",
		Short: "Chart the scores of plays, for a report",
		Long: fmt.Sprintf(`Draws up to %d plays of one board, or the solver's, as PNG, SVG or PDF. To compare
good plays use --view best: their score curves lie on top of each other. A play may
be a replay folder, and one in place of BOARD is the first play.

Given the folder of trolls judge --report, it draws the programs' shares.

The views:%s`, draw.MaxLines, listViews("chart")),
		Example: `  trolls chart board.txt greedy.txt annealing.txt --view best --width 84mm -o losses.pdf
  trolls chart old-replay new-replay --name Before --name After -o scores.svg
  trolls chart report -o shares.pdf`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && len(playPaths(args)) > draw.MaxLines {
				return fmt.Errorf("a chart can tell at most %d plays apart, not %d: make two charts", draw.MaxLines, len(playPaths(args)))
			}
			return files(1, 1+draw.MaxLines, "BOARD [MOVES...]")(cmd, args)
		},
	})
}
