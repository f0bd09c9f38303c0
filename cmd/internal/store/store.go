// Package store keeps the app's drafts and games on disk, one JSON file each.
package store

import (
	"fmt"
	"io"
	"io/fs"
	"math/rand"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"trolls/cmd/internal/app"
	"trolls/site/disk"
)

// mostEntries bounds a folder. Past it the oldest entries go.
const mostEntries = 50

// A key is the time of an entry's writing, in nanoseconds, then a random number. Later keys sort later.
var keyShape = regexp.MustCompile(`^(\d{19})-[0-9a-f]{8}$`)

// A Folder is an app.Store. The first save makes it.
type Folder string

// Open returns the two stores under a folder, or under the user's own if dir is empty.
func Open(dir string) (drafts, games Folder) {
	if dir == "" {
		dir = ".trolls" // a user with no home still has a current folder
		if config, err := os.UserConfigDir(); err == nil {
			dir = filepath.Join(config, "trolls")
		}
	}
	return Folder(filepath.Join(dir, "drafts")), Folder(filepath.Join(dir, "games"))
}

func (f Folder) path(k app.Key) string { return filepath.Join(string(f), string(k)+".json") }

// List returns the entries, the newest first.
func (f Folder) List() (entries []app.Entry) {
	files, _ := os.ReadDir(string(f)) // a folder that cannot be read offers nothing, and a save will say why
	for i := len(files) - 1; i >= 0; i-- {
		name, isJSON := strings.CutSuffix(files[i].Name(), ".json")
		if parts := keyShape.FindStringSubmatch(name); isJSON && parts != nil {
			nanoseconds, _ := strconv.ParseInt(parts[1], 10, 64) // too large a number is as late as can be
			entries = append(entries, app.Entry{Key: app.Key(name), Saved: time.Unix(0, nanoseconds)})
		}
	}
	return entries
}

// Load returns an entry's content.
func (f Folder) Load(k app.Key) ([]byte, error) {
	if !keyShape.MatchString(string(k)) {
		return nil, fs.ErrNotExist
	}
	return os.ReadFile(f.path(k))
}

// Save writes a private file, and only then removes the one that it replaces.
func (f Folder) Save(content []byte, replaces app.Key) (app.Key, error) {
	now := time.Now()
	if entries := f.List(); len(entries) > 0 && !now.After(entries[0].Saved) { // the clock is coarse, or was set back
		now = entries[0].Saved.Add(1)
	}
	k := app.Key(fmt.Sprintf("%019d-%08x", now.UnixNano(), rand.Uint32()))
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return "", err
	}
	err := disk.Write(f.path(k), 0o600, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
	if err != nil {
		return "", err
	}
	f.remove(replaces)
	for i, old := range f.List() {
		if i >= mostEntries {
			f.remove(old.Key)
		}
	}
	return k, nil
}

func (f Folder) remove(k app.Key) {
	if keyShape.MatchString(string(k)) {
		_ = os.Remove(f.path(k)) // another editor may have been first, and an entry too many does no harm
	}
}
