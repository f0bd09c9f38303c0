package site

import (
	"trolls/sim"
	"trolls/site/internal/origin"
)

// newRecord returns replay.json. The extras are the folder's files beyond those that every replay has.
func newRecord(p *play, stamp origin.Stamp, extras []string) origin.Record {
	end := p.Tally(p.Len())
	r := origin.Record{
		Generator: origin.Generator, Format: origin.Format, Name: p.opts.Name, Size: p.size(), Budget: p.Game().Budget,
		Score: end.Score, Cubes: p.Tally(0).CubesLeft, CubesLeft: end.CubesLeft,
		Collapses: end.Collapses, Wasted: end.Wasted, Stamp: stamp, Files: extras, Moves: make([]origin.Move, p.Len()),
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
		r.Moves[i] = origin.Move{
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
