package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/progress"
	"trolls/draw"
)

// Browsers slow down a GIF that asks for less, and its format ends soon after the other limit.
const (
	shortestDelay = 20 * time.Millisecond
	longestDelay  = 10 * time.Minute
)

// largestGIF is the most bytes that GitHub takes in a picture.
const largestGIF = 10_000_000

type gifCommand struct {
	shots shotFlags
	pictureFlags
	from, to    int
	delay, hold time.Duration
}

func newGIF() *cobra.Command {
	c := &gifCommand{delay: 500 * time.Millisecond, hold: 3 * time.Second}
	cmd := &cobra.Command{
		Use:   "gif BOARD [MOVES] -o FILE.gif",
		Short: "Animate moves or the richest collapses, for a report",
		Long: `Writes a looping animation of the solver's play, or of MOVES, and says how large it is.
BOARD may be a replay folder. Move 0 is the start, and with no --move all are shown.
With --highlights the towers are seen to fall, and the file is small enough for GitHub.`,
		Example: `  trolls gif board.txt --highlights -o best.gif
  trolls gif board.txt --move 10-40 --radius 2 --scale 0.5 -o opening.gif
  trolls gif board-replay --collapses --delay 1s -o collapses.gif`,
		Args: files(1, 2, "BOARD [MOVES]"),
		RunE: action(c.run),
	}
	c.shots.register(cmd, towersView, aboveView)
	cmd.Flags().IntVar(&c.from, "from", 0, "the first move, in place of --move (default the start)")
	cmd.Flags().IntVar(&c.to, "to", 0, "the last move, in place of --move (default the end)")
	cmd.Flags().Var(span{&c.delay}, "delay", "how long each move shows, such as 200ms or 1s")
	cmd.Flags().Var(span{&c.hold}, "hold", "the least time that the last frame shows")
	c.register(cmd, draw.MaxGIFScale, ".gif")
	return cmd
}

func (c *gifCommand) checkUsage() error {
	s := &c.shots
	switch {
	case c.delay < shortestDelay || c.delay > longestDelay || c.hold < 0 || c.hold > longestDelay:
		return misusef("--delay must be from %v to %v, and --hold from 0s to %[2]v", shortestDelay, longestDelay)
	case s.moves != nil && firstGiven(c.cmd, "from", "to") != "":
		return misusef("--from and --to are another way to write --move: give just a range, as in --move 10-40")
	case s.highlights && (s.whole || s.after || s.view == aboveView):
		return misusef("--highlights shows towers falling, which --whole, --after and --view above cannot: use it with --radius, or use --collapses")
	}
	if err := s.check(); err != nil {
		return err
	}
	return c.check()
}

func (c *gifCommand) run(args []string) error {
	if err := c.checkUsage(); err != nil {
		return err
	}
	replay, pictures, err := c.open(args)
	if err != nil {
		return err
	}
	if err := c.useEnds(pictures, replay.Len()); err != nil {
		return err
	}
	a := draw.Animation{View: c.shots.shot(), Dark: c.theme == darkTheme, Motion: c.shots.highlights, Delay: c.delay, Hold: c.hold}
	a.View.Scale = c.scale
	if a.Moves, err = c.shots.choose(replay, pictures, mostHighlights); err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	var size tally
	err = c.save(ctx, func(w io.Writer) error {
		bar := progress.New(os.Stderr)
		defer bar.Clear()
		a.Progress = bar.Count("drawing")
		return pictures.WriteGIF(ctx, io.MultiWriter(w, &size), a)
	})
	if err == nil {
		fmt.Fprintln(os.Stderr, size.report())
	}
	return err
}

// useEnds turns --from and --to into a range for --move.
func (c *gifCommand) useEnds(pictures *draw.Renderer, end int) error {
	if c.shots.moves != nil {
		return nil
	}
	if !c.cmd.Flags().Changed("to") {
		c.to = end
	}
	for _, k := range []int{c.from, c.to} {
		if err := pictures.Check(draw.Shot{Move: k}); err != nil {
			return err
		}
	}
	if c.from > c.to {
		return misusef("--from %d comes after --to %d: this game's moves are 0 to %d", c.from, c.to, end)
	}
	c.shots.moves = moveList{{c.from, c.to}}
	return nil
}

// A tally counts the bytes of a GIF as they are written.
type tally int64

func (t *tally) Write(data []byte) (int, error) {
	*t += tally(len(data))
	return len(data), nil
}

// report rounds up, so that a size just over the limit does not look like the limit.
func (t *tally) report() string {
	if *t < 1e6-1e3 {
		return fmt.Sprintf("the GIF is %d kB", (*t+999)/1e3)
	}
	size := fmt.Sprintf("the GIF is %.1f MB", float64((*t+1e5-1)/1e5)/10)
	if *t > largestGIF {
		size += ", and GitHub takes 10 MB: try --highlights, --scale 0.5, --radius 1 or a shorter --move"
	}
	return size
}
