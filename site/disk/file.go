package disk

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"

	"trolls/sim"
)

// draftPrefix starts the name of every file or folder that is still being written.
const draftPrefix = ".trolls-draft-"

var (
	fileDraft = regexp.MustCompile(`^\.trolls-draft-(\d{1,9})(-\d+)?$`)
	// A picture can be drawn again, so it is not worth the wait for the disk.
	picture = regexp.MustCompile(`(?i)\.(png|svg|pdf|gif)$`)
	// cleared has the folders whose old drafts have gone. Listing one anew for each of its files would be slow.
	cleared sync.Map
)

// Write has fill write a draft beside path, which replaces any file there only once it is complete, and if
// Check allows. As with os.WriteFile, a new file gets perm, and an old one keeps its own.
// The lines of a .txt file end as this system's editors expect.
func Write(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	return writeIf(Check, path, perm, fill)
}

// Bytes returns a function that fills a file with some content.
func Bytes(content []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}
}

func writeIf(check func(path string) error, path string, perm fs.FileMode, fill func(io.Writer) error) error {
	if err := check(path); err != nil {
		return err
	}
	target := resolve(path)
	dir := filepath.Dir(target)
	clearFileDrafts(dir)
	draft, err := os.OpenFile(newDraftPath(dir), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return failure("writing "+path, err)
	}
	defer func() { _ = robustio.RemoveAll(draft.Name()) }() // Litter is no reason to fail.
	if old, err := os.Stat(target); err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // Not every file system can.
	}
	if err := fillFile(draft, path, !picture.MatchString(path), fill); err != nil {
		return err
	}
	// Unlike a rename, a link fails if another run has just taken the name.
	if os.Link(draft.Name(), target) == nil {
		return nil
	}
	if err := check(path); err != nil {
		return err
	}
	// A virus scanner may hold either file for a moment.
	return failure("writing "+path, robustio.Rename(draft.Name(), target))
}

// resolve follows a link to a file with the same ending. Any other link is itself replaced, and its file stays.
func resolve(path string) string {
	target, err := filepath.EvalSymlinks(path)
	if err != nil || !strings.EqualFold(filepath.Ext(target), filepath.Ext(path)) {
		return path
	}
	return target
}

// fillFile has write fill f, which is to become the named file, and closes it. With sync it waits for the disk.
func fillFile(f *os.File, name string, sync bool, write func(io.Writer) error) error {
	out := io.Writer(f)
	if filepath.Ext(name) == ".txt" {
		out = sim.LocalLines(f)
	}
	buffered := bufio.NewWriter(out)
	err := write(buffered)
	if err == nil {
		err = buffered.Flush()
	}
	if err == nil && sync {
		err = f.Sync()
		if errors.Is(err, syscall.EINVAL) || errors.Is(err, syscall.ENOTSUP) {
			err = nil // A file system that cannot sync is no reason to fail.
		}
	}
	return failure("writing "+name, errors.Join(err, f.Close()))
}

// failure says where err happened, if it is not nil. It drops a draft's path, which would mean nothing to the user.
func failure(where string, err error) error {
	if err == nil {
		return nil
	}
	var errno syscall.Errno
	if errors.As(err, &errno) {
		err = errno
	}
	return fmt.Errorf("%s: %w", where, err)
}

// newDraftPath has the process's id in the name, by which a later run knows an abandoned draft.
func newDraftPath(dir string) string {
	return filepath.Join(dir, fmt.Sprintf("%s%d-%d", draftPrefix, os.Getpid(), rand.Uint32()))
}

// clearFileDrafts removes the drafts of single files that killed runs have left in dir.
func clearFileDrafts(dir string) {
	if _, done := cleared.LoadOrStore(dir, true); done {
		return
	}
	entries, _ := os.ReadDir(dir) // Litter is no reason to fail.
	for _, e := range entries {
		match := fileDraft.FindStringSubmatch(e.Name())
		if match != nil && e.Type().IsRegular() && !isRunning(match[1]) {
			_ = os.Remove(filepath.Join(dir, e.Name()))
		}
	}
}

func isRunning(id string) bool {
	pid, _ := strconv.Atoi(id)
	process, err := os.FindProcess(pid)
	if err != nil { // Only Windows fails here, and it removes no draft that is still open.
		return false
	}
	defer func() { _ = process.Release() }()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
