package site

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"trolls/sim"
	"trolls/site/internal/folder"
)

// ErrTaken says that a place holds what may be the only copy of another game, or is not ours.
var ErrTaken = errors.New("the place is taken")

// An origin tells a later run whether it may replace a replay unasked. It is
// made of digests, because replays get sent round.
type origin struct {
	Source   string `json:"source"`   // of the path of the board's file; empty if the game has no other copy
	Checksum string `json:"checksum"` // of the board and the moves, as they were written
}

// originMark ends a page that holds a whole replay.
const originMark = "<!-- trolls source %s checksum %s -->\n"

func digest(write func(io.Writer) error) string {
	hash := sha256.New()
	if write(hash) != nil {
		return ""
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:12])
}

// sourceOf identifies a regular file by where it is, whatever it holds and however it was named.
func sourceOf(path string) string {
	path, err := filepath.Abs(path)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil || !isFile(path) {
		return ""
	}
	return digest(text("", path).write)
}

func checksumOf(replay *sim.Replay) string {
	return digest(func(out io.Writer) error {
		return errors.Join(sim.WriteGame(out, replay.Game()), sim.WriteReplay(out, replay))
	})
}

// source identifies the board's file, if it has one.
func (o Options) source() string {
	if len(o.Sources) == 0 {
		return ""
	}
	return sourceOf(o.Sources[0])
}

// origin returns the origin to write with a replay.
func (o Options) origin(replay *sim.Replay) origin {
	made := origin{o.source(), checksumOf(replay)}
	for _, path := range o.Sources {
		if !isFile(path) {
			made.Source = ""
		}
	}
	return made
}

// originIn is origin, for a replay that replaces the one in dir. A file of that
// folder is no second copy, so a game read from there is only as safe as it was.
func (w *writer) originIn(dir string) origin {
	made := w.origin(w.replay)
	for i, path := range w.Sources {
		if from := sourceOf(path); from != sourceOf(filepath.Join(dir, boardFile)) && from != sourceOf(filepath.Join(dir, movesFile)) {
			continue
		}
		old, err := readRecord(dir)
		if err != nil || made.Source == "" || old.edited(dir) || i > 0 && old.Source != made.Source {
			return origin{"", made.Checksum}
		}
		made.Source = old.Source
	}
	return made
}

// follows reports whether a replay is a later one of the same file as the old
// origin's, or the very same game from a file that has moved.
func (o Options) follows(old origin, replay *sim.Replay) bool {
	source := o.source()
	return source != "" && old.Source != "" && (old.Source == source || old.Checksum == checksumOf(replay))
}

// mayReplace reports whether the replay in dir can go unasked.
func (w *writer) mayReplace(dir string, old record) bool {
	if old.Format > 0 && old.Checksum == "" {
		// Version 1.0 noted only the file's name. Its solver's moves are never the only copy.
		return w.source() != "" && old.Name == w.Name && old.SolverScore == nil && !old.edited(dir)
	}
	return w.follows(old.origin, w.replay) && !old.edited(dir)
}

// edited reports whether the game in dir is no longer the one that the record was written with.
func (r record) edited(dir string) bool {
	files, written := []string{boardFile, movesFile}, r.Checksum
	if written == "" {
		var moves strings.Builder
		for _, m := range r.Moves {
			moves.WriteString(m.Move + "\n")
		}
		files, written = []string{movesFile}, digest(text("", moves.String()).write)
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

// kindFor returns the kind of folder to write at dir, which with KeepOthers refuses another game's.
func (w *writer) kindFor(dir string) (folder.Kind, error) {
	kind := replayFolder
	if !w.KeepOthers {
		return kind, nil
	}
	kind.List = func(dir string) ([]string, error) {
		if old, err := readRecord(dir); err != nil || !w.mayReplace(dir, old) {
			return nil, ErrTaken
		}
		return listReplay(dir)
	}
	// Look before taking the lock too, since what is there may be read-only.
	if old, err := readRecord(dir); isFile(dir) || err == nil && holdsGame(dir) && !w.mayReplace(dir, old) {
		return kind, ErrTaken
	}
	return kind, nil
}

// PageIsTaken reports whether path holds anything but a page that this replay
// may replace unasked, by the rule of Options.KeepOthers.
func PageIsTaken(path string, replay *sim.Replay, opts Options) bool {
	if _, err := os.Lstat(path); err != nil {
		return false
	}
	page, _ := os.ReadFile(path) // what cannot be read has no mark
	lastLine := page[bytes.LastIndexByte(bytes.TrimSpace(page), '\n')+1:]
	var old origin
	_, err := fmt.Sscanf(string(lastLine), originMark, &old.Source, &old.Checksum)
	return err != nil || !opts.follows(old, replay)
}
