package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"syscall"
)

// A journal makes changes on disk, and remembers how to take each back.
type journal []func() error

func (j *journal) add(undo func() error) { *j = append(*j, undo) }

// rollBack stops at a step that fails, because the later ones delete the draft,
// which may then hold the only copy of an old file.
func (j journal) rollBack() error {
	for i := len(j) - 1; i >= 0; i-- {
		if err := j[i](); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("putting the folder back: %w", err)
		}
	}
	return nil
}

func (j *journal) makeFolder(dir string) error {
	if _, err := os.Stat(dir); err == nil {
		return nil
	}
	if parent := filepath.Dir(dir); parent != dir {
		if err := j.makeFolder(parent); err != nil {
			return err
		}
	}
	if err := os.Mkdir(dir, 0o777); err != nil {
		return cause(err)
	}
	j.add(func() error {
		_ = os.Remove(dir) // only if empty: someone may have put a file there since
		return nil
	})
	return nil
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

// makeLayout makes root, and the folders in it that the named files need.
func (j *journal) makeLayout(root string, names []string) error {
	for _, sub := range append([]string{"."}, subfolders(names)...) {
		if err := j.makeFolder(filepath.Join(root, sub)); err != nil {
			return err
		}
	}
	return nil
}

func (j *journal) move(names []string, from, to string) error {
	if err := j.makeLayout(to, names); err != nil {
		return err
	}
	for _, name := range names {
		source, target := filepath.Join(from, name), filepath.Join(to, name)
		if err := os.Rename(source, target); err != nil {
			return fmt.Errorf("moving %s: %w", name, cause(err))
		}
		j.add(func() error { return os.Rename(target, source) })
	}
	return nil
}

// cause drops the path from a file error, where it is a draft's and would mean nothing to the user.
func cause(err error) error {
	if errno := syscall.Errno(0); errors.As(err, &errno) {
		return errno
	}
	return err
}
