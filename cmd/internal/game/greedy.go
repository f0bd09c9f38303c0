package game

import "trolls/sim"

// PlayGreedily ends the game as a first program would: it always makes the turn that earns most a move.
// It tries every tile for each turn, so it is for small boards.
func (g *Game) PlayGreedily(actions ...sim.Action) {
	for n := g.board.Size(); !g.Over(); {
		var best Turn
		for i := 0; i < n*n; i++ {
			for _, action := range actions {
				o := g.Repeat(sim.Move{Action: action, Tile: sim.Tile{Row: i / n, Col: i % n}}, g.Left())
				if len(o.Moves) > 0 && (best.Moves == nil || o.Points*len(best.Moves) > best.Points*len(o.Moves)) {
					best = o
				}
			}
		}
		g.Play(best.Moves)
	}
}
