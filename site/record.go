package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"trolls/sim"
)

const (
	generator = "trolls"
	format    = 1
)

var errNotReplay = errors.New("not a replay folder")

var roleNames = [...]string{
	sim.Spare: "spare", sim.ClosingIn: "closing", sim.Collapsing: "collapsing", sim.Wasted: "wasted",
}

// A record is replay.json.
type record struct {
	Generator   string       `json:"generator"`
	Format      int          `json:"format"`
	Name        string       `json:"name"`
	Size        int          `json:"size"`
	Budget      int          `json:"budget"`
	Score       int          `json:"score"`
	Ceiling     *int         `json:"ceiling"`
	Optimal     bool         `json:"optimal"`
	SolverScore *int         `json:"solver_score,omitempty"`
	Cubes       int          `json:"cubes"`
	CubesLeft   int          `json:"cubes_left"`
	Collapses   int          `json:"collapses"`
	ClosingIn   int          `json:"closing"`
	Spare       int          `json:"spare"`
	Wasted      int          `json:"wasted"`
	Files       []string     `json:"files"` // the replay's own, beyond baseNames
	Moves       []moveRecord `json:"moves"`
}

type moveRecord struct {
	Move   string `json:"move"`
	Role   string `json:"role"`
	Height int    `json:"height"`
	Fallen int    `json:"fallen"`
	Gain   int    `json:"gain"`
	Score  int    `json:"score"`
}

func (w *writer) record(extras []string) record {
	game, end, roles := w.replay.Game(), w.replay.Tally(w.replay.Len()), w.countRoles()
	r := record{
		Generator: generator, Format: format, Name: w.Name, Size: game.Board.Size(), Budget: game.Budget,
		Score: end.Score, Cubes: w.replay.Tally(0).CubesLeft, CubesLeft: end.CubesLeft,
		Collapses: end.Collapses, ClosingIn: roles[sim.ClosingIn], Spare: roles[sim.Spare], Wasted: end.Wasted,
		Files: extras, Moves: make([]moveRecord, w.replay.Len()),
	}
	if w.HasCeiling {
		r.Ceiling, r.Optimal = &w.Ceiling, w.bounds.Optimal()
	}
	if w.Solver != nil {
		score := w.Solver.Score()
		r.SolverScore = &score
	}
	for i := range r.Moves {
		s := w.replay.Step(i + 1)
		r.Moves[i] = moveRecord{s.Move.String(), roleNames[s.Role], s.After, len(s.Fallen), s.Gain, w.replay.Tally(i + 1).Score}
	}
	return r
}

func (w *writer) countRoles() (counts [len(roleNames)]int) {
	for k := 1; k <= w.replay.Len(); k++ {
		counts[w.replay.Step(k).Role]++
	}
	return counts
}

// names lists the files of the replay that the record belongs to.
func (r record) names() []string {
	names := baseNames(len(r.Moves))
	for _, name := range r.Files {
		if extraName.MatchString(name) {
			names = append(names, name)
		}
	}
	return names
}

func (r record) write(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", " ")
	return encoder.Encode(r)
}

func readRecord(dir string) (record, error) {
	var r record
	data, err := os.ReadFile(filepath.Join(dir, recordFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return r, err
	}
	err = json.Unmarshal(data, &r)
	switch {
	case r.Generator == generator && r.Format > format:
		return r, fmt.Errorf("%s is a replay of format %d, and this version knows only format %d: use a newer trolls",
			dir, r.Format, format)
	case err != nil || r.Generator != generator || r.Format < 1:
		return r, fmt.Errorf("%s is %w: it has no sound %s", dir, errNotReplay, recordFile)
	}
	return r, nil
}

// A Saved replay is the name of a folder's game, and the paths of its two files.
type Saved struct {
	Name, Board, Moves string
}

// Open finds the game in a replay folder.
func Open(dir string) (Saved, error) {
	r, err := readRecord(dir)
	if err != nil {
		return Saved{}, err
	}
	return Saved{r.Name, filepath.Join(dir, boardFile), filepath.Join(dir, movesFile)}, nil
}
