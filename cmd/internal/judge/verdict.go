package judge

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"trolls/cmd/internal/judge/proc"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
)

// A Verdict names the worst thing that a program did on a board. It is a cause of lost points, like a mistake.
type Verdict = sim.MistakeKind

// The verdicts, from the worst down.
const (
	notStarted   Verdict = "not-started"
	flooded      Verdict = "flooded"
	timedOut     Verdict = "timeout"
	crashed      Verdict = "crashed"
	badLine      Verdict = "bad-line"
	unread       Verdict = "unread-input"
	leftChildren Verdict = "left-children"
	silent       Verdict = "no-moves"
	fine         Verdict = "ok"
)

// Faulty reports whether the verdict is other than ok.
func (r *Result) Faulty() bool { return r.Verdict != fine }

func (r *Result) blame(v Verdict, note string) {
	if !r.Faulty() {
		r.Verdict = v
	}
	r.Notes = append(r.Notes, note)
}

// referee scores the moves that came before any fault, and names the faults.
func (c *Contest) referee(p Program, game sim.Game, o proc.Outcome) (*Result, []sim.Move) {
	words, output := c.Words, o.Stdout
	if p.broken != "" {
		return &Result{Verdict: notStarted, Notes: []string{p.broken}}, nil
	}
	if o.CutShort() {
		output = output[:bytes.LastIndexAny(output, "\r\n")+1] // "take 1 2" may be half of "take 1 23"
	}
	read := sim.ReadJuryMoves
	if c.Comments {
		read = sim.ReadMoves
	}
	moves, warnings, err := read(bytes.NewReader(output), game)
	var bad *sim.Problem
	errors.As(err, &bad)                    // Bytes can be at fault in no other way.
	replay, _ := sim.NewReplay(game, moves) // The reader has checked them.
	r := &Result{
		Score: replay.Score(), Played: len(moves), Verdict: fine,
		Seconds: *measured(o.Elapsed.Seconds(), 1000, true),
		CPU:     measured(o.CPU.Seconds(), 1000, o.Elapsed > 0),
		PeakMB:  measured(float64(o.PeakBytes)/(1<<20), 10, o.PeakBytes > 0),
	}
	// A bad line among the moves has ended the play, whatever became of the program afterwards.
	if bad != nil && r.Played < game.Budget {
		r.blame(badLine, words.Problem(bad))
	}
	c.blameEnd(r, p, o)
	if bad != nil && r.Played >= game.Budget {
		r.blame(badLine, words.Problem(bad))
	}
	if o.Unread {
		r.blame(unread, words.Say("note.unread"))
	}
	if o.LeftChildren {
		r.blame(leftChildren, words.Say("note.children"))
	}
	if r.Played == 0 && !r.Faulty() {
		r.blame(silent, words.Say("note.silent"))
	}
	if bad != nil && strings.HasPrefix(strings.TrimSpace(bad.Found), "#") {
		r.Notes = append(r.Notes, words.Say("note.comments"))
	}
	if r.Played < game.Budget {
		r.Notes = append(r.Notes, words.Say("note.counted", r.Played, game.Budget))
	}
	r.Notes = append(r.Notes, list.Map(warnings, words.Problem)...)
	if r.Faulty() {
		r.quoteErrors(words, p, o.Stderr)
	}
	return r, moves
}

// blameEnd notes how a program ended, unless it ended well.
func (c *Contest) blameEnd(r *Result, p Program, o proc.Outcome) {
	var exit *exec.ExitError
	switch {
	case o.Flooded:
		r.blame(flooded, c.Words.Say("note.flooded", proc.MostOutput>>20))
	case o.TimedOut:
		r.blame(timedOut, c.Words.Say("note.timeout", Decimal(c.Words, "%g", c.Limit)))
	case errors.As(o.Failure, &exit) && exit.ExitCode() > 0:
		r.blame(crashed, c.Words.Say("note.exit", exit.ExitCode()))
	case o.Failure != nil:
		r.blame(crashed, withDetail(c.Words, "note.crashed", p.withoutPaths(o.Failure.Error())))
	}
}

// withDetail follows a phrase with the system's own words, in the one language that those come in.
func withDetail(words lang.Lang, key, detail string) string {
	if words != lang.English || detail == "" {
		return words.Say(key)
	}
	return words.Say(key) + ": " + printable(detail)
}

// Decimal formats a number with the language's decimal mark.
func Decimal(words lang.Lang, format string, x float64) string {
	return strings.Replace(fmt.Sprintf(format, x), ".", words.Say("decimal.mark"), 1)
}

// measured rounds a figure to so many steps a unit, if it is known.
func measured(x, steps float64, known bool) *float64 {
	if !known {
		return nil
	}
	x = math.Round(x*steps) / steps
	return &x
}

// QuoteMark starts a note that is a line of the program's own.
const QuoteMark = "| "

// missingFile is how C, Python, Node, Java, .NET and Windows say that a file is not there.
var missingFile = regexp.MustCompile(`(?i)no such file|FileNotFound|NoSuchFile|cannot find the file`)

func (r *Result) quoteErrors(words lang.Lang, p Program, stderr []byte) {
	lines := excerpt(p.withoutPaths(sim.Text(stderr)), words)
	if len(lines) == 0 {
		return
	}
	r.Notes = append(r.Notes, words.Say("note.stderr"))
	for _, line := range lines {
		r.Notes = append(r.Notes, QuoteMark+line)
	}
	if p.command.Dir == "" && p.command.Line == "" && missingFile.MatchString(strings.Join(lines, "\n")) {
		r.Notes = append(r.Notes, words.Say("note.folder"))
	}
}

// folders matches a path as far as its last slash, if it starts at a root, a drive or a dot. It may hold spaces.
var folders = regexp.MustCompile(`(?m)(^|[\s"'(=])(?:(?:\.*|\pL:|file:)[/\\]+[\pL\pN._][^"\n:]*[/\\]|\.+[/\\])`)

// withoutPaths leaves only the files' names in what an entry said, since its notes are sent to a student.
func (p Program) withoutPaths(text string) string {
	if !p.Entry {
		return text
	}
	own := sim.Text([]byte(filepath.Dir(p.given.path) + string(filepath.Separator))) // It may be relative.
	return folders.ReplaceAllString(strings.ReplaceAll(text, own, "./"), "$1")
}
