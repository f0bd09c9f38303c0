// Package draft has what the writers of a file and of a folder share. Each
// writes under a hidden name, and moves the draft into place once it is whole.
package draft

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"

	"trolls/sim"
)

// Prefix starts the name of every draft.
const Prefix = ".trolls-draft-"

// Path returns a new name for a draft in dir. It has the process's id, by which a later run knows an abandoned one.
func Path(dir string) string {
	return filepath.Join(dir, fmt.Sprintf("%s%d-%d", Prefix, os.Getpid(), rand.Uint32()))
}

var fileDraft = regexp.MustCompile(`^` + regexp.QuoteMeta(Prefix) + `(\d{1,9})(-\d+)?$`)

// ClearFiles removes from dir the drafts of single files that killed runs have left. Those of folders are their lock holder's.
func ClearFiles(dir string) {
	entries, _ := os.ReadDir(dir) // litter is no reason to fail
	for _, e := range entries {
		if match := fileDraft.FindStringSubmatch(e.Name()); match != nil && e.Type().IsRegular() && !isRunning(match[1]) {
			_ = os.Remove(filepath.Join(dir, e.Name()))
		}
	}
}

func isRunning(id string) bool {
	pid, _ := strconv.Atoi(id)
	process, err := os.FindProcess(pid)
	if err != nil { // on Windows; which also removes no draft that is still open
		return false
	}
	defer func() { _ = process.Release() }()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

// Fill has write fill f, which is to become the named file, and closes it. With sync it waits for the disk.
func Fill(f *os.File, name string, sync bool, write func(io.Writer) error) error {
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
		err = Sync(f)
	}
	return errors.Join(err, f.Close())
}

// Sync waits until f is on the disk. A file system that cannot say so is no reason to fail.
func Sync(f *os.File) error {
	if err := f.Sync(); !errors.Is(err, syscall.EINVAL) && !errors.Is(err, syscall.ENOTSUP) {
		return err
	}
	return nil
}

// Cause drops the path from a file error, where it is a draft's and would mean nothing to the user.
func Cause(err error) error {
	if errno := syscall.Errno(0); errors.As(err, &errno) {
		return errno
	}
	return err
}
