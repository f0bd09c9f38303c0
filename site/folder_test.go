package site

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestADamagedRecordStillOpensAndIsReplacedWhole(t *testing.T) {
	old := takes(4, 5, 6)
	_, files := written(t, old, reviewed(t, old))
	_, want := written(t, takes(3, 5, 2), Options{})
	whole := files[recordFile]
	for _, damaged := range []string{"", whole[:9], whole[:len(whole)/2], whole[:len(whole)-3], whole[:20] + "\x00\x00"} {
		dir := restore(t, files)
		put(dir, recordFile, damaged)
		if saved, err := Open(dir); err != nil || saved.Name != "town" || saved.Moves != filepath.Join(dir, movesFile) {
			t.Errorf("%d bytes: opened as %v, %v", len(damaged), saved, err)
		}
		if _, err := Write(t.Context(), dir, takes(3, 5, 2), Options{}); err != nil || !maps.Equal(snapshot(dir), want) {
			t.Errorf("%d bytes: error %v left %v", len(damaged), err, slices.Sorted(maps.Keys(snapshot(dir))))
		}
	}
	dir := restore(t, files)
	put(dir, recordFile, "mine")
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), filepath.Join(dir, movesFile)) {
		t.Errorf("another's record: %v", err)
	}
}

// restore makes a folder from its snapshot.
func restore(t *testing.T, files map[string]string) string {
	dir := filepath.Join(t.TempDir(), "town-replay")
	for name, text := range files {
		if text != "/" {
			put(dir, name, text)
		}
	}
	return dir
}

// asReleased rewrites a folder's record as version 1.0 writes it.
func asReleased(dir string) {
	var released, current map[string]json.RawMessage
	must(0, json.Unmarshal(must(os.ReadFile("../testdata/format-1/"+recordFile)), &released))
	must(0, json.Unmarshal(must(os.ReadFile(filepath.Join(dir, recordFile))), &current))
	maps.DeleteFunc(current, func(key string, _ json.RawMessage) bool { return released[key] == nil })
	put(dir, recordFile, string(must(json.Marshal(current))))
}

func TestAFolderThatVersion1RedrewIsReplacedWhole(t *testing.T) {
	old := takes(4, 5, 6)
	dir, _ := written(t, old, reviewed(t, old))
	asReleased(dir)
	_, want := written(t, takes(3, 5, 2), Options{})
	if _, err := Write(t.Context(), dir, takes(3, 5, 2), Options{}); err != nil || !maps.Equal(snapshot(dir), want) {
		t.Errorf("error %v left %v", err, slices.Sorted(maps.Keys(snapshot(dir))))
	}
}

func TestAFolderWithAListAndNoSumsIsReplacedWhole(t *testing.T) {
	old := takes(4, 5, 6)
	dir, files := written(t, old, reviewed(t, old))
	if files[listFile] != "" {
		t.Fatal("a new folder has the list")
	}
	var record struct{ Files []string }
	must(0, json.Unmarshal([]byte(files[recordFile]), &record))
	put(dir, listFile, strings.Join(append(record.Files, listFile), "\n"))
	must(0, os.Remove(filepath.Join(dir, ".trolls-sums")))
	asReleased(dir)
	_, want := written(t, takes(3, 5, 2), Options{})
	if _, err := Write(t.Context(), dir, takes(3, 5, 2), Options{}); err != nil || !maps.Equal(snapshot(dir), want) {
		t.Errorf("error %v left %v", err, slices.Sorted(maps.Keys(snapshot(dir))))
	}
}

func TestAReplayOfVersion1IsReplacedUnaskedOnlyIfItCanBeMadeAgain(t *testing.T) {
	replay, board := takes(3, 5, 2), "../testdata/town.txt"
	for name, c := range map[string]struct {
		old   Options
		moves string
		size  int
		want  error
	}{
		"the same name": {Options{Name: "town.txt"}, "", 3, nil},
		"another board": {Options{Name: "town.txt"}, "", 4, ErrTaken},
		"a piped board": {Options{Name: "board"}, "", 3, ErrTaken},
		"given moves":   {Options{Name: "town.txt", Solver: takes(3, 5, 1)}, "", 3, ErrTaken},
		"edited moves":  {Options{Name: "town.txt"}, "put 0 0\n", 3, ErrTaken},
	} {
		dir, _ := written(t, replay, c.old)
		asReleased(dir)
		if c.moves != "" {
			put(dir, movesFile, c.moves)
		}
		_, err := Write(t.Context(), dir, takes(c.size, 5, 2), Options{Name: "town.txt", Sources: []string{board}, KeepOthers: true})
		if !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
