package editor

import "trolls/cmd/internal/game"

// A gauge is the best that is still possible from one position.
type gauge struct {
	Version int     `json:"version"`
	Best    string  `json:"best"`
	Note    string  `json:"note"`
	Share   float64 `json:"share"` // of the robot's score
}

// best solves the position with the table unlocked, so that play goes on. A page that moves on drops the request, which ends the search.
func (s *Server) best(x *exchange) error {
	t, err := s.lockTable(x.r.Context())
	if err != nil {
		return err
	}
	version, play, robot, known := t.version, t.game.Replay(), t.robot, t.outlook
	t.mu.Unlock()
	if known == nil {
		found, err := game.Look(x.r.Context(), play)
		if err != nil {
			return err
		}
		known = &found
		if t.mu.Lock(); t.version == version {
			t.outlook = known
		}
		t.mu.Unlock()
	}
	g := gauge{Version: version, Best: x.words.Number(known.Score), Note: x.words.Say("gauge.whole"), Share: 1}
	if !known.Optimal() {
		g.Best = x.words.Say("best.about", known.Score)
	}
	if lost := robot.Score - known.Score; lost > 0 {
		g.Note = x.words.Say("gauge.lost") + " " + x.words.Points(lost, known.Optimal() && robot.Optimal())
		g.Share = float64(known.Score) / float64(robot.Score+1) // never full, and never a division by zero
	}
	return x.send(g)
}
