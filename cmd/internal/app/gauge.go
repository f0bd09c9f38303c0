package app

import "trolls/cmd/internal/game"

// A Gauge is the best that is still possible from one position.
type Gauge struct {
	Version string  `json:"version"`
	Best    string  `json:"best"`
	Note    string  `json:"note"`
	Share   float64 `json:"share"` // of the robot's score
}

// outlook returns the best way on from a session's position, which may have passed by then.
func (a *App) outlook(c Caller, s *session) (game.Outlook, error) {
	if s.outlook != nil {
		return *s.outlook, nil
	}
	version := s.version()
	found, err := a.look(c, s.game.Rest(), s.game.Score())
	if err == nil && s.version() == version {
		s.outlook = &found
	}
	return found, err
}

// Best solves a game's position. A page that moves on abandons the call, which ends the search.
func (a *App) Best(c Caller, game string) (Gauge, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	s, err := a.sessionWithRobot(c, game)
	if err != nil {
		return Gauge{}, err
	}
	version, robot := s.version(), s.robot
	known, err := a.outlook(c, s)
	if err != nil {
		return Gauge{}, err
	}
	g := Gauge{Version: version, Best: c.Words.Number(known.Score), Note: c.Words.Say("gauge.whole"), Share: 1}
	if !known.Optimal() {
		g.Best = c.Words.Say("best.about", known.Score)
	}
	if lost := robot.Score - known.Score; lost > 0 {
		g.Note = c.Words.Say("gauge.lost", c.Words.Points(lost, known.Optimal() && robot.Optimal()))
		g.Share = float64(known.Score) / float64(robot.Score+1) // never full, and never a division by zero
	}
	return g, nil
}
