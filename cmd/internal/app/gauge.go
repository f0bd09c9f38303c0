package app

import "trolls/draw/lang"

// A Gauge is the best that is still possible from one position.
type Gauge struct {
	Version uint32  `json:"version"`
	Best    string  `json:"best"`
	Note    string  `json:"note"`
	Share   float64 `json:"share"` // of the robot's score
}

// Best solves a game's position. A page that moves on abandons the call, which ends the search.
func (a *App) Best(c Caller, game string) (Gauge, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	s, err := a.sessionWithRobot(c, game)
	if err != nil {
		return Gauge{}, err
	}
	version, robot, known := s.version(), s.robot, s.outlook
	if known == nil {
		found, err := a.look(c, s.game.Rest(), s.game.Score())
		if err != nil {
			return Gauge{}, err
		}
		known = &found
		if s.version() == version {
			s.outlook = known
		}
	}
	g := Gauge{Version: version, Best: c.Words.Number(known.Score), Note: c.Words.Say("gauge.whole"), Share: 1}
	if !known.Optimal() {
		g.Best = c.Words.Say("best.about", known.Score)
	}
	if lost := robot.Score - known.Score; lost > 0 {
		g.Note = c.Words.Phrase("gauge.lost", lang.Text(c.Words.Points(lost, known.Optimal() && robot.Optimal())))
		g.Share = float64(known.Score) / float64(robot.Score+1) // never full, and never a division by zero
	}
	return g, nil
}
