package judge

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"trolls/cmd/internal/outfile"
	"trolls/sim"
)

// manifest lists the files that the judge wrote in a folder: the only ones that it may replace.
const manifest = ".trolls-judge"

func (c Contest) boardFile(b int) string {
	name := c.Boards[b].Name
	return fmt.Sprintf("%d-%s.txt", b+1, outfile.Slug(strings.TrimSuffix(name, filepath.Ext(name))))
}

func (c Contest) movesFile(b, p int) string {
	program := c.Programs[p]
	name := program.name
	if name != ourName {
		words := []string{filepath.Base(program.path)}
		for _, arg := range program.args {
			words = append(words, filepath.Base(arg))
		}
		name = strings.Join(words, " ")
	}
	return fmt.Sprintf("%s.%d-%s.moves.txt", strings.TrimSuffix(c.boardFile(b), ".txt"), p+1, outfile.Slug(name))
}

func (c Contest) keptFiles() []string {
	var names []string
	for b := range c.Boards {
		names = append(names, c.boardFile(b))
		for p := range c.Programs {
			names = append(names, c.movesFile(b, p))
		}
	}
	return names
}

// claimKeep checks that keeping the files would overwrite none of the user's,
// and returns the new manifest.
func (c Contest) claimKeep() (names []string, err error) {
	list, err := os.ReadFile(filepath.Join(c.Keep, manifest))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot keep files in %s: %w", c.Keep, errors.Unwrap(err))
	}
	names = strings.Fields(string(list))
	ours := make(map[string]bool)
	for _, name := range names {
		ours[name] = true
	}
	for _, name := range c.keptFiles() {
		if ours[name] {
			continue
		}
		names = append(names, name)
		if _, err := os.Lstat(filepath.Join(c.Keep, name)); err == nil {
			return nil, fmt.Errorf("keeping the moves would overwrite %s: choose another folder", filepath.Join(c.Keep, name))
		}
	}
	return names, nil
}

// keep saves the boards and moves. Files of an earlier contest stay unless they have the same names.
func (c Contest) keep(report *Report) error {
	names, err := c.claimKeep()
	if err != nil {
		return err
	}
	save := func(name string, fill func(io.Writer) error) {
		if err == nil {
			err = outfile.Write(filepath.Join(c.Keep, name), fill)
		}
	}
	save(manifest, func(w io.Writer) error {
		_, err := fmt.Fprintln(w, strings.Join(names, "\n"))
		return err
	})
	for b, board := range c.Boards {
		save(c.boardFile(b), func(w io.Writer) error { return sim.WriteGame(w, board.Game) })
		for p, program := range report.Programs {
			save(c.movesFile(b, p), func(w io.Writer) error { return sim.WriteMoves(w, program.Results[b].moves) })
		}
	}
	return err
}
