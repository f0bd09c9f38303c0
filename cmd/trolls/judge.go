package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/judge"
	"trolls/cmd/internal/judge/report"
)

type judgeCommand struct {
	gridFlags
	judge.Contest
	entry           judge.Entrants
	limit           time.Duration
	noOurs, json    bool
	against, report string
	reuse           []string
	table           tableFlags
}

func newJudge() *cobra.Command {
	c := &judgeCommand{limit: 3 * time.Second}
	c.Jobs = 1
	cmd := &cobra.Command{
		Use:   "judge --program CMD [BOARD...]",
		Short: "Rank solver programs as the jury does, and find their weak spots",
		Long: `Runs each program on each board, and prints where it lost its points, its mean share
of the best score and the jury's points: with G the best total, a total P earns
P/G x 10, rounded. The whole lines that a program has printed when it stops,
fails or runs out of time count. Ctrl-C reports the boards that have finished.

A BOARD is a file, a folder or a pattern. --seeds, --kind, --size and --moves
make a random board for each combination. With neither, it plays the boards of
--reuse or --against, or else five like the jury's.

--report keeps the run as each board finishes, and then reviews it. --against says
whether a change helped. --reuse plays only what earlier runs lack: it resumes a
killed run, lets a late entry join, or with no programs and no boards joins runs.

CMD has no shell unless you add --shell. Double quotes hold an argument with
spaces, and a backslash is an ordinary character.`,
		Example: `  trolls judge --program ./my-solver
  trolls judge --program "python3 greedy.py" --kind all --seeds 1-4 --report report
  trolls judge --program ./my-solver --against old --report new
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
	flags.BoolVar(&c.Comments, "comments", false, "skip lines that start with #, which the jury would not")
	flags.Var(span(&c.limit), "limit", "the time for one board, such as 500ms or 10s")
	flags.Var(ranged(&c.Jobs, 1, 256), "jobs", "play this many boards at a time; the times then suffer")
	c.register(cmd)
	flags.StringVar(&c.report, "report", "", "write the whole run, with pages and reviews, into this `folder`")
	flags.StringVar(&c.against, "against", "", "compare with an earlier `run`: its folder, or its saved --json")
	flags.StringArrayVar(&c.reuse, "reuse", nil, "take finished results from this earlier `folder`; repeat it for each")
	langFlag(cmd, &c.Words)
	jsonFlag(cmd, &c.json)
	c.table.register(cmd, "the ranking")
	return cmd
}

func (c *judgeCommand) run(args []string) (err error) {
	if err := c.checkFlags(args); err != nil {
		return err
	}
	if c.report != "" {
		c.Folder, err = judge.LockFolder(c.report, report.Placeholder(c.Words))
		if err != nil {
			return err
		}
		defer c.Folder.Unlock()
	}
	if err := c.prepare(args); err != nil {
		return err
	}
	run, unfinished := c.play()
	if run == nil {
		return unfinished
	}
	firstPage := ""
	// A run that did not finish stays beside any results that were there before it.
	if c.report != "" && (unfinished == nil || !c.Folder.HadResults) {
		firstPage = filepath.Join(c.report, report.FirstPage)
		err = c.writePages(run, firstPage)
	}
	if c.report != "" && unfinished != nil {
		unfinished = fmt.Errorf("%w; to resume, repeat the command with --reuse %s", unfinished, c.report)
	}
	if c.json {
		err = errors.Join(err, printJSON(report.NewJSON(run)))
	} else if !c.table.printed() {
		err = errors.Join(err, report.WriteText(os.Stdout, run, firstPage))
	}
	return errors.Join(unfinished, err, c.table.write(report.Ranking(run)))
}

func (c *judgeCommand) checkFlags(args []string) error {
	switch {
	case c.limit <= 0:
		return misusef("--limit must be more than 0, not %v", c.limit)
	case c.noOurs && len(c.entry.Commands) == 0 && len(c.reuse) == 0:
		return misusef("there is nobody to judge: add --program CMD")
	case c.entry.Shell && c.entry.OwnFolder:
		return misusef("--own-folder cannot tell where a shell command's program is: start the command with cd FOLDER &&")
	case len(args) > 0 && c.changed("seed") && !c.asksForGrid():
		return misusef("--seed is for random boards, and these are files: drop it, or add --size, --kind or --moves")
	case judge.IsSameFolder(c.against, c.report):
		return misusef("--report would replace %s, the run of --against: give it another folder", c.report)
	}
	if c.table.format == "" && endingOf(c.table.file) == ".csv" {
		c.table.format = report.CSV(c.Words)
	}
	return nil
}

// prepare finds all that is wrong with the request, before anything runs.
func (c *judgeCommand) prepare(args []string) error {
	if err := c.readPastRuns(); err != nil {
		return err
	}
	if err := c.chooseProgramsAndBoards(args); err != nil {
		return err
	}
	err := errors.Join(c.CheckEarlier(), c.table.check())
	if err != nil || c.report == "" {
		return err
	}
	if c.table.file != "" && isWithin(c.table.file, c.report) {
		return misusef("-o needs a place outside the folder of --report, which has its own ranking.csv")
	}
	resumes := false
	for _, dir := range c.reuse {
		if judge.IsSameFolder(dir, c.report) {
			resumes = true
			err = errors.Join(err, c.CheckInPlace(dir))
		}
	}
	if len(c.Folder.Unfinished) > 0 && !resumes {
		log.Printf("note: %s holds a run that never ended, which this one will replace; "+
			"--reuse %[1]s would resume it", c.report)
	}
	return errors.Join(err, c.Folder.Check("run.jsonl", "ranking.csv", "results.csv"))
}

// readPastRuns also takes from the reused runs the rules that the command line leaves out.
func (c *judgeCommand) readPastRuns() (err error) {
	c.Limit = c.limit.Seconds()
	resumes := len(c.reuse) == 1 && judge.IsSameFolder(c.reuse[0], c.report) && len(c.entry.Commands) > 0
	if resumes && !judge.IsFolder(c.report) {
		c.reuse = nil // The run was killed before any board finished, or has yet to start.
	}
	for _, dir := range c.reuse {
		past, err := judge.ReadPast(dir)
		if err != nil {
			return err
		}
		c.Past = append(c.Past, past...)
		if !c.changed("limit") {
			c.Limit = past.Latest().Limit
		}
		if !c.changed("comments") {
			c.Comments = past.Latest().Comments
		}
	}
	if c.against != "" {
		c.Earlier, err = judge.ReadRun(c.against)
	}
	return err
}

// chooseProgramsAndBoards takes from past runs what the command line leaves out.
func (c *judgeCommand) chooseProgramsAndBoards(args []string) (err error) {
	ownBoards := len(args) > 0 || c.asksForGrid() || c.changed("seed")
	c.entry.Ours = !c.noOurs && (ownBoards || len(c.reuse) == 0 || len(c.entry.Commands) > 0)
	if err := c.Enter(c.entry, os.Stderr); err != nil {
		return err
	}
	switch {
	case ownBoards:
	case c.Past != nil:
		c.Boards = c.Past.Boards()
	case c.Earlier != nil:
		c.Boards = judge.Past{c.Earlier}.Boards()
	}
	if c.Boards == nil {
		c.Boards, err = c.boards(args, c.Words)
	}
	if err == nil {
		err = c.Adopt(!c.noOurs)
	}
	for _, remark := range c.Remarks {
		log.Println("note:", remark)
	}
	return err
}

// isWithin reports whether a file, which need not exist, would lie inside a folder that does.
func isWithin(file, dir string) bool {
	path, _ := filepath.Abs(filepath.Dir(file)) // After an error it is empty, and inside nothing.
	path, _ = filepath.EvalSymlinks(path)
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if judge.IsSameFolder(path, dir) {
			return true
		}
	}
	return false
}

func (c *judgeCommand) play() (*judge.Run, error) {
	bar := cli.NewBar()
	c.Progress = func(started, total int, next string) {
		bar.Count(next)(started, total)
		// A log gets each play of a short contest, and about ten lines of a long one.
		if !bar.Visible && (len(c.Boards) <= report.ShortContest || started%(total/10) == 0) {
			log.Printf("%d/%d %s", started+1, total, next)
		}
	}
	ctx, stop := interruptible()
	defer stop()
	defer bar.Clear()
	return c.Play(ctx)
}

// writePages listens for Ctrl-C afresh, so that an interrupted contest still gets its reviews.
func (c *judgeCommand) writePages(run *judge.Run, firstPage string) error {
	ctx, stop := interruptible()
	defer stop()
	bar := cli.NewBar()
	lacking, err := report.Write(ctx, run, c.Folder, func(p *judge.Play) {
		bar.Say(fmt.Sprintf("Ctrl-C skips the reviews: %s on %s", p.Standing, p.Board))
	})
	bar.Clear()
	if err != nil {
		return err
	}
	others := c.Folder.OtherBoards(run)
	if len(others) > 0 {
		log.Printf("warning: %s may be the only copy of another board, so it stays, "+
			"with %d in all that this run did not play", others[0], len(others))
	}
	log.Println("wrote", firstPage)
	return lacking
}
