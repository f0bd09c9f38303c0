package editor

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func mustSave(t *testing.T, s store[int], value int, replaces key) key {
	t.Helper()
	k, err := s.save(value, replaces)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func expectValues(t *testing.T, s store[int], want ...int) {
	t.Helper()
	var got []int
	for _, k := range s.keys() {
		if value, err := s.load(k); err == nil {
			got = append(got, value)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the store holds %v, want %v", got, want)
	}
}

func TestTwoEditorsThatGoOnFromOneEntryKeepOneEach(t *testing.T) {
	state := t.TempDir()
	one, other := openStore[int](state, "drafts"), openStore[int](state, "drafts")
	shared := mustSave(t, one, 1, "")
	mine := mustSave(t, one, 2, shared)
	mustSave(t, other, 3, shared)
	mustSave(t, one, 4, mine)
	expectValues(t, other, 4, 3)
	expectValues(t, openStore[int](state, "games"))
}

func TestADamagedEntryIsPassedOver(t *testing.T) {
	s := openStore[int](t.TempDir(), "drafts")
	if _, k := s.newest(); k != "" {
		t.Errorf("an empty store has %s", k)
	}
	sound := mustSave(t, s, 1, "")
	if err := os.WriteFile(s.path(mustSave(t, s, 2, "")), []byte("{\x00"), 0o600); err != nil {
		t.Fatal(err)
	}
	if value, k := s.newest(); value != 1 || k != sound {
		t.Errorf("the newest is %d, at %s", value, k)
	}
}

func TestTheOldestEntriesGoEvenIfTheClockWasSetBack(t *testing.T) {
	s := openStore[int](t.TempDir(), "drafts")
	if err := writeWhole(s.path("9000000000000000000-00000000"), []byte("-1")); err != nil {
		t.Fatal(err)
	}
	var want []int
	for i := range mostEntries {
		mustSave(t, s, i, "")
		want = slices.Insert(want, 0, i)
	}
	expectValues(t, s, want...)
}

func TestAKeyNamesNothingOutsideItsStore(t *testing.T) {
	state := t.TempDir()
	s, outside := openStore[int](state, "drafts"), filepath.Join(state, "other.json")
	if err := writeWhole(outside, []byte("7")); err != nil {
		t.Fatal(err)
	}
	mustSave(t, s, 1, "../other")
	if _, err := os.Stat(outside); err != nil {
		t.Error(err)
	}
	if value, err := s.load("../other"); err == nil {
		t.Errorf("loaded %d", value)
	}
}
