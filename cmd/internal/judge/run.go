package judge

import (
	"math"
	"strings"
	"time"

	"trolls/draw/lang"
	"trolls/sim/list"
	"trolls/sim/num"
)

// Rules are what a result depends on, besides its program and its board.
type Rules struct {
	Limit    float64 `json:"limit_seconds"`
	Comments bool    `json:"comments"` // lines that start with # are skipped, which the jury would not do
}

func (r Rules) duration() time.Duration { return time.Duration(math.Round(r.Limit * 1e9)) }

// A Run is the record of a contest: who played, and a round for each board that they all finished.
type Run struct {
	Head
	Words   lang.Lang
	Earlier *Run     // to compare with, or nil
	Remarks []string // on what was passed over, or could not be reused

	Planned []*Round // by number; one that was not played has no results
	Rounds  []*Round // those that were played

	// These are worked out once, by tally.
	Ceiling   *int        // on a total
	Standings []*Standing // by program
	Ranking   []*Standing // the best first
	Shown     []*Standing // all but our solver, if it plays beside others and has the best on every board
	Places    int         // the programs that have a rank
	IsClass   bool        // the programs are entries, or too many to stand side by side
	Trials    []*Duel     // those that ask whether a change helped

	source   string              // the folder or file that it was read from
	root     string              // the folder of its moves and output, if they are kept
	byDigest map[string][]*Round // of a past run
}

// A Round is one board, played by every program. It depends on no other round, and is a line of the journal.
type Round struct {
	Number int `json:"number"` // from 1; it names the board's files
	Board
	File    string   `json:"file,omitempty"` // its copy in the folder once it is played, and till then its full path
	Results []Result `json:"results,omitempty"`

	run     *Run
	heights string // the digest of the board without its budget
}

// A Result is one program's play on one board.
type Result struct {
	Board   string   `json:"board"`
	Score   int      `json:"score"`
	Share   Share    `json:"share_of_best"`
	Seconds float64  `json:"seconds"`
	CPU     *float64 `json:"cpu_seconds"` // nil if the system did not say
	PeakMB  *float64 `json:"peak_mb"`
	Played  int      `json:"played"`
	Verdict Verdict  `json:"verdict"`
	Notes   []string `json:"notes,omitempty"`
	Reused  bool     `json:"reused,omitempty"`

	cutOff int // what our solver earns with the moves that a fault cut off
}

// setBest takes the best and the ceiling that our solver found, and raises them to any program that did better.
func (r *Round) setBest(found *Board) {
	r.Best, r.Ceiling = found.Best, found.Ceiling
	for _, result := range r.Results {
		r.Best = num.Max(r.Best, result.Score)
	}
	if r.Ceiling != nil && *r.Ceiling < r.Best { // A ceiling that a play has beaten is no ceiling.
		r.Ceiling = nil
	}
	for i := range r.Results {
		result := &r.Results[i]
		result.Board, result.Share = r.Name, shareOf(result.Score, r.Best)
	}
}

func (r *Round) played() bool { return len(r.Results) > 0 }

// remark adds a sentence to the remarks, unless it is there.
func (r *Run) remark(key string, values ...any) {
	r.Remarks = list.Unique(append(r.Remarks, r.Words.Say(key, values...)))
}

// Caveats says what a reader must know before trusting the figures.
func (r *Run) Caveats() (lines []string) {
	if len(r.Rounds) < len(r.Planned) {
		lines = append(lines, r.Words.Say("judge.ended", len(r.Rounds), len(r.Planned)))
	}
	if r.Jobs > 1 {
		lines = append(lines, r.Words.Say("judge.crowded", r.Jobs))
	}
	reused := func(s *Standing) int { return len(list.Filter(s.Plays, func(p *Play) bool { return p.Reused })) }
	for _, alike := range list.GroupBy(r.Standings, reused) {
		count, names := reused(alike[0]), strings.Join(list.Map(alike, (*Standing).String), ", ")
		if count > 0 {
			lines = append(lines, r.Words.Say("reuse.reused", count, len(r.Rounds), names))
		}
	}
	return append(lines, r.Remarks...)
}
