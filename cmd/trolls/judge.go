package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/judge"
	"trolls/cmd/internal/progress"
)

type judgeCommand struct {
	commands     []string
	noOurs, json bool
	limit        time.Duration
	seed         int64
	keep         string
}

func newJudge() *cobra.Command {
	c := &judgeCommand{limit: 3 * time.Second}
	cmd := &cobra.Command{
		Use:   "judge --program CMD [BOARD...]",
		Short: "Rank solver programs as the jury does",
		Long: `Runs each program on each board, one at a time, and adds up its scores. With G
the best total, a total P earns P/G x 10 points, rounded. The whole lines that a
program has printed when it stops, fails or runs out of time count.

With no BOARD it uses five random boards, of sizes 10 to 1000. In CMD, double
quotes hold a path with spaces, and a backslash is an ordinary character.`,
		Example: `  trolls judge --program ./my-solver
  trolls judge --program "python3 greedy.py" --program ./old --keep runs a.txt b.txt
  trolls judge --program '"C:\My Solvers\mine.exe" --fast' --limit 1s --json`,
		RunE: action(c.run),
	}
	cmd.Flags().StringArrayVar(&c.commands, "program", nil, "a solver's command line; repeat it for each")
	cmd.Flags().BoolVar(&c.noOurs, "no-ours", false, "leave our own solver out")
	cmd.Flags().Var(span{&c.limit}, "limit", "the time for one board, such as 500ms or 10s")
	cmd.Flags().Int64Var(&c.seed, "seed", 1, "the seed of the random boards")
	cmd.Flags().StringVar(&c.keep, "keep", "", "save the boards and each program's moves in this folder")
	jsonFlag(cmd, &c.json)
	return cmd
}

func (c *judgeCommand) run(args []string) error {
	if c.limit <= 0 {
		return misusef("--limit must be more than 0, not %v", c.limit)
	}
	if c.noOurs && len(c.commands) == 0 {
		return misusef("there is nobody to judge: add --program CMD")
	}
	contest := judge.Contest{Limit: c.limit, Keep: c.keep}
	var err error
	if contest.Programs, err = judge.Enter(c.commands, !c.noOurs); err != nil {
		return err
	}
	if contest.Boards, err = c.boards(args); err != nil {
		return err
	}
	bar := progress.New(os.Stderr)
	contest.Progress = func(done, total int, next string) {
		if bar.Count(next)(done, total); !bar.Visible() {
			fmt.Fprintf(os.Stderr, "%d/%d %s\n", done+1, total, next)
		}
	}
	ctx, stop := interruptible()
	defer stop()
	report, err := contest.Run(ctx)
	bar.Clear()
	switch {
	case report == nil:
		return err
	case c.json:
		return errors.Join(printJSON(report), err)
	}
	return errors.Join(report.Print(os.Stdout), err)
}

func (c *judgeCommand) boards(args []string) ([]judge.Board, error) {
	if len(args) == 0 {
		return judge.RandomBoards(c.seed)
	}
	var boards []judge.Board
	for _, path := range args {
		m, err := load([]string{path})
		if err != nil {
			return nil, err
		}
		boards = append(boards, judge.Board{Name: m.name, Game: m.game})
	}
	return boards, nil
}
