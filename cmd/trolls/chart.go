package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"trolls/draw"
	"trolls/sim"
	"trolls/solve"
)

// The values of a chart's --view.
const (
	scoreView = "score"
	bestView  = "best"
)

type chartCommand struct {
	view string
	pictureFlags
}

func newChart() *cobra.Command {
	c := &chartCommand{}
	cmd := &cobra.Command{
		Use:   "chart BOARD [MOVES...] -o FILE",
		Short: "Chart the scores of plays, for a report",
		Long: fmt.Sprintf(`Draws the score after each move, for up to %d plays of one board or for the solver's,
as PNG, SVG or PDF. With --view best it draws the best score still possible, which
falls at each mistake. The legend names a play after its file. A play may be a
replay folder, and one in place of BOARD is the first play.`, draw.MaxLines),
		Example: `  trolls chart board.txt greedy.txt annealing.txt -o scores.pdf
  trolls chart old-replay new-replay --view best -o losses.svg`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && len(playPaths(args)) > draw.MaxLines {
				return fmt.Errorf("a chart can tell at most %d plays apart, not %d: make two charts", draw.MaxLines, len(playPaths(args)))
			}
			return files(1, 1+draw.MaxLines, "BOARD [MOVES...]")(cmd, args)
		},
		RunE: action(c.run),
	}
	cmd.Flags().SortFlags = false
	choiceFlag(cmd, &c.view, "view", "what to draw", scoreView, bestView)
	c.registerStill(cmd)
	return cmd
}

func (c *chartCommand) run(args []string) error {
	if err := c.check(); err != nil {
		return err
	}
	m, plays, err := loadPlays(c.lang, args)
	if err != nil {
		return err
	}
	return c.savePicture(func(ctx context.Context) (*draw.Picture, error) {
		plan := solve.Solve(ctx, m.game, solve.Options{Effort: c.effort})
		if len(plays) == 0 {
			solved, err := sim.NewReplay(m.game, plan.Moves)
			if err != nil {
				return nil, err
			}
			plays = []play{{c.lang.Say("chart.solver"), solved}}
		}
		chart := draw.Chart{Bounds: plan.Bounds()}
		for _, p := range plays {
			line, err := c.line(ctx, p)
			if err != nil {
				return nil, err
			}
			chart.Lines = append(chart.Lines, line)
		}
		if c.view == bestView {
			return chart.Sheet(c.lang.Say("chart.best"), c.lang), ctx.Err()
		}
		return chart.Sheet(c.lang.Say("curve"), c.lang), ctx.Err()
	})
}

func (c *chartCommand) line(ctx context.Context, p play) (draw.Line, error) {
	name := p.name + ", " + c.lang.Number(p.Score())
	if c.view == scoreView {
		return draw.ScoreLine(name, p.Replay), nil
	}
	review, err := reviewPlay(ctx, p.Replay, c.effort)
	if err != nil {
		return draw.Line{}, err
	}
	return draw.OutlookLine(name, review), nil
}
