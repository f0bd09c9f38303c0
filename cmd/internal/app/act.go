package app

import (
	"fmt"

	"trolls/cmd/internal/game"
	"trolls/sim"
	"trolls/sim/num"
)

// An Act is something that the player does. The page keeps its line of play, the chosen tile and the view.
type Act struct {
	Game   string        `json:"game"`
	Do     string        `json:"do"`
	Line   *game.History `json:"line"`   // nil on a page that takes the game as it is stored
	Chosen *sim.Tile     `json:"chosen"` // nil on a page that has just opened
	Corner sim.Tile      `json:"corner"`
	Way    int           `json:"way"` // of ways, for "step" and "level"
	Times  int           `json:"times"`
	Hint   *sim.Tile     `json:"hint"` // the tile near which a hint was asked for, while that is on show
}

// ways are the steps to a tile's neighbours: up, right, down and left, as the arrow keys have them.
var ways = [4]sim.Tile{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}}

// Act reports the new position first and saves afterwards, so that a move never waits for the store to show.
// It answers why the game is not in the store, if it is not. A save that failed is tried again at every act.
func (a *App) Act(c Caller, act Act, report func(Position)) (unsaved string, err error) {
	if act.Way < 0 || act.Way >= len(ways) {
		return "", refuse(Malformed, fmt.Sprintf("there is no way %d", act.Way))
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	s, err := a.sessionOf(c, act)
	needsOutlook := act.Hint != nil || act.Do == "finish"
	for err == nil && needsOutlook && s.outlook == nil {
		_, err = a.outlook(c, s)
		if err == nil {
			s, err = a.sessionOf(c, act) // Another tab may have moved during the search.
		}
	}
	if err != nil {
		return "", err
	}
	before := s.version()
	chosen, made := s.apply(act)
	changed := s.version() != before
	if changed {
		s.outlook, act.Hint = nil, nil
	}
	p, err := s.position(act, chosen, made, c.Words)
	if err == nil {
		a.unlocked(func() { report(p) })
	}
	if puzzle := s.game.Puzzle; p.Won && puzzle != "" && !a.profile.Solved[puzzle] {
		a.remember(func() { a.profile.Solved[puzzle] = true })
	}
	if changed || s.unsaved != nil { // even if the page has gone
		a.save(s)
	}
	if s.unsaved != nil {
		unsaved = c.Words.Say("game.unsaved") + ": " + s.unsaved.Error()
	}
	return unsaved, err
}

// apply does an act. It returns the tile that is then chosen, and any turn made.
func (s *session) apply(act Act) (chosen sim.Tile, made game.Turn) {
	g, board := s.game, s.game.Start().Board
	if act.Chosen == nil || !board.Contains(*act.Chosen) {
		return g.Focus(), made
	}
	chosen = *act.Chosen
	neighbour := beside(chosen, act.Way)
	repeat := func(action sim.Action) game.Turn {
		return g.Play(g.Repeat(sim.Move{Action: action, Tile: chosen}, num.Min(act.Times, g.Left())).Moves)
	}
	switch act.Do {
	case "step":
		if board.Contains(neighbour) {
			chosen = neighbour
		}
	case "put":
		made = repeat(sim.Put)
	case "take":
		made = repeat(sim.Take)
	case "level":
		if offer, obstacle := g.Level(chosen, neighbour); obstacle == game.NoObstacle {
			made = g.Play(offer.Moves)
		}
	case "hint":
		if moves := s.hint(act).Moves; len(moves) > 0 {
			chosen = moves[0].Tile
		}
	case "follow":
		made = g.Play(s.hint(act).Moves)
	case "finish":
		if g.Puzzle == "" {
			made = g.Play(s.outlook.Rest)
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

// hint returns the one that an act's page shows. With none, it has no moves.
func (s *session) hint(act Act) game.Outlook {
	if act.Hint == nil {
		return game.Outlook{}
	}
	return s.outlook.Near(*act.Hint)
}

func beside(t sim.Tile, way int) sim.Tile {
	return sim.Tile{Row: t.Row + ways[way].Row, Col: t.Col + ways[way].Col}
}
