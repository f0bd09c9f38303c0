package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/judge"
	"trolls/draw"
	"trolls/sim"
	"trolls/solve"
)

// A still is a command that draws figures which do not move: image or chart.
type still struct {
	figureFlags
	outputFlags
	mayDrawRun func() bool // it is the command for a run of the judge, and no view was chosen
}

// stillCommand gives a command the flags and the work of the figures that name it.
func stillCommand(cmd *cobra.Command) *cobra.Command {
	c := &still{mayDrawRun: func() bool {
		return cmd.Name() == draw.FigureNamed(draw.RunFigure).Command && !cmd.Flags().Changed("view")
	}}
	c.figureFlags.register(cmd, figuresOf(cmd.Name()))
	cmd.Flags().BoolVar(&c.options.Bare, "bare", false, "leave out the frame and the paper, for a transparent background")
	cmd.Flags().Var(width{&c.options.Width}, "width",
		fmt.Sprintf("lay the figure out for this width in print, from %v to %v; cm, in and pt work too", draw.MinWidth, draw.MaxWidth))
	cmd.Flags().Var(repeated(c.setTitle), "title", "the figure's `heading`; --title= removes it")
	c.outputFlags.register(cmd, draw.MaxScale, ".png", ".svg", ".pdf")
	cmd.RunE = action(c.run)
	return cmd
}

func (c *still) setTitle(title string) error {
	c.options.Title = &title
	return nil
}

func (c *still) run(args []string) error {
	request := draw.Request{Options: c.options, Lang: c.lang}
	if len(args) == 1 && judge.IsFolder(args[0]) && c.mayDrawRun() {
		c.view = draw.RunFigure
	}
	figure := draw.FigureNamed(c.view)
	if err := c.checkUsage(figure, args); err != nil {
		return err
	}
	m, err := match{}, error(nil)
	if figure.Name == draw.RunFigure {
		var run *judge.Run
		if run, err = judge.ReadFolder(args[0]); err == nil {
			request.Run = run.Shares()
		}
	} else {
		m, request.Plays, err = loadPlays(c.lang, args, figure.MaxPlays)
	}
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	request.Solve = func() (*sim.Replay, sim.Bounds, error) {
		plan := solve.Solve(ctx, m.game, solve.Options{Effort: c.effort})
		replay, err := sim.NewReplay(m.game, plan.Moves)
		return replay, plan.Bounds(), errors.Join(err, ctx.Err())
	}
	request.Review = func(play *sim.Replay) (*sim.Review, error) { return reviewPlay(ctx, play, c.effort) }
	picture, err := figure.Draw(request)
	if err != nil {
		return figureError(err)
	}
	for _, warning := range picture.Warnings() {
		fmt.Fprintln(os.Stderr, "warning:", warning)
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
	case f.Name == draw.RunFigure && len(args) > 1:
		return misusef("--view %s draws one run: join several with trolls judge --reuse", f.Name)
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
