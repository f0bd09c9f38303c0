package store

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"trolls/cmd/internal/app"
)

func mustSave(t *testing.T, f Folder, content string, replaces app.Key) app.Key {
	t.Helper()
	k, err := f.Save([]byte(content), replaces)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func mustWrite(t *testing.T, path string) {
	t.Helper()
	if err := os.WriteFile(path, []byte("7"), 0o600); err != nil {
		t.Fatal(err)
	}
}

func expectContents(t *testing.T, f Folder, want ...string) {
	t.Helper()
	var got []string
	for _, entry := range f.List() {
		content, err := f.Load(entry.Key)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, string(content))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the store holds %v, want %v", got, want)
	}
}

func TestTwoEditorsThatGoOnFromOneEntryKeepOneEach(t *testing.T) {
	drafts, games := Open(t.TempDir())
	shared := mustSave(t, drafts, "shared", "")
	mine := mustSave(t, drafts, "mine", shared)
	mustSave(t, drafts, "theirs", shared)
	mustSave(t, drafts, "mine again", mine)
	expectContents(t, drafts, "mine again", "theirs")
	expectContents(t, games)
}

func TestTheOldestEntriesGoEvenIfTheClockWasSetBack(t *testing.T) {
	f := Folder(t.TempDir())
	mustWrite(t, f.path("9000000000000000000-00000000"))
	var want []string
	for i := range mostEntries {
		mustSave(t, f, strconv.Itoa(i), "")
		want = slices.Insert(want, 0, strconv.Itoa(i))
	}
	expectContents(t, f, want...)
}

func TestAKeyNamesNothingOutsideItsStore(t *testing.T) {
	dir := t.TempDir()
	drafts, _ := Open(dir)
	outside := filepath.Join(dir, "other.json")
	mustWrite(t, outside)
	mustSave(t, drafts, "1", "../other")
	if _, err := os.Stat(outside); err != nil {
		t.Error(err)
	}
	if content, err := drafts.Load("../other"); err == nil {
		t.Errorf("loaded %s", content)
	}
}

func TestADiskThatRefusesIsAnError(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a file")
	mustWrite(t, file)
	drafts, _ := Open(file)
	if k, err := drafts.Save(nil, ""); err == nil {
		t.Errorf("saved as %s", k)
	}
}
