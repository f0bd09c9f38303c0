// Package origin tells which game a replay holds, and so whether it may be
// replaced, by the table in site/disk/README.md.
//
// A folder has its Stamp in replay.json. A single page has it in a comment on its
// last line, with a digest of all before it, which version 1.1 did not write. Where
// that version left the source empty, both the board and the moves count as only copies.
//
// A board.txt or moves.txt that already reads as the new one is left as it is,
// with its title, its comments and any moves past C.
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

// ErrTaken says that a place holds what may be the only copy of another game, or is not ours.
var ErrTaken = errors.New("the place is taken")

// gameFiles are in the order of Game.Sources.
var gameFiles = [...]string{BoardFile, MovesFile}

// A Game is what a new replay shows, and where that came from.
type Game struct {
	sim.Game
	Replay *sim.Replay // nil until the solver has played, if no moves were given

	// These are as in site.Options.
	Name       string
	Sources    []string
	KeepOthers bool
}

// A Stamp tells a later run where a replay's game came from. It is made of digests, because replays get sent round.
type Stamp struct {
	Source   string `json:"source"`   // of the path of the board's file; empty unless files of the user's hold the game
	Checksum string `json:"checksum"` // of the board and the moves, as they were written
	// OnlyCopies has, by name, each of the game's files that exists nowhere else. It is nil in a stamp of an earlier version.
	OnlyCopies map[string]string `json:"only_copies"`
}

func (g Game) stamp() Stamp {
	stamp := Stamp{g.source(), g.digest(gameFiles[:]...), map[string]string{}}
	for i, name := range gameFiles {
		passing := len(g.Sources) == 0 && g.KeepOthers // from the editor or the game
		if i < len(g.Sources) && !disk.IsFile(g.Sources[i]) {
			stamp.Source, passing = "", !disk.IsFolder(g.Sources[i])
		}
		if passing {
			stamp.OnlyCopies[name] = g.digest(name)
		}
	}
	return stamp
}

// follows reports whether g is a later game of the same file as the old one, or the very same game from a file that has moved.
func (g Game) follows(old Stamp) bool {
	source := g.source()
	return source != "" && old.Source != "" && (old.Source == source || old.Checksum == g.digest(gameFiles[:]...))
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

// digest is of the named files as a replay of g has them.
func (g Game) digest(names ...string) string {
	hash := sha256.New()
	for _, name := range names {
		if name == BoardFile {
			_ = sim.WriteGame(hash, g.Game) // a hash cannot fail
		} else if g.Replay != nil {
			_ = sim.WriteReplay(hash, g.Replay)
		}
	}
	return shorten(hash.Sum(nil))
}

func digestText(texts ...string) string {
	hash := sha256.New()
	for _, text := range texts {
		_, _ = io.WriteString(hash, text) // a hash cannot fail
	}
	return shorten(hash.Sum(nil))
}

func shorten(sum []byte) string { return fmt.Sprintf("%x", sum[:12]) }
