package app

import (
	"fmt"

	"trolls/cmd/internal/game"
	"trolls/draw"
	"trolls/sim"
	"trolls/sim/num"
)

// An Act is something that the player does. The page keeps the chosen tile and the view.
type Act struct {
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

// Act reports the new position first and saves afterwards, so that a move never waits for the store to show.
func (a *App) Act(c Caller, act Act, report func(Position)) (Nothing, error) {
	if act.Way < 0 || act.Way >= len(ways) {
		return Nothing{}, refuse(Malformed, fmt.Sprintf("there is no way %d", act.Way))
	}
	s, err := a.lockSession(c.Context)
	if err != nil {
		return Nothing{}, err
	}
	defer s.mu.Unlock()
	left := s.game.Left()
	chosen, made := s.apply(act)
	view, changed := draw.Turn{Chosen: chosen, Corner: act.Corner}, s.game.Left() != left
	if changed {
		s.version, s.outlook = s.version+1, nil
	}
	// The view follows a turn to its last tile, and plays the run of moves there.
	for i := len(made.Moves) - 1; i >= 0 && made.Moves[i] == made.Moves[len(made.Moves)-1]; i-- {
		view.Chosen, view.Made = made.Moves[i].Tile, view.Made+1
	}
	hinted := act.Hinted && s.outlook != nil
	if hinted && act.Version == s.version {
		view.Hint = s.outlook.Next.Towers
	}
	p, err := s.position(view, c.Words)
	p.Event = event(made, c.Words)
	if hinted && !s.game.Over() {
		p.Hint = hint(*s.outlook, c.Words)
	}
	if err == nil {
		report(p)
	}
	if changed { // even if the page has gone
		k, err := save(a.host.Games, s.game.Save(), s.key)
		if err != nil {
			return Nothing{}, refuse(Unsaved, c.Words.Say("game.unsaved")+": "+err.Error())
		}
		s.key = k
	}
	return Nothing{}, err
}

// apply does an act, if it was meant for this position. It returns the tile that is then chosen, and any turn made.
func (s *session) apply(act Act) (chosen sim.Tile, made game.Turn) {
	g, board := s.game, s.game.Start().Board
	if act.Chosen == nil || !board.Contains(*act.Chosen) || act.Version != s.version {
		return g.Focus(), made
	}
	chosen = *act.Chosen
	choose := func(tile sim.Tile) {
		if board.Contains(tile) {
			chosen = tile
		}
	}
	repeat := func(action sim.Action) game.Turn {
		return g.Play(g.Repeat(sim.Move{Action: action, Tile: chosen}, num.Min(act.Times, g.Left())).Moves)
	}
	switch act.Do {
	case "step":
		choose(beside(chosen, act.Way))
	case "jump":
		choose(sim.Tile{Row: int(act.Down * float64(board.Size())), Col: int(act.Across * float64(board.Size()))})
	case "put":
		made = repeat(sim.Put)
	case "take":
		made = repeat(sim.Take)
	case "level":
		if offer, obstacle := g.Level(chosen, beside(chosen, act.Way)); obstacle == game.NoObstacle {
			made = g.Play(offer.Moves)
		}
	case "hint":
		if s.outlook != nil && len(s.outlook.Moves) > 0 {
			near := s.outlook.Near(chosen)
			s.outlook, chosen = &near, near.Moves[0].Tile
		}
	case "follow":
		if s.outlook != nil {
			made = g.Play(s.outlook.Moves)
		}
	case "undo":
		g.Undo()
		chosen = g.Focus()
	case "restart":
		g.Restart()
		chosen = g.Focus()
	case "redo":
		made = g.Redo()
	}
	return chosen, made
}

func beside(t sim.Tile, way int) sim.Tile {
	return sim.Tile{Row: t.Row + ways[way].Row, Col: t.Col + ways[way].Col}
}
