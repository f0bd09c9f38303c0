package site

import (
	"encoding/json"
	"io"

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
	Files []string       `json:"files"` // the replay's own, beyond those that every replay has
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

// recordOf returns replay.json. The stamp is slow to make for a large board, so it waits until the file is written.
func recordOf(p *play, stamp func() disk.Stamp, extras []string) file {
	return file{recordFile, func(out io.Writer) error {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", " ")
		return encoder.Encode(newRecord(p, stamp(), extras))
	}}
}

// newRecord sums up a play. The extras are the folder's files beyond those that every replay has.
func newRecord(p *play, stamp disk.Stamp, extras []string) record {
	end := p.Tally(p.Len())
	r := record{
		Generator: disk.Generator, Format: disk.Format, Name: p.opts.Name, Size: p.size(), Budget: p.Game().Budget,
		Score: end.Score, Cubes: p.Tally(0).CubesLeft, CubesLeft: end.CubesLeft,
		Collapses: end.Collapses, Wasted: end.Wasted, Stamp: stamp, Files: extras, Moves: make([]recordedMove, p.Len()),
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
	return r
}
