package app

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"sort"
	"strconv"
	"sync"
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

// A shelf holds entries of one type. An entry never changes: a save makes a new one, and then deletes the one
// that it replaces. So two programs that go on from the same entry leave an entry each, with no lock between them.
type shelf[T any] struct {
	store  Store
	name   string
	most   int // past so many entries the oldest go; 0 keeps them all
	saving *sync.Mutex
}

// An entry's key is the time of its writing, in nanoseconds, and then its id, which its address has.
type entry struct {
	key, id string
	saved   time.Time
}

var keyShape = regexp.MustCompile(`^(\d{19})-([0-9a-z]{1,16})$`)

// list returns the entries, the newest first.
func (s shelf[T]) list() (entries []entry) {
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
func (s shelf[T]) find(name string) (entry, bool) {
	for _, e := range s.list() {
		if e.id == name || e.key == name {
			return e, true
		}
	}
	return entry{}, false
}

func (s shelf[T]) load(name string) (value T, e entry, err error) {
	e, ok := s.find(name)
	if !ok {
		return value, e, refuse(NotFound, "nothing is kept as "+strconv.Quote(name))
	}
	content, err := s.store.Load(s.name, e.key)
	if err == nil {
		err = json.Unmarshal(content, &value)
	}
	return value, e, err
}

// save returns the new entry's key. An empty key replaces nothing.
func (s shelf[T]) save(id string, value T, replaces string) (string, error) {
	content, err := json.Marshal(value)
	if err != nil {
		return "", err
	}
	s.saving.Lock()
	defer s.saving.Unlock()
	now, before := time.Now(), s.list()
	if len(before) > 0 && !now.After(before[0].saved) { // the clock is coarse, or was set back
		now = before[0].saved.Add(1)
	}
	key := fmt.Sprintf("%019d-%s", now.UnixNano(), id)
	if err := s.store.Save(s.name, key, content); err != nil {
		return "", err
	}
	kept := 1
	for _, e := range before {
		if e.key == replaces || kept == s.most {
			s.store.Delete(s.name, e.key)
		} else {
			kept++
		}
	}
	return key, nil
}

func (s shelf[T]) discard(id string) {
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

// A recent list holds the few things that are in use, since a large board takes many megabytes.
type recent[T any] struct {
	mu   sync.Mutex
	ids  []string // the least recently used first
	held map[string]T
}

const mostRecent = 3

// get returns what has an id, and opens it if it is not held. What must stay is never dropped.
func (r *recent[T]) get(id string, open func() (T, error), mustStay func(T) bool) (value T, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	value, ok := r.held[id]
	if !ok {
		if value, err = open(); err != nil {
			return value, err
		}
	}
	held, ids := map[string]T{id: value}, []string(nil)
	for i, other := range r.ids {
		if other != id && (len(r.ids)-i < mostRecent || mustStay(r.held[other])) {
			held[other], ids = r.held[other], append(ids, other)
		}
	}
	ids = append(ids, id)
	r.held, r.ids = held, ids
	return value, nil
}

// list returns the ids that are held, the most recently used last.
func (r *recent[T]) list() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.ids
}

func (r *recent[T]) drop(id string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	var ids []string
	for _, other := range r.ids {
		if other != id {
			ids = append(ids, other)
		}
	}
	delete(r.held, id)
	r.ids = ids
}
