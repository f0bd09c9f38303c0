package main

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/study"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

type solveCommand struct {
	json   bool
	effort int
	limit  time.Duration
}

type solveResult struct {
	Score   int           `json:"score"`
	Ceiling *int          `json:"ceiling"`
	Optimal bool          `json:"optimal"`
	Moves   []string      `json:"moves"`
	Stopped bool          `json:"stopped,omitempty"`
	Prices  *pricesResult `json:"prices"`
}

type pricesResult struct {
	Unit   int64      `json:"unit"`
	Move   int64      `json:"move"`
	Towers [][3]int64 `json:"towers"` // row, column and price
}

func newSolve() *cobra.Command {
	c := &solveCommand{}
	cmd := &cobra.Command{
		Use:   "solve BOARD",
		Short: "Print the best moves, and how good they are",
		Long: `Prints the same moves as the contest program. The score goes to standard error,
with "optimal" if that is proven, or else how near it is to the proven ceiling.`,
		Example: `  trolls solve board.txt > moves.txt
  trolls solve board.txt --effort 20 --json`,
		Args: files(1, 1, "BOARD"),
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("limit") && c.limit <= 0 {
				return misusef("--limit must be more than 0, not %v", c.limit)
			}
			return nil
		},
		RunE: action(c.run),
	}
	jsonFlag(cmd, &c.json)
	effortFlag(cmd, &c.effort)
	cmd.Flags().Var(span(&c.limit), "limit", "the time for the board, such as 500ms: the search stops early enough to answer in it")
	cmd.Flag("limit").DefValue = ""
	return cmd
}

func (c *solveCommand) run(args []string) error {
	ctx := context.Background()
	if c.limit > 0 {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(ctx, searchTime(c.limit))
		defer stop()
	}
	m, err := load(lang.English, args)
	if err != nil {
		return err
	}
	plan := study.Plan(ctx, m.game, study.Options{Effort: c.effort})
	if !c.json || plan.Fault != nil {
		defer reportScore(plan.Bounds(), plan.Fault)
	}
	if !c.json {
		return sim.WriteMoves(textOutput(), plan.Moves)
	}
	result := solveResult{Score: plan.Score, Optimal: plan.Optimal(), Stopped: ctx.Err() != nil && !plan.Optimal()}
	if plan.HasCeiling {
		result.Ceiling = &plan.Ceiling
	}
	if p := plan.Prices; p != nil {
		result.Prices = &pricesResult{p.Unit, p.Move, list.Map(p.Towers, func(t sim.TowerPrice) [3]int64 {
			return [3]int64{int64(t.Row), int64(t.Col), t.Price}
		})}
	}
	result.Moves = list.Map(plan.Moves, sim.Move.String)
	return printJSON(result)
}

// searchTime leaves some of a limit for starting and answering: 0.7 s of the contest's 3, as the contest program does, and half of a short one.
func searchTime(limit time.Duration) time.Duration {
	return limit - num.Min(limit/2, 700*time.Millisecond)
}

func reportScore(bounds sim.Bounds, fault error) {
	verdict := lang.English.Quality(bounds)
	if fault != nil {
		verdict = fmt.Sprintf("no ceiling is claimed, because the solver's proof is at fault: %v", fault)
	} else if bounds.HasCeiling && !bounds.Optimal() {
		verdict += fmt.Sprintf(" of %d", bounds.Ceiling)
	}
	log.Printf("score %d: %s", bounds.Score, verdict)
}
