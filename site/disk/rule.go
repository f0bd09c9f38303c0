package disk

import (
	"bytes"
	"hash/crc32"
	"os"
	"sort"

	"trolls/sim/list"
)

// sumsFile lists the files of a folder that we may replace, as JSON. It never lists an only copy.
const sumsFile = ".trolls-sums"

// sums has the sum of each file as we wrote it, by its name.
type sums map[string]sum

// A sum is the CRC-32 of all that is written to it, less the carriage returns that Windows and Git add to text.
type sum uint32

func (s *sum) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0; {
		var part []byte
		part, rest, _ = bytes.Cut(rest, []byte("\r"))
		*s = sum(crc32.Update(uint32(*s), crc32.IEEETable, part))
	}
	return len(data), nil
}

// sumOf returns the sum of a file, which is 0 if that cannot be read.
func sumOf(path string) (s sum) {
	data, _ := os.ReadFile(path)
	_, _ = s.Write(data)
	return s
}

// mayReplace is the rule. It returns a Refusal if the named file must not go.
func (f *Folder) mayReplace(name string) error {
	path := f.path(name)
	info, err := os.Lstat(path)
	if err != nil {
		return nil //nolint:nilerr // there is nothing to lose; writing will report any other fault
	}
	if err := Check(path); err != nil {
		return err
	}
	written, listed := f.ours[name]
	if !listed || !info.Mode().IsRegular() {
		return Refusal{path, isOnlyCopy}
	}
	// An empty file has nothing to lose, and a power cut leaves such files.
	if info.Size() > 0 && sumOf(path) != written {
		return Refusal{path, "was edited"}
	}
	return nil
}

// Hold says which game the new replay holds. With KeepOthers, it returns a Refusal unless that follows the old one.
func (f *Folder) Hold(g Game) error {
	f.game, f.Stamp = g, g.stamp()
	if f.Stamp.Source == sourceOf(f.dir) {
		f.Stamp.Source = f.old.Source // A redraw in place is still of the files that it was made from.
		return nil
	}
	isEmpty := f.ours == nil
	if !g.KeepOthers || isEmpty || f.Stamp.follows(f.old.Stamp) {
		return nil
	}
	// Version 1.2 noted only the board's path, which tells all only if the solver played both times.
	solvedTwice := len(g.Sources) == 1 && f.old.SolverScore == nil && f.ours[MovesFile] == f.old.movesSum()
	if solvedTwice && f.old.Source == textDigest(locate(g.Sources[0])) {
		return nil
	}
	return Refusal{f.dir, holdsOtherGame}
}

// plan lists the files that must move to put the fresh ones in place, or returns a Refusal.
func (f *Folder) plan(fresh sums) (journal, error) {
	j := journal{Record: f.kind.Record}
	kept, err := f.keepGame()
	if err != nil {
		return j, err
	}
	for _, name := range sortedNames(f.ours, fresh) {
		if kept[name] {
			continue
		}
		if err := f.mayReplace(name); err != nil {
			return j, err
		}
		if name == j.Record {
			continue // It is renamed over the old one.
		}
		if exists(f.path(name)) {
			j.Old = append(j.Old, name)
		}
		if _, isFresh := fresh[name]; isFresh {
			j.New = append(j.New, name)
		}
	}
	j.Old = append(j.Old, sumsFile)
	j.New = append(j.New, sumsFile)
	return j, nil
}

// keepGame returns those of the game's two files that must not go and need not, as they read as the new ones.
// They stay to the byte, with a title, comments or moves past C. It notes which are only copies.
func (f *Folder) keepGame() (map[string]bool, error) {
	g := f.game
	// Before the solver has played, it may yet play the moves that are there.
	kept := map[string]bool{MovesFile: g.Replay == nil}
	for _, name := range g.files() {
		path := f.path(name)
		loss := f.mayReplace(name)
		if loss == nil {
			continue
		}
		if !g.isIn(path, name) {
			return nil, loss
		}
		kept[name] = true
		// It is no safer than it was, even if the game was read from it.
		written, listed := f.ours[name]
		if !listed || sumOf(path) != written {
			f.Stamp.OnlyCopies[name] = g.digest(name)
		}
	}
	return kept, nil
}

// sortedNames returns each name in the lists once.
func sortedNames(lists ...sums) (names []string) {
	for _, files := range lists {
		for name := range files {
			names = append(names, name)
		}
	}
	sort.Strings(names)
	return list.Unique(names)
}
