package site

import (
	"encoding/json"
	"io"

	"trolls/sim"
)

const (
	generator = "trolls"
	format    = 1
)

var roleNames = [...]string{
	sim.Spare: "spare", sim.ClosingIn: "closing", sim.Collapsing: "collapsing", sim.Wasted: "wasted",
}

// A record is replay.json.
type record struct {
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
	origin
	Files []string     `json:"files"` // the replay's own, beyond baseNames
	Moves []moveRecord `json:"moves"`
}

type moveRecord struct {
	Move   string `json:"move"`
	Role   string `json:"role"`
	Height int    `json:"height"`
	Fallen int    `json:"fallen"`
	Gain   int    `json:"gain"`
	Score  int    `json:"score"`
}

func (w *writer) record(from origin, extras []string) record {
	game, end, roles := w.replay.Game(), w.replay.Tally(w.replay.Len()), w.countRoles()
	r := record{
		Generator: generator, Format: format, Name: w.Name, Size: game.Board.Size(), Budget: game.Budget,
		Score: end.Score, Cubes: w.replay.Tally(0).CubesLeft, CubesLeft: end.CubesLeft,
		Collapses: end.Collapses, ClosingIn: roles[sim.ClosingIn], Spare: roles[sim.Spare], Wasted: end.Wasted,
		origin: from, Files: extras, Moves: make([]moveRecord, w.replay.Len()),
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

func (r record) write(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", " ")
	return encoder.Encode(r)
}
