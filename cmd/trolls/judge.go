package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/judge"
)

type judgeCommand struct {
	gridFlags
	entry           judge.Entry
	contest         judge.Contest
	noOurs, json    bool
	against, report string
	reuse           []string
	table           tableFlags
	inPlace         bool // the report replaces a folder that it reuses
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

--report holds the whole run, and is written as each board finishes. --against says
whether a change helped. --reuse plays only what earlier runs lack: it resumes a
killed run, lets a late entry join, or with no programs and no boards joins runs.

CMD has no shell unless you add --shell. Double quotes hold an argument with
spaces, and a backslash is an ordinary character.`,
		Example: `  trolls judge --program ./my-solver
  trolls judge --program "python3 greedy.py" --kind all --seeds 1-4 --report report
  trolls judge --program ./my-solver --seeds 1-20 --against old --report new
  trolls judge --program ./my-solver --reuse new --report new
  trolls judge --entries "python3 subs/*/main.py" --report class
  trolls judge --program "C:\My Solvers\mine.exe" in\*.txt --limit 1s`,
		RunE: action(c.run),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	programFlags(cmd, &c.entry.Commands)
	flags.BoolVar(&c.noOurs, "no-ours", false, "leave our own solver out")
	flags.BoolVar(&c.entry.Shell, "shell", false, "run each command with sh, or on Windows cmd.exe")
	flags.BoolVar(&c.entry.OwnFolder, "own-folder", false, "run each program in the folder that it, or its script, is in")
	flags.BoolVar(&c.contest.Comments, "comments", false, "skip lines that start with #, which the jury would not")
	flags.Var(span{&c.contest.Limit}, "limit", "the time for one board, such as 500ms or 10s")
	flags.Var(ranged{&c.contest.Jobs, 1, 256}, "jobs", "play this many boards at a time; the times then suffer")
	c.register(cmd)
	flags.StringVar(&c.report, "report", "", "write the whole run, with pages and reviews, into this `folder`")
	flags.StringVar(&c.against, "against", "", "compare with an earlier `run`: its folder, or its saved --json")
	flags.StringArrayVar(&c.reuse, "reuse", nil, "take finished results from this earlier `folder`; repeat it for each")
	langFlag(cmd, &c.contest.Lang)
	jsonFlag(cmd, &c.json)
	c.table.register(cmd, "the ranking")
	return cmd
}

func (c *judgeCommand) run(args []string) error {
	if err := c.prepare(args); err != nil {
		return err
	}
	run, err := c.play()
	if run == nil {
		return err
	}
	if err != nil && c.inPlace { // its pages would replace results that this run has not come to
		c.report, err = "", fmt.Errorf("%w; %s has the results so far, and the same command goes on from there", err, c.report)
	}
	// The text need not wait for the reviews. The other forms have what they found.
	asText, firstPage := !c.json && !c.table.printed(), ""
	if c.report != "" {
		firstPage = filepath.Join(c.report, "index.html")
	}
	if asText {
		err = errors.Join(run.WriteText(os.Stdout, firstPage), err)
	}
	if c.report != "" {
		err = errors.Join(err, c.writePages(run))
	}
	if asText {
		err = errors.Join(run.WriteMistakes(os.Stdout), err)
	} else if c.json {
		err = errors.Join(printJSON(run.JSON()), err)
	}
	return errors.Join(c.table.write(run.Ranking()), err)
}

// prepare finds all that is wrong with the request, before anything runs.
func (c *judgeCommand) prepare(args []string) (err error) {
	switch {
	case c.contest.Limit <= 0:
		return misusef("--limit must be more than 0, not %v", c.contest.Limit)
	case c.noOurs && len(c.entry.Commands) == 0 && len(c.reuse) == 0:
		return misusef("there is nobody to judge: add --program CMD")
	case c.entry.Shell && c.entry.OwnFolder:
		return misusef("--own-folder cannot tell where a shell command's program is: start the command with cd FOLDER &&")
	case c.report != "" && c.against != "" && isSameFolder(c.against, c.report):
		return misusef("--report would replace %s, the run of --against: give it another folder", c.report)
	}
	if len(c.reuse) == 1 && filepath.Clean(c.reuse[0]) == filepath.Clean(c.report) && len(c.entry.Commands) > 0 && !judge.IsFolder(c.report) {
		c.reuse = nil // the run was killed before any board finished, or has yet to start
	}
	if err := c.chooseProgramsAndBoards(args); err != nil {
		return err
	}
	if c.against != "" {
		if c.contest.Earlier, err = judge.ReadEarlier(c.against); err != nil {
			return err
		}
	}
	if err := c.table.check(); err != nil || c.report == "" {
		return err
	}
	if c.table.file != "" && isWithin(c.table.file, c.report) {
		return misusef("-o needs a place outside the folder of --report, which has its own ranking.csv")
	}
	for _, dir := range c.reuse {
		if isSameFolder(dir, c.report) {
			c.inPlace, err = true, errors.Join(err, c.contest.CheckInPlace(dir))
		}
	}
	if err != nil {
		return err
	}
	c.contest.Folder, err = judge.NewFolder(c.report)
	if err == nil && c.contest.Folder.HasUnfinished() && !c.inPlace {
		fmt.Fprintf(os.Stderr, "note: %s holds a run that never ended, which this one will replace; --reuse %[1]s would resume it\n", c.report)
	}
	return err
}

// chooseProgramsAndBoards takes from the reused runs whatever the command line leaves out: the limit, the boards, the programs.
func (c *judgeCommand) chooseProgramsAndBoards(args []string) (err error) {
	contest, ownBoards := &c.contest, len(c.reuse) == 0 || len(args) > 0 || c.asksForGrid() || c.changed("seed")
	if len(c.reuse) > 0 {
		if contest.Stock, err = judge.ReadStock(c.reuse); err != nil {
			return err
		}
		if !c.changed("limit") {
			contest.Limit = contest.Stock.Limit()
		}
		contest.Comments = contest.Comments || !c.changed("comments") && contest.Stock.Comments()
	}
	c.entry.Limit, c.entry.Ours = contest.Limit, !c.noOurs && (ownBoards || len(c.entry.Commands) > 0)
	if contest.Programs, err = c.entry.Programs(os.Stderr); err != nil {
		return err
	}
	if !ownBoards {
		contest.Boards = contest.Stock.Boards()
	} else if contest.Boards, err = c.boards(args, contest.Lang); err != nil || contest.Stock == nil {
		return err
	}
	err = contest.Adopt(!c.noOurs)
	for _, remark := range contest.Remarks {
		fmt.Fprintln(os.Stderr, "note:", remark)
	}
	return err
}

func isSameFolder(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && first.IsDir() && os.SameFile(first, second)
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
	bar := cli.NewBar(os.Stderr)
	c.contest.Progress = func(started, total int, next string) {
		bar.Count(next)(started, total)
		// A log gets each play of a short contest, and about ten lines of a long one.
		if !bar.Visible() && (len(c.contest.Boards) <= judge.ShortContest || started%(total/10) == 0) {
			fmt.Fprintf(os.Stderr, "%d/%d %s\n", started+1, total, next)
		}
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
	bar := cli.NewBar(os.Stderr)
	first, err := run.WritePages(ctx, c.contest.Folder, bar.Count("reviewing; Ctrl-C skips the rest"))
	bar.Clear()
	if first != "" {
		if others := run.OtherBoards(c.report); len(others) > 0 {
			fmt.Fprintf(os.Stderr, "warning: %s may be the only copy of another board, so it stays, with %d in all that this run did not play\n", others[0], len(others))
		}
		fmt.Fprintln(os.Stderr, "wrote", first)
	}
	return err
}
