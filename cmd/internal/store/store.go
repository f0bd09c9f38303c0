// Package store keeps the app's drafts, games and replays on disk, one JSON file each.
package store

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"trolls/site/disk"
)

const ending = ".json"

// A Folder is an app.Store, with a folder inside it for each shelf. The first save makes them.
type Folder string

// Open returns the store in a folder, or in the user's own if dir is empty.
func Open(dir string) Folder {
	if dir != "" {
		return Folder(dir)
	}
	if config, err := os.UserConfigDir(); err == nil {
		return Folder(filepath.Join(config, "trolls"))
	}
	return ".trolls" // a user with no home still has a current folder
}

func (f Folder) path(shelf, key string) string { return filepath.Join(string(f), shelf, key+ending) }

// Keys lists a shelf.
func (f Folder) Keys(shelf string) (keys []string) {
	files, _ := os.ReadDir(filepath.Join(string(f), shelf)) // a folder that cannot be read offers nothing, and a save will say why
	for _, file := range files {
		if key, isJSON := strings.CutSuffix(file.Name(), ending); isJSON {
			keys = append(keys, key)
		}
	}
	return keys
}

// Load returns what a key holds.
func (f Folder) Load(shelf, key string) ([]byte, error) { return os.ReadFile(f.path(shelf, key)) }

// Save writes a private file.
func (f Folder) Save(shelf, key string, content []byte) error {
	if err := os.MkdirAll(filepath.Join(string(f), shelf), 0o700); err != nil {
		return err
	}
	return disk.Write(f.path(shelf, key), 0o600, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// Delete removes a key's file.
func (f Folder) Delete(shelf, key string) {
	_ = os.Remove(f.path(shelf, key)) // another program may have been first, and an entry too many does no harm
}
