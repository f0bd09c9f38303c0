package disk

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"syscall"
)

// A Kind is a sort of folder that we write: a replay or a report.
// Names of files are relative to the folder, and written with slashes.
type Kind struct {
	Noun   string // for messages, after "a"
	Record string // the file, at the top, that marks the folder as ours
	// Names matches every other file that such a folder may own. Folders get
	// sent round, so no list in one is trusted to name anything else.
	Names *regexp.Regexp
	// Usual, if not nil, names the files that a record of so many moves may leave out of its list.
	Usual func(moves int) []string
}

func (k Kind) mayOwn(name string) bool {
	return name == k.Record || filepath.IsLocal(name) && k.Names.MatchString(name)
}

// A Folder is one that this run holds. No other run writes there until Unlock, or until this one is killed.
type Folder struct {
	Stamp Stamp // for a replay's record; Hold and Check fill it

	kind   Kind
	dir    string
	made   []string // dir and the folders above it that did not exist, the deepest first
	unlock func()
	old    Record
	ours   sums
	game   Game
}

// Lock makes dir if need be, and takes it. It waits for another run for up to a minute, or until ctx's deadline.
// The error is a Refusal unless the folder is new, empty or of this kind.
func (k Kind) Lock(ctx context.Context, dir string) (f *Folder, err error) {
	f = &Folder{kind: k, dir: dir}
	for up := filepath.Clean(dir); !exists(up) && up != filepath.Dir(up); up = filepath.Dir(up) {
		f.made = append(f.made, up)
	}
	f.unlock, err = lock(ctx, dir)
	switch {
	case err != nil && exists(dir) && !IsFolder(dir):
		return nil, Refusal{dir, "is a file"}
	case errors.Is(err, fs.ErrPermission) && len(f.made) == 0:
		return nil, Refusal{dir, "is read-only"}
	case err != nil:
		return nil, err
	}
	clearFileDrafts(dir)
	if err := f.read(); err != nil {
		f.Unlock()
		return nil, err
	}
	return f, nil
}

// read makes the folder whole after any kill, and finds what it holds of ours.
func (f *Folder) read() (err error) {
	if err := f.kind.resume(f.dir); err != nil || isVacant(f.dir) {
		return err
	}
	f.old, err = f.kind.Read(f.dir)
	if err != nil {
		return Refusal{f.dir, err.Error()}
	}
	f.ours = f.kind.list(f.dir, f.old)
	return nil
}

// Unlock lets other runs in. It removes the folders that Lock made, if they are empty.
func (f *Folder) Unlock() {
	f.unlock()
	for _, dir := range f.made {
		_ = syscall.Rmdir(dir)
	}
}

func (f *Folder) path(name string) string { return filepath.Join(f.dir, name) }

// Check returns the Refusal that Replace would, for a draft of the named files. Call it before any work.
func (f *Folder) Check(names ...string) error {
	fresh := make(sums)
	for _, name := range names {
		fresh[name] = 0
	}
	_, err := f.plan(fresh)
	return err
}

// Replace has fill save a draft, and then swaps that for all our files in the folder. If fill saves no record, the
// folder gets one that lists the files. The error is a Refusal if a file must not go. A failure changes nothing.
func (f *Folder) Replace(fill func(*Draft) error) error {
	// The draft lies inside the folder, which may be the only writable place, or a disk of its own.
	d := &Draft{kind: f.kind, swap: swap{dir: f.dir, draft: newDraftPath(f.dir)}, saved: make(sums)}
	if err := f.prepare(d, fill); err != nil {
		_ = removeAll(d.draft) // The first error is the one to report.
		return err
	}
	if err := d.run(); err != nil {
		return fmt.Errorf("%s: %w", f.dir, err)
	}
	f.ours = d.saved
	return nil
}

// prepare fills a draft, and writes its sums and its journal.
func (f *Folder) prepare(d *Draft, fill func(*Draft) error) (err error) {
	if err := fill(d); err != nil {
		return fmt.Errorf("%s: %w", f.dir, err)
	}
	if _, saved := d.saved[f.kind.Record]; !saved {
		record := mark{Generator, Format, sortedNames(d.saved)}
		if err := d.Save(f.kind.Record, asJSON(record)); err != nil {
			return err
		}
	}
	d.journal, err = f.plan(d.saved) // The user may have changed the folder since Check.
	if err != nil {
		return err
	}
	for name := range f.Stamp.OnlyCopies {
		delete(d.saved, name)
	}
	err = create(d.drafted(sumsFile), sumsFile, asJSON(d.saved))
	if err == nil {
		err = d.writeJournal()
	}
	return failure(f.dir, err)
}

// Remove removes files that the caller wrote beside the draft, such as a run's unfinished
// work, and then the subfolders that this leaves empty. It spares what Check refuses.
func (f *Folder) Remove(names ...string) {
	for _, name := range names {
		if Check(f.path(name)) == nil {
			_ = os.Remove(f.path(name)) // Litter is no reason to fail.
		}
	}
	prune(f.dir, names)
}

// A Draft takes the new files of a folder. Goroutines may share it.
type Draft struct {
	swap
	kind  Kind
	mu    sync.Mutex
	saved sums
}

// Save has write fill the named file.
func (d *Draft) Save(name string, write func(io.Writer) error) error {
	if !d.kind.mayOwn(name) {
		return fmt.Errorf("a %s cannot hold a file named %s", d.kind.Noun, name)
	}
	var written sum
	err := create(d.drafted(name), name, func(out io.Writer) error { return write(io.MultiWriter(out, &written)) })
	d.mu.Lock()
	defer d.mu.Unlock()
	d.saved[name] = written
	return err
}

// irreplaceable matches a game and a judge's results. A power cut must not lose both them and the ones before.
var irreplaceable = regexp.MustCompile(`^(board|moves)\.txt$|\.jsonl$`)

// create writes a file of a draft, and the folders above it.
func create(path, name string, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return failure("writing "+name, err)
	}
	file, err := os.Create(path)
	if err != nil {
		return failure("writing "+name, err)
	}
	return fillFile(file, name, irreplaceable.MatchString(name), write)
}

func asJSON(value any) func(io.Writer) error {
	return func(out io.Writer) error { return json.NewEncoder(out).Encode(value) }
}
