package origin

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// StampIn returns the stamp of a replay that replaces the one in dir. A file of that
// folder is no second copy, so a game read from there is only as safe as it was.
func (g Game) StampIn(dir string) Stamp {
	stamp := g.stamp()
	for i, path := range g.Sources {
		if from := sourceOf(path); from != sourceOf(filepath.Join(dir, BoardFile)) && from != sourceOf(filepath.Join(dir, MovesFile)) {
			continue
		}
		old, err := Read(dir)
		if err != nil || stamp.Source == "" || old.edited(dir) || i > 0 && old.Source != stamp.Source {
			return Stamp{"", stamp.Checksum}
		}
		stamp.Source = old.Source
	}
	return stamp
}

// MayReplace reports whether the old replay in dir can go unasked.
func (g Game) MayReplace(dir string, old Record) bool {
	if !old.Damaged && old.Checksum == "" {
		// Version 1.0 noted only the file's name. Its solver's moves are never the only copy.
		return g.source() != "" && old.Name == g.Name && old.SolverScore == nil && !old.edited(dir)
	}
	return g.follows(old.Stamp) && !old.edited(dir)
}

// edited reports whether the game in dir is no longer the one that the record was written with.
func (r Record) edited(dir string) bool {
	files, written := []string{BoardFile, MovesFile}, r.Checksum
	if written == "" {
		var moves strings.Builder
		for _, m := range r.Moves {
			moves.WriteString(m.Move + "\n")
		}
		files, written = []string{MovesFile}, digestText(moves.String())
	}
	return written != digest(func(out io.Writer) error {
		for _, name := range files {
			data, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return err
			}
			_, _ = out.Write(bytes.ReplaceAll(data, []byte("\r"), nil)) // a hash cannot fail
		}
		return nil
	})
}
