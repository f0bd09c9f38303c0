package main

import (
	"strings"

	"github.com/spf13/cobra"

	"trolls/sim"
)

func newGen() *cobra.Command {
	recipe := sim.Recipe{Low: 1, High: 1000}
	cmd := &cobra.Command{
		Use:   "gen --size N --moves C",
		Short: "Print a random board",
		Long:  "Prints a random board with no equal neighbours. The same flags always give the same board.",
		Example: `  trolls gen --size 1000 --moves 1000 > large.txt
  trolls gen --size 8 --moves 30 --kind hills --high 12 --seed 7`,
		Args: files(0, 0, "flags only"),
		RunE: action(func([]string) error {
			game, err := sim.Random(recipe)
			if err != nil {
				return misuse{err}
			}
			return sim.WriteGame(textOutput(), game)
		}),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&recipe.Size, "size", 0, "N, the tiles along a side")
	flags.IntVar(&recipe.Budget, "moves", 0, "C, the number of moves")
	flags.StringVar(&recipe.Kind, "kind", "uniform", "one of "+strings.Join(sim.Kinds(), ", "))
	flags.IntVar(&recipe.Low, "low", recipe.Low, "the least height")
	flags.IntVar(&recipe.High, "high", recipe.High, "the greatest height")
	flags.Int64Var(&recipe.Seed, "seed", 1, "another seed gives another board")
	require(cmd, "size", "moves")
	completeWith(cmd, "kind", sim.Kinds()...)
	return cmd
}
