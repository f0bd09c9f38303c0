package site

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"trolls/site/internal/folder"
)

var replayFolder = folder.Kind{Noun: "replay", Record: recordFile, Names: replayName, List: listReplay}

// A Saved replay is the name of a folder's game, and the paths of its two files.
type Saved struct {
	Name, Board, Moves string
}

// Open finds the game in a replay folder. If a run was killed while it replaced
// that game, Open first makes the folder whole.
func Open(dir string) (Saved, error) {
	if err := replayFolder.Recover(context.Background(), dir); err != nil {
		return Saved{}, err
	}
	r, err := readRecord(dir)
	if errors.Is(err, folder.ErrForeign) {
		return Saved{}, notReplay(dir)
	} else if err != nil {
		return Saved{}, err
	}
	return Saved{r.Name, filepath.Join(dir, boardFile), filepath.Join(dir, movesFile)}, nil
}

func notReplay(dir string) error {
	advice := ""
	if holdsGame(dir) {
		advice = fmt.Sprintf("; to use its game, name the two files: %s %s", filepath.Join(dir, boardFile), filepath.Join(dir, movesFile))
	}
	return fmt.Errorf("%s is not a replay folder: it has no sound %s%s", dir, recordFile, advice)
}

// listReplay lists the files of the replay in dir.
func listReplay(dir string) ([]string, error) {
	r, err := readRecord(dir)
	if err != nil {
		return nil, err
	}
	if r.Files == nil {
		// The record is damaged, or version 1.0 has redrawn the folder. That leaves
		// the files which it does not know, and among them a copy of their list.
		list, _ := os.ReadFile(filepath.Join(dir, listFile)) // a folder that version 1.0 made has none
		r.Files = strings.Fields(string(list))
	}
	return append(baseNames(len(r.Moves)), r.Files...), nil
}

func readRecord(dir string) (record, error) {
	var r record
	data, err := os.ReadFile(filepath.Join(dir, recordFile))
	if errors.Is(err, fs.ErrNotExist) {
		return r, folder.ErrForeign
	} else if err != nil {
		return r, err
	}
	err = json.Unmarshal(data, &r)
	switch {
	case r.Generator == generator && r.Format > format:
		return r, fmt.Errorf("%s is a replay of format %d, and this version knows only format %d: use a newer trolls",
			dir, r.Format, format)
	case err != nil && startsAsRecord(data) && holdsGame(dir):
		return standIn(dir), nil
	case err != nil || r.Generator != generator || r.Format < 1:
		return r, folder.ErrForeign
	}
	return r, nil
}

// startsAsRecord reports whether a damaged file starts as our record does, as
// far as it goes. A power cut can leave zeros in place of the rest.
func startsAsRecord(data []byte) bool {
	head := fmt.Sprintf(`{"generator":%q,"format":%d,`, generator, format)
	text := strings.Join(strings.FieldsFunc(string(data), func(r rune) bool { return r == 0 || unicode.IsSpace(r) }), "")
	return strings.HasPrefix(text, head) || strings.HasPrefix(head, text)
}

// standIn makes up for a damaged record with what the folder shows: its name, and a move for each page.
func standIn(dir string) record {
	if whole, err := filepath.Abs(dir); err == nil {
		dir = whole
	}
	r := record{Name: strings.TrimSuffix(filepath.Base(dir), "-replay")}
	for isFile(filepath.Join(dir, pageName(len(r.Moves)+1))) {
		r.Moves = append(r.Moves, moveRecord{})
	}
	return r
}

func holdsGame(dir string) bool {
	return isFile(filepath.Join(dir, boardFile)) && isFile(filepath.Join(dir, movesFile))
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
