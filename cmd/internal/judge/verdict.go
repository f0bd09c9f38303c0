package judge

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"trolls/sim"
)

// A verdict names the worst thing that a program did on a board.
type verdict string

// The verdicts, from the worst down.
const (
	flooded      verdict = "flooded"
	timedOut     verdict = "timeout"
	crashed      verdict = "crashed"
	badLine      verdict = "bad-line"
	unread       verdict = "unread-input"
	leftChildren verdict = "left-children"
	silent       verdict = "no-moves"
	fine         verdict = "ok"
)

// A result is one program's play on one board.
type result struct {
	Board   string   `json:"board"`
	Score   int      `json:"score"`
	Seconds float64  `json:"seconds"`
	Played  int      `json:"played"`
	Verdict verdict  `json:"verdict"`
	Notes   []string `json:"notes,omitempty"`
	moves   []sim.Move
}

func (r *result) blame(v verdict, note string) {
	if r.Verdict == fine {
		r.Verdict = v
	}
	r.Notes = append(r.Notes, note)
}

// referee scores the moves that came before any fault, and names the faults.
func referee(b Board, e execution, limit time.Duration) (result, error) {
	output := e.stdout
	if cutShort := e.timedOut || e.flooded || e.exit != nil; cutShort {
		output = output[:bytes.LastIndexAny(output, "\r\n")+1] // "take 1 2" may be half of "take 1 23"
	}
	moves, warnings, lineErr := sim.ReadJuryMoves(bytes.NewReader(output), b.Game)
	replay, err := sim.NewReplay(b.Game, moves)
	if err != nil {
		return result{}, err
	}
	r := result{
		Board: b.Name, Score: replay.Score(), Seconds: math.Round(e.elapsed.Seconds()*1000) / 1000,
		Played: len(moves), Verdict: fine, moves: moves,
	}
	r.findFaults(e, lineErr, limit)
	if r.Played < b.Game.Budget {
		r.Notes = append(r.Notes, fmt.Sprintf("%d of %d moves count", r.Played, b.Game.Budget))
	}
	for _, w := range warnings {
		r.Notes = append(r.Notes, w.Error())
	}
	if tail := printable(e.stderr); tail != "" && r.Verdict != fine {
		r.Notes = append(r.Notes, "its standard error ends: "+tail)
	}
	return r, nil
}

func (r *result) findFaults(e execution, lineErr error, limit time.Duration) {
	switch {
	case e.flooded:
		r.blame(flooded, fmt.Sprintf("it printed more than %d MB, and was stopped", mostOutput>>20))
	case e.timedOut:
		r.blame(timedOut, fmt.Sprintf("it was stopped at the limit of %v", limit))
	case e.exit != nil:
		r.blame(crashed, "it failed: "+e.exit.Error())
	}
	if lineErr != nil {
		r.blame(badLine, lineErr.Error())
	}
	if e.unread {
		r.blame(unread, "it never read its input")
	}
	if e.leftChildren {
		r.blame(leftChildren, "it left child processes running, which were killed")
	}
	if r.Played == 0 && r.Verdict == fine {
		r.blame(silent, "it printed no moves")
	}
}

// printable puts a program's words on one line, with nothing that a terminal would obey.
func printable(text []byte) string {
	lines := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' })
	return strings.Map(func(r rune) rune {
		if !strconv.IsGraphic(r) {
			return ' '
		}
		return r
	}, strings.TrimSpace(strings.Join(lines, " | ")))
}
