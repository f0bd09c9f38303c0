package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/progress"
	"trolls/draw"
	"trolls/sim"
)

// Browsers slow down a GIF that asks for less, and its format ends soon after the other limit.
const (
	shortestDelay = 20 * time.Millisecond
	longestDelay  = 10 * time.Minute
)

type gifCommand struct {
	pictureFlags
	from, to    int
	toEnd       bool
	collapses   bool
	delay, hold time.Duration
}

func newGIF() *cobra.Command {
	c := &gifCommand{delay: 500 * time.Millisecond, hold: 3 * time.Second}
	cmd := &cobra.Command{
		Use:   "gif BOARD [MOVES] -o FILE.gif",
		Short: "Animate a range of moves, for a report",
		Long: `Writes a looping animation of the solver's play, or of MOVES. BOARD may be a
replay folder. Move 0 is the start.`,
		Example: `  trolls gif board.txt --from 10 --to 40 -o opening.gif
  trolls gif board-replay --collapses --delay 1s -o collapses.gif`,
		Args:   files(1, 2, "BOARD [MOVES]"),
		PreRun: func(cmd *cobra.Command, _ []string) { c.toEnd = !cmd.Flags().Changed("to") },
		RunE:   action(c.run),
	}
	cmd.Flags().IntVar(&c.from, "from", 0, "the first move (default the start)")
	cmd.Flags().IntVar(&c.to, "to", 0, "the last move (default the end)")
	cmd.Flags().BoolVar(&c.collapses, "collapses", false, "show only the moves at which towers fall")
	cmd.Flags().Var(span{&c.delay}, "delay", "how long each frame shows, such as 200ms or 1s")
	cmd.Flags().Var(span{&c.hold}, "hold", "the least time that the last frame shows")
	c.register(cmd, ".gif")
	return cmd
}

func (c *gifCommand) run(args []string) error {
	if c.delay < shortestDelay || c.delay > longestDelay || c.hold < 0 || c.hold > longestDelay {
		return misusef("--delay must be from %v to %v, and --hold from 0s to %[2]v", shortestDelay, longestDelay)
	}
	replay, pictures, err := c.open(args)
	if err != nil {
		return err
	}
	if c.toEnd {
		c.to = replay.Len()
	}
	for _, k := range []int{c.from, c.to} {
		if err := pictures.Check(draw.Shot{Move: k}); err != nil {
			return err
		}
	}
	moves, err := c.choose(replay)
	if err != nil {
		return err
	}
	return c.save(func(ctx context.Context, w io.Writer) error {
		bar := progress.New(os.Stderr)
		defer bar.Clear()
		return pictures.WriteGIF(ctx, w, draw.Animation{Moves: moves, Delay: c.delay, Hold: c.hold, Progress: bar.Count("drawing")})
	})
}

func (c *gifCommand) choose(replay *sim.Replay) ([]int, error) {
	if c.from > c.to {
		return nil, misusef("--from %d comes after --to %d: this game's moves are 0 to %d", c.from, c.to, replay.Len())
	}
	var moves []int
	for k := c.from; k <= c.to; k++ {
		if !c.collapses || k > 0 && replay.Step(k).Role == sim.Collapsing {
			moves = append(moves, k)
		}
	}
	if len(moves) == 0 {
		return nil, fmt.Errorf("no towers fall in moves %d to %d", c.from, c.to)
	}
	return moves, nil
}
