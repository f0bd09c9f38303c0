package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"trolls/draw"
	"trolls/sim"
	"trolls/solve"
)

// A still is a command that draws figures which do not move: image or chart.
type still struct {
	figureFlags
	outputFlags
}

// stillCommand gives a command the flags and the work of the figures that name it.
func stillCommand(cmd *cobra.Command) *cobra.Command {
	c := &still{}
	c.figureFlags.register(cmd, figuresOf(cmd.Name()))
	cmd.Flags().BoolVar(&c.options.Bare, "bare", false, "leave out the frame and the paper, for a transparent background")
	c.outputFlags.register(cmd, draw.MaxScale, ".png", ".svg", ".pdf")
	cmd.RunE = action(c.run)
	return cmd
}

func (c *still) run(args []string) error {
	figure := draw.FigureNamed(c.view)
	if err := c.checkUsage(figure, args); err != nil {
		return err
	}
	m, plays, err := loadPlays(c.lang, args, figure.MaxPlays)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	picture, err := figure.Draw(draw.Request{
		Options: c.options, Plays: plays, Lang: c.lang,
		Solve: func() (*sim.Replay, sim.Bounds, error) {
			plan := solve.Solve(ctx, m.game, solve.Options{Effort: c.effort})
			replay, err := sim.NewReplay(m.game, plan.Moves)
			return replay, plan.Bounds(), errors.Join(err, ctx.Err())
		},
		Review: func(play *sim.Replay) (*sim.Review, error) { return reviewPlay(ctx, play, c.effort) },
	})
	if err != nil {
		return figureError(err)
	}
	if c.theme == darkTheme {
		picture.Darken()
	}
	return c.save(ctx, func(w io.Writer) error {
		switch c.extension() {
		case ".svg":
			return picture.WriteSVG(w)
		case ".pdf":
			return picture.WritePDF(w)
		}
		return picture.WritePNG(w, c.scale)
	})
}

// checkUsage refuses a senseless command line before anything is read or solved.
func (c *still) checkUsage(f draw.Figure, args []string) error {
	switch plays := len(playPaths(args)); {
	case f.MaxPlays == 2 && (plays < f.MinPlays || plays > 2):
		return misusef("--view %s compares two plays: expected BOARD A B, or BOARD A to compare with the solver", f.Name)
	case f.MaxPlays == 1 && len(args) > 2:
		return misusef("%q is an argument too many: two plays need --view differences", args[2])
	case f.MinPlays > 0 && plays == 0:
		return misusef("--view %s needs a play to review: expected BOARD MOVES, or a replay folder", f.Name)
	}
	if err := f.Check(c.options); err != nil {
		return figureError(err)
	}
	return c.check()
}
