package judge

import (
	"time"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// A Run is the record of a contest: who played, and a round for each board that they all finished. It holds
// only what was measured. Shares, totals, groups and duels are worked out from it for the text, the JSON and the pages.
type Run struct {
	limit    time.Duration
	jobs     int
	comments bool
	programs []Program
	rounds   []*round
	unplayed []Board // if the contest ended early

	words   lang.Lang
	source  string             // the folder that it was read from, if any
	remarks []string           // on what it reused
	earlier *Earlier           // to compare with, or nil
	lost    map[int]lostPoints // by program, once there are reviews
}

// A round is one board, played by every program. It depends on no other round.
type round struct {
	Board
	size, budget int
	digest       string
	best         sim.Bounds // its Score is the highest of any program, or of our solver
	results      []result   // by program
	root         string     // the folder of its moves and output, if they are kept
	number       int        // in their names
}

// A result is one program's play on one board.
type result struct {
	score              int
	seconds            float64
	cpuSeconds, peakMB *float64 // nil if the system did not say
	played             int
	verdict            verdict
	notes              []string
	reused             bool
}

// setBest takes our solver's bounds, and raises them to any program that did better.
func (r *round) setBest(ours sim.Bounds) {
	r.best = ours
	for _, result := range r.results {
		r.best.Score = num.Max(r.best.Score, result.score)
	}
	if r.best.Check() != nil { // a ceiling that a play has beaten is no ceiling
		r.best.HasCeiling = false
	}
}

// best returns the bounds on a program's total.
func (r *Run) best() sim.Bounds {
	total := sim.Bounds{HasCeiling: true}
	for _, round := range r.rounds {
		total.Score += round.best.Score
		total.Ceiling += round.best.Ceiling
		total.HasCeiling = total.HasCeiling && round.best.HasCeiling
	}
	return total
}

// caveats says what a reader must know before trusting the figures.
func (r *Run) caveats() (lines []string) {
	if len(r.unplayed) > 0 {
		lines = append(lines, r.words.Say("judge.ended", len(r.rounds), r.planned()))
	}
	if r.jobs > 1 {
		lines = append(lines, r.words.Say("judge.crowded", r.jobs))
	}
	if reused := r.reuseRemark(); reused != "" {
		lines = append(lines, reused)
	}
	return append(lines, r.remarks...)
}

func (r *Run) planned() int { return len(r.rounds) + len(r.unplayed) }
