package judge

import (
	"bytes"
	"errors"
	"math"
	"regexp"
	"strings"
	"time"

	"trolls/cmd/internal/judge/proc"
	"trolls/draw/lang"
	"trolls/sim"
)

// A verdict names the worst thing that a program did on a board.
type verdict string

// The verdicts, from the worst down.
const (
	notStarted   verdict = "not-started"
	flooded      verdict = "flooded"
	timedOut     verdict = "timeout"
	crashed      verdict = "crashed"
	badLine      verdict = "bad-line"
	unread       verdict = "unread-input"
	leftChildren verdict = "left-children"
	silent       verdict = "no-moves"
	fine         verdict = "ok"
)

// fault is the verdict, or "" if all was well.
func (v verdict) fault(words lang.Lang) string {
	if v == fine {
		return ""
	}
	return words.Say("verdict." + string(v))
}

func (r *result) blame(v verdict, note string) {
	if r.verdict == fine {
		r.verdict = v
	}
	r.notes = append(r.notes, note)
}

// referee scores the moves that came before any fault, and names the faults.
func (c Contest) referee(p Program, game sim.Game, o proc.Outcome) (result, []sim.Move, error) {
	words, output := c.Lang, o.Stdout
	if p.broken != "" {
		return result{verdict: notStarted, notes: []string{words.Phrase("note.broken", lang.Text(p.broken))}}, nil, nil
	}
	if o.CutShort() {
		output = output[:bytes.LastIndexAny(output, "\r\n")+1] // "take 1 2" may be half of "take 1 23"
	}
	read := sim.ReadJuryMoves
	if c.Comments {
		read = sim.ReadMoves
	}
	moves, warnings, lineErr := read(bytes.NewReader(output), game)
	var bad *sim.Problem
	if lineErr != nil && !errors.As(lineErr, &bad) {
		return result{}, nil, lineErr
	}
	replay, err := sim.NewReplay(game, moves)
	if err != nil {
		return result{}, nil, err
	}
	r := result{score: replay.Score(), seconds: math.Round(o.Elapsed.Seconds()*1000) / 1000, played: len(moves), verdict: fine}
	r.cpuSeconds, r.peakMB = measured(o.CPU.Seconds(), 1000, o.Elapsed > 0), measured(float64(o.PeakBytes)/(1<<20), 10, o.PeakBytes > 0)
	r.findFaults(words, o, bad, c.Limit)
	if bad != nil && strings.HasPrefix(strings.TrimSpace(bad.Found), "#") {
		r.notes = append(r.notes, words.Say("note.comments"))
	}
	if r.played < game.Budget {
		r.notes = append(r.notes, words.Say("note.counted", r.played, game.Budget))
	}
	for _, w := range warnings {
		r.notes = append(r.notes, words.Problem(w))
	}
	if r.verdict != fine {
		r.quoteErrors(words, p, o.Stderr)
	}
	return r, moves, nil
}

// measured rounds a figure to so many steps a unit, if it is known.
func measured(x, steps float64, known bool) *float64 {
	if !known {
		return nil
	}
	x = math.Round(x*steps) / steps
	return &x
}

// quoteMark starts a note that is a line of the program's own.
const quoteMark = "| "

// missingFile is how C, Python, Node, Java, .NET and Windows say that a file is not there.
var missingFile = regexp.MustCompile(`(?i)no such file|FileNotFound|NoSuchFile|cannot find the file`)

func (r *result) quoteErrors(words lang.Lang, p Program, stderr []byte) {
	lines := excerpt(stderr, words)
	if len(lines) == 0 {
		return
	}
	r.notes = append(r.notes, words.Say("note.stderr"))
	for _, line := range lines {
		r.notes = append(r.notes, quoteMark+line)
	}
	if p.command.Dir == "" && p.command.Line == "" && missingFile.MatchString(strings.Join(lines, "\n")) {
		r.notes = append(r.notes, words.Say("note.folder"))
	}
}

func (r *result) findFaults(words lang.Lang, o proc.Outcome, bad *sim.Problem, limit time.Duration) {
	switch {
	case o.Flooded:
		r.blame(flooded, words.Say("note.flooded", proc.MostOutput>>20))
	case o.TimedOut:
		r.blame(timedOut, words.Phrase("note.timeout", lang.Text(limit.String())))
	case o.Failure != nil:
		r.blame(crashed, words.Phrase("note.crashed", lang.Text(o.Failure.Error())))
	}
	if bad != nil {
		r.blame(badLine, words.Problem(bad))
	}
	if o.Unread {
		r.blame(unread, words.Say("note.unread"))
	}
	if o.LeftChildren {
		r.blame(leftChildren, words.Say("note.children"))
	}
	if r.played == 0 && r.verdict == fine {
		r.blame(silent, words.Say("note.silent"))
	}
}
