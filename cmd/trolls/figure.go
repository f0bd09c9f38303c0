package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/judge"
	"trolls/cmd/internal/study"
	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/site/disk"
)

// A figureCommand is image, chart or gif. All that it knows of figures and their flags comes from draw's tables.
type figureCommand struct {
	*cobra.Command
	figures []draw.Figure
	endings []string // of the files that it writes; the first is the format of standard output

	view, file string
	options    draw.Options
	effort     int
}

// withFigures gives a command the flags, the help and the work of the figures that it writes in some formats.
func withFigures(cmd *cobra.Command, formats ...string) *cobra.Command {
	c := &figureCommand{Command: cmd, options: draw.Usual()}
	c.options.Format = formats[0]
	c.endings = list.Map(formats, func(format string) string { return "." + format })
	cmd.Long += "\n\nThe views:"
	var views []string
	for _, f := range draw.Figures() {
		if f.CommandFor(formats[0]) != cmd.Name() {
			continue
		}
		c.figures, views = append(c.figures, f), append(views, f.Name)
		if f.Default {
			c.view = f.Name
		}
		cmd.Long += fmt.Sprintf("\n  %-12s %s", f.Name, f.Summary)
		if f.Flags != "" {
			cmd.Long += fmt.Sprintf("\n  %-12s   takes %s", "", f.Flags)
		}
	}
	cmd.Flags().SortFlags = false
	choiceFlag(cmd, &c.view, "view", "what to draw", views...)
	for _, flag := range c.options.Flags(c.figures) {
		register(cmd, flag)
	}
	cmd.Flags().StringVarP(&c.file, "output", "o", "",
		"the "+either(c.endings)+" file to write, or - for standard output")
	require(cmd, "output")
	effortFlag(cmd, &c.effort)
	cmd.RunE = action(c.run)
	return cmd
}

// register adds a figure's flag to a command, with the reader that suits its type.
func register(cmd *cobra.Command, f draw.Flag) {
	flags := cmd.Flags()
	switch value := f.Value.(type) {
	case pflag.Value:
		flags.Var(value, f.Name, f.Usage)
	case *bool:
		flags.BoolVar(value, f.Name, false, f.Usage)
	case *int:
		flags.Var(ranged(value, 1, draw.MaxRadius), f.Name, f.Usage) // The radius is the only whole number.
	case *float64:
		flags.Float64Var(value, f.Name, *value, f.Usage)
	case *[]string:
		flags.StringArrayVar(value, f.Name, nil, f.Usage)
	case **string:
		flags.Var(repeated(func(text string) error {
			*value = &text
			return nil
		}), f.Name, f.Usage)
	case *time.Duration:
		flags.Var(span(value), f.Name, f.Usage)
	case *string: // The theme is the only word.
		choiceFlag(cmd, value, f.Name, f.Usage, draw.Light, draw.Dark)
	case *lang.Lang:
		langFlag(cmd, value)
	}
}

func (c *figureCommand) run(args []string) error {
	figure := c.figure(args)
	paths := playPaths(args, figure.MaxPlays)
	if err := c.checkUsage(figure, len(paths)); err != nil {
		return figureError(err)
	}
	request := draw.Request{Options: c.options}
	game, err := loadInputs(&request, figure, args, paths)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	bar := cli.NewBar()
	request.Progress = bar.Count("drawing")
	request.Review = func(play *sim.Replay) (*sim.Review, error) { return reviewPlay(ctx, play, c.effort) }
	request.Solve = func() (draw.Solution, error) { return study.Solution(ctx, game, study.Options{Effort: c.effort}) }
	drawing, err := figure.Draw(request)
	if err != nil {
		return figureError(err)
	}
	for _, warning := range drawing.Warnings {
		log.Println(request.Lang.Say("warning")+":", warning)
	}
	var size byteCount
	err = c.save(ctx, func(w io.Writer) error {
		defer bar.Clear()
		return drawing.Write(ctx, io.MultiWriter(w, &size))
	})
	if err == nil && request.Format == draw.GIF {
		log.Println(size.report(request.Options))
	}
	return err
}

// figure returns the one to draw. With no --view, the folder of a run of the judge picks the figure that draws one.
func (c *figureCommand) figure(args []string) draw.Figure {
	for _, f := range c.figures {
		if f.MaxPlays == 0 && len(args) == 1 && !c.Flags().Changed("view") && judge.IsFolder(args[0]) {
			return f
		}
	}
	return draw.FigureNamed(c.view)
}

// checkUsage refuses a senseless command line before anything is read or solved.
// It insists on the file's ending, which also keeps a slip from overwriting a board.
func (c *figureCommand) checkUsage(f draw.Figure, plays int) error {
	if c.file == "-" {
		return f.Check(c.options, plays)
	}
	if err := checkEnding(c.file, c.endings); err != nil {
		return err
	}
	c.options.Format = endingOf(c.file)[1:]
	if err := f.Check(c.options, plays); err != nil {
		return err
	}
	return disk.Check(c.file)
}

func (c *figureCommand) save(ctx context.Context, fill func(io.Writer) error) error {
	if c.file == "-" {
		return fill(os.Stdout)
	}
	err := disk.Write(c.file, 0o666, func(w io.Writer) error {
		if err := fill(w); err != nil {
			return err
		}
		return ctx.Err()
	})
	if err == nil {
		fmt.Println(c.file)
	}
	return err
}

// figureError marks a figure's complaint about its options as wrong usage.
func figureError(err error) error {
	if errors.As(err, new(draw.UsageError)) {
		return misuse{err}
	}
	return err
}
