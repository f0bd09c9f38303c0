package app

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"sort"
	"strconv"
	"time"
)

// A Store keeps named contents between runs, on a few shelves.
type Store interface {
	Keys(shelf string) []string
	Load(shelf, key string) ([]byte, error)
	// Save stores the content whole or not at all.
	Save(shelf, key string, content []byte) error
	Delete(shelf, key string)
}

// A shelf holds entries of one kind. An entry never changes: a save makes a new one, and then deletes the one
// that it replaces. So two programs that go on from the same entry leave an entry each, with no lock between them.
// Nothing else goes until the user deletes it.
type shelf struct {
	store Store
	name  string
}

func (a *App) shelf(kind string) shelf { return shelf{a.host.Store, kind} }

// An entry's key is the time of its writing, in nanoseconds, and then its id, which its address has.
type entry struct {
	key, id string
	saved   time.Time
}

var keyShape = regexp.MustCompile(`^(\d{19})-([0-9a-z]{1,16})$`)

// list returns the entries, the newest first.
func (s shelf) list() (entries []entry) {
	keys := s.store.Keys(s.name)
	sort.Sort(sort.Reverse(sort.StringSlice(keys)))
	for _, key := range keys {
		if parts := keyShape.FindStringSubmatch(key); parts != nil {
			nanoseconds, _ := strconv.ParseInt(parts[1], 10, 64) // too large a number is as late as can be
			entries = append(entries, entry{key, parts[2], time.Unix(0, nanoseconds)})
		}
	}
	return entries
}

// find returns the newest entry that has an id, or else a key.
func (s shelf) find(name string) (entry, bool) {
	for _, e := range s.list() {
		if e.id == name || e.key == name {
			return e, true
		}
	}
	return entry{}, false
}

// load fills a value from the entry that find returns.
func (s shelf) load(name string, value any) (entry, error) {
	e, ok := s.find(name)
	if !ok {
		return e, fs.ErrNotExist
	}
	content, err := s.store.Load(s.name, e.key)
	if err == nil {
		err = json.Unmarshal(content, value)
	}
	return e, err
}

// save returns the new entry's key. An empty key replaces nothing.
func (s shelf) save(id string, value any, replaces string) (string, error) {
	content, err := json.Marshal(value)
	if err != nil {
		return "", err
	}
	now, before := time.Now(), s.list()
	if len(before) > 0 && !now.After(before[0].saved) { // the clock is coarse, or was set back
		now = before[0].saved.Add(1)
	}
	key := fmt.Sprintf("%019d-%s", now.UnixNano(), id)
	if err := s.store.Save(s.name, key, content); err != nil {
		return "", err
	}
	if keyShape.MatchString(replaces) { // It may come from a page.
		s.store.Delete(s.name, replaces)
	}
	return key, nil
}

func (s shelf) discard(id string) {
	for _, e := range s.list() {
		if e.id == id {
			s.store.Delete(s.name, e.key)
		}
	}
}

// idOf returns an id that is the same for the same texts.
func idOf(texts ...string) string {
	digest := sha256.New()
	for _, text := range texts {
		fmt.Fprintf(digest, "%d:%s", len(text), text)
	}
	return fmt.Sprintf("%.6x", digest.Sum(nil))
}
