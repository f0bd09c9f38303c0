package judge

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"trolls/cmd/internal/cli"
	"trolls/cmd/internal/judge/proc"
	"trolls/sim/list"
)

// ourName is our own solver's name in a run.
const ourName = "trolls"

// A Program is an entrant.
type Program struct {
	// ID is its full name, which does not depend on who else plays.
	ID          string `json:"name"`
	Fingerprint string `json:"fingerprint"`
	Ours        bool   `json:"ours,omitempty"`
	Entry       bool   `json:"entry,omitempty"` // one of a class

	given   Command
	command proc.Command
	doubt   string // why its fingerprint may miss a change
	broken  string // the note on why it cannot start, if it is an entry
	present bool   // it has a command, and not only past results
}

// A Command is a program's line and any name for it, or else a pattern of entries.
type Command struct {
	Line, Name string
	Pattern    bool

	path  string // of an entry's file
	lacks string // the file that a student's folder should have had
}

// Entrants says who plays, and how their commands are run.
type Entrants struct {
	Commands []Command
	Ours     bool // our own solver plays too, first
	proc.Options
}

// Enter turns the commands into the contest's programs, and declares their files as inputs.
// It fails if one cannot be started, unless that came from a pattern.
func (c *Contest) Enter(e Entrants, log io.Writer) error {
	if e.Ours {
		self, err := os.Executable()
		if err != nil {
			return err
		}
		// It is run and timed like any other. Its JSON gives both its moves and the board's ceiling, from one search.
		command := proc.Command{Path: self, Args: []string{"solve", "-", "--json", "--limit", c.duration().String()}}
		c.Programs = append(c.Programs, Program{ID: ourName, Ours: true, command: command})
	}
	for _, given := range e.Commands {
		commands, err := []Command{given}, error(nil)
		if given.Pattern {
			commands, err = c.entries(given.Line, e.Shell)
		}
		for i := 0; err == nil && i < len(commands); i++ {
			err = c.enter(Program{given: commands[i], Entry: given.Pattern}, e.Options, log)
		}
		if err != nil {
			return err
		}
	}
	for i, id := range distinct(ids(c.Programs)) {
		p := &c.Programs[i]
		p.ID, p.present = id, true
		if c.Folder != nil || c.Past != nil { // Otherwise nothing would read it.
			p.takeFingerprint(e.Options, c.Words)
		}
	}
	return nil
}

func (c *Contest) enter(p Program, options proc.Options, log io.Writer) error {
	line := printable(p.given.Line)
	p.ID = printable(p.given.Name)
	if p.ID == "" {
		p.ID = line
	}
	command, syntax, err := proc.Parse(p.given.Line, options)
	switch {
	case p.given.lacks != "":
		p.broken = c.Words.Say("note.missing", printable(p.given.lacks))
	case err != nil && !p.Entry:
		return fmt.Errorf("cannot start %s: %s", line, printable(err.Error()))
	case err != nil:
		fmt.Fprintf(log, "warning: cannot start %s: %s\n", line, printable(err.Error()))
		p.broken = withDetail(c.Words, "note.broken", p.withoutPaths(err.Error()))
	case syntax != nil:
		fmt.Fprintf(log, "warning: %s runs as it is written, but %s\n", line, printable(syntax.Error()))
	}
	p.command = command
	cli.DeclareInputs(command.Files()...)
	c.Programs = append(c.Programs, p)
	return nil
}

func ids(programs []Program) []string {
	return list.Map(programs, func(p Program) string { return p.ID })
}

// readOurAnswer returns our program's moves as the contest's text, and the best and the ceiling that it found.
// Those are nil if the clock stopped it.
func readOurAnswer(output []byte) (moves []byte, found *Board) {
	var answer struct {
		Score   int
		Ceiling *int
		Moves   []string
		Stopped bool
	}
	if json.Unmarshal(output, &answer) != nil {
		return nil, nil
	}
	if !answer.Stopped {
		found = &Board{Best: answer.Score, Ceiling: answer.Ceiling}
	}
	return []byte(strings.Join(answer.Moves, "\n") + "\n"), found
}
