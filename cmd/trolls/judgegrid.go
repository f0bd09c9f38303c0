package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"trolls/cmd/internal/judge"
	"trolls/draw/lang"
	"trolls/sim"
)

// gridFlags are gen's flags, each with a list of values.
type gridFlags struct {
	grid    judge.Grid
	seeds   seedRange
	changed func(flag string) bool
}

func (g *gridFlags) register(cmd *cobra.Command) {
	flags, jury := cmd.Flags(), judge.JuryGrid(1)
	g.changed = flags.Changed
	flags.StringSliceVar(&g.grid.Kinds, "kind", jury.Kinds, "all, or some of "+strings.Join(sim.Kinds(), ", "))
	flags.IntSliceVar(&g.grid.Sizes, "size", jury.Sizes, "values of N, the tiles along a side")
	flags.IntSliceVar(&g.grid.Budgets, "moves", jury.Budgets, "values of C, the number of moves")
	flags.Int64Var(&g.grid.FirstSeed, "seed", jury.FirstSeed, "the seed of the random boards")
	flags.Var(&g.seeds, "seeds", "a range of seeds, such as 1-100")
	completeWith(cmd, "kind", append(sim.Kinds(), "all")...)
}

func (g *gridFlags) asksForGrid() bool {
	return g.changed("seeds") || g.changed("kind") || g.changed("size") || g.changed("moves")
}

// boards returns the files' boards and then the grid's, or with neither the jury's.
func (g *gridFlags) boards(args []string, words lang.Lang) ([]judge.Board, error) {
	asked := g.asksForGrid()
	if !asked && len(args) == 0 {
		return judge.JuryBoards(g.grid.FirstSeed)
	}
	var random []judge.Board
	if asked {
		var err error
		if random, err = g.randomBoards(); err != nil {
			return nil, misuse{err}
		}
	}
	boards, err := judge.FileBoards(args, os.Stderr, words)
	boards = append(boards, random...)
	if len(boards) > judge.MostBoards {
		return nil, misusef("that makes %d boards, and the limit is %d", len(boards), judge.MostBoards)
	}
	return boards, err
}

func (g *gridFlags) randomBoards() ([]judge.Board, error) {
	grid := g.grid
	grid.LastSeed = grid.FirstSeed
	if g.changed("seeds") {
		if g.changed("seed") {
			return nil, errors.New("give --seed or --seeds, not both")
		}
		grid.FirstSeed, grid.LastSeed = g.seeds.first, g.seeds.last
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

// A seedRange flag is A-B. A lone number is refused, since it could mean that seed or that many.
type seedRange struct{ first, last int64 }

var twoSeeds = regexp.MustCompile(`^(-?\d+)-(-?\d+)$`)

func (*seedRange) Type() string { return "A-B" }

func (s *seedRange) String() string {
	if *s == (seedRange{}) {
		return ""
	}
	return fmt.Sprintf("%d-%d", s.first, s.last)
}

func (s *seedRange) Set(text string) error {
	if ends := twoSeeds.FindStringSubmatch(text); ends != nil {
		first, firstErr := strconv.ParseInt(ends[1], 10, 64)
		last, lastErr := strconv.ParseInt(ends[2], 10, 64)
		if firstErr == nil && lastErr == nil && first <= last {
			*s = seedRange{first, last}
			return nil
		}
	}
	return errors.New("expected the first seed and the last, such as 1-100")
}
