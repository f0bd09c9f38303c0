package main

import (
	"fmt"
	"math"
	"strings"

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
func (n *byteCount) report(o draw.Options) string {
	if *n < 1e6-1e3 {
		return o.Lang.Say("gif.small", int(*n+999)/1e3)
	}
	size := o.Lang.Say("gif.large", o.Lang.Rate(math.Ceil(float64(*n)/1e5)/10))
	if *n <= largestGIF {
		return size
	}
	// A GIF shrinks faster than its scale does, so this one errs on the safe side.
	var ways []string
	if fits := math.Floor(20*o.Scale*largestGIF/float64(*n)) / 20; fits >= draw.MinScale {
		ways = append(ways, fmt.Sprintf("--scale %v", fits))
	}
	if !o.Highlights {
		ways = append(ways, "--highlights")
	}
	ways = append(ways, o.Lang.Say("gif.shorter"))
	return o.Lang.Say("gif.over", size, strings.Join(ways, ", "))
}
