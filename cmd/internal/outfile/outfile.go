// Package outfile writes a file whole or not at all.
package outfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"unicode"

	"github.com/rogpeppe/go-internal/robustio"

	"trolls/sim"
)

// Check returns an error if path is a file that must not be replaced. A rename
// asks only the folder's permission, so it would replace a read-only file.
func Check(path string) error {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // there is no file to protect; writing will report any other fault
	}
	if info.Mode().Perm()&0o222 == 0 { // the system would let root through
		return fmt.Errorf("%s is read-only, so it was not replaced: choose another name, or make it writable", path)
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrPermission) {
		return describe(path, err)
	} else if err == nil {
		return f.Close()
	}
	return nil // it may only be held for a moment
}

// Write has fill write a draft beside path, which replaces any file there only once it is complete.
func Write(path string, fill func(io.Writer) error) error {
	if err := Check(path); err != nil {
		return err
	}
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	draft := filepath.Join(filepath.Dir(target), ".trolls-draft-"+strconv.Itoa(os.Getpid()))
	f, err := os.Create(draft)
	if err != nil {
		return describe(path, err)
	}
	if old, err := os.Stat(target); err == nil {
		_ = f.Chmod(old.Mode().Perm()) // not every file system can
	}
	buffered := bufio.NewWriter(f)
	if filepath.Ext(path) == ".txt" {
		buffered.Reset(sim.LocalLines(f))
	}
	if err = fill(buffered); err == nil {
		err = buffered.Flush()
	}
	if err = errors.Join(err, f.Close()); err == nil {
		err = robustio.Rename(draft, target) // a virus scanner may hold either for a moment
	}
	if err != nil {
		_ = robustio.RemoveAll(draft) // the first error is the one to report
		return describe(path, err)
	}
	return nil
}

// describe names the user's file rather than the draft.
func describe(path string, err error) error {
	if cause := syscall.Errno(0); errors.As(err, &cause) {
		err = cause
	}
	return fmt.Errorf("writing %s: %w", path, err)
}

// Slug makes text fit for a file's name on any system.
func Slug(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	return fmt.Sprintf("%.40s", strings.Join(words, "-"))
}
