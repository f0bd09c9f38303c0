package proc

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"trolls/sim/list"
	"trolls/site/disk"
)

// A Command is a program and its arguments, or a line for the system's shell.
type Command struct {
	Path string
	Args []string
	Line string // in place of Path and Args
	Dir  string // to run in, or "" for ours
}

// Options say how a command line is run.
type Options struct {
	Shell     bool
	OwnFolder bool // in the folder of the program, or of its script
}

// Parse reads a command line. It fails if the command cannot start, unless that is left to the shell.
// If the line seems meant for a shell but starts without one, the part that seems so comes with it.
func Parse(line string, options Options) (c Command, syntax, err error) {
	line = strings.TrimSpace(line)
	if line == "" {
		return c, nil, errors.New("the command is empty")
	}
	path, rest := leadingPath(line)
	switch {
	case options.Shell && path == "":
		return Command{Line: line}, nil, nil
	case options.Shell && rest != "":
		return Command{Line: Quote(path) + rest}, nil, nil
	}
	syntax = findShellSyntax(rest, path == "")
	c, err = resolve(path, rest, options)
	if err == nil && syntax == nil || options.Shell {
		return c, nil, err
	}
	// Version 1.0 did no more than split the line, and what started then must start as it did.
	if plain, err := resolve("", line, options); err == nil {
		return plain, findShellSyntax(line, true), nil
	}
	if syntax != nil {
		return c, nil, syntax
	}
	return c, nil, err
}

// resolve makes a command that can start. If path is "", the program is the first of the arguments.
func resolve(path, arguments string, options Options) (c Command, err error) {
	words, err := split(arguments)
	if err != nil {
		return c, err
	}
	if path == "" {
		path, words = words[0], words[1:]
	}
	c.Args = words
	c.Path, err = find(path)
	if err == nil && options.OwnFolder {
		c, err = c.inOwnFolder()
	}
	if err != nil {
		return c, err
	}
	return c, probe(c.cmd())
}

// leadingPath finds a program whose path needs no quotes, since a file has just that name:
// the whole line, or else its longest start that ends at a space and holds one.
func leadingPath(line string) (path, rest string) {
	for end := len(line); end > 0; end = strings.LastIndexByte(path, ' ') {
		path = line[:end]
		if end < len(line) && !strings.Contains(path, " ") {
			break
		}
		if _, err := exec.LookPath(path); disk.IsFile(path) || err == nil && filepath.Base(path) != path {
			return path, line[end:]
		}
	}
	return "", line
}

// find returns the file that a command's first word names.
func find(word string) (string, error) {
	path, err := exec.LookPath(word)
	switch {
	case err == nil:
		return path, nil
	case errors.Is(err, exec.ErrDot): // Windows found it in the current folder, as its users expect
		return "." + string(os.PathSeparator) + path, nil
	case disk.IsFolder(word):
		return "", errors.New("it is a folder")
	case disk.IsFile(word) && errors.Is(err, fs.ErrPermission):
		return "", fmt.Errorf("the file is not marked as a program: run chmod +x %s, or put its interpreter first", Quote(word))
	case disk.IsFile(word) && filepath.Base(word) == word:
		return "", fmt.Errorf("it is not on the PATH; for the file here, write .%c%s", os.PathSeparator, word)
	}
	return "", errors.Unwrap(err)
}

// MayInterpret reports whether the program may be an interpreter: it has arguments, and a namesake on the PATH.
func (c Command) MayInterpret() bool {
	_, err := exec.LookPath(filepath.Base(c.Path))
	return err == nil && len(c.Args) > 0
}

// Script returns the index of the argument that is the program proper, or -1 if there is none.
// That is the first path that an interpreter is given.
func (c Command) Script() int {
	if !c.MayInterpret() {
		return -1
	}
	return list.Index(c.Args, IsPath)
}

// IsPath reports whether a word names a file or a folder.
func IsPath(word string) bool { return disk.IsFile(word) || disk.IsFolder(word) }

// inOwnFolder returns the command as it is run in the folder of its program or script.
func (c Command) inOwnFolder() (Command, error) {
	program, err := filepath.Abs(c.Path)
	moved := Command{Path: program, Args: append([]string(nil), c.Args...), Dir: program}
	if i := c.Script(); i >= 0 && err == nil {
		moved.Dir, err = filepath.Abs(c.Args[i])
		moved.Args[i] = moved.Dir
	}
	if !disk.IsFolder(moved.Dir) {
		moved.Dir = filepath.Dir(moved.Dir)
	}
	return moved, err
}

// shellWord is a word of a shell's line, in either kind of quotes or in none.
var shellWord = regexp.MustCompile(`"([^"]*)"|'([^']*)'|([^\s"'<>|&;()]+)`)

// Files returns the files that the command names: its program, and any word, or value after =, that is one.
func (c Command) Files() (files []string) {
	words := append([]string{c.Path}, c.Args...)
	for _, found := range shellWord.FindAllStringSubmatch(c.Line, -1) {
		words = append(words, found[1]+found[2]+found[3])
	}
	for _, word := range words {
		_, value, _ := strings.Cut(word, "=")
		for _, path := range []string{word, value} {
			if !filepath.IsAbs(path) {
				path = filepath.Join(c.Dir, path)
			}
			if disk.IsFile(path) {
				files = append(files, path)
			}
		}
	}
	return files
}

var batchFile = regexp.MustCompile(`(?i)\.(bat|cmd)$`)

func (c Command) cmd() *exec.Cmd {
	if c.Line != "" {
		return shellCommand(c.Line)
	}
	cmd := exec.Command(c.Path, c.Args...)
	if runtime.GOOS == "windows" && batchFile.MatchString(c.Path) {
		// Windows hands it to cmd.exe, for which an & in a word without quotes ends the command.
		words := append([]string{filepath.FromSlash(c.Path)}, c.Args...)
		cmd = shellCommand(strings.Join(list.Map(words, Quote), " "))
	}
	cmd.Dir = c.Dir
	return cmd
}
