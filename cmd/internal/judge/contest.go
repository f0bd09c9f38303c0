// Package judge ranks solver programs as the contest's jury does.
package judge

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"time"

	"trolls/sim"
	"trolls/solve"
)

// A Board is a game that every program plays.
type Board struct {
	Name string
	Game sim.Game
}

// RandomBoards returns five boards of different sizes, like the jury's.
func RandomBoards(seed int64) ([]Board, error) {
	var boards []Board
	for _, size := range []int{10, 30, 100, 300, 1000} {
		game, err := sim.Random(sim.Recipe{Size: size, Budget: 1000, Kind: "uniform", Low: 1, High: 1000, Seed: seed})
		if err != nil {
			return nil, err
		}
		boards = append(boards, Board{fmt.Sprintf("random-%d", size), game})
	}
	return boards, nil
}

// A Contest is a set of programs and boards.
type Contest struct {
	Programs []Program
	Boards   []Board
	Limit    time.Duration
	Keep     string // the folder for boards and moves, or ""
	// Progress is told of each run before it starts.
	Progress func(done, total int, next string)
}

// Run plays the contest. Nothing else is computed while a program runs, so that the times
// are fair. If only the keeping of files fails, the report comes with the error.
func (c Contest) Run(ctx context.Context) (*Report, error) {
	if c.Keep != "" {
		if _, err := c.claimKeep(); err != nil {
			return nil, err
		}
		if err := os.MkdirAll(c.Keep, 0o777); err != nil {
			return nil, err
		}
	}
	report := &Report{Limit: c.Limit.Seconds(), Programs: make([]standing, len(c.Programs))}
	for i, p := range c.Programs {
		report.Programs[i].Name = p.name
	}
	for _, b := range c.Boards {
		if err := c.play(ctx, b, report); err != nil {
			return nil, err
		}
	}
	report.rank()
	if c.Keep != "" {
		return report, c.keep(report)
	}
	return report, nil
}

func (c Contest) play(ctx context.Context, b Board, report *Report) error {
	var text bytes.Buffer
	if err := sim.WriteGame(&text, b.Game); err != nil {
		return err
	}
	for i, p := range c.Programs {
		c.Progress(len(report.Boards)*len(c.Programs)+i, len(c.Boards)*len(c.Programs), p.name+" on "+b.Name)
		e, err := execute(ctx, p, text.Bytes(), c.Limit)
		if err != nil {
			return err
		}
		r, err := referee(b, e, c.Limit)
		if err != nil {
			return err
		}
		report.Programs[i].Results = append(report.Programs[i].Results, r)
	}
	facts := boardFacts{Name: b.Name, Size: b.Game.Board.Size(), Budget: b.Game.Budget}
	if plan := solve.Solve(ctx, b.Game, solve.Options{}); plan.HasCeiling {
		facts.Ceiling = &plan.Ceiling
	}
	report.Boards = append(report.Boards, facts)
	return ctx.Err()
}
