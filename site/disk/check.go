package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// A Refusal says that a file must not be replaced or removed.
type Refusal struct {
	Path   string
	Reason string // the rest of a sentence about the file, such as "is read-only"
}

func (r Refusal) Error() string {
	return r.Path + " " + r.Reason + ", so it was not replaced: choose another name for the output, or move it away"
}

// The reasons that a page and a folder share.
const (
	isOnlyCopy     = "may be the only copy of what it holds"
	holdsOtherGame = "holds another game"
)

type input struct {
	name string
	info fs.FileInfo
}

// is reports whether a file is the input. Once a file is deleted, a new one may get its identity.
func (in input) is(file fs.FileInfo) bool {
	if !os.SameFile(in.info, file) {
		return false
	}
	now, err := os.Stat(in.name)
	return err == nil && os.SameFile(now, file) || file.ModTime().Equal(in.info.ModTime())
}

// inputs belong to the process, so that no writer can be left unaware of them.
var inputs struct {
	sync.Mutex
	files []input
}

// Protect declares a file to be an input of this process, which from then on
// replaces it under no name. The info is from os.Stat or File.Stat, and the name is for messages.
func Protect(name string, info fs.FileInfo) {
	inputs.Lock()
	defer inputs.Unlock()
	inputs.files = append(inputs.files, input{name, info})
}

func inputName(info fs.FileInfo) (name string, found bool) {
	inputs.Lock()
	defer inputs.Unlock()
	for _, in := range inputs.files {
		if in.is(info) {
			return in.name, true
		}
	}
	return "", false
}

// Check returns a Refusal if what is at path must not be replaced: an input, a read-only
// file, or no file at all. Call it before any work.
func Check(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return nil //nolint:nilerr // there is nothing to lose; writing will report any other fault
	}
	name, isInput := inputName(info)
	switch {
	case !info.Mode().IsRegular():
		return Refusal{path, "is a folder or a device"}
	case isInput && strings.HasSuffix(path, filepath.Clean(name)):
		return Refusal{path, "is an input of this command"}
	case isInput:
		return Refusal{path, "is an input of this command (" + name + ")"}
	case isReadOnly(path, info):
		return Refusal{path, "is read-only"}
	}
	return nil
}

// isReadOnly must be asked, since a rename needs only the folder's permission.
func isReadOnly(path string, info fs.FileInfo) bool {
	if info.Mode().Perm()&0o222 == 0 { // the system would let root through
		return true
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = f.Close() // nothing was written
	}
	return errors.Is(err, fs.ErrPermission) // after any other error it may only be held for a moment
}
