package judge

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"unicode"
)

// ourName is our own solver's name in a report.
const ourName = "trolls"

// A Program is an entrant.
type Program struct {
	name string
	path string
	args []string
}

// Enter turns command lines into entrants, with our own solver first if asked
// for. It fails if any of them cannot be started.
func Enter(commands []string, withOurs bool) ([]Program, error) {
	var programs []Program
	if withOurs {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		programs = append(programs, Program{ourName, self, []string{"solve", "-"}})
	}
	for _, command := range commands {
		p, err := parse(command)
		if err != nil {
			return nil, fmt.Errorf("cannot start %s: %w", command, err)
		}
		programs = append(programs, p)
	}
	used := make(map[string]int)
	for i, p := range programs {
		if used[p.name]++; used[p.name] > 1 {
			programs[i].name += fmt.Sprintf(" (%d)", used[p.name])
		}
	}
	return programs, nil
}

func parse(command string) (Program, error) {
	words, err := split(command)
	if err != nil {
		return Program{}, err
	}
	path, err := exec.LookPath(words[0])
	if errors.Is(err, exec.ErrDot) { // Windows found it in the current folder, as its users expect
		path, err = "."+string(os.PathSeparator)+path, nil
	}
	if err != nil {
		if _, statErr := os.Stat(words[0]); statErr == nil && errors.Is(err, exec.ErrNotFound) {
			return Program{}, fmt.Errorf("it is not on the PATH; for the file here, write .%c%s", os.PathSeparator, words[0])
		}
		return Program{}, errors.Unwrap(err)
	}
	p := Program{strings.TrimSpace(command), path, words[1:]}
	return p, probe(p.command())
}

func (p Program) command() *exec.Cmd { return exec.Command(p.path, p.args...) }

// split cuts a command line at spaces outside double quotes. Nothing else is
// special, so that a Windows path needs no escaping.
func split(command string) ([]string, error) {
	var words []string
	quoted, inWord := false, false
	for _, r := range command {
		if !quoted && unicode.IsSpace(r) {
			inWord = false
			continue
		}
		if !inWord {
			words, inWord = append(words, ""), true
		}
		if r == '"' {
			quoted = !quoted
		} else {
			words[len(words)-1] += string(r)
		}
	}
	switch {
	case quoted:
		return nil, errors.New("a double quote is not closed")
	case len(words) == 0:
		return nil, errors.New("the command is empty")
	}
	return words, nil
}
