// Package disk writes a file whole or not at all, and never over one of the
// process's inputs or a read-only file. The folders of package site obey it too.
//
// Check is the rule. A file is first written as .trolls-draft-PID-N, and the next
// write in its folder clears the drafts of killed runs.
package disk

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/robustio"

	"trolls/site/internal/draft"
)

// IsFile reports whether path leads to a regular file.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// IsFolder reports whether path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Write has fill write a draft beside path, which replaces any file there only once it
// is complete, and if Check allows.
// As with os.WriteFile, a new file gets perm, and an old one keeps its own.
// The lines of a .txt file end as this system's editors expect.
func Write(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	if err := Check(path); err != nil {
		return err
	}
	if err := replace(path, perm, fill); err != nil {
		return fmt.Errorf("writing %s: %w", path, draft.Cause(err))
	}
	return nil
}

// cleared has the folders whose old drafts have gone. Listing one anew for each of thousands of files would be slow.
var cleared sync.Map

func replace(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	target := resolve(path)
	dir := filepath.Dir(target)
	if _, done := cleared.LoadOrStore(dir, true); !done {
		draft.ClearFiles(dir)
	}
	f, err := os.OpenFile(draft.Path(dir), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	if old, err := os.Stat(target); err == nil {
		_ = f.Chmod(old.Mode().Perm()) // not every file system can
	}
	err = draft.Fill(f, path, mayHoldGame(path), fill)
	if err == nil {
		err = robustio.Rename(f.Name(), target) // a virus scanner may hold either for a moment
	}
	if err != nil {
		_ = robustio.RemoveAll(f.Name()) // the first error is the one to report
	}
	return err
}

// mayHoldGame reports whether a file is worth the wait for the disk, lest a power cut lose both it and the one before.
func mayHoldGame(path string) bool {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".png", ".svg", ".pdf", ".gif":
		return false
	}
	return true
}
