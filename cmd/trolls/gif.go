package main

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"trolls/draw"
)

// largestGIF is the most bytes that GitHub takes in a picture.
const largestGIF = 10_000_000

func newGIF() *cobra.Command {
	return withFigures(&cobra.Command{
		Use:   "gif BOARD [MOVES] -o FILE.gif",
		Short: "Animate moves or the richest collapses, for a report",
		Long: `Writes a looping animation of the solver's play, or of MOVES, and says how large it is.
BOARD may be a replay folder. Move 0 is the start, and with no --move all are shown.
With --highlights the towers are seen to fall, and at scale 1 the file is small enough for GitHub.`,
		Example: `  trolls gif board.txt --highlights -o best.gif
  trolls gif board.txt --move 10-40 --radius 2 --scale 0.5 -o opening.gif
  trolls gif board-replay --collapses --delay 1s -o collapses.gif`,
		Args: files(1, 2, "BOARD [MOVES]"),
	}, draw.GIF)
}

// A byteCount is the size of a file so far.
type byteCount int64

func (n *byteCount) Write(data []byte) (int, error) {
	*n += byteCount(len(data))
	return len(data), nil
}

// report rounds up, so that a size just over the limit does not look like the limit.
func (n *byteCount) report(scale float64, highlights bool) string {
	if *n < 1e6-1e3 {
		return fmt.Sprintf("the GIF is %d kB", (*n+999)/1e3)
	}
	size := fmt.Sprintf("the GIF is %.1f MB", float64((*n+1e5-1)/1e5)/10)
	if *n <= largestGIF {
		return size
	}
	// A GIF shrinks faster than its scale does, so this one errs on the safe side.
	var ways []string
	if fits := math.Floor(20*scale*largestGIF/float64(*n)) / 20; fits >= draw.MinScale {
		ways = append(ways, fmt.Sprintf("--scale %v", fits))
	}
	if !highlights {
		ways = append(ways, "--highlights")
	}
	return size + ", and GitHub takes 10 MB: use " + either(append(ways, "a shorter --move"))
}
