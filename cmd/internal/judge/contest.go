// Package judge ranks solver programs as the contest's jury does, and finds where each is weak. A Contest
// is played into a Run, which is shown as text, JSON or pages. README.md describes it for its users.
package judge

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"trolls/cmd/internal/judge/proc"
	"trolls/sim"
	"trolls/solve"
)

// A Contest is a set of programs and boards, yet to be played.
type Contest struct {
	Programs []Program
	Boards   []Board
	Limit    time.Duration
	Jobs     int      // boards played at a time; at least 1
	Comments bool     // lines that start with # are skipped, which the jury would not do
	Keep     string   // the folder for boards, moves and output, or ""
	Earlier  *Earlier // a run to compare with, or nil
	Spool    *Spool   // takes every play's moves, for Run.WritePages; or nil
	// Progress is told of each play before it starts. Calls never overlap.
	Progress func(started, total int, next string)
	// Warn is told when a round's files are kept under other names. Calls never overlap, nor with Progress.
	Warn func(message string)
}

// A transcript is the bulk of a round, which is saved or dropped as soon as the round ends.
type transcript struct {
	board    []byte
	outcomes []proc.Outcome // by program
	moves    [][]sim.Move   // by program
}

// A runner is a contest in progress.
type runner struct {
	Contest
	keeper *keeper // or nil

	mu      sync.Mutex
	started int
	rounds  []*round // by board; nil until finished
}

// Play plays the contest. With one job nothing else is computed while a program runs, so that
// the times are fair. If it ends early, a run of any finished boards comes with the error.
func (c Contest) Play(ctx context.Context) (*Run, error) {
	r, err := newRunner(c)
	if err != nil {
		return nil, err
	}
	workers, running := errgroup.WithContext(ctx)
	workers.SetLimit(c.Jobs)
	for b := 0; b < len(c.Boards) && running.Err() == nil; b++ {
		b := b
		workers.Go(func() error { return r.playRound(running, b) })
	}
	err = workers.Wait()
	run := &Run{limit: c.Limit, jobs: c.Jobs, planned: len(c.Boards), programs: c.Programs, earlier: c.Earlier}
	for _, round := range r.rounds {
		if round != nil {
			run.rounds = append(run.rounds, round)
		}
	}
	if ctx.Err() != nil && len(run.rounds) < run.planned {
		err = ctx.Err()
	}
	switch {
	case len(run.rounds) == 0:
		return nil, err
	case errors.Is(err, context.Canceled):
		return run, fmt.Errorf("interrupted after %d of %d boards", len(run.rounds), run.planned)
	}
	return run, err
}

func newRunner(c Contest) (r *runner, err error) {
	r = &runner{Contest: c, rounds: make([]*round, len(c.Boards))}
	if c.Earlier != nil {
		err = c.Earlier.check(c.Programs)
	}
	if err == nil && c.Keep != "" {
		r.keeper, err = newKeeper(c)
	}
	return r, err
}

func (r *runner) playRound(ctx context.Context, b int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	game, text, err := r.Boards[b].open()
	if err != nil {
		return err
	}
	round := &round{Board: r.Boards[b], size: game.Board.Size(), budget: game.Budget, digest: digest(text)}
	t := transcript{board: text}
	best, solved := sim.Bounds{}, false
	for _, p := range r.Programs {
		r.announce(p.name + " on " + round.name)
		outcome, err := p.command.Run(ctx, text, r.Limit)
		if err != nil {
			return err
		}
		if p.ours {
			outcome.Stdout, best, solved = readOurAnswer(outcome.Stdout)
		}
		result, moves, err := r.referee(p, game, outcome)
		if err != nil {
			return err
		}
		round.results = append(round.results, result)
		t.outcomes, t.moves = append(t.outcomes, outcome), append(t.moves, moves)
	}
	if !solved { // our solver is not entered, or was stopped
		best = solve.Solve(ctx, game, solve.Options{}).Bounds()
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	round.setBest(best)
	return r.finish(b, round, t)
}

func (r *runner) announce(next string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Progress(r.started, len(r.Boards)*len(r.Programs), next)
	r.started++
}

// finish records a round. It counts even if its files cannot be kept.
func (r *runner) finish(b int, round *round, t transcript) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for p := 0; p < len(round.results) && r.Spool != nil; p++ {
		round.results[p].moves, err = r.Spool.add(t.moves[p])
		if err != nil {
			return err
		}
	}
	r.rounds[b] = round
	if r.keeper == nil {
		return nil
	}
	return r.keeper.keep(b, t)
}
