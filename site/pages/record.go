package pages

import (
	"encoding/json"

	"trolls/sim"
	"trolls/site/disk"
)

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
	disk.Stamp
	Files []string       `json:"files"`
	Moves []recordedMove `json:"moves"`
}

// A recordedMove is one move in a record.
type recordedMove struct {
	Move   string `json:"move"`
	Role   string `json:"role"`
	Height int    `json:"height"`
	Fallen int    `json:"fallen"`
	Gain   int    `json:"gain"`
	Score  int    `json:"score"`
}

// recordOf returns replay.json. Of the folder's files it lists the common ones, which belong to no one move.
func recordOf(p *play, stamp disk.Stamp, common []file) file {
	end := p.Tally(p.Len())
	r := record{
		Generator: disk.Generator, Format: disk.Format, Name: p.opts.Name, Size: p.size(), Budget: p.Game().Budget,
		Score: end.Score, Cubes: p.Tally(0).CubesLeft, CubesLeft: end.CubesLeft,
		Collapses: end.Collapses, Wasted: end.Wasted, Stamp: stamp, Moves: make([]recordedMove, p.Len()),
	}
	for _, f := range common {
		r.Files = append(r.Files, f.Name)
	}
	if p.bounds.HasCeiling {
		r.Ceiling, r.Optimal = &p.bounds.Ceiling, p.bounds.Optimal()
	}
	if p.opts.Solver != nil {
		score := p.opts.Solver.Score()
		r.SolverScore = &score
	}
	for i := range r.Moves {
		s := p.Step(i + 1)
		r.Moves[i] = recordedMove{
			Move: s.Move.String(), Role: roleNames[s.Role], Height: s.After,
			Fallen: len(s.Fallen), Gain: s.Gain, Score: p.Tally(i + 1).Score,
		}
		switch s.Role {
		case sim.ClosingIn:
			r.ClosingIn++
		case sim.Spare:
			r.Spare++
		}
	}
	return newFile(recordFile, func() (string, error) {
		text, err := json.MarshalIndent(r, "", " ")
		return string(text) + "\n", err
	})
}
