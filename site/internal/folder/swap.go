package folder

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"

	"trolls/site/internal/draft"
)

const journalFile = "swap.json"

var errInTheWay = errors.New("is in the way: move it away")

// Every step of a swap is one of these, so that a test can stop at each. They
// retry for a moment where a virus scanner or an indexer may hold a file.
var (
	rename    = robustio.Rename
	removeAll = robustio.RemoveAll
)

// A journal lists the files that a swap moves. It need not say how far the
// swap has come: that shows in where each file is.
type journal struct {
	Record string   `json:"record"`
	Old    []string `json:"old"`
	New    []string `json:"new"`
}

// A swap moves the old files from a folder into its draft, and the new ones out.
type swap struct {
	journal
	dir, draft string
}

// The three places of a file.
func (s swap) drafted(name string) string { return filepath.Join(s.draft, "new", name) }
func (s swap) placed(name string) string  { return filepath.Join(s.dir, name) }
func (s swap) retired(name string) string { return filepath.Join(s.draft, "old", name) }

func drafts(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // whoever uses the folder next reports the error
	for _, e := range entries {
		if e.IsDir() && strings.HasPrefix(e.Name(), draft.Prefix) {
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths
}

func (s swap) writeJournal() error {
	for _, name := range append([]string{s.Record}, s.New...) {
		if !exists(s.drafted(name)) { // it would pass for a file that has been placed
			return fmt.Errorf("%s: %s was not written", s.dir, name)
		}
	}
	file := filepath.Join(s.draft, journalFile)
	data, err := json.Marshal(s.journal)
	if err == nil {
		err = os.WriteFile(file+".part", data, 0o666)
	}
	if err == nil {
		err = rename(file+".part", file)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", s.dir, draft.Cause(err))
	}
	return nil
}

func (k Kind) readJournal(dir, tmp string) (swap, error) {
	s := swap{dir: dir, draft: tmp}
	data, err := robustio.ReadFile(filepath.Join(tmp, journalFile))
	if err != nil {
		return s, err
	}
	sound := json.Unmarshal(data, &s.journal) == nil && s.Record == k.Record
	for _, name := range append(append([]string(nil), s.Old...), s.New...) {
		sound = sound && (k.mayOwn(name) || name == sumsFile)
	}
	if !sound {
		return s, fmt.Errorf("%s is not the draft of a %s: take what you need from it, and delete it", tmp, k.Noun)
	}
	return s, nil
}

// settle finishes the swap from wherever it stands, or undoes it and says why in
// failed. If it can do neither, stuck says why, and the draft stays for the next run.
func (s swap) settle() (failed, stuck error) {
	failed = s.finish()
	if failed != nil {
		if err := s.undo(); err != nil {
			return failed, fmt.Errorf("putting the folder back: %w; nothing is lost, and the next run on it will try again", err)
		}
	}
	// The journal goes first, since it would misread a draft that is partly removed.
	if removeAll(filepath.Join(s.draft, journalFile)) == nil {
		_ = removeAll(s.draft) // the folder is whole, so litter is no reason to fail
	}
	return failed, nil
}

func (s swap) finish() error {
	if !exists(s.drafted(s.Record)) {
		return nil
	}
	placed := s.placedFiles()
	for _, name := range s.Old {
		if !placed[name] {
			if err := s.move(name, s.placed, s.retired); err != nil {
				return err
			}
		}
	}
	for _, name := range s.New {
		if err := s.move(name, s.drafted, s.placed); err != nil {
			return err
		}
	}
	s.prune(s.Old)
	// The record goes last, over the old one, so the folder is always marked as ours.
	if err := rename(s.drafted(s.Record), s.placed(s.Record)); err != nil {
		return fmt.Errorf("moving %s: %w", s.Record, draft.Cause(err))
	}
	return nil
}

func (s swap) undo() error {
	placed := s.placedFiles()
	for _, name := range s.New {
		if placed[name] {
			if err := s.move(name, s.placed, s.drafted); err != nil {
				return err
			}
		}
	}
	s.prune(s.New)
	for _, name := range s.Old {
		if err := s.move(name, s.retired, s.placed); err != nil {
			return err
		}
	}
	return nil
}

// placedFiles returns the new files that have left the draft.
func (s swap) placedFiles() map[string]bool {
	placed := make(map[string]bool)
	for _, name := range s.New {
		placed[name] = !exists(s.drafted(name))
	}
	return placed
}

// move takes a file from one place to another, unless it has left already. It replaces nothing.
func (s swap) move(name string, from, to func(name string) string) error {
	if !exists(from(name)) {
		return nil
	}
	if exists(to(name)) {
		return fmt.Errorf("%s %w", s.placed(name), errInTheWay)
	}
	err := os.MkdirAll(filepath.Dir(to(name)), 0o777)
	if err == nil {
		err = rename(from(name), to(name))
	}
	if err != nil {
		return fmt.Errorf("moving %s: %w", name, draft.Cause(err))
	}
	return nil
}

// prune removes the subfolders that the named files have left empty.
func (s swap) prune(names []string) {
	for _, sub := range subfolders(names) {
		for sub != "." && syscall.Rmdir(s.placed(sub)) == nil {
			sub = path.Dir(sub)
		}
	}
}

// subfolders lists the folders that hold the named files.
func subfolders(names []string) (subs []string) {
	seen := map[string]bool{".": true}
	for _, name := range names {
		if sub := path.Dir(name); !seen[sub] {
			seen[sub], subs = true, append(subs, sub)
		}
	}
	return subs
}
