package disk

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"trolls/sim"
)

// The files of a replay that hold its game. All the others are drawn from them.
const (
	BoardFile = "board.txt"
	MovesFile = "moves.txt"
)

// A Game is what a new replay holds. The zero Game is for a report, a review or a comparison, which hold none.
type Game struct {
	sim.Game
	Replay *sim.Replay // nil until the solver has played, if no moves were given

	// These are as in site.Options.
	Sources    []string
	KeepOthers bool
}

// A Stamp tells a later run which game a replay holds.
type Stamp struct {
	Source     string            `json:"source"`      // a digest of the paths of the board and of any given moves
	Checksum   string            `json:"checksum"`    // a digest of the board and the moves
	OnlyCopies map[string]string `json:"only_copies"` // a digest of each of the two that exists nowhere else
}

// files names as much of the game as is known.
func (g Game) files() []string {
	switch {
	case g.Board == nil:
		return nil
	case g.Replay == nil:
		return []string{BoardFile}
	}
	return []string{BoardFile, MovesFile}
}

// stream matches the names of open files. A shell may pass text by one, in a file that it has deleted.
var stream = regexp.MustCompile(`^(-$|/dev/(stdin|fd/)|/proc/)`)

// locate returns the one path of a file or a folder, however it was named, or "" if it cannot be read again.
func locate(source string) string {
	if stream.MatchString(source) || !IsFile(source) && !IsFolder(source) {
		return ""
	}
	path, _ := filepath.Abs(source) // It fails only if the current folder has gone.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// sourceOf returns a stamp's Source, or "" unless files hold the whole game.
// It is a digest, because replays get sent round.
func sourceOf(sources ...string) (source string) {
	for _, name := range sources {
		path := locate(name)
		if path == "" {
			return ""
		}
		source = textDigest(source + "\n" + path)
	}
	return source
}

func (g Game) stamp() Stamp {
	stamp := Stamp{sourceOf(g.Sources...), g.digest(g.files()...), map[string]string{}}
	fromApp := len(g.Sources) == 0 && g.KeepOthers
	for i, name := range g.files() {
		piped := i < len(g.Sources) && locate(g.Sources[i]) == ""
		if fromApp || piped {
			stamp.OnlyCopies[name] = g.digest(name)
		}
	}
	return stamp
}

// follows reports whether a replay may replace an old one unasked: it is of the same files, or of the same game.
func (s Stamp) follows(old Stamp) bool {
	return s.Source != "" && s.Source == old.Source || s.Checksum == old.Checksum
}

// digest is of the named files as we write them. It is empty if there are none.
func (g Game) digest(names ...string) string {
	if len(names) == 0 {
		return ""
	}
	hash := sha256.New()
	for _, name := range names {
		if name == BoardFile {
			_ = sim.WriteGame(hash, g.Game) // A hash cannot fail.
		} else {
			_ = sim.WriteReplay(hash, g.Replay)
		}
	}
	return fmt.Sprintf("%.12x", hash.Sum(nil))
}

// isIn reports whether the file at path reads as the game's file of that name.
func (g Game) isIn(path, name string) bool {
	if !IsFile(path) {
		return false
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close() //nolint:errcheck // It was only read.
	there := g
	if name == BoardFile {
		there.Game, _, err = sim.ReadGame(f)
	} else {
		there.Replay, _, err = sim.ReadReplay(f, g.Game)
	}
	return err == nil && there.digest(name) == g.digest(name)
}
