package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"

	"trolls/cmd/internal/judge/proc"
	"trolls/cmd/internal/study"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// A Contest is a run that is yet to be played.
type Contest struct {
	Run
	Boards []Board
	Folder *Folder // takes each round as it ends, or is nil
	Past   Past    // has results to reuse
	// Progress is told of each play before it starts. Calls never overlap.
	Progress func(started, total int, next string)

	unplayable []Board // of past runs that are only joined, those that some program lacks

	mu      sync.Mutex
	started int
}

// A transcript is the bulk of a play, which is saved or dropped as soon as its round ends.
type transcript struct {
	proc.Outcome
	moves []sim.Move
}

// Play plays the contest. With one job nothing else is computed while a program runs, so that
// the times are fair. If it ends early, a run of any finished boards comes with the error.
func (c *Contest) Play(ctx context.Context) (*Run, error) {
	for i, board := range append(c.Boards, c.unplayable...) {
		c.Planned = append(c.Planned, plan(i+1, board))
	}
	workers, running := errgroup.WithContext(ctx)
	workers.SetLimit(c.Jobs)
	for _, planned := range c.Planned[:len(c.Boards)] {
		round := *planned
		workers.Go(func() error { return c.playRound(running, &round) })
	}
	err := workers.Wait()
	c.Rounds = list.Filter(c.Planned, (*Round).played)
	if len(c.Rounds) == 0 {
		return nil, err
	}
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("interrupted after %d of %d boards", len(c.Rounds), len(c.Boards))
	}
	for _, past := range c.Past {
		c.Jobs = num.Max(c.Jobs, past.Jobs)
	}
	c.tally()
	return &c.Run, err
}

func (c *Contest) playRound(ctx context.Context, round *Round) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	game, text, err := round.open()
	if err != nil {
		return err
	}
	_, heights, _ := bytes.Cut(text, []byte("\n"))
	round.run, round.Size, round.Budget = &c.Run, game.Board.Size(), game.Budget
	round.Digest, round.heights = digest(text), digest(heights)
	best := c.knownBest(round)
	var transcripts []transcript
	for _, p := range c.Programs {
		result, t, err := c.reuse(p, round, game)
		if err != nil {
			return err
		}
		c.announce(p.ID+" on "+round.Name, result == nil)
		if result == nil {
			t.Outcome, err = c.runProgram(ctx, p, text)
			if err != nil {
				return err
			}
			if p.Ours {
				var found *Board
				t.Stdout, found = readOurAnswer(t.Stdout)
				best = better(best, found)
			}
			result, t.moves = c.referee(p, game, t.Outcome)
		}
		round.Results = append(round.Results, *result)
		transcripts = append(transcripts, t)
	}
	if best == nil { // Our solver is not entered, or was stopped.
		plan := study.Plan(ctx, game, study.Options{})
		best = &Board{Best: plan.Score}
		if plan.HasCeiling {
			ceiling := plan.Ceiling // A pointer into the plan would keep its moves in memory.
			best.Ceiling = &ceiling
		}
	}
	round.setBest(best)
	for i, t := range transcripts {
		round.play(i).priceFault(ctx, game, t.moves)
	}
	if ctx.Err() != nil { // A search may have been cut short.
		return ctx.Err()
	}
	return c.finish(round, text, transcripts)
}

// knownBest returns the board as it is in the past run that found most on it, or nil.
func (c *Contest) knownBest(round *Round) (best *Board) {
	for _, run := range append(Past{c.Earlier}, c.Past...) {
		if run != nil && run.byDigest[round.Digest] != nil {
			best = better(best, &run.find(round).Board)
		}
	}
	return best
}

// better returns the board with the higher best, and the second if they tie. Either may be nil.
func better(a, b *Board) *Board {
	if b == nil || a != nil && a.Best > b.Best {
		return a
	}
	return b
}

// mostTries bounds how often a program plays one board, while the judge keeps being paused.
const mostTries = 5

// runProgram plays again after Ctrl-Z or sleep, since the time then says nothing of the program.
func (c *Contest) runProgram(ctx context.Context, p Program, board []byte) (o proc.Outcome, err error) {
	if p.broken != "" {
		return o, nil
	}
	for try := 0; try < mostTries; try++ {
		o, err = p.command.Run(ctx, board, c.duration())
		if err != nil || !o.Paused {
			return o, err
		}
	}
	return o, fmt.Errorf("the judge was paused each time that %s played, so it could not be timed", p.ID)
}

// announce counts a play, and tells of it if it is new.
func (c *Contest) announce(next string, isNew bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if isNew {
		c.Progress(c.started, len(c.Boards)*len(c.Programs), next)
	}
	c.started++
}

// finish records a round, once its files are saved.
func (c *Contest) finish(round *Round, board []byte, transcripts []transcript) (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.Folder != nil {
		err = c.Folder.add(round, board, transcripts)
	}
	if err == nil {
		c.Planned[round.Number-1] = round
	}
	return err
}
