package origin

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"trolls/site/disk"
	"trolls/site/internal/folder"
)

// The files of a replay folder that say what its game is. All the others are derived from them.
const (
	BoardFile  = "board.txt"
	MovesFile  = "moves.txt"
	RecordFile = "replay.json"
)

// What every record of this version starts with.
const (
	Generator = "trolls"
	Format    = 1
)

// A Record is replay.json.
type Record struct {
	Generator   string `json:"generator"`
	Format      int    `json:"format"`
	Name        string `json:"name"`
	Size        int    `json:"size"`
	Budget      int    `json:"budget"`
	Score       int    `json:"score"`
	Ceiling     *int   `json:"ceiling"`
	Optimal     bool   `json:"optimal"`
	SolverScore *int   `json:"solver_score,omitempty"`
	Cubes       int    `json:"cubes"`
	CubesLeft   int    `json:"cubes_left"`
	Collapses   int    `json:"collapses"`
	ClosingIn   int    `json:"closing"`
	Spare       int    `json:"spare"`
	Wasted      int    `json:"wasted"`
	Stamp
	Files []string `json:"files"` // the replay's own, beyond those that every replay has
	Moves []Move   `json:"moves"`

	Damaged bool `json:"-"` // it was cut short, and has only the folder's name
}

// A Move is one move in a record.
type Move struct {
	Move   string `json:"move"`
	Role   string `json:"role"`
	Height int    `json:"height"`
	Fallen int    `json:"fallen"`
	Gain   int    `json:"gain"`
	Score  int    `json:"score"`
}

// Write writes the record as JSON.
func (r Record) Write(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", " ")
	return encoder.Encode(r)
}

// Read returns the record of the replay in dir, or folder.ErrForeign.
func Read(dir string) (Record, error) {
	var r Record
	data, err := os.ReadFile(filepath.Join(dir, RecordFile))
	if errors.Is(err, fs.ErrNotExist) {
		return r, folder.ErrForeign
	} else if err != nil {
		return r, err
	}
	err = json.Unmarshal(data, &r)
	switch {
	case r.Generator == Generator && r.Format > Format:
		return r, fmt.Errorf("%s is a replay of format %d, and this version knows only format %d: use a newer trolls",
			dir, r.Format, Format)
	case err != nil && startsAsRecord(data) && HoldsGame(dir):
		if whole, err := filepath.Abs(dir); err == nil {
			dir = whole
		}
		return Record{Name: strings.TrimSuffix(filepath.Base(dir), "-replay"), Damaged: true}, nil
	case err != nil || r.Generator != Generator || r.Format < 1:
		return r, folder.ErrForeign
	}
	return r, nil
}

// startsAsRecord reports whether a damaged file starts as our record does, as
// far as it goes. A power cut can leave zeros in place of the rest.
func startsAsRecord(data []byte) bool {
	head := fmt.Sprintf(`{"generator":%q,"format":%d,`, Generator, Format)
	text := strings.Join(strings.FieldsFunc(string(data), func(r rune) bool { return r == 0 || unicode.IsSpace(r) }), "")
	return strings.HasPrefix(text, head) || strings.HasPrefix(head, text)
}

// HoldsGame reports whether dir has a board and its moves.
func HoldsGame(dir string) bool {
	return disk.IsFile(filepath.Join(dir, BoardFile)) && disk.IsFile(filepath.Join(dir, MovesFile))
}
