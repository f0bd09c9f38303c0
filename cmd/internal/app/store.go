package app

import (
	"encoding/json"
	"time"
)

// A Store keeps entries between runs. An entry never changes: a save makes a new one, and then removes the one
// that it replaces. So two editors that go on from the same entry leave an entry each, with no lock between them.
type Store interface {
	// List returns the entries, the newest first.
	List() []Entry
	// Load takes any key that a page may send.
	Load(Key) ([]byte, error)
	// Save makes an entry whole or not at all. An empty key replaces nothing.
	Save(content []byte, replaces Key) (Key, error)
}

// A Key names an entry of a Store.
type Key string

// An Entry is a draft or a game in a Store.
type Entry struct {
	Key   Key
	Saved time.Time
}

func load[T any](s Store, k Key) (value T, err error) {
	content, err := s.Load(k)
	if err == nil {
		err = json.Unmarshal(content, &value)
	}
	return value, err
}

func save[T any](s Store, value T, replaces Key) (Key, error) {
	content, err := json.Marshal(value)
	if err != nil {
		return "", err
	}
	return s.Save(content, replaces)
}
