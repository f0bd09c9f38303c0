package judge

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	"trolls/sim"
	"trolls/sim/list"
)

// reusable returns a program's latest past play on a board, if that would be the same today.
// A program that is not present cannot play again, so any of its results will do.
func (c *Contest) reusable(p Program, board *Round) (found *Play) {
	for _, run := range c.Past {
		i, round := run.indexOf(p.ID), run.find(board)
		if i < 0 || round == nil {
			continue
		}
		play := round.play(i)
		unchanged := run.Programs[i].Fingerprint == p.Fingerprint && p.doubt == ""
		if !p.present || unchanged && run.Rules == c.Rules && play.Verdict != notStarted {
			found = play
		}
	}
	return found
}

// reuse returns a program's past result on a board, or nil if it must play. The moves must still score the same.
func (c *Contest) reuse(p Program, board *Round, game sim.Game) (*Result, transcript, error) {
	var t transcript
	past := c.reusable(p, board)
	if past == nil && p.present {
		return nil, t, nil
	} else if past == nil {
		return nil, t, fmt.Errorf("%s has changed since the run began", board.Name)
	}
	replay, err := past.replayOn(game)
	if err != nil {
		return nil, t, fmt.Errorf("cannot reuse %w", err)
	}
	t.moves = replay.Moves()
	t.Stderr, _ = os.ReadFile(past.path(stderrFile)) // A log is there only if there was anything to put in it.
	t.Stdout, _ = os.ReadFile(past.path(stdoutFile))
	result := *past.Result
	result.Reused, result.Verdict = true, Verdict(printable(string(result.Verdict)))
	result.Notes = list.Map(result.Notes, printable)
	if past.Round.run.NotesLang != c.Words.String() || result.Faulty() && len(result.Notes) == 0 {
		result.Notes = c.retell(p, game, t, result.Verdict)
	}
	return &result, t, nil
}

// retell words a past play's notes in this run's language, from its output and its verdict.
func (c *Contest) retell(p Program, game sim.Game, t transcript, v Verdict) []string {
	if t.Stdout == nil {
		t.Stdout = t.movesText()
	}
	t.Flooded, t.TimedOut, t.Unread, t.LeftChildren = v == flooded, v == timedOut, v == unread, v == leftChildren
	if v == crashed {
		t.Failure = errors.New("")
	}
	if v == notStarted {
		p.broken = c.Words.Say("note.broken")
	}
	result, _ := c.referee(p, game, t.Outcome)
	return result.Notes
}

func (t transcript) movesText() []byte {
	var text bytes.Buffer
	_ = sim.WriteMoves(&text, t.moves) // A buffer takes all.
	return text.Bytes()
}

// Adopt adds the past runs' other programs to the contest, if they have a result on every board. With no programs
// of its own the contest takes them all, and keeps the boards that they all played. It says what it leaves out.
func (c *Contest) Adopt(ours bool) error {
	joining, own := len(c.Programs) == 0, len(c.Programs)
	for _, run := range c.Past {
		for _, p := range run.Programs {
			if c.indexOf(p.ID) < 0 && (ours || !p.Ours) {
				c.Programs = append(c.Programs, p)
			}
		}
	}
	absent, lacking := c.Programs[own:], make(map[string]int) // boards, by program
	var complete, incomplete []Board
	for b := 0; b < len(c.Boards) && len(absent) > 0; b++ {
		_, text, err := c.Boards[b].open()
		if err != nil && !joining {
			return err
		}
		board := &Round{Board: Board{Digest: digest(text)}}
		without := list.Filter(absent, func(p Program) bool { return c.reusable(p, board) == nil })
		for _, p := range without {
			lacking[p.ID]++
		}
		if len(without) == 0 {
			complete = append(complete, c.Boards[b])
		} else {
			incomplete = append(incomplete, c.Boards[b])
		}
	}
	if joining {
		c.Boards, c.unplayable, lacking = complete, incomplete, nil
	}
	if len(c.Boards) == 0 {
		return errors.New("the folders have no board that all their programs played: " +
			"add --program for those that must play more")
	}
	c.Programs = list.Filter(c.Programs, func(p Program) bool {
		played := len(c.Boards) - lacking[p.ID]
		if played < len(c.Boards) {
			c.remark("reuse.left.out", p.ID, played, len(c.Boards))
		}
		return played == len(c.Boards)
	})
	c.remarkOnChanges()
	return nil
}

// remarkOnChanges names each program, and each run, that is not now as it was, or may not be.
func (c *Contest) remarkOnChanges() {
	for _, run := range c.Past {
		source, rules := printable(run.source), "reuse.rules"
		for _, p := range c.Programs {
			i := run.indexOf(p.ID)
			switch {
			case i < 0:
			case p.doubt != "":
				c.remark("reuse.unsure", p.ID, p.doubt)
			case run.Programs[i].Fingerprint == p.Fingerprint:
			case p.present:
				c.remark("reuse.changed", p.ID, source)
			default:
				c.remark("reuse.mixed", p.ID, source)
			}
			if i >= 0 && !p.present {
				rules = "reuse.rules.mixed"
			}
		}
		if run.Rules != c.Rules {
			c.remark(rules, source, Decimal(c.Words, "%g", run.Limit))
		}
	}
}

// CheckInPlace fails if the contest, written over a folder that it reuses, would drop a board or a program.
// It may do so if it resumes a run that never ended, since that was itself to replace the one before.
func (c *Contest) CheckInPlace(dir string) error {
	kept := make(map[string]bool)
	for _, b := range c.Boards {
		kept[b.identity()] = true
	}
	dropped := func(run *Run, rounds []*Round) []string {
		programs := list.Filter(run.Programs, func(p Program) bool { return !p.Ours && c.indexOf(p.ID) < 0 })
		rounds = list.Filter(rounds, func(r *Round) bool { return !kept[r.identity()] })
		return append(ids(programs), list.Map(rounds, func(r *Round) string { return r.Name })...)
	}
	var own Past = list.Filter(c.Past, func(r *Run) bool { return r.source == dir })
	latest := own.Latest()
	if latest.root != dir && c.unplayable == nil && len(dropped(latest, latest.Planned)) == 0 {
		return nil
	}
	for _, run := range own {
		names := dropped(run, run.Rounds)
		if len(names) > 0 {
			const advice = "give --report another folder"
			return fmt.Errorf("%s has results for %s, which this run would drop: %s", dir, names[0], advice)
		}
	}
	return nil
}
