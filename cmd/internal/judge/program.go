package judge

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A Program is an entrant.
type Program struct {
	name   string
	path   string
	args   []string
	line   string // for the shell, in place of path and args
	folder string // to run in, or "" for ours
	ours   bool
}

// An Entry says who plays, and how their commands are run.
type Entry struct {
	Commands  []string
	Ours      bool // our own solver plays too, first
	Shell     bool
	OwnFolder bool
}

// Programs turns the commands into entrants. It fails if any of them cannot be started.
func (e Entry) Programs() ([]Program, error) {
	var programs []Program
	if e.Ours {
		p, err := ourProgram()
		if err != nil {
			return nil, err
		}
		programs = append(programs, p)
	}
	for _, command := range e.Commands {
		p, err := e.program(strings.TrimSpace(command))
		if err != nil {
			return nil, fmt.Errorf("cannot start %s: %w", printable(command), err)
		}
		programs = append(programs, p)
	}
	names := make([]string, len(programs))
	for i, p := range programs {
		names[i] = p.name
	}
	for i, name := range distinct(names) {
		programs[i].name = name
	}
	return programs, nil
}

func (e Entry) program(command string) (Program, error) {
	p := Program{name: printable(command)}
	if command == "" {
		return p, errors.New("the command is empty")
	}
	path, rest := leadingPath(command)
	if e.Shell && (path == "" || rest != "") {
		if p.line = command; path != "" {
			p.line = quote(path) + rest
		}
		return p, nil
	}
	words, err := split(rest, path == "")
	if err != nil {
		return p, err
	}
	if path == "" {
		path, words = words[0], words[1:]
	}
	if p.path, err = find(path); err != nil {
		return p, err
	}
	if p.args = words; e.OwnFolder {
		if p, err = p.inOwnFolder(); err != nil {
			return p, err
		}
	}
	return p, probe(p.command())
}

// leadingPath finds a program whose path needs no quotes, since a file has just that name:
// the whole command, or else its longest start that ends at a space and holds one.
func leadingPath(command string) (path, rest string) {
	for end := len(command); end > 0; end = strings.LastIndexByte(path, ' ') {
		if path = command[:end]; end < len(command) && !strings.Contains(path, " ") {
			break
		}
		if _, err := exec.LookPath(path); isFile(path) || err == nil && filepath.Base(path) != path {
			return path, command[end:]
		}
	}
	return "", command
}

// find returns the file that a command's first word names.
func find(word string) (string, error) {
	path, err := exec.LookPath(word)
	switch {
	case err == nil:
		return path, nil
	case errors.Is(err, exec.ErrDot): // Windows found it in the current folder, as its users expect
		return "." + string(os.PathSeparator) + path, nil
	case isFolder(word):
		return "", errors.New("it is a folder")
	case isFile(word) && errors.Is(err, fs.ErrPermission):
		return "", fmt.Errorf("the file is not marked as a program: run chmod +x %s, or put its interpreter first", printable(quote(word)))
	case isFile(word) && filepath.Base(word) == word:
		return "", fmt.Errorf("it is not on the PATH; for the file here, write .%c%s", os.PathSeparator, printable(word))
	}
	return "", errors.Unwrap(err)
}

// home returns the index of the argument that is the solver proper, or -1 if the program is. A program
// that has a namesake on the PATH is taken for an interpreter, and the first path that it is given for the solver.
func (p Program) home() int {
	if _, err := exec.LookPath(filepath.Base(p.path)); err == nil {
		for i, arg := range p.args {
			if isFile(arg) || isFolder(arg) {
				return i
			}
		}
	}
	return -1
}

// inOwnFolder returns the program as it is run in its solver's folder.
func (p Program) inOwnFolder() (_ Program, err error) {
	i := p.home()
	if p.path, err = filepath.Abs(p.path); err != nil {
		return p, err
	}
	solver := p.path
	if i >= 0 {
		solver, err = filepath.Abs(p.args[i])
		p.args = append([]string(nil), p.args...)
		p.args[i] = solver
	}
	if p.folder = solver; !isFolder(solver) {
		p.folder = filepath.Dir(solver)
	}
	return p, err
}

func (p Program) command() *exec.Cmd {
	if p.line != "" {
		return shellCommand(p.line)
	}
	cmd := exec.Command(p.path, p.args...)
	cmd.Dir = p.folder
	return cmd
}

// shortName is the program's name without the folders in it.
func (p Program) shortName() string {
	if p.ours {
		return ourName
	}
	words := append([]string{p.path}, p.args...)
	if p.line != "" {
		words = strings.Fields(p.line)
	}
	for i, word := range words {
		words[i] = filepath.Base(word)
	}
	return strings.Join(words, " ")
}
