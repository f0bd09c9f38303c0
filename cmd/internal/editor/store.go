package editor

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// mostEntries bounds a store. Past it the oldest entries go.
const mostEntries = 50

// A store keeps values of one type on disk between runs, as JSON.
//
// An entry never changes: a save writes a new one, and then removes the one that it replaces.
// So two editors that go on from the same entry leave an entry each, with no lock between them.
type store[T any] struct{ dir string }

// A key names an entry: the time of its writing, then a random number. Later keys sort later.
type key string

var keyShape = regexp.MustCompile(`^\d{19}-[0-9a-f]{8}$`)

func (k key) time() time.Time {
	digits, _, _ := strings.Cut(string(k), "-")
	nanoseconds, _ := strconv.ParseInt(digits, 10, 64) // what is no key is as old as can be
	return time.Unix(0, nanoseconds)
}

// userState returns the usual Config.State.
func userState() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ".trolls" // a user with no home still has a current folder
	}
	return filepath.Join(dir, "trolls")
}

// openStore returns the store with a name, such as "drafts", in a Config.State. The first save makes its folder.
func openStore[T any](state, name string) store[T] { return store[T]{filepath.Join(state, name)} }

func (s store[T]) path(k key) string { return filepath.Join(s.dir, string(k)+".json") }

// keys lists the entries, the newest first.
func (s store[T]) keys() []key {
	files, _ := os.ReadDir(s.dir) // a folder that cannot be read offers nothing, and a save will say why
	var keys []key
	for i := len(files) - 1; i >= 0; i-- {
		if name, ok := strings.CutSuffix(files[i].Name(), ".json"); ok && keyShape.MatchString(name) {
			keys = append(keys, key(name))
		}
	}
	return keys
}

func (s store[T]) load(k key) (value T, err error) {
	if !keyShape.MatchString(string(k)) {
		return value, fs.ErrNotExist
	}
	text, err := os.ReadFile(s.path(k))
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	return value, err
}

// newest returns the last entry saved that is not damaged. The key is empty if there is none.
func (s store[T]) newest() (T, key) {
	for _, k := range s.keys() {
		if value, err := s.load(k); err == nil {
			return value, k
		}
	}
	var none T
	return none, ""
}

// save writes an entry whole or not at all, and returns its key. An empty key replaces nothing.
func (s store[T]) save(value T, replaces key) (key, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return "", err
	}
	now := time.Now()
	if keys := s.keys(); len(keys) > 0 && !now.After(keys[0].time()) { // the clock is coarse, or was set back
		now = keys[0].time().Add(1)
	}
	k := key(fmt.Sprintf("%019d-%08x", now.UnixNano(), rand.Uint32()))
	if err := writeWhole(s.path(k), text); err != nil {
		return "", err
	}
	s.remove(replaces)
	for i, old := range s.keys() {
		if i >= mostEntries {
			s.remove(old)
		}
	}
	return k, nil
}

func (s store[T]) remove(k key) {
	if keyShape.MatchString(string(k)) {
		_ = os.Remove(s.path(k)) // another editor may have been first, and an entry too many does no harm
	}
}

// writeWhole makes a private file. It waits for the disk, because the older copy is about to be removed.
func writeWhole(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.CreateTemp(filepath.Dir(path), "*.part")
	if err != nil {
		return err
	}
	_, err = f.Write(text)
	if err = errors.Join(err, f.Sync(), f.Close()); err == nil {
		err = robustio.Rename(f.Name(), path) // a virus scanner may hold it for a moment
	}
	if err != nil {
		_ = os.Remove(f.Name()) // the first error is the one to report
	}
	return err
}
