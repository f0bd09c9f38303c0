package judge

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"trolls/cmd/internal/judge/proc"
	"trolls/draw/lang"
	"trolls/sim"
)

// A Stock is earlier runs whose results may be used again. Where two have the same result, the later counts.
type Stock struct {
	runs   []*Run
	rounds map[string][]stocked // by digest
}

type stocked struct {
	*round
	run *Run
}

// ReadStock reads the runs in some folders.
func ReadStock(dirs []string) (*Stock, error) {
	s := &Stock{rounds: make(map[string][]stocked)}
	for _, dir := range dirs {
		runs, err := readFolder(dir)
		if err != nil {
			return nil, err
		}
		s.runs = append(s.runs, runs...)
	}
	for _, run := range s.runs {
		for _, r := range run.rounds {
			s.rounds[r.digest] = append(s.rounds[r.digest], stocked{r, run})
		}
	}
	return s, nil
}

// Limit is the time that the latest run gave for a board.
func (s *Stock) Limit() time.Duration { return s.runs[len(s.runs)-1].limit }

// Comments reports whether it allowed comments.
func (s *Stock) Comments() bool { return s.runs[len(s.runs)-1].comments }

// Boards lists the runs' boards once each: those that were played, and those that were only planned.
func (s *Stock) Boards() (boards []Board) {
	type identity struct {
		name, digest string
		recipe       sim.Recipe
	}
	seen := make(map[identity]bool)
	add := func(b Board, digest string) {
		id := identity{name: b.name, digest: digest}
		if b.recipe != nil {
			id = identity{name: b.name, recipe: *b.recipe}
		}
		if !seen[id] {
			boards = append(boards, b)
		}
		seen[id], seen[identity{name: b.name}] = true, true // a file that is planned, and was played, is one board
	}
	for _, run := range s.runs {
		for _, r := range run.rounds {
			add(r.Board, r.digest)
		}
	}
	for _, run := range s.runs {
		for _, b := range run.unplayed {
			add(b, "")
		}
	}
	var names []string
	for _, b := range boards {
		names = append(names, b.name)
	}
	for i, name := range distinct(names) {
		boards[i].name, boards[i].copy = name, ""
	}
	return boards
}

// find returns the round and the index under which a program's result on a board can be reused.
func (s *Stock) find(c *Contest, p Program, name, digest string) (found stocked, index int, ok bool) {
	if s == nil {
		return found, 0, false
	}
	for _, r := range s.rounds[digest] {
		i := r.run.indexOf(p.name)
		fits := i >= 0 && (p.absent || r.run.programs[i].fingerprint == p.fingerprint && r.run.isLike(c) && r.results[i].verdict != notStarted)
		if fits && (!ok || r.name == name || found.name != name) { // a board that was played twice has a result under each name
			found, index, ok = r, i, true
		}
	}
	return found, index, ok
}

// isLike reports whether a run had a contest's rules.
func (r *Run) isLike(c *Contest) bool { return r.limit == c.Limit && r.comments == c.Comments }

func (r *Run) indexOf(name string) int {
	for i, p := range r.programs {
		if p.name == name {
			return i
		}
	}
	return -1
}

// recall returns what a program did in a round. The moves must still score what the journal says.
func (r *round) recall(program int, game sim.Game) (o proc.Outcome, moves []sim.Move, err error) {
	replay, _, err := sim.ReadReplay(r.readMoves(program), game)
	if err == nil && replay.Score() != r.results[program].score {
		err = fmt.Errorf("it scores %d, and its run recorded %d", replay.Score(), r.results[program].score)
	}
	if err != nil {
		return o, nil, fmt.Errorf("cannot reuse %s: %w", r.bulkPath(movesBulk, program), err)
	}
	o.Stderr, _ = os.ReadFile(r.bulkPath(stderrBulk, program)) // it is there only if there was any
	if o.Stdout, err = os.ReadFile(r.bulkPath(stdoutBulk, program)); err != nil {
		o.Stdout, _ = io.ReadAll(r.readMoves(program))
	}
	return o, replay.Moves(), nil
}

