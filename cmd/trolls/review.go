package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/progress"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site"
	"trolls/solve"
)

type reviewCommand struct {
	pageFlags
	json   bool
	table  string
	effort int
}

func newReview() *cobra.Command {
	c := &reviewCommand{}
	cmd := &cobra.Command{
		Use:   "review BOARD MOVES",
		Short: "Show where a list of moves lost its points",
		Long: `Prints the mistakes of MOVES, the costliest first, each with what was better, and
then their totals by kind. Their points add up to the best score less this one.
A replay folder can stand for MOVES, or for both files.

The work is bounded. Where it runs out, a loss is given for a range of moves, or
as "about" so much against the best play found; --effort refines both.`,
		Example: `  trolls review board.txt moves.txt
  ./my-solver < board.txt | trolls review board.txt - --json
  trolls review board-replay --effort 10 -o review.html`,
		Args: files(1, 2, "BOARD MOVES"),
		RunE: action(c.run),
	}
	c.register(cmd)
	jsonFlag(cmd, &c.json)
	tableFlag(cmd, &c.table, "the mistakes")
	effortFlag(cmd, &c.effort)
	return cmd
}

func (c *reviewCommand) run(args []string) error {
	if err := c.check(); err != nil {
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
		err = c.write(m, func(w io.Writer, opts site.Options) error { return site.WriteReview(w, r, opts) })
	}
	switch {
	case err != nil:
		return err
	case c.table != "":
		return printTable(mistakeTable(r, c.lang), c.table, args)
	case c.json:
		return printJSON(newReviewResult(r))
	}
	out := bufio.NewWriter(os.Stdout)
	printReview(out, r)
	return out.Flush()
}

// reviewPlay reviews a play under a progress bar.
func reviewPlay(ctx context.Context, play *sim.Replay, effort int) (*sim.Review, error) {
	bar := progress.New(os.Stderr)
	defer bar.Clear()
	bar.Say("Solving...")
	return solve.Review(ctx, play, solve.ReviewOptions{Effort: effort, Progress: bar.Count("reviewing")})
}

func printReview(out io.Writer, r *sim.Review) {
	words := lang.English
	fmt.Fprintf(out, "score  %d\nbest   %s\n%s\n", r.Play.Score(), describeBest(r.Bounds()), words.Standing(r))
	if len(r.Mistakes) == 0 {
		return
	}
	for _, m := range r.Costliest() {
		fmt.Fprintf(out, "\n%s at (%d, %d), %s. %s.\n  %s\n",
			words.Loss(m.Loss), m.Place.Row, m.Place.Col, words.Certainty(m.Proven), words.Fault(m.Kind), words.Advice(r.Play, m))
	}
	if worth := words.Worth(r); worth != "" {
		fmt.Fprintf(out, "\n%s\n", worth)
	}
	fmt.Fprintf(out, "\n%-26s  %8s  %13s  %s\n", "Totals by kind", "mistakes", "points", "what to do")
	for _, t := range r.Totals() {
		points := fmt.Sprint(t.Points)
		if !t.Proven {
			points = "about " + points
		}
		fmt.Fprintf(out, "%-26s  %8d  %13s  %s\n", words.Fault(t.Kind), t.Mistakes, points, words.Remedy(t.Kind))
	}
}

func describeBest(best sim.Bounds) string {
	switch {
	case best.Optimal():
		return fmt.Sprintf("%d, proven", best.Score)
	case best.HasCeiling:
		return fmt.Sprintf("%d found; no play scores more than %d", best.Score, best.Ceiling)
	}
	return fmt.Sprintf("%d found; no ceiling is known", best.Score)
}
