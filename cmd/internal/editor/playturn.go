package editor

import (
	"fmt"
	"net/http"

	"trolls/draw"
	"trolls/sim"
)

// An act is something that the player does. The page keeps the chosen tile and the view.
type act struct {
	Do      string    `json:"do"`
	Version int       `json:"version"`
	Chosen  *sim.Tile `json:"chosen"` // nil on a page that has just opened
	Corner  sim.Tile  `json:"corner"`
	Way     int       `json:"way"` // of ways, for "step" and "level"
	Times   int       `json:"times"`
	Across  float64   `json:"across"` // of the map, from 0 to 1, for "jump"
	Down    float64   `json:"down"`
	Hinted  bool      `json:"hinted"` // the hint is on show
}

// ways are the steps to a tile's neighbours: up, right, down and left, as the arrow keys have them.
var ways = [4]sim.Tile{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}}

// act answers first and saves afterwards, so that a move never waits for the disk to show.
func (s *Server) act(x *exchange) error {
	var a act
	if err := x.decode(&a); err != nil {
		return err
	}
	if a.Way < 0 || a.Way >= len(ways) {
		return refusal{http.StatusBadRequest, fmt.Sprintf("there is no way %d", a.Way)}
	}
	t, err := s.lockTable(x.r.Context())
	if err != nil {
		return err
	}
	defer t.mu.Unlock()
	before := t.game.Replay()
	turn := t.apply(a)
	changed := t.game.Replay() != before
	if changed {
		t.version, t.outlook, turn.Hint = t.version+1, nil, nil
	}
	p, err := t.describe(turn, x.words)
	if changed && t.game.Replay().Len() > before.Len() {
		p.Event = event(t.game.Replay(), before, x.words)
	}
	if a.Hinted && t.outlook != nil && p.Result == "" {
		p.Hint = hint(*t.outlook, x.words)
	}
	if err == nil {
		err = x.send(p)
	}
	if changed { // even if the page has gone
		saved, saveErr := s.games().save(t.game.Save(), t.key)
		if saveErr != nil {
			return fmt.Errorf("%s: %w", x.words.Say("game.unsaved"), saveErr)
		}
		t.key = saved
	}
	return err
}

// apply does an act, if it was meant for this position, and returns what to draw.
func (t *table) apply(a act) draw.Turn {
	g, board := t.game, t.game.Replay().Game().Board
	if a.Chosen == nil || !board.Contains(*a.Chosen) || a.Version != t.version {
		return draw.Turn{Chosen: g.Focus(), Corner: a.Corner}
	}
	turn := draw.Turn{Chosen: *a.Chosen, Corner: a.Corner}
	if a.Do == "hint" && t.outlook != nil {
		near := t.outlook.Near(turn.Chosen)
		t.outlook = &near
	}
	if a.Hinted && t.outlook != nil {
		turn.Hint = t.outlook.Next.Towers
	}
	choose := func(tile sim.Tile) {
		if board.Contains(tile) {
			turn.Chosen = tile
		}
	}
	var moves []sim.Move
	switch times := least(a.Times, g.Left()); a.Do {
	case "step":
		choose(beside(turn.Chosen, a.Way))
	case "jump":
		choose(sim.Tile{Row: int(a.Down * float64(board.Size())), Col: int(a.Across * float64(board.Size()))})
	case "put":
		moves = g.Repeat(sim.Move{Action: sim.Put, Tile: turn.Chosen}, times).Moves
	case "take":
		moves = g.Repeat(sim.Move{Action: sim.Take, Tile: turn.Chosen}, times).Moves
	case "level":
		if o := g.Level(turn.Chosen, beside(turn.Chosen, a.Way)); len(o.Moves) > 0 && o.Height == g.Height(beside(turn.Chosen, a.Way)) {
			moves = o.Moves
		}
	case "hint", "follow":
		if t.outlook != nil && len(t.outlook.Moves) > 0 {
			if choose(t.outlook.Moves[0].Tile); a.Do == "follow" {
				moves = t.outlook.Moves
			}
		}
	case "undo":
		g.Undo()
		choose(g.Focus())
	case "restart":
		g.Restart()
		choose(g.Focus())
	case "redo":
		showMoves(&turn, g.Redo())
	}
	if len(moves) <= g.Left() && !g.Over() {
		g.Play(moves)
		showMoves(&turn, moves)
	}
	return turn
}

// showMoves follows moves that were made to their last tile, and has the run there played.
func showMoves(turn *draw.Turn, moves []sim.Move) {
	for i := len(moves) - 1; i >= 0 && moves[i] == moves[len(moves)-1]; i-- {
		turn.Chosen, turn.Made = moves[i].Tile, turn.Made+1
	}
}

func beside(t sim.Tile, way int) sim.Tile {
	return sim.Tile{Row: t.Row + ways[way].Row, Col: t.Col + ways[way].Col}
}

func least(a, b int) int {
	if a < b {
		return a
	}
	return b
}
