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

	"trolls/sim/list"
)

// Our files in a folder are replaced in these steps, by the holder of its lock:
//
//	Draft    the new files go into .trolls-draft-*/new, so the disk holds both versions
//	Journal  swap.json appears in the draft, by a rename; it lists the old files and the new
//	Swap     the old files move to the draft's old, then the new ones in; no move replaces a file
//	Commit   the new record is renamed over the old one
//	Tidy     the journal is removed, and then the draft
//
// A draft without a journal has changed nothing. With one, the place of each file shows how far the swap has come.
// A later run finishes it if a new file is in place, and else undoes it. Neither way takes a file that the user
// can see, and so may have edited since.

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

// swapsIn returns a swap for each draft in dir, with its journal still to be read.
func swapsIn(dir string) (swaps []swap) {
	entries, _ := os.ReadDir(dir) // Whoever uses the folder next reports the error.
	for _, e := range entries {
		if e.IsDir() && strings.HasPrefix(e.Name(), draftPrefix) {
			swaps = append(swaps, swap{dir: dir, draft: filepath.Join(dir, e.Name())})
		}
	}
	return swaps
}

func (s swap) journalPath() string { return filepath.Join(s.draft, journalFile) }

func (s swap) writeJournal() error {
	for _, name := range append(s.New, s.Record) {
		if s.isPlaced(name) { // The swap would go on without it.
			return fmt.Errorf("%s has gone from the draft", name)
		}
	}
	part := s.journalPath() + ".part"
	if err := create(part, journalFile, asJSON(s.journal)); err != nil {
		return err
	}
	return rename(part, s.journalPath())
}

// Recover finishes or undoes a swap that a killed run left in dir. Call it
// before reading the folder. If there is no such swap, it takes no lock and writes nothing.
func (k Kind) Recover(ctx context.Context, dir string) error {
	for _, s := range swapsIn(dir) {
		if exists(s.journalPath()) {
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

// resume is Recover, for the holder of the lock. It also clears the drafts that changed nothing.
func (k Kind) resume(dir string) error {
	for _, s := range swapsIn(dir) {
		if !exists(s.journalPath()) {
			_ = removeAll(s.draft) // A killed run left it, and it is no reason to fail.
			continue
		}
		data, _ := robustio.ReadFile(s.journalPath()) // What cannot be read is not sound.
		sound := json.Unmarshal(data, &s.journal) == nil && s.Record == k.Record && len(s.New) > 0
		for _, name := range append(s.Old, s.New...) {
			sound = sound && (k.mayOwn(name) || name == sumsFile)
		}
		if !sound {
			return fmt.Errorf("%s is not the draft of a %s: take what you need from it, and delete it", s.draft, k.Noun)
		}
		finished := s.isPlaced(s.New[0]) && s.place() == nil
		if err := s.settle(finished); err != nil {
			return fmt.Errorf("%s was left half written: %w", dir, err)
		}
	}
	return nil
}

// run makes the whole swap, or undoes it and says why.
func (s swap) run() error {
	err := s.move(s.Old, s.placed, s.retired)
	if err == nil {
		err = s.place()
	}
	return errors.Join(err, s.settle(err == nil))
}

// place moves the new files in, once all the old ones have gone.
func (s swap) place() error {
	if s.isPlaced(s.Record) {
		return nil
	}
	if err := s.move(s.New, s.drafted, s.placed); err != nil {
		return err
	}
	prune(s.dir, s.Old)
	// The record goes last, over the old one, so the folder is always marked as ours.
	return failure("moving "+s.Record, rename(s.drafted(s.Record), s.placed(s.Record)))
}

// isPlaced reports whether a new file has left the draft.
func (s swap) isPlaced(name string) bool { return !exists(s.drafted(name)) }

// settle undoes the swap unless it is finished, and removes the draft. After an error the draft stays for the next run.
func (s swap) settle(finished bool) error {
	if !finished {
		if err := s.undo(); err != nil {
			return fmt.Errorf("putting the folder back: %w; nothing is lost, and the next run will try again", err)
		}
	}
	// The journal goes first, since it would misread a draft that is partly removed.
	if removeAll(s.journalPath()) == nil {
		_ = removeAll(s.draft) // The folder is whole, so litter is no reason to fail.
	}
	return nil
}

func (s swap) undo() error {
	if err := s.move(list.Filter(s.New, s.isPlaced), s.placed, s.drafted); err != nil {
		return err
	}
	prune(s.dir, s.New)
	return s.move(s.Old, s.retired, s.placed)
}

// move takes files from one place to another, apart from those that have left already. It replaces nothing.
func (s swap) move(names []string, from, to func(name string) string) error {
	for _, name := range names {
		if !exists(from(name)) {
			continue
		}
		if exists(to(name)) {
			return fmt.Errorf("%s %w", s.placed(name), errInTheWay)
		}
		err := os.MkdirAll(filepath.Dir(to(name)), 0o777)
		if err == nil {
			err = rename(from(name), to(name))
		}
		if err != nil {
			return failure("moving "+name, err)
		}
	}
	return nil
}

// prune removes the subfolders of dir that the named files have left empty.
func prune(dir string, names []string) {
	for _, sub := range list.Unique(list.Map(names, path.Dir)) {
		for sub != "." && syscall.Rmdir(filepath.Join(dir, sub)) == nil {
			sub = path.Dir(sub)
		}
	}
}
