package app

import (
	"fmt"
	"reflect"

	"trolls/cmd/internal/game"
	"trolls/sim"
)

// A session is a game that is open. The tabs that show the same line of it share it.
type session struct {
	opened
	game    *game.Game
	key     string        // of its entry, if it has one
	robot   *sim.Bounds   // from the start, once it is known
	outlook *game.Outlook // from this position, once it is known
}

// version names the position, so that no gauge is shown beside another one.
func (s *session) version() string { return idOf(game.MovesText(s.game.Moves())) }

// session opens a stored game, or else a puzzle that has not been played.
func (a *App) session(c Caller, id string) (*session, error) {
	// Another program may have gone on with it. In trolls.html, each tab is one.
	newest, stored := a.shelf(GameKind).find(id)
	for _, s := range a.sessions {
		if s.id == id && stored && s.key != newest.key {
			a.sessions.remove(id)
		}
	}
	return a.sessions.get(id, func() (*session, error) {
		var saved game.Saved
		e, err := a.shelf(GameKind).load(id, &saved)
		s := &session{opened: opened{id: id}, key: e.key}
		if err == nil {
			s.game, err = game.Resume(saved)
		}
		for _, p := range game.Puzzles {
			if err != nil && p.Puzzle == id {
				s.game, err = game.Resume(p)
			}
		}
		if err != nil {
			return nil, refuse(NotFound, c.Words.Say("game.gone"))
		}
		return s, nil
	})
}

// look solves the rest of a game without the lock, so that play goes on meanwhile.
func (a *App) look(c Caller, rest sim.Game, score int) (found game.Outlook, err error) {
	a.unlocked(func() { found, err = game.Look(c.Context, rest, score) })
	return found, err
}

// sessionOf returns the game that an act's page shows. If the one at the page's address
// has gone another way since, the page's own line becomes a game of its own.
func (a *App) sessionOf(c Caller, act Act) (*session, error) {
	s, err := a.sessionWithRobot(c, act.Game)
	if err != nil || act.Line == nil || reflect.DeepEqual(act.Line, s.game.History()) {
		return s, err
	}
	saved := s.game.Save()
	saved.History = act.Line
	g, err := game.Resume(saved)
	if err != nil {
		return nil, err
	}
	branch := a.addGame(g)
	branch.robot = s.robot
	return branch, nil
}

// sessionWithRobot opens a game, and learns the robot's score if that is not known.
func (a *App) sessionWithRobot(c Caller, id string) (*session, error) {
	s, err := a.session(c, id)
	if err != nil || s.robot != nil {
		return s, err
	}
	best, err := a.look(c, s.game.Start(), 0)
	if err != nil {
		return nil, err
	}
	s.robot = &best.Bounds
	if len(s.game.Moves()) == 0 {
		s.outlook = &best
	}
	return s, nil
}

// save stores a session, or notes why it could not.
func (a *App) save(s *session) {
	key, err := a.shelf(GameKind).save(s.id, s.game.Save(), s.key)
	s.unsaved = err
	if err == nil {
		s.key = key
	}
}

// AddGame stores a new game, and returns its address. The same game, if it is still untouched, is not stored twice.
func (a *App) AddGame(g *game.Game) (url string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return GamePages + a.addGame(g).id
}

func (a *App) addGame(g *game.Game) *session {
	saved := g.Save()
	id := idOf(saved.Name, saved.Board, saved.Moves, fmt.Sprint(saved.Played))
	for a.holdsOther(id, saved) {
		id = idOf(id)
	}
	s, _ := a.sessions.get(id, func() (*session, error) { return &session{opened: opened{id: id}, game: g}, nil })
	a.save(s) // if that fails, the page's first act tries again, and says so
	return s
}

func (a *App) holdsOther(id string, saved game.Saved) bool {
	s, err := a.session(Caller{}, id)
	return err == nil && !reflect.DeepEqual(s.game.Save(), saved)
}

// playedSoFar returns a game with the moves that stand. It takes the lock itself.
func (a *App) playedSoFar(c Caller, id string) (match, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	s, err := a.session(c, id)
	if err != nil {
		return match{}, err
	}
	return match{origin{Name: gameName(s.game, c.Words), Game: id}, s.game.Start(), s.game.Replay, nil}, nil
}

// LastGame returns the address of the game that was played last, or else of the first puzzle.
func (a *App) LastGame() (url string) {
	for _, k := range a.Library(GameKind) {
		if _, err := a.GameMenu(Caller{}, k.ID); err == nil {
			return k.URL()
		}
	}
	return GamePages + game.Puzzles[0].Puzzle
}
