package main

import (
	"fmt"
	"log"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/study"
	"trolls/cmd/internal/web"
	"trolls/draw/lang"
	"trolls/sim/list"
	"trolls/site/pages"
)

type replayCommand struct {
	launch
	dir                      string
	noOpen, noReview, single bool
	delay, effort            int
	lang                     lang.Lang
}

func newReplay(l launch) *cobra.Command {
	c := &replayCommand{launch: l, delay: 1}
	cmd := &cobra.Command{
		Use:   "replay BOARD [MOVES]",
		Short: "Write a game's illustrated replay, and open it",
		Long: `Solves BOARD, or plays MOVES on it, and writes a page and a picture for each
move. Prints the folder's path and opens move 1 in the browser. MOVES are
reviewed too: the pages show where they lost points, and what was better.

The folder must be new, empty or an earlier replay. Your own files in it are kept.
Without -o, only a replay of the same files or game is replaced; else the name gains a number.
No input, edited or read-only file, or only copy of a game is replaced, even with -o.
With --single-file the whole replay is one page, small enough to send.`,
		Example: `  trolls replay board.txt
  trolls replay board.txt my-moves.txt -o report --lang bg
  trolls replay board.txt --single-file -o game.html
  trolls gen --size 30 --moves 200 | trolls replay -`,
		Args: files(1, 2, "BOARD [MOVES]"),
		RunE: action(c.run),
	}
	cmd.Flags().StringVarP(&c.dir, "output", "o", "", "the folder or file to write (default NAME-replay, after the board's file)")
	cmd.Flags().BoolVar(&c.single, "single-file", false, "write one HTML file in place of a folder")
	cmd.Flags().BoolVar(&c.noReview, "no-review", false, "do not look for the mistakes in MOVES")
	cmd.Flags().Var(ranged(&c.delay, 1, 3600), "delay", "whole seconds between moves in autoplay")
	noOpenFlag(cmd, &c.noOpen)
	langFlag(cmd, &c.lang)
	effortFlag(cmd, &c.effort)
	return cmd
}

// run is the whole way from a game's file to its folder.
func (c *replayCommand) run(args []string) error {
	if c.single && c.dir != "" {
		if err := checkEnding(c.dir, pageEndings); err != nil {
			return err
		}
	}
	m, err := load(c.lang, args)
	if err != nil {
		return err
	}
	place, options, err := c.output(m, args)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	if err := place.Claim(ctx, options.Held(m.game, m.given)); err != nil {
		return err
	}

	bar := cli.NewBar()
	defer bar.Clear()
	bar.Say("Solving...")
	how := study.Options{Effort: c.effort, NoReview: c.noReview, Reviewing: bar.Count("reviewing")}
	s, err := study.Make(ctx, m.game, m.given, how)
	if err != nil {
		return err
	}
	options.Progress = bar.Count("drawing")
	written, err := s.Write(ctx, place, options)
	if err != nil {
		return err
	}
	bar.Clear()
	c.announce(m, s, place, written)
	return nil
}

// output returns where the replay goes, and how it is presented.
func (c *replayCommand) output(m match, args []string) (place study.Place, options pages.Options, err error) {
	options = pages.Options{Name: m.name, Play: m.playName, Lang: c.lang, Delay: c.delay, Sources: args}
	switch {
	case c.dir != "":
		place = study.Place{Path: c.dir, Single: c.single}
		if !c.single && list.Contains(pageEndings, endingOf(c.dir)) {
			log.Printf("note: %s will be a folder; for one file, add --single-file", c.dir)
		}
	case m.folder != "" && len(args) == 1 && !c.single: // a replay is drawn again where it is
		place = study.Place{Path: m.folder, Movable: true}
	default:
		place = study.UsualPlace(c.home(), m.name, c.single)
	}
	place.Path, err = filepath.Abs(place.Path)
	return place, options, err
}

// announce says how good the play is and where its replay went, and opens that.
func (c *replayCommand) announce(m match, s *study.Study, place study.Place, written study.Written) {
	if written.Path != place.Path {
		taken := strings.TrimPrefix(written.Taken.Path, filepath.Dir(place.Path)+string(filepath.Separator))
		beside := filepath.Base(written.Path)
		log.Printf("note: %s %s, so this replay is %s", taken, written.Taken.Reason, beside)
	}
	if s.Review != nil {
		if said := c.lang.Diagnosis(s.Review.Misreading()); said != "" {
			log.Println(said)
		}
	}
	reportScore(s.Bounds, s.Fault)
	fmt.Println(written.Path)
	unopened := !c.noOpen && !show(written.FirstPage)
	if c.clicked && (unopened || m.warned) {
		waitForEnter()
	}
}

// show opens a page in the browser, or says where it is and returns false.
func show(page string) bool {
	err := web.Open(page)
	if err != nil {
		log.Printf("No browser opened (%v). Open this page in one:\n%s", err, page)
	}
	return err == nil
}
