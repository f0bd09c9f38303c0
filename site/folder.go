package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// draftPrefix names the folder in which a replay is written before it is moved
// into place. It lies inside the target, which may be the only writable place,
// or a disk of its own.
const draftPrefix = ".trolls-draft-"

// replace has fill write the named files and the record into a draft, and then
// swaps them for the replay in dir. A failure leaves dir as it was.
func replace(dir string, names []string, fill func(draft string) error) (err error) {
	if _, err := claim(dir, names); err != nil {
		return err
	}
	var undo journal
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s: %w", dir, errors.Join(err, undo.rollBack()))
		}
	}()
	if err := undo.makeFolder(filepath.Clean(dir)); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(dir, draftPrefix+strconv.Itoa(os.Getpid())+"-")
	if err != nil {
		return cause(err)
	}
	undo.add(func() error { return os.RemoveAll(draft) })
	fresh, retired := filepath.Join(draft, "new"), filepath.Join(draft, "old")
	if err := undo.makeLayout(fresh, names); err != nil {
		return err
	}
	if err := fill(fresh); err != nil {
		return err
	}
	stale, err := claim(dir, names) // again: the folder may have changed meanwhile
	if err != nil {
		return err
	}
	if err := undo.move(stale, dir, retired); err != nil {
		return err
	}
	// The record goes last, over the old one, so the folder is always marked as ours.
	if err := undo.move(append(names, recordFile), fresh, dir); err != nil {
		return err
	}
	_ = os.RemoveAll(draft) // the replay is whole, so litter is no reason to fail
	for _, sub := range subfolders(stale) {
		_ = syscall.Rmdir(filepath.Join(dir, sub)) // only if the new replay has left it empty
	}
	clearDeadDrafts(dir)
	return nil
}

// claim checks that the named files may be written into dir, and returns the
// files of the replay that is there now.
func claim(dir string, names []string) (stale []string, err error) {
	if vacant, err := isVacant(dir); vacant || err != nil {
		return nil, err
	}
	old, err := readRecord(dir)
	if errors.Is(err, errNotReplay) {
		return nil, fmt.Errorf("%s holds files and is not a replay: choose a new or empty folder", dir)
	} else if err != nil {
		return nil, err
	}
	ours := make(map[string]bool)
	for _, name := range old.names() {
		if info, err := os.Lstat(filepath.Join(dir, name)); err == nil && info.Mode().IsRegular() && !ours[name] {
			ours[name], stale = true, append(stale, name)
		}
	}
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && !ours[name] {
			return nil, fmt.Errorf("%s is no part of the old replay, and the new one needs its name: move it away",
				filepath.Join(dir, name))
		}
	}
	return stale, nil
}

// isVacant reports whether dir is missing, or holds only what a file manager or a killed run leaves.
func isVacant(dir string) (bool, error) {
	if info, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		return true, nil
	} else if err == nil && !info.IsDir() {
		return false, fmt.Errorf("%s is a file: choose a new or empty folder", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return false, err
	}
	for _, e := range entries {
		switch name := e.Name(); {
		case name == ".DS_Store", name == "Thumbs.db", name == "desktop.ini", strings.HasPrefix(name, draftPrefix):
		default:
			return false, nil
		}
	}
	return true, nil
}

// clearDeadDrafts removes what killed runs left. A draft's name starts with its process id.
func clearDeadDrafts(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if rest, isDraft := strings.CutPrefix(e.Name(), draftPrefix); isDraft {
			if id, _, _ := strings.Cut(rest, "-"); !isRunning(id) {
				_ = os.RemoveAll(filepath.Join(dir, e.Name()))
			}
		}
	}
}

func isRunning(id string) bool {
	pid, err := strconv.Atoi(id)
	if err != nil {
		return false
	}
	process, err := os.FindProcess(pid) // this fails on Windows, and the signal elsewhere
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
