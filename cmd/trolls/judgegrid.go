package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/judge"
	"trolls/draw/lang"
	"trolls/sim"
)

// gridFlags are gen's flags, each with a list of values. By default they make five boards like the jury's.
type gridFlags struct {
	grid    judge.Grid
	changed func(flag string) bool
}

func (g *gridFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	g.changed = flags.Changed
	flags.StringSliceVar(&g.grid.Kinds, "kind", []string{"uniform"}, "all, or some of "+strings.Join(sim.Kinds(), ", "))
	flags.IntSliceVar(&g.grid.Sizes, "size", []int{10, 30, 100, 300, 1000}, "values of N, the tiles along a side")
	flags.IntSliceVar(&g.grid.Budgets, "moves", []int{1000}, "values of C, the number of moves")
	flags.Int64Var(&g.grid.FirstSeed, "seed", 1, "the seed of the random boards")
	flags.Var(flagReader{"A-B", "", g.setSeeds}, "seeds", "a range of seeds, such as 1-100")
	completeWith(cmd, "kind", append(sim.Kinds(), "all")...)
}

// setSeeds refuses a lone number, since it could mean that seed or that many.
func (g *gridFlags) setSeeds(text string) error {
	_, err := fmt.Sscanf(text, "%d-%d\n", &g.grid.FirstSeed, &g.grid.LastSeed)
	if err != nil || g.grid.FirstSeed > g.grid.LastSeed {
		return errors.New("expected the first seed and the last, such as 1-100")
	}
	return nil
}

func (g *gridFlags) asksForGrid() bool {
	return g.changed("seeds") || g.changed("kind") || g.changed("size") || g.changed("moves")
}

// boards returns the files' boards and then the grid's, or with neither the jury's.
func (g *gridFlags) boards(args []string, words lang.Lang) (random []judge.Board, err error) {
	if g.asksForGrid() || len(args) == 0 {
		random, err = g.randomBoards()
	}
	if err != nil {
		return nil, misuse{err}
	}
	if !g.asksForGrid() {
		for i, b := range random {
			random[i].Name = fmt.Sprint("random-", b.Size)
		}
	}
	return judge.FileBoards(args, random, words)
}

func (g *gridFlags) randomBoards() ([]judge.Board, error) {
	grid := g.grid
	if !g.changed("seeds") {
		grid.LastSeed = grid.FirstSeed
	} else if g.changed("seed") {
		return nil, errors.New("give --seed or --seeds, not both")
	}
	var kinds []string
	for _, kind := range grid.Kinds {
		if kind == "all" {
			kinds = append(kinds, sim.Kinds()...)
		} else {
			kinds = append(kinds, kind)
		}
	}
	if len(kinds) == 0 {
		return nil, errors.New("--kind is empty: name a kind, or all")
	}
	grid.Kinds = kinds
	return grid.Boards()
}
