package judge

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"regexp"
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
	Share   share    `json:"share_of_best"`
	Seconds float64  `json:"seconds"`
	Played  int      `json:"played"`
	Verdict verdict  `json:"verdict"`
	Notes   []string `json:"notes,omitempty"`
	moves   spooled
}

func (r *result) blame(v verdict, note string) {
	if r.Verdict == fine {
		r.Verdict = v
	}
	r.Notes = append(r.Notes, note)
}

// referee scores the moves that came before any fault, and names the faults.
func (c Contest) referee(p Program, game sim.Game, e execution) (result, []sim.Move, error) {
	output := e.stdout
	if cutShort := e.timedOut || e.flooded || e.exit != nil; cutShort {
		output = output[:bytes.LastIndexAny(output, "\r\n")+1] // "take 1 2" may be half of "take 1 23"
	}
	read := sim.ReadJuryMoves
	if c.Comments {
		read = sim.ReadMoves
	}
	moves, warnings, lineErr := read(bytes.NewReader(output), game)
	replay, err := sim.NewReplay(game, moves)
	if err != nil {
		return result{}, nil, err
	}
	r := result{Score: replay.Score(), Seconds: math.Round(e.elapsed.Seconds()*1000) / 1000, Played: len(moves), Verdict: fine}
	r.findFaults(e, lineErr, c.Limit)
	if bad := (*sim.Problem)(nil); errors.As(lineErr, &bad) && strings.HasPrefix(strings.TrimSpace(bad.Found), "#") {
		r.Notes = append(r.Notes, "the jury takes no comments; --comments allows them here")
	}
	if r.Played < game.Budget {
		r.Notes = append(r.Notes, fmt.Sprintf("%d of %d moves count", r.Played, game.Budget))
	}
	for _, w := range warnings {
		r.Notes = append(r.Notes, w.Error())
	}
	if r.Verdict != fine {
		r.quoteErrors(p, e.stderr)
	}
	return r, moves, nil
}

// missingFile is how C, Python, Node, Java, .NET and Windows say that a file is not there.
var missingFile = regexp.MustCompile(`(?i)no such file|FileNotFound|NoSuchFile|cannot find the file`)

func (r *result) quoteErrors(p Program, stderr []byte) {
	lines := excerpt(stderr)
	if len(lines) == 0 {
		return
	}
	r.Notes = append(r.Notes, "its standard error:")
	for _, line := range lines {
		r.Notes = append(r.Notes, "| "+line)
	}
	if p.folder == "" && p.line == "" && missingFile.MatchString(strings.Join(lines, "\n")) {
		r.Notes = append(r.Notes, "it ran in the judge's folder; if it reads a file beside itself, add --own-folder")
	}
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
