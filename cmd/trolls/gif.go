package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/cli"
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
	figureFlags
	outputFlags
	changed     func(flag string) bool
	from, to    int
	delay, hold time.Duration
}

func newGIF() *cobra.Command {
	c := &gifCommand{delay: draw.UsualDelay, hold: draw.UsualHold}
	cmd := &cobra.Command{
		Use:   "gif BOARD [MOVES] -o FILE.gif",
		Short: "Animate moves or the richest collapses, for a report",
		Long: `Writes a looping animation of the solver's play, or of MOVES, and says how large it is.
BOARD may be a replay folder. Move 0 is the start, and with no --move all are shown.
With --highlights the towers are seen to fall, and at scale 1 the file is small enough for GitHub.`,
		Example: `  trolls gif board.txt --highlights -o best.gif
  trolls gif board.txt --move 10-40 --radius 2 --scale 0.5 -o opening.gif
  trolls gif board-replay --collapses --delay 1s -o collapses.gif`,
		Args: files(1, 2, "BOARD [MOVES]"),
		RunE: action(c.run),
	}
	c.changed = cmd.Flags().Changed
	c.figureFlags.register(cmd, figuresOf("gif"))
	cmd.Flags().IntVar(&c.from, "from", 0, "the first move, in place of --move (default the start)")
	cmd.Flags().IntVar(&c.to, "to", 0, "the last move, in place of --move (default the end)")
	cmd.Flags().Var(span{&c.delay}, "delay", "how long each move shows, such as 200ms; with --highlights, the pause before a fall")
	cmd.Flags().Var(span{&c.hold}, "hold", "the least time that the last frame shows; with --highlights, the pause after a fall")
	c.outputFlags.register(cmd, draw.MaxGIFScale, ".gif")
	return cmd
}

func (c *gifCommand) checkUsage(figure draw.Figure) error {
	switch {
	case c.delay < shortestDelay || c.delay > longestDelay || c.hold < 0 || c.hold > longestDelay:
		return misusef("--delay must be from %v to %v, and --hold from 0s to %[2]v", shortestDelay, longestDelay)
	case c.changed("move") && (c.changed("from") || c.changed("to")):
		return misusef("--from and --to are another way to write --move: give just a range, as in --move 10-40")
	}
	if err := figure.CheckAnimation(c.options); err != nil {
		return figureError(err)
	}
	return c.check()
}

func (c *gifCommand) run(args []string) error {
	figure := draw.FigureNamed(c.view)
	if err := c.checkUsage(figure); err != nil {
		return err
	}
	m, err := load(c.lang, args)
	if err != nil {
		return err
	}
	replay, err := m.replay(c.effort)
	if err != nil {
		return err
	}
	pictures := draw.New(replay, c.lang)
	if err := c.useEnds(pictures, replay.Len()); err != nil {
		return err
	}
	a, err := figure.Animation(replay, c.options)
	if err != nil {
		return err
	}
	a.View.Scale, a.Dark, a.Delay, a.Hold = c.scale, c.theme == darkTheme, c.delay, c.hold
	ctx, stop := interruptible()
	defer stop()
	var size byteCount
	err = c.save(ctx, func(w io.Writer) error {
		bar := cli.NewBar(os.Stderr)
		defer bar.Clear()
		a.Progress = bar.Count("drawing")
		return pictures.WriteGIF(ctx, io.MultiWriter(w, &size), a)
	})
	if err == nil {
		fmt.Fprintln(os.Stderr, size.report(c.scale, c.options.Highlights))
	}
	return err
}

// useEnds turns --from and --to into a range for --move.
func (c *gifCommand) useEnds(pictures *draw.Renderer, end int) error {
	if c.changed("move") {
		return nil
	}
	if !c.changed("to") {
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
	c.options.Moves = draw.MoveList{{First: c.from, Last: c.to}}
	return nil
}

// A byteCount is the size of a GIF so far.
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
