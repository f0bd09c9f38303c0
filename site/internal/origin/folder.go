package origin

import (
	"os"
	"path/filepath"
	"strings"

	"trolls/sim"
	"trolls/site/disk"
)

// Why one of a game's files must not be lost.
const (
	wasEdited  = "holds a game that was edited"
	isOnlyCopy = "may be the only copy of what it holds"
)

// A held game is the one in a replay folder, as it is now.
type held struct {
	Record
	dir          string
	board, moves string // without carriage returns, which Windows and Git add; empty if missing
}

func readHeld(dir string) (held, error) {
	record, err := Read(dir)
	return held{record, dir, readText(filepath.Join(dir, BoardFile)), readText(filepath.Join(dir, MovesFile))}, err
}

func readText(path string) string {
	data, _ := os.ReadFile(path) // disk.Check guards a file that is not ours to read
	return strings.ReplaceAll(string(data), "\r", "")
}

// Keep returns the game's files in dir that already say what g's would, and so stay as they are. The error is a
// disk.Refusal if one of the others must not be lost, and with KeepOthers it is ErrTaken for another file's replay.
func (g Game) Keep(dir string) (kept []string, err error) {
	old, err := readHeld(dir)
	if err != nil {
		return nil, err
	}
	for _, name := range gameFiles {
		path := filepath.Join(dir, name)
		if !disk.IsFile(path) {
			continue
		}
		loss := disk.Check(path)
		if reason := old.worth(name); loss == nil && reason != "" {
			loss = disk.Refusal{Path: path, Reason: reason}
		}
		switch same, longer := g.isIn(path, name); {
		case same && (!longer || loss != nil):
			kept = append(kept, name)
		case g.Replay == nil && len(kept) == 1 && old.SolverScore == nil && old.OnlyCopies == nil && !old.edited(name):
			kept = append(kept, name) // the solver may well play the same again, and Keep is asked once more when it has
		case loss != nil:
			return nil, loss
		}
	}
	if g.KeepOthers && !g.succeeds(old) {
		return nil, ErrTaken
	}
	return kept, nil
}

// isIn reports whether the file at path reads as g's file of that name, and whether it goes on past the game's last move.
func (g Game) isIn(path, name string) (same, longer bool) {
	f, err := os.Open(path)
	if err != nil {
		return false, false
	}
	defer func() { _ = f.Close() }() // it was only read
	there, warnings := g, []*sim.Problem(nil)
	if name == BoardFile {
		there.Game, _, err = sim.ReadGame(f)
	} else {
		there.Replay, warnings, err = sim.ReadReplay(f, g.Game)
	}
	for _, w := range warnings {
		longer = longer || w.Kind == sim.ExtraLines
	}
	return err == nil && (name == BoardFile || g.Replay != nil) && there.digest(name) == g.digest(name), longer
}

// succeeds reports whether g may take the place of the old game unasked.
func (g Game) succeeds(old held) bool {
	if old.edited(BoardFile) || old.edited(MovesFile) {
		return false
	}
	if old.isVersion1() {
		// That noted only a name, which the editor or another folder's file may have had too. The solver's moves can be made again.
		return g.source() != "" && old.Name == g.Name && old.SolverScore == nil && digestText(old.board) == g.digest(BoardFile)
	}
	return g.follows(old.Stamp)
}

// StampIn returns the stamp of a replay that replaces the one in dir. A file of that
// folder is no second copy, so a game read from there is only as safe as it was.
func (g Game) StampIn(dir string) Stamp {
	old, err := readHeld(dir)
	if err != nil {
		return g.stamp()
	}
	var inPlace [len(gameFiles)]bool
	g.Sources = append([]string(nil), g.Sources...)
	for i, name := range gameFiles {
		path := filepath.Join(dir, name)
		if i < len(g.Sources) && (isSame(g.Sources[i], dir) || isSame(g.Sources[i], path)) {
			g.Sources[i], inPlace[i] = path, true
		}
	}
	stamp := g.stamp()
	if inPlace[0] && stamp.Source != "" {
		stamp.Source = old.Source
	}
	if inPlace[1] && stamp.Source != old.Source {
		stamp.Source = ""
	}
	for i, name := range gameFiles {
		if old.worth(name) == "" || i < len(g.Sources) && !inPlace[i] {
			continue
		}
		if same, _ := g.isIn(filepath.Join(dir, name), name); same {
			stamp.Source, stamp.OnlyCopies[name] = "", g.digest(name)
		}
	}
	return stamp
}

func isSame(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func (r Record) isVersion1() bool { return !r.Damaged && r.Checksum == "" }

// worth returns why one of the game's files must not be lost, or "" if the record shows no reason.
func (h held) worth(name string) string {
	switch {
	case h.edited(name):
		return wasEdited
	case h.isVersion1():
		if name == BoardFile && h.Name == "board" { // its name for a piped one
			return isOnlyCopy
		}
	case h.OnlyCopies[name] != "", h.OnlyCopies == nil && h.Source == "" && !h.Damaged:
		return isOnlyCopy
	}
	return ""
}

// edited reports whether a file is no longer the one that the record was written with.
// The checksum is of both, so where the moves have comments, an edit of either counts for both.
func (h held) edited(name string) bool {
	if h.Damaged || h.Checksum == digestText(h.board, h.moves) {
		return false
	}
	var played strings.Builder
	for _, m := range h.Moves {
		played.WriteString(m.Move + "\n")
	}
	switch {
	case name == MovesFile:
		return h.moves != played.String()
	case h.isVersion1():
		game, _, err := sim.ReadGame(strings.NewReader(h.board))
		return err != nil || game.Budget != h.Budget || game.Board.Cubes() != h.Cubes || digestText(h.board) != Game{Game: game}.digest(name)
	}
	return h.Checksum != digestText(h.board, played.String())
}
