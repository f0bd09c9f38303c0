package disk

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"
)

// Our files in a folder are replaced in these steps, by the holder of its lock:
//
//	Draft    the new files go into .trolls-draft-*/new, so the disk holds both versions
//	Journal  swap.json appears in the draft, by a rename; it lists the old files and the new
//	Swap     the old files move to the draft's old, then the new ones in; no move replaces a file
//	Commit   the new record is renamed over the old one
//	Tidy     the journal is removed, then the draft, then the drafts of killed runs
//
// A draft without a journal has changed nothing. With one, the place of each file shows how far the swap
// has come, so the same code finishes it in this run or a later one. If it cannot be finished, it is undone.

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
		if e.IsDir() && strings.HasPrefix(e.Name(), draftPrefix) {
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths
}

func (s swap) journalPath() string { return filepath.Join(s.draft, journalFile) }

func (s swap) writeJournal() error {
	part := s.journalPath() + ".part"
	if err := create(part, journalFile, asJSON(s.journal)); err != nil {
		return err
	}
	return rename(part, s.journalPath())
}

// Recover finishes or undoes a swap that a killed run left in dir. Call it
// before reading the folder. If there is no such swap, it takes no lock and writes nothing.
func (k Kind) Recover(ctx context.Context, dir string) error {
	for _, draft := range drafts(dir) {
		if exists(filepath.Join(draft, journalFile)) {
			unlock, err := lock(ctx, dir)
			if err != nil {
				return err
			}
			defer unlock()
			return k.resume(dir)
		}
	}
	return nil
}

// resume is Recover, for the holder of the lock.
func (k Kind) resume(dir string) error {
	for _, draft := range drafts(dir) {
		s := swap{dir: dir, draft: draft}
		if !exists(s.journalPath()) {
			continue
		}
		data, _ := robustio.ReadFile(s.journalPath()) // What cannot be read is not sound.
		sound := json.Unmarshal(data, &s.journal) == nil && s.Record == k.Record
		for _, name := range append(s.Old, s.New...) {
			sound = sound && (k.mayOwn(name) || name == sumsFile)
		}
		if !sound {
			return fmt.Errorf("%s is not the draft of a %s: take what you need from it, and delete it", draft, k.Noun)
		}
		// Either game will do, as long as it is whole.
		if _, stuck := s.settle(); stuck != nil {
			return fmt.Errorf("%s was left half written: %w", dir, stuck)
		}
	}
	return nil
}

// settle finishes the swap from wherever it stands, or undoes it and says why in
// failed. If it can do neither, stuck says why, and the draft stays for the next run.
func (s swap) settle() (failed, stuck error) {
	failed = s.finish()
	if failed != nil {
		if err := s.undo(); err != nil {
			const advice = "nothing is lost, and the next run on it will try again"
			return failed, fmt.Errorf("putting the folder back: %w; %s", err, advice)
		}
	}
	// The journal goes first, since it would misread a draft that is partly removed.
	if removeAll(s.journalPath()) == nil {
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
	prune(s.dir, s.Old)
	// The record goes last, over the old one, so the folder is always marked as ours.
	return failure("moving "+s.Record, rename(s.drafted(s.Record), s.placed(s.Record)))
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
	prune(s.dir, s.New)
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
	return failure("moving "+name, err)
}

// prune removes the subfolders of dir that the named files have left empty.
func prune(dir string, names []string) {
	tried := make(map[string]bool)
	for _, name := range names {
		sub := path.Dir(name)
		if tried[sub] {
			continue
		}
		tried[sub] = true
		for sub != "." && syscall.Rmdir(filepath.Join(dir, sub)) == nil {
			sub = path.Dir(sub)
		}
	}
}
