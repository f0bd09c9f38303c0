package site

import (
	"trolls/sim"
	"trolls/site/internal/origin"
)

var roleNames = [...]string{
	sim.Spare: "spare", sim.ClosingIn: "closing", sim.Collapsing: "collapsing", sim.Wasted: "wasted",
}

func (w *writer) record(stamp origin.Stamp, extras []string) origin.Record {
	game, end, roles := w.replay.Game(), w.replay.Tally(w.replay.Len()), w.countRoles()
	r := origin.Record{
		Generator: generator, Format: origin.Format, Name: w.Name, Size: game.Board.Size(), Budget: game.Budget,
		Score: end.Score, Cubes: w.replay.Tally(0).CubesLeft, CubesLeft: end.CubesLeft,
		Collapses: end.Collapses, ClosingIn: roles[sim.ClosingIn], Spare: roles[sim.Spare], Wasted: end.Wasted,
		Stamp: stamp, Files: extras, Moves: make([]origin.Move, w.replay.Len()),
	}
	if w.bounds.HasCeiling {
		r.Ceiling, r.Optimal = &w.bounds.Ceiling, w.bounds.Optimal()
	}
	if w.Solver != nil {
		score := w.Solver.Score()
		r.SolverScore = &score
	}
	for i := range r.Moves {
		s := w.replay.Step(i + 1)
		r.Moves[i] = origin.Move{
			Move: s.Move.String(), Role: roleNames[s.Role], Height: s.After, Fallen: len(s.Fallen), Gain: s.Gain, Score: w.replay.Tally(i + 1).Score,
		}
	}
	return r
}

func (w *writer) countRoles() (counts [len(roleNames)]int) {
	for k := 1; k <= w.replay.Len(); k++ {
		counts[w.replay.Step(k).Role]++
	}
	return counts
}
