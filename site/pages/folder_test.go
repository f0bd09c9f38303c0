package pages

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"trolls/sim"
	"trolls/site/disk"
)

func TestADamagedRecordStillOpensAndIsRedrawnWhole(t *testing.T) {
	old := takes(4, 5, 6)
	_, files := written(t, old, reviewed(t, old))
	_, want := written(t, old, Options{Sources: []string{"-", "-"}})
	whole := files[recordFile]
	for _, damaged := range []string{"", whole[:9], whole[:len(whole)/2], whole[:len(whole)-3], whole[:20] + "\x00\x00"} {
		dir := restore(t, files)
		put(dir, recordFile, damaged)
		if saved, err := Open(dir); err != nil || saved.Name != "town" || saved.Moves != filepath.Join(dir, movesFile) {
			t.Errorf("%d bytes: opened as %v, %v", len(damaged), saved, err)
		}
		if _, err := Write(t.Context(), dir, takes(3, 5, 2), Options{}); !errors.As(err, new(disk.Refusal)) {
			t.Errorf("%d bytes: another game replaced what may be an only copy, with error %v", len(damaged), err)
		}
		if _, err := Write(t.Context(), dir, old, Options{}); err != nil || !maps.Equal(snapshot(dir), want) {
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

// asVersion1 rewrites a folder as version 1.0 leaves it: with no sums, and with fewer keys in its record.
// Version 1.1 also has the key "files".
func asVersion1(dir string, moreKeys ...string) {
	var released, current map[string]json.RawMessage
	must(0, json.Unmarshal(must(os.ReadFile("../../testdata/format-1/"+recordFile)), &released))
	must(0, json.Unmarshal(must(os.ReadFile(filepath.Join(dir, recordFile))), &current))
	maps.DeleteFunc(current, func(key string, _ json.RawMessage) bool {
		return released[key] == nil && !slices.Contains(moreKeys, key)
	})
	put(dir, recordFile, string(must(json.Marshal(current))))
	must(0, os.Remove(filepath.Join(dir, ".trolls-sums")))
}

func TestAFolderWithNoSumsIsRedrawnWhole(t *testing.T) {
	old := takes(4, 5, 6)
	dir, files := written(t, old, reviewed(t, old))
	const list = "assets/files.txt"
	put(dir, list, "version 1.1 wrote this")
	put(dir, recordFile, strings.Replace(files[recordFile], `"files": [`, `"files": ["`+list+`",`, 1))
	asVersion1(dir, "files")
	_, want := written(t, old, Options{Sources: []string{"-"}})
	if _, err := Write(t.Context(), dir, old, Options{}); err != nil || !maps.Equal(snapshot(dir), want) {
		t.Errorf("error %v left %v", err, slices.Sorted(maps.Keys(snapshot(dir))))
	}
}

func TestAFolderWithNoSumsLosesOnlyWhatCanBeMadeAgain(t *testing.T) {
	old := takes(3, 5, 2)
	otherMoves := must(sim.NewReplay(old.Game(), old.Moves()[:1]))
	later := time.Now().Add(time.Hour)
	for name, c := range map[string]struct {
		was     Options
		change  func(dir string)
		next    *sim.Replay
		refused string
	}{
		"the solver's moves": {next: otherMoves},
		"another board":      {next: takes(4, 5, 2), refused: boardFile},
		"given moves":        {was: Options{Solver: otherMoves}, next: otherMoves, refused: movesFile},
		"edited moves": {next: otherMoves, refused: movesFile, change: func(dir string) {
			put(dir, movesFile, "put 0 0\n")
		}},
		"an edited page": {next: old, refused: indexPage, change: func(dir string) {
			must(0, os.Chtimes(filepath.Join(dir, indexPage), later, later))
		}},
	} {
		dir, _ := written(t, old, c.was)
		asVersion1(dir, "files", "solver_score")
		if c.change != nil {
			c.change(dir)
		}
		_, err := Write(t.Context(), dir, c.next, Options{})
		var refusal disk.Refusal
		isRefused := errors.As(err, &refusal) && refusal.Path == filepath.Join(dir, c.refused)
		if c.refused == "" && err != nil || c.refused != "" && !isRefused {
			t.Errorf("%s: got %v, want a refusal of %q", name, err, c.refused)
		}
	}
}

// Version 1.2 lists every file in its sums, and names the only copies in its record.
func TestAnOnlyCopyThatVersion12ListedIsKept(t *testing.T) {
	dir, files := written(t, takes(3, 5, 2), Options{Sources: []string{"-"}})
	sum := crc32.ChecksumIEEE([]byte(strings.ReplaceAll(files[boardFile], "\r", "")))
	put(dir, ".trolls-sums", fmt.Sprintf(`{%q:%d,%s`, boardFile, sum, files[".trolls-sums"][1:]))
	if _, err := Write(t.Context(), dir, takes(4, 5, 2), Options{}); !errors.As(err, new(disk.Refusal)) {
		t.Errorf("the board was replaced, with error %v", err)
	}
}

// Version 1.2 noted the board's path alone, even if moves were given.
func TestAFolderOfVersion12IsOfTheSameFilesOnlyIfTheSolverPlayed(t *testing.T) {
	board := must(filepath.EvalSymlinks(must(filepath.Abs("../../testdata/town.txt"))))
	source := fmt.Sprintf(`"source": "%.12x"`, sha256.Sum256([]byte(board)))
	for name, c := range map[string]struct {
		was      Options
		sources  []string
		replaced bool
	}{
		"solved twice":   {Options{}, []string{board}, true},
		"given before":   {Options{Solver: takes(3, 5, 1)}, []string{board}, false},
		"given now":      {Options{}, []string{board, "../../testdata/town.moves.txt"}, false},
		"another's path": {Options{}, []string{"../../testdata/valley.txt"}, false},
	} {
		dir, files := written(t, takes(3, 5, 2), c.was)
		record := strings.Replace(files[recordFile], `"source": ""`, source, 1)
		put(dir, recordFile, record)
		var sums map[string]uint32
		must(0, json.Unmarshal([]byte(files[".trolls-sums"]), &sums))
		sums[recordFile] = crc32.ChecksumIEEE([]byte(record))
		put(dir, ".trolls-sums", string(must(json.Marshal(sums))))
		_, err := Write(t.Context(), dir, takes(4, 5, 2), Options{Sources: c.sources, KeepOthers: true})
		if (err == nil) != c.replaced {
			t.Errorf("%s: error %v", name, err)
		}
	}
}
