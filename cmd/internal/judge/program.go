package judge

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"trolls/cmd/internal/input"
	"trolls/cmd/internal/judge/proc"
	"trolls/sim"
)

// ourName is our own solver's name in a run.
const ourName = "trolls"

// A Program is an entrant.
type Program struct {
	name    string
	command proc.Command
	ours    bool
}

// An Entry says who plays, and how their commands are run.
type Entry struct {
	Commands []string
	Ours     bool // our own solver plays too, first
	proc.Options
}

// Programs turns the commands into entrants, and declares their files as inputs. It fails if any of them cannot be started.
func (e Entry) Programs(log io.Writer) ([]Program, error) {
	var programs []Program
	if e.Ours {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		// It is run and timed like any other. Its JSON gives both its moves and the board's ceiling, from one search.
		programs = append(programs, Program{ourName, proc.Command{Path: self, Args: []string{"solve", "-", "--json"}}, true})
	}
	for _, line := range e.Commands {
		command, syntax, err := proc.Parse(line, e.Options)
		if err != nil {
			return nil, fmt.Errorf("cannot start %s: %s", printable(line), printable(err.Error()))
		}
		input.Declare(command.Files()...)
		if syntax != nil {
			fmt.Fprintf(log, "warning: %s runs as it is written, but %s\n", printable(line), printable(syntax.Error()))
		}
		programs = append(programs, Program{name: printable(line), command: command})
	}
	for i, name := range distinct(names(programs)) {
		programs[i].name = name
	}
	return programs, nil
}

func names(programs []Program) (names []string) {
	for _, p := range programs {
		names = append(names, p.name)
	}
	return names
}

// shortName is the program's name without the folders in it.
func (p Program) shortName() string {
	if p.ours {
		return ourName
	}
	var bases []string
	for _, word := range p.command.Words() {
		bases = append(bases, filepath.Base(word))
	}
	return strings.Join(bases, " ")
}

// readOurAnswer returns our program's moves as the contest's text, and its bounds. An answer cut short has neither.
func readOurAnswer(output []byte) (moves []byte, best sim.Bounds, whole bool) {
	var answer struct {
		Score   int      `json:"score"`
		Ceiling *int     `json:"ceiling"`
		Moves   []string `json:"moves"`
	}
	if json.Unmarshal(output, &answer) != nil {
		return nil, best, false
	}
	return []byte(strings.Join(answer.Moves, "\n") + "\n"), boundsFromJSON(answer.Score, answer.Ceiling), true
}
