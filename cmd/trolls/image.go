package main

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"trolls/draw"
)

func newImage() *cobra.Command {
	return withFigures(&cobra.Command{
		Use:   "image BOARD [MOVES] --move K -o FILE",
		Short: "Draw moves, a collapse or a mistake, for a report",
		Long: fmt.Sprintf(`Draws the solver's play, or MOVES, as PNG, SVG or PDF. BOARD may be a replay folder.
Move 0 is the start. Several moves make one sheet, of at most %d panels.
With --whole and no --move it draws the final position.`, draw.MaxPanels),
		Example: `  trolls image board.txt --move 12 -o move12.png
  trolls image board-replay --move 12 --radius 2 --bare --theme dark -o close.svg
  trolls image board.txt moves.txt --move 515-518 -o sheet.pdf
  trolls image board.txt moves.txt --view story --move 518 --width 84mm -o story.pdf
  trolls image board.txt moves.txt --view mistake --pixels 1920x1080 -o mistake.png
  trolls image board.txt old.txt new.txt --view differences -o finals.pdf`,
		Args: files(1, math.MaxInt, "BOARD [MOVES], or BOARD A B"), // The figure knows how many plays it takes.
	}, draw.PNG, draw.SVG, draw.PDF)
}
