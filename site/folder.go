package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"trolls/site/disk"
	"trolls/site/internal/folder"
	"trolls/site/internal/origin"
)

var replayFolder = folder.Kind{
	Noun: "replay", Record: recordFile, Names: replayName, List: listReplay,
	Games: regexp.MustCompile(`^(board|moves)\.txt$`),
}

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
	r, err := origin.Read(dir)
	if errors.Is(err, folder.ErrForeign) {
		return Saved{}, notReplay(dir)
	} else if err != nil {
		return Saved{}, err
	}
	return Saved{r.Name, filepath.Join(dir, boardFile), filepath.Join(dir, movesFile)}, nil
}

func notReplay(dir string) error {
	advice := ""
	if origin.HoldsGame(dir) {
		advice = fmt.Sprintf("; to use its game, name the two files: %s %s", filepath.Join(dir, boardFile), filepath.Join(dir, movesFile))
	}
	return fmt.Errorf("%s is not a replay folder: it has no sound %s%s", dir, recordFile, advice)
}

// listReplay lists the files of the replay in dir.
func listReplay(dir string) ([]string, error) {
	r, err := origin.Read(dir)
	if err != nil {
		return nil, err
	}
	if r.Files == nil {
		// The record is damaged, or version 1.0 has redrawn the folder, and left the files which
		// it does not know. The sums name those. Version 1.1 wrote no sums, but a list.
		list, _ := os.ReadFile(filepath.Join(dir, listFile))
		r.Files = append(strings.Fields(string(list)), folder.Unchanged(dir)...)
	}
	moves := len(r.Moves)
	for r.Damaged && disk.IsFile(filepath.Join(dir, pageName(moves+1))) {
		moves++
	}
	return append(baseNames(moves), r.Files...), nil
}
