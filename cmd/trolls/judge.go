package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/judge"
	"trolls/cmd/internal/progress"
	"trolls/site"
)

type judgeCommand struct {
	gridFlags
	entry           judge.Entry
	contest         judge.Contest
	noOurs, json    bool
	against, report string
}

func newJudge() *cobra.Command {
	c := &judgeCommand{contest: judge.Contest{Limit: 3 * time.Second, Jobs: 1}}
	cmd := &cobra.Command{
		Use:   "judge --program CMD [BOARD...]",
		Short: "Rank solver programs as the jury does, and find their weak spots",
		Long: `Runs each program on each board, and prints its mean share of the best score,
its worst boards and the jury's points: with G the best total, a total P earns
P/G x 10, rounded. The whole lines that a program has printed when it stops,
fails or runs out of time count. Ctrl-C reports the boards that have finished.

A BOARD is a file, a folder or a pattern. --seeds, --kind, --size and --moves
make a random board for each combination. With neither, it uses five like the jury's.

CMD has no shell unless you add --shell. Double quotes hold an argument with
spaces, and a backslash is an ordinary character.`,
		Example: `  trolls judge --program ./my-solver
  trolls judge --program "python3 greedy.py" --kind all --seeds 1-4 --report report
  trolls judge --program ./my-solver boards --json > old.json
  trolls judge --program ./my-solver boards --against old.json --keep runs
  trolls judge --program "C:\My Solvers\mine.exe" in\*.txt --limit 1s`,
		RunE: action(c.run),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&c.entry.Commands, "program", nil, "a solver's command line; repeat it for each")
	flags.BoolVar(&c.noOurs, "no-ours", false, "leave our own solver out")
	flags.BoolVar(&c.entry.Shell, "shell", false, "run each command with sh, or on Windows cmd.exe")
	flags.BoolVar(&c.entry.OwnFolder, "own-folder", false, "run each program in the folder that it, or its script, is in")
	flags.BoolVar(&c.contest.Comments, "comments", false, "skip lines that start with #, which the jury would not")
	flags.Var(span{&c.contest.Limit}, "limit", "the time for one board, such as 500ms or 10s")
	flags.Var(ranged{&c.contest.Jobs, 1, 256}, "jobs", "play this many boards at a time; the times then suffer")
	c.register(cmd)
	flags.StringVar(&c.against, "against", "", "compare with an earlier run, saved from --json in this `file`")
	flags.StringVar(&c.contest.Keep, "keep", "", "save the boards, the moves and up to 1 MB of each output in this `folder`")
	flags.StringVar(&c.report, "report", "", "write pages, with reviews of the worst boards, into this `folder`")
	jsonFlag(cmd, &c.json)
	return cmd
}

func (c *judgeCommand) run(args []string) error {
	if err := c.prepare(args); err != nil {
		return err
	}
	if c.report != "" {
		spool, err := judge.NewSpool()
		if err != nil {
			return err
		}
		defer spool.Close()
		c.contest.Spool = spool
	}
	run, err := c.play()
	switch {
	case run == nil:
		return err
	case c.json:
		err = errors.Join(printJSON(run.JSON()), err)
	default:
		err = errors.Join(run.WriteText(os.Stdout), err)
	}
	if c.report != "" {
		err = errors.Join(err, c.writePages(run))
	}
	return err
}

// prepare finds all that is wrong with the request, before anything runs.
func (c *judgeCommand) prepare(args []string) (err error) {
	switch {
	case c.contest.Limit <= 0:
		return misusef("--limit must be more than 0, not %v", c.contest.Limit)
	case c.noOurs && len(c.entry.Commands) == 0:
		return misusef("there is nobody to judge: add --program CMD")
	case c.entry.Shell && c.entry.OwnFolder:
		return misusef("--own-folder cannot tell where a shell command's program is: start the command with cd FOLDER &&")
	case c.report != "" && c.contest.Keep != "" && isWithin(c.contest.Keep, c.report):
		return misusef("--keep needs a folder outside that of --report")
	}
	c.entry.Ours = !c.noOurs
	if c.contest.Programs, err = c.entry.Programs(os.Stderr); err != nil {
		return err
	}
	if c.against != "" {
		if c.contest.Earlier, err = judge.ReadEarlier(c.against); err != nil {
			return err
		}
	}
	if c.contest.Boards, err = c.boards(args); err != nil || c.report == "" {
		return err
	}
	return site.ClaimReport(context.Background(), c.report)
}

// isWithin reports whether path is dir or lies inside it. Neither need exist yet.
func isWithin(path, dir string) bool {
	inside, err := filepath.Rel(realPath(dir), realPath(path))
	return err == nil && filepath.IsLocal(inside)
}

// realPath is the full path, with the links followed in as much of it as exists.
func realPath(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	} else if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}

func (c *judgeCommand) play() (*judge.Run, error) {
	bar := progress.New(os.Stderr)
	c.contest.Progress = func(started, total int, next string) {
		bar.Count(next)(started, total)
		// A log gets each play of a short contest, and about ten lines of a long one.
		if !bar.Visible() && (len(c.contest.Boards) <= judge.ShortContest || started%(total/10) == 0) {
			fmt.Fprintf(os.Stderr, "%d/%d %s\n", started+1, total, next)
		}
	}
	c.contest.Warn = func(message string) {
		bar.Clear()
		fmt.Fprintln(os.Stderr, "warning:", message)
	}
	ctx, stop := interruptible()
	defer stop()
	defer bar.Clear()
	return c.contest.Play(ctx)
}

// writePages listens for Ctrl-C afresh, so that an interrupted contest still gets its reviews.
func (c *judgeCommand) writePages(run *judge.Run) error {
	ctx, stop := interruptible()
	defer stop()
	bar := progress.New(os.Stderr)
	first, err := run.WritePages(ctx, c.report, bar.Count("reviewing; Ctrl-C skips the rest"))
	bar.Clear()
	if first != "" {
		for _, path := range run.OtherBoards(c.report) {
			fmt.Fprintf(os.Stderr, "warning: %s may be the only copy of another board, so it stays: the report's moves are not for it\n", path)
		}
		fmt.Fprintln(os.Stderr, "wrote", first)
	}
	return err
}