// Adopt adds the stock's other programs to the contest, if they have a result on every board. With no programs
// of its own the contest takes them all, and keeps the boards that they all played. It says what it leaves out.
func (c *Contest) Adopt(ours bool) error {
	absent := c.absentPrograms(ours)
	played := make([]int, len(absent)) // boards, by program
	var complete []Board
	for b := 0; b < len(c.Boards) && len(absent) > 0; b++ {
		_, text, err := c.Boards[b].open()
		if err != nil && len(c.Programs) > 0 {
			return err
		}
		count, sum := 0, digest(text)
		for i, p := range absent {
			if _, _, ok := c.Stock.find(c, p, "", sum); ok {
				played[i], count = played[i]+1, count+1
			}
		}
		if count == len(absent) {
			complete = append(complete, c.Boards[b])
		} else {
			c.unplayable = append(c.unplayable, c.Boards[b])
		}
	}
	if len(c.Programs) == 0 {
		if len(complete) == 0 {
			return errors.New("the folders have no board that all their programs played: add --program for those that must play more")
		}
		c.Programs, c.Boards = absent, complete
	} else {
		c.unplayable = nil
		for i, p := range absent {
			if played[i] == len(c.Boards) {
				c.Programs = append(c.Programs, p)
			} else {
				c.remark(c.Lang.Phrase("reuse.left.out", lang.Text(p.name), lang.Int(played[i]), lang.Int(len(c.Boards))))
			}
		}
	}
	c.remarkOnChanges()
	return nil
}

// absentPrograms returns the stock's programs that have no command in this contest.
func (c *Contest) absentPrograms(ours bool) (absent []Program) {
	known := make(map[string]bool)
	for _, p := range c.Programs {
		known[p.name] = true
	}
	for _, run := range c.Stock.runs {
		for _, p := range run.programs {
			if !known[p.name] && (ours || !p.ours) {
				known[p.name], absent = true, append(absent, p)
			}
		}
	}
	return absent
}

// remarkOnChanges names each program, and each run, that is not now as it was.
func (c *Contest) remarkOnChanges() {
	for _, run := range c.Stock.runs {
		source, key := lang.Text(printable(run.source)), "reuse.rules"
		for _, p := range c.Programs {
			i := run.indexOf(p.name)
			switch {
			case i < 0:
			case run.programs[i].fingerprint != p.fingerprint && p.absent:
				c.remark(c.Lang.Phrase("reuse.mixed", lang.Text(p.name), source))
			case run.programs[i].fingerprint != p.fingerprint:
				c.remark(c.Lang.Phrase("reuse.changed", lang.Text(p.name), source))
			}
			if i >= 0 && p.absent {
				key = "reuse.rules.mixed"
			}
		}
		if !run.isLike(c) {
			c.remark(c.Lang.Phrase(key, source, lang.Text(run.limit.String())))
		}
	}
}

func (c *Contest) remark(text string) {
	for _, known := range c.Remarks {
		if known == text {
			return
		}
	}
	c.Remarks = append(c.Remarks, text)
}

// CheckInPlace fails if the contest, written over one of its stock's folders, would drop a board or a program that is there.
func (c *Contest) CheckInPlace(dir string) error {
	kept := map[string]bool{ourName: true}
	for _, b := range c.Boards {
		kept[b.name] = true
	}
	for _, p := range c.Programs {
		kept[p.name] = true
	}
	for _, run := range c.Stock.runs {
		had := names(run.programs)
		for _, r := range run.rounds {
			had = append(had, r.name)
		}
		for _, name := range had {
			if run.source == dir && !kept[name] {
				return fmt.Errorf("%s has results for %s, which this run would drop: give --report another folder", dir, name)
			}
		}
	}
	return nil
}

// reuseRemark says whose results were reused, and on how many boards. Programs with the same count share a clause.
func (r *Run) reuseRemark() string {
	var counts []int
	who := make(map[int][]string)
	for _, s := range r.standings() {
		n := 0
		for _, p := range s.plays {
			if p.reused {
				n++
			}
		}
		if n > 0 && who[n] == nil {
			counts = append(counts, n)
		}
		who[n] = append(who[n], s.name)
	}
	var sentences []string
	for _, n := range counts {
		sentences = append(sentences, r.words.Phrase("reuse.reused", lang.Int(n), lang.Int(len(r.rounds)), lang.Text(strings.Join(who[n], ", "))))
	}
	return strings.Join(sentences, " ")
}
