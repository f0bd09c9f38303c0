package judge

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"trolls/cmd/internal/filename"
	"trolls/sim"
	"trolls/site/disk"
)

// manifest lists the files that the judge wrote in a folder: the only ones that it may replace.
const manifest = ".trolls-judge"

// A keeper saves each round as it ends. Files of an earlier contest stay unless they have the same names.
type keeper struct {
	Contest
	listed map[string]bool // in the manifest
}

// A keptFile is one file of a round.
type keptFile struct {
	name  string
	write func(io.Writer, transcript) error
}

// newKeeper checks that the whole contest would overwrite none of the user's files.
func newKeeper(c Contest) (*keeper, error) {
	list, err := os.ReadFile(filepath.Join(c.Keep, manifest))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot keep files in %s: %w", c.Keep, errors.Unwrap(err))
	}
	k := &keeper{c, make(map[string]bool)}
	for _, name := range strings.Fields(string(list)) {
		k.listed[name] = true
	}
	for b := range c.Boards {
		if _, err := k.claim(k.files(b)); err != nil {
			return nil, err
		}
	}
	return k, os.MkdirAll(c.Keep, 0o777)
}

func boardStem(b int, name string) string {
	return fmt.Sprintf("%d-%s", b+1, filename.Slug(strings.TrimSuffix(name, filepath.Ext(name))))
}

func runStem(b int, boardName string, p int, program Program) string {
	return fmt.Sprintf("%s.%d-%s", boardStem(b, boardName), p+1, filename.Slug(program.shortName()))
}

func (k *keeper) files(b int) []keptFile {
	name := k.Boards[b].name
	files := []keptFile{{boardStem(b, name) + ".txt", func(w io.Writer, t transcript) error { return writeAll(w, t.board) }}}
	for p, program := range k.Programs {
		p, stem := p, runStem(b, name, p, program)
		files = append(files,
			keptFile{stem + ".moves.txt", func(w io.Writer, t transcript) error { return sim.WriteMoves(w, t.moves[p]) }},
			keptFile{stem + ".stdout.log", func(w io.Writer, t transcript) error { return writeAll(w, t.outcomes[p].Stdout) }},
			keptFile{stem + ".stderr.log", func(w io.Writer, t transcript) error { return writeAll(w, t.outcomes[p].Stderr) }})
	}
	return files
}

func writeAll(w io.Writer, content []byte) error {
	_, err := w.Write(content)
	return err
}

// claim returns the names that the manifest lacks, or an error if one of them is taken.
func (k *keeper) claim(files []keptFile) (unlisted []string, err error) {
	for _, f := range files {
		if k.listed[f.name] {
			continue
		}
		unlisted = append(unlisted, f.name)
		if _, err := os.Lstat(filepath.Join(k.Keep, f.name)); err == nil {
			return nil, fmt.Errorf("keeping the moves would overwrite %s: choose another folder", filepath.Join(k.Keep, f.name))
		}
	}
	return unlisted, nil
}

func (k *keeper) keep(b int, t transcript) error {
	files := k.files(b)
	unlisted, err := k.claim(files) // again: the folder may have changed meanwhile
	if err != nil {
		return err
	}
	if err := k.list(unlisted); err != nil {
		return err
	}
	for _, f := range files {
		if err := disk.Write(filepath.Join(k.Keep, f.name), 0o666, func(w io.Writer) error { return f.write(w, t) }); err != nil {
			return err
		}
	}
	return nil
}

// list adds names to the manifest.
func (k *keeper) list(names []string) error {
	if len(names) == 0 {
		return nil
	}
	f, err := os.OpenFile(filepath.Join(k.Keep, manifest), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(f, strings.Join(names, "\n"))
	return errors.Join(err, f.Close())
}
