package web

import (
	"os"
	"path/filepath"
	"strings"

	"trolls/site/disk"
)

const ending = ".json"

// A store keeps the app's drafts, games and replays on disk, one JSON file each, in a folder for each shelf.
// The first save makes the folders.
type store string

// UserState returns the user's own folder for what is kept between runs.
func UserState() string {
	if config, err := os.UserConfigDir(); err == nil {
		return filepath.Join(config, "trolls")
	}
	return ".trolls" // a user with no home still has a current folder
}

func (f store) path(shelf, key string) string { return filepath.Join(string(f), shelf, key+ending) }

// Keys lists a shelf.
func (f store) Keys(shelf string) (keys []string) {
	files, _ := os.ReadDir(filepath.Join(string(f), shelf)) // a folder that cannot be read offers nothing, and a save will say why
	for _, file := range files {
		if key, isJSON := strings.CutSuffix(file.Name(), ending); isJSON {
			keys = append(keys, key)
		}
	}
	return keys
}

// Load returns what a key holds.
func (f store) Load(shelf, key string) ([]byte, error) { return os.ReadFile(f.path(shelf, key)) }

// Save writes a private file.
func (f store) Save(shelf, key string, content []byte) error {
	if err := os.MkdirAll(filepath.Join(string(f), shelf), 0o700); err != nil {
		return err
	}
	return disk.Write(f.path(shelf, key), 0o600, disk.Bytes(content))
}

// Delete removes a key's file.
func (f store) Delete(shelf, key string) {
	_ = os.Remove(f.path(shelf, key)) // another program may have been first, and an entry too many does no harm
}
