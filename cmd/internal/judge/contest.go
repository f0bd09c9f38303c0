// Package judge ranks solver programs as the contest's jury does, and finds
// where each is weak. README.md describes it for its users.
package judge

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"trolls/sim"
	"trolls/solve"
)

// A Contest is a set of programs and boards.
type Contest struct {
	Programs []Program
	Boards   []Board
	Limit    time.Duration
	Jobs     int      // boards played at a time; at least 1
	Comments bool     // lines that start with # are skipped, which the jury would not do
	Keep     string   // the folder for boards, moves and output, or ""
	Earlier  *Earlier // a run to compare with, or nil
	Spool    *Spool   // takes every run's moves, for Report.WritePages; or nil
	// Progress is told of each run before it starts. Calls never overlap.
	Progress func(started, total int, next string)
}

// A round is one board, played by every program.
type round struct {
	facts   boardFacts
	results []result // by program
}

// A transcript is the bulk of a round, which is saved or dropped as soon as the round ends.
type transcript struct {
	board      []byte
	executions []execution  // by program
	moves      [][]sim.Move // by program
}

// A runner is a contest in progress.
type runner struct {
	Contest
	keeper *keeper // or nil

	mu      sync.Mutex
	started int
	rounds  []*round // by board; nil until finished
}

// Run plays the contest. With one job nothing else is computed while a program runs, so that
// the times are fair. If it ends early, a report of any finished boards comes with the error.
func (c Contest) Run(ctx context.Context) (*Report, error) {
	r := &runner{Contest: c, rounds: make([]*round, len(c.Boards))}
	if err := c.Earlier.check(c.Programs); err != nil {
		return nil, err
	}
	if c.Keep != "" {
		var err error
		if r.keeper, err = newKeeper(c); err != nil {
			return nil, err
		}
	}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(c.Jobs)
	for b := 0; b < len(c.Boards) && running.Err() == nil; b++ {
		b := b
		group.Go(func() error { return r.play(running, b) })
	}
	err := group.Wait()
	report := newReport(c, r.rounds)
	if ctx.Err() != nil && len(report.Boards) < len(c.Boards) {
		err = ctx.Err()
	}
	switch {
	case len(report.Boards) == 0:
		return nil, err
	case errors.Is(err, context.Canceled):
		return report, fmt.Errorf("interrupted after %d of %d boards", len(report.Boards), len(c.Boards))
	}
	return report, err
}

func (r *runner) play(ctx context.Context, b int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	board := r.Boards[b]
	game, text, err := board.open()
	if err != nil {
		return err
	}
	done, t := &round{facts: newBoardFacts(board, game, text)}, transcript{board: text}
	var best *sim.Bounds
	for _, p := range r.Programs {
		r.announce(p.name + " on " + board.name)
		e, err := execute(ctx, p, text, r.Limit)
		if err != nil {
			return err
		}
		if p.ours {
			e.stdout, best = readOurAnswer(e.stdout)
		}
		result, moves, err := r.referee(p, game, e)
		if err != nil {
			return err
		}
		result.Board = board.name
		done.results, t.executions, t.moves = append(done.results, result), append(t.executions, e), append(t.moves, moves)
	}
	if best == nil { // our solver is not entered, or was stopped
		bounds := solve.Solve(ctx, game, solve.Options{}).Bounds()
		if err := ctx.Err(); err != nil {
			return err
		}
		best = &bounds
	}
	done.measure(*best)
	return r.finish(b, done, t)
}

func (r *runner) announce(next string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Progress(r.started, len(r.Boards)*len(r.Programs), next)
	r.started++
}

// finish records a round. It counts even if its files cannot be kept.
func (r *runner) finish(b int, done *round, t transcript) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for p := 0; p < len(done.results) && r.Spool != nil; p++ {
		if done.results[p].moves, err = r.Spool.add(t.moves[p]); err != nil {
			return err
		}
	}
	r.rounds[b] = done
	if r.keeper == nil {
		return nil
	}
	return r.keeper.keep(b, t)
}

// measure sets each score against the best that anyone reached, our solver included.
func (r *round) measure(best sim.Bounds) {
	for _, result := range r.results {
		if result.Score > best.Score {
			best.Score = result.Score
		}
	}
	r.facts.Best = best.Score
	if best.HasCeiling && best.Check() == nil { // a ceiling that a play has beaten is no ceiling
		r.facts.Ceiling = &best.Ceiling
	}
	for i, result := range r.results {
		r.results[i].Share = shareOf(result.Score, best.Score)
	}
}
