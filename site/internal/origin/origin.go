// Package origin tells which game a replay holds, and so whether it may be replaced.
package origin

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"trolls/sim"
	"trolls/site/disk"
)

// A Game is what a new replay shows, and where that came from. The fields are those of site.Options.
type Game struct {
	Name    string
	Replay  *sim.Replay
	Sources []string
}

// A Stamp tells a later run where a replay's game came from. It is made of digests, because replays get sent round.
type Stamp struct {
	Source   string `json:"source"`   // of the path of the board's file; empty if the game has no other copy
	Checksum string `json:"checksum"` // of the board and the moves, as they were written
}

func (g Game) stamp() Stamp {
	stamp := Stamp{g.source(), g.checksum()}
	for _, path := range g.Sources {
		if !disk.IsFile(path) {
			stamp.Source = ""
		}
	}
	return stamp
}

// follows reports whether g is a later game of the same file as the old one, or the very same game from a file that has moved.
func (g Game) follows(old Stamp) bool {
	source := g.source()
	return source != "" && old.Source != "" && (old.Source == source || old.Checksum == g.checksum())
}

// source identifies the board's file, if it has one.
func (g Game) source() string {
	if len(g.Sources) == 0 {
		return ""
	}
	return sourceOf(g.Sources[0])
}

// sourceOf identifies a regular file by where it is, whatever it holds and however it was named.
func sourceOf(path string) string {
	path, err := filepath.Abs(path)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil || !disk.IsFile(path) {
		return ""
	}
	return digestText(path)
}

func (g Game) checksum() string {
	return digest(func(out io.Writer) error {
		return errors.Join(sim.WriteGame(out, g.Replay.Game()), sim.WriteReplay(out, g.Replay))
	})
}

// digest returns "" if write fails.
func digest(write func(io.Writer) error) string {
	hash := sha256.New()
	if write(hash) != nil {
		return ""
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:12])
}

func digestText(text string) string {
	return digest(func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	})
}
