// Package cli is what the programs share on a terminal: their inputs, a progress bar, tables and the version.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/site/disk"
)

// Stdin is what messages call standard input.
const Stdin = "standard input"

// Label returns what messages call a file argument.
func Label(path string) string {
	if path == "-" {
		return Stdin
	}
	return path
}

// IsTerminal reports whether a person types into f, or reads from it.
func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// DeclareInputs marks files as inputs, which nothing that the command writes may replace.
// "-" is standard input, and a replay folder stands for its board and its moves.
func DeclareInputs(paths ...string) {
	for _, path := range paths {
		info, err := os.Stat(path)
		if path == "-" {
			info, err = os.Stdin.Stat()
		}
		switch {
		case err != nil: // whoever reads it will say so
		case info.IsDir():
			DeclareInputs(filepath.Join(path, "board.txt"), filepath.Join(path, "moves.txt"))
		case info.Mode().IsRegular():
			disk.Protect(Label(path), info)
		}
	}
}

// WithFile hands read the file that an argument names.
func WithFile(path string, read func(name string, f *os.File) error) error {
	if path == "-" {
		return read(Stdin, os.Stdin)
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close() //nolint:errcheck // It was only read.
	return read(path, f)
}

// ReadBoard is ReadGame for the file that an argument names.
func ReadBoard(path string, log io.Writer, words lang.Lang) (game sim.Game, err error) {
	err = WithFile(path, func(name string, f *os.File) error {
		game, err = ReadGame(name, f, log, words)
		return err
	})
	return game, err
}

// ReadGame reads the board in f, and prints its warnings to log. On a terminal or a
// pipe it returns at the end of the last row, because neither need ever close.
func ReadGame(name string, f *os.File, log io.Writer, words lang.Lang) (sim.Game, error) {
	read := sim.ReadOpenGame
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		read = sim.ReadGame
	} else if IsTerminal(f) {
		fmt.Fprintln(log, "Waiting for a board. Type C, the number of moves; then N, the size; then N rows of N heights.\n"+
			"Press Enter after each, or Ctrl-C to leave.")
	}
	game, warnings, err := read(f)
	if err != nil {
		return game, Fault(name, err, words)
	}
	for _, w := range warnings {
		Warn(log, name, w, words)
	}
	return game, nil
}

// Warn prints a reader's warning about the named input.
func Warn(log io.Writer, name string, warning *sim.Problem, words lang.Lang) {
	fmt.Fprintf(log, "%s: %s: %s\n", words.Say("warning"), name, words.Problem(warning))
}

// Fault words a reader's error about the named input.
func Fault(name string, err error, words lang.Lang) error {
	var p *sim.Problem
	if errors.As(err, &p) {
		return fmt.Errorf("%s: %s", name, words.Problem(p))
	}
	return fmt.Errorf("%s: %w", name, err)
}
