package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/study"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/site/pages"
)

type reviewCommand struct {
	pageFlags
	table  tableFlags
	effort int
}

func newReview() *cobra.Command {
	c := &reviewCommand{}
	cmd := &cobra.Command{
		Use:   "review BOARD MOVES",
		Short: "Show where a list of moves lost its points",
		Long: `Prints the points that MOVES lost by kind of mistake, with what to change in the
solver, and then the costliest mistakes, each with what was better.
The losses add up to the best score less this one. The page of -o adds lessons,
and plays each better play. A replay folder can stand for MOVES, or for both files.

The work is bounded. Where it runs out, a loss is given for a range of moves, or
as "about" so much against the best play found; --effort refines both.`,
		Example: `  trolls review board.txt moves.txt
  ./my-solver < board.txt | trolls review board.txt - --json
  trolls review board-replay --effort 10 -o review.html`,
		Args: files(1, 2, "BOARD MOVES"),
		RunE: action(c.run),
	}
	c.register(cmd)
	c.table.register(cmd, "the mistakes")
	cmd.Flag("output").Usage += "; or the mistakes as FILE.csv or FILE.md"
	effortFlag(cmd, &c.effort)
	return cmd
}

func (c *reviewCommand) run(args []string) error {
	if list.Contains(tableEndings, endingOf(c.page)) {
		c.table.file, c.page = c.page, ""
	}
	if err := errors.Join(c.check(), c.table.check()); err != nil {
		return err
	}
	m, err := loadWithMoves(c.lang, args)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	r, err := reviewPlay(ctx, m.given, c.effort)
	if err == nil {
		err = c.write(m, func(w io.Writer, opts pages.Options) error { return pages.WriteReview(w, r, opts) })
	}
	if err == nil && c.table.format != "" {
		err = c.table.writeAbout(mistakeTable(r, c.lang), args)
	}
	switch {
	case err != nil || c.table.printed():
		return err
	case c.json:
		return printJSON(newReviewResult(r))
	}
	out := bufio.NewWriter(os.Stdout)
	c.print(out, r)
	return out.Flush()
}

// reviewPlay reviews a play under a progress bar.
func reviewPlay(ctx context.Context, play *sim.Replay, effort int) (*sim.Review, error) {
	bar := cli.NewBar()
	defer bar.Clear()
	bar.Say("Solving...")
	return study.Review(ctx, play, study.Options{Effort: effort, Reviewing: bar.Count("reviewing")})
}

func (c *reviewCommand) print(out io.Writer, r *sim.Review) {
	words := c.lang
	if said := words.Diagnosis(r.Misreading()); said != "" {
		fmt.Fprintf(out, "%s\n\n", said)
	}
	fmt.Fprintf(out, "%s\n%s\n%s\n", words.Say("text.score", r.Play.Score()), describeBest(words, r.Bounds()), words.Standing(r))
	if len(r.Mistakes) == 0 {
		return
	}
	printTotals(out, words, r)
	all := r.Costliest()
	shown := c.listed(len(all))
	for _, m := range all[:shown] {
		title := words.Say("text.mistake",
			words.Loss(m.Loss), m.Place.Row, m.Place.Col, words.Certainty(m.Proven), words.Fault(m.Kind))
		fmt.Fprintf(out, "\n%s\n  %s\n  %s %s\n", title, words.Advice(r.Play, m), words.Reckoning(m), words.Say("better.ends", m.BetterScore))
		if trade := words.Trade(r.Play, m); trade != "" {
			fmt.Fprintf(out, "  %s\n", trade)
		}
	}
	if shown < len(all) {
		fmt.Fprintf(out, "\n%s. %s\n", words.Others(all[shown:]), words.Say("text.all"))
	}
	if c.page == "" {
		fmt.Fprintf(out, "\n%s\n", words.Say("text.lessons"))
	}
}

func printTotals(out io.Writer, words lang.Lang, r *sim.Review) {
	const row = "%-32s  %8v  %13s\n"
	fmt.Fprintf(out, "\n"+row, words.Say("text.totals"), words.Say("text.mistakes"), words.Say("sum.points"))
	for _, t := range r.Totals() {
		points := words.Number(t.Points)
		if !t.Proven {
			points = words.Say("best.about", t.Points)
		}
		fmt.Fprintf(out, row+"  %s\n", words.Fault(t.Kind), t.Mistakes, points, words.Lesson(t).Remedy)
	}
	fmt.Fprintf(out, "\n%s\n", words.Worth(r))
}

func describeBest(words lang.Lang, best sim.Bounds) string {
	key := "text.best.found"
	if best.Optimal() {
		key = "text.best.proven"
	} else if best.HasCeiling {
		key = "text.best.under"
	}
	return words.Say(key, best.Score, best.Ceiling)
}
