package app

import "trolls/sim"

// A Publisher solves or reviews a game, and puts its replay where a page can go.
type Publisher interface {
	Publish(c Caller, order ReplayOrder, report func(Progress)) (Link, error)
}

// A ReplayOrder is a replay to make.
type ReplayOrder struct {
	Name     string
	FileName string // the board's, fit for any system
	Game     sim.Game
	Given    *sim.Replay // the user's own moves; nil asks for the solver's
	Played   bool        // they come from the game, so the replay leads back there
}

// Progress counts the pictures that are drawn.
type Progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// A Link leads to a replay's first move.
type Link struct {
	URL string `json:"url"`
}

// Replay makes the replay of a draft.
func (a *App) Replay(c Caller, d Draft, report func(Progress)) (Link, error) {
	r, err := d.readSound(c.Words)
	if err != nil {
		return Link{}, err
	}
	return a.host.Replays.Publish(c, ReplayOrder{Name: d.Name, FileName: fileName(d.Name), Game: r.game, Given: r.given}, report)
}

// ReplayGame makes the replay of the game's moves so far.
func (a *App) ReplayGame(c Caller, _ Nothing, report func(Progress)) (Link, error) {
	s, err := a.lockSession(c.Context)
	if err != nil {
		return Link{}, err
	}
	name, start, moves := gameName(s.game.Name, s.game.Puzzle, c.Words), s.game.Start(), s.game.Moves()
	s.mu.Unlock()
	played, err := sim.NewReplay(start, moves)
	if err != nil {
		return Link{}, err
	}
	return a.host.Replays.Publish(c, ReplayOrder{Name: name, FileName: fileName(name), Game: start, Given: played, Played: true}, report)
}
