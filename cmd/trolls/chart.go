package main

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"trolls/draw"
)

func newChart() *cobra.Command {
	return withFigures(&cobra.Command{
		Use:   "chart BOARD [MOVES...] -o FILE",
		Short: "Chart the scores and choices of plays, for a report",
		Long: fmt.Sprintf(`Draws up to %d plays of one board, or the solver's, as PNG, SVG or PDF. To compare
good plays use --view best: their score curves lie on top of each other. A play may
be a replay folder, and one in place of BOARD is the first play.

Given the folder of trolls judge --report, it draws the programs' shares.`, draw.MaxLines),
		Example: `  trolls chart board.txt greedy.txt annealing.txt --view best --width 84mm -o losses.pdf
  trolls chart old-replay new-replay --name Before --name After -o scores.svg
  trolls chart board.txt --view prices --pixels 1920x1080 -o slide.png
  trolls chart report -o shares.pdf`,
		Args: files(1, math.MaxInt, "BOARD [MOVES...]"), // The figure knows how many plays it takes.
	}, draw.PNG, draw.SVG, draw.PDF)
}
