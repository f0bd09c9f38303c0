package folder

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"syscall"

	"trolls/site/internal/draft"
)

// ErrForeign says that a folder has no record of the kind that was asked for.
var ErrForeign = errors.New("not a folder of ours")

// A Kind is a sort of folder that we write, such as a replay. Names of files
// are relative to the folder, and written with slashes.
type Kind struct {
	Noun   string // for messages, after "a"
	Record string // the file, at the top, that marks the folder and lists the others
	// Names matches every other name that such a folder may own. Folders get
	// sent round, so no list in one is trusted to name anything else.
	Names *regexp.Regexp
	// List reads dir's record, and returns the files that it lists, or ErrForeign.
	// No other run writes to dir meanwhile. Any error refuses the folder.
	List func(dir string) ([]string, error)
	// Keep, if not nil, is called after List. It returns the old files that are to stay as they are,
	// even in place of new ones, or a disk.Refusal if the only copy of a game would be lost.
	Keep func(dir string) ([]string, error)
	// Games, if not nil, matches the files that may be only copies. They are synced before the old files go.
	Games *regexp.Regexp
}

// Replace has fill write the named files and the record into a draft, whose
// subfolders exist, and then swaps them for our files in dir. The folder must be
// new, empty or of this kind, and the error is a disk.Refusal if one of its files must not go.
// A failure leaves it as it was. If another run is
// writing there, Replace waits for it.
func (k Kind) Replace(ctx context.Context, dir string, names []string, fill func(into string) error) (err error) {
	for _, name := range names {
		if !k.mayOwn(name) {
			return fmt.Errorf("a %s cannot hold a file named %s", k.Noun, name)
		}
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file: choose a new or empty folder", dir)
	}
	made := missingFolders(dir)
	defer func() {
		for i := 0; err != nil && i < len(made); i++ {
			_ = syscall.Rmdir(made[i]) // only if empty: someone may have put a file there since
		}
	}()
	unlock, err := lock(ctx, dir)
	if err != nil {
		return err
	}
	defer unlock()
	if err := k.resume(dir); err != nil {
		return err
	}
	if _, err := k.plan(dir, names); err != nil {
		return err
	}
	s, err := k.prepare(dir, names, fill)
	if err != nil {
		return err
	}
	if err := errors.Join(s.settle()); err != nil {
		return fmt.Errorf("%s: %w", dir, err)
	}
	for _, tmp := range drafts(dir) {
		_ = removeAll(tmp) // left by a killed run, and no reason to fail
	}
	draft.ClearFiles(dir)
	return nil
}

// Save writes one file of a draft, for the fill of Replace.
func Save(into, name string, write func(io.Writer) error) error {
	f, err := os.Create(filepath.Join(into, name))
	if err == nil {
		err = draft.Fill(f, name, false, write)
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", name, draft.Cause(err))
	}
	return nil
}

// Recover finishes or undoes a swap that a killed run left in dir. Call it
// before reading the folder. It writes nothing if there is no such swap.
func (k Kind) Recover(ctx context.Context, dir string) error {
	for _, tmp := range drafts(dir) {
		if exists(filepath.Join(tmp, journalFile)) {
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
	for _, tmp := range drafts(dir) {
		s, err := k.readJournal(dir, tmp)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err == nil {
			_, err = s.settle() // either game will do, as long as it is whole
		}
		if err != nil {
			return fmt.Errorf("%s was left half written: %w", dir, err)
		}
	}
	return nil
}

// prepare fills a new draft, and returns its swap with the journal written.
func (k Kind) prepare(dir string, names []string, fill func(into string) error) (s swap, err error) {
	// The draft lies inside the target, which may be the only writable place, or a disk of its own.
	tmp := draft.Path(dir)
	if err := os.Mkdir(tmp, 0o700); err != nil {
		return s, fmt.Errorf("%s: %w", dir, draft.Cause(err))
	}
	defer func() {
		if err != nil {
			_ = removeAll(tmp) // the first error is the one to report
		}
	}()
	s = swap{dir: dir, draft: tmp}
	for _, sub := range append(subfolders(names), ".") {
		if err := os.MkdirAll(s.drafted(sub), 0o777); err != nil {
			return s, fmt.Errorf("%s: %w", dir, draft.Cause(err))
		}
	}
	if err := fill(s.drafted(".")); err != nil {
		return s, fmt.Errorf("%s: %w", dir, err)
	}
	if err := writeSums(s.drafted("."), append([]string{k.Record}, names...)); err != nil {
		return s, fmt.Errorf("%s: %w", dir, err)
	}
	s.journal, err = k.plan(dir, names) // again: the user may have changed the folder meanwhile
	if err != nil {
		return s, err
	}
	for _, name := range s.New {
		if k.Games != nil && k.Games.MatchString(name) {
			if err := syncFile(s.drafted(name)); err != nil {
				return s, fmt.Errorf("%s: writing %s: %w", dir, name, draft.Cause(err))
			}
		}
	}
	return s, s.writeJournal()
}

func syncFile(path string) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(draft.Sync(f), f.Close())
}

// missingFolders lists dir and the folders above it that do not exist, the deepest first.
func missingFolders(dir string) (missing []string) {
	for dir = filepath.Clean(dir); !exists(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		missing = append(missing, dir)
	}
	return missing
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
