package judge

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"trolls/cmd/internal/judge/proc"
	"trolls/cmd/internal/study"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// A Contest is a set of programs and boards, yet to be played.
type Contest struct {
	Programs []Program
	Boards   []Board
	Limit    time.Duration
	Jobs     int      // boards played at a time; at least 1
	Comments bool     // lines that start with # are skipped, which the jury would not do
	Earlier  *Earlier // a run to compare with, or nil
	Folder   *Folder  // takes each round as it ends, for Run.WritePages; or nil
	Stock    *Stock   // has results to reuse, or is nil
	Remarks  []string // on what the stock does not fit
	Lang     lang.Lang
	// Progress is told of each play before it starts. Calls never overlap.
	Progress func(started, total int, next string)

	unplayable []Board // of a stock that is only joined, those that some program lacks
}

// A transcript is the bulk of a round, which is saved or dropped as soon as the round ends.
type transcript struct {
	game     sim.Game
	outcomes []proc.Outcome // by program
	moves    [][]sim.Move   // by program
}

// A runner is a contest in progress.
type runner struct {
	Contest
	run *Run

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
	if c.Folder != nil {
		err = errors.Join(err, c.Folder.close())
	}
	run := r.run
	for b, round := range r.rounds {
		if round == nil {
			run.unplayed = append(run.unplayed, c.Boards[b])
		} else {
			run.rounds = append(run.rounds, round)
		}
	}
	if ctx.Err() != nil && len(run.unplayed) > 0 {
		err = ctx.Err()
	}
	run.unplayed = append(run.unplayed, c.unplayable...)
	switch {
	case len(run.rounds) == 0:
		return nil, err
	case errors.Is(err, context.Canceled):
		return run, fmt.Errorf("interrupted after %d of %d boards", len(run.rounds), len(c.Boards))
	}
	return run, err
}

func newRunner(c Contest) (r *runner, err error) {
	r = &runner{Contest: c, rounds: make([]*round, len(c.Boards))}
	r.run = &Run{limit: c.Limit, jobs: c.Jobs, comments: c.Comments, programs: c.Programs, words: c.Lang, remarks: c.Remarks, earlier: c.Earlier}
	for i := 0; c.Stock != nil && i < len(c.Stock.runs); i++ {
		r.run.jobs = num.Max(r.run.jobs, c.Stock.runs[i].jobs)
	}
	if c.Earlier != nil {
		err = c.Earlier.check(c.Programs)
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
	round := &round{Board: r.Boards[b], size: game.Board.Size(), budget: game.Budget, digest: digest(text), number: b + 1}
	t := transcript{game: game}
	best, solved := r.knownBest(round)
	for _, p := range r.Programs {
		if reused, err := r.reuse(p, round, &t); err != nil {
			return err
		} else if reused {
			r.announce("")
			continue
		}
		r.announce(p.name + " on " + round.name)
		outcome, err := r.runProgram(ctx, p, text)
		if err != nil {
			return err
		}
		if p.ours {
			moves, ours, final := readOurAnswer(outcome.Stdout)
			if outcome.Stdout = moves; final && (!solved || ours.Score >= best.Score) {
				best, solved = ours, true
			}
		}
		result, moves, err := r.referee(p, game, outcome)
		if err != nil {
			return err
		}
		round.results = append(round.results, result)
		t.outcomes, t.moves = append(t.outcomes, outcome), append(t.moves, moves)
	}
	if !solved { // our solver is not entered, or was stopped
		best = study.Plan(ctx, game, study.Options{}).Bounds()
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	round.setBest(best)
	return r.finish(b, round, t)
}

// knownBest returns the highest best that an earlier run found for a board.
func (r *runner) knownBest(of *round) (best sim.Bounds, known bool) {
	var earlier []*round
	if r.Earlier != nil && r.Earlier.rounds[of.digest] != nil {
		earlier = append(earlier, r.Earlier.rounds[of.digest])
	}
	for i := 0; r.Stock != nil && i < len(r.Stock.rounds[of.digest]); i++ {
		earlier = append(earlier, r.Stock.rounds[of.digest][i].round)
	}
	for _, round := range earlier {
		if !known || round.best.Score > best.Score {
			best, known = round.best, true
		}
	}
	return best, known
}

// reuse adds a program's earlier result to a round, if the stock has one.
func (r *runner) reuse(p Program, to *round, t *transcript) (bool, error) {
	found, index, ok := r.Stock.find(&r.Contest, p, to.name, to.digest)
	if !ok && p.absent {
		return false, fmt.Errorf("%s has changed since the run began", to.name)
	} else if !ok {
		return false, nil
	}
	outcome, moves, err := found.recall(index, t.game)
	result := found.results[index]
	result.reused = true
	to.results, t.outcomes, t.moves = append(to.results, result), append(t.outcomes, outcome), append(t.moves, moves)
	return true, err
}

// mostTries bounds how often a program plays one board, while the judge keeps being paused.
const mostTries = 5

// runProgram plays again after Ctrl-Z or sleep, since the time then says nothing of the program.
func (r *runner) runProgram(ctx context.Context, p Program, board []byte) (o proc.Outcome, err error) {
	for try := 0; p.broken == "" && err == nil && (try == 0 || o.Paused && try < mostTries); try++ {
		o, err = p.command.Run(ctx, board, r.Limit)
	}
	return o, err
}

// announce counts a play, and tells of it unless it has no name.
func (r *runner) announce(next string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if next != "" {
		r.Progress(r.started, len(r.Boards)*len(r.Programs), next)
	}
	r.started++
}

// finish records a round, once its files are saved.
func (r *runner) finish(b int, round *round, t transcript) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.Folder != nil {
		if r.Folder.root == "" {
			err = r.Folder.begin(r.run, r.Boards)
		}
		if err == nil {
			err = r.Folder.add(round, t)
		}
		if err != nil {
			return err
		}
	}
	r.rounds[b] = round
	return nil
}
