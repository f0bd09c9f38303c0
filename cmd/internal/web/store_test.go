package web

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestShelvesAreKeptApart(t *testing.T) {
	f := store(t.TempDir())
	for _, name := range [][2]string{{"drafts", "a"}, {"drafts", "b"}, {"games", "a"}} {
		if err := f.Save(name[0], name[1], []byte(name[0])); err != nil {
			t.Fatal(err)
		}
	}
	f.Delete("drafts", "a")
	content, err := f.Load("games", "a")
	if keys := f.Keys("drafts"); !slices.Equal(keys, []string{"b"}) || string(content) != "games" || f.Keys("other") != nil {
		t.Errorf("the drafts are %v, and the game is %q, %v", keys, content, err)
	}
}

func TestADiskThatRefusesIsAnError(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if store(file).Save("drafts", "a", nil) == nil {
		t.Error("it was saved")
	}
}
