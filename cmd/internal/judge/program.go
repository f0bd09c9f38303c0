package judge

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/judge/proc"
	"trolls/sim"
)

// ourName is our own solver's name in a run.
const ourName = "trolls"

// A Program is an entrant.
type Program struct {
	name        string
	command     proc.Command
	fingerprint string // changes with its command, and with the files that this names
	ours        bool
	entry       bool   // one of a class
	broken      string // why it cannot start, if it is an entry
	absent      bool   // it has only earlier results, and no command
}

// A Command is a program's line and any name for it, or else a pattern of entries.
type Command struct {
	Line, Name string
	Pattern    bool
}

// An Entry says who plays, and how their commands are run.
type Entry struct {
	Commands []Command
	Ours     bool          // our own solver plays too, first
	Limit    time.Duration // which ours is told
	proc.Options
}

// Programs turns the commands into entrants, and declares their files as inputs.
// It fails if one cannot be started, unless that came from a pattern.
func (e Entry) Programs(log io.Writer) ([]Program, error) {
	var programs []Program
	if e.Ours {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		// It is run and timed like any other. Its JSON gives both its moves and the board's ceiling, from one search.
		command := proc.Command{Path: self, Args: []string{"solve", "-", "--json", "--limit", e.Limit.String()}}
		programs = append(programs, Program{name: ourName, command: command, fingerprint: cli.Version, ours: true})
	}
	for _, given := range e.Commands {
		commands, err := []Command{given}, error(nil)
		if given.Pattern {
			commands, err = expandEntries(given.Line, e.Shell, log)
		}
		if err != nil {
			return nil, err
		}
		for _, c := range commands {
			p := e.program(c, log)
			if p.entry = given.Pattern; p.broken != "" && !p.entry {
				return nil, fmt.Errorf("cannot start %s: %s", printable(c.Line), p.broken)
			}
			programs = append(programs, p)
		}
	}
	for i, name := range distinct(names(programs)) {
		programs[i].name = name
	}
	return programs, nil
}

func (e Entry) program(c Command, log io.Writer) Program {
	command, syntax, err := proc.Parse(c.Line, e.Options)
	p := Program{name: printable(c.Name), command: command}
	if p.name == "" {
		p.name = printable(c.Line)
	}
	if err != nil {
		p.broken = printable(err.Error())
	} else if syntax != nil {
		fmt.Fprintf(log, "warning: %s runs as it is written, but %s\n", printable(c.Line), printable(syntax.Error()))
	}
	cli.DeclareInputs(command.Files()...)
	parts := fmt.Sprint(c.Line, e.Options)
	for _, path := range command.OwnFiles() {
		parts += " " + contentsDigest(path)
	}
	p.fingerprint = digest([]byte(parts))
	return p
}

// contentsDigest reads a file of any size in pieces. What cannot be read counts as empty.
func contentsDigest(path string) string {
	sum := sha256.New()
	if f, err := os.Open(path); err == nil {
		_, _ = io.Copy(sum, f)
		_ = f.Close() // it was only read
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

func names(programs []Program) (names []string) {
	for _, p := range programs {
		names = append(names, p.name)
	}
	return names
}

// readOurAnswer returns our program's moves as the contest's text, and its bounds, which are final unless the clock stopped it.
func readOurAnswer(output []byte) (moves []byte, best sim.Bounds, final bool) {
	var answer struct {
		Score   int      `json:"score"`
		Ceiling *int     `json:"ceiling"`
		Moves   []string `json:"moves"`
		Stopped bool     `json:"stopped"`
	}
	if json.Unmarshal(output, &answer) != nil {
		return nil, best, false
	}
	return []byte(strings.Join(answer.Moves, "\n") + "\n"), boundsFromJSON(answer.Score, answer.Ceiling), !answer.Stopped
}
