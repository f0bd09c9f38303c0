package app

import (
	"context"
	"fmt"
	"hash/fnv"
	"reflect"
	"sync"
	"sync/atomic"

	"trolls/cmd/internal/game"
	"trolls/sim"
)

// A session is a game that is open. The tabs that show it share it.
type session struct {
	id      string
	unsaved atomic.Bool // the store refused its last change, so it must stay in memory

	mu      sync.Mutex
	game    *game.Game
	key     string        // of its entry, if it has one
	robot   *sim.Bounds   // from the start, once it is known
	outlook *game.Outlook // from this position, once it is known
}

// version names the position, so that nothing meant for another one is applied to it.
func (s *session) version() uint32 {
	h := fnv.New32a()
	for _, m := range s.game.Moves() {
		h.Write([]byte{byte(m.Action), byte(m.Tile.Row >> 8), byte(m.Tile.Row), byte(m.Tile.Col >> 8), byte(m.Tile.Col)})
	}
	return h.Sum32()
}

func isUnsaved(s *session) bool { return s.unsaved.Load() }

// session opens a stored game, or else a puzzle that has not been played.
func (a *App) session(c Caller, id string) (*session, error) {
	return a.sessions.get(id, func() (*session, error) {
		saved, e, err := a.games.load(id)
		var g *game.Game
		if err == nil {
			g, err = game.Resume(saved)
		}
		for _, p := range game.Puzzles {
			if err != nil && p.Puzzle == id {
				g, err = game.Resume(p)
			}
		}
		if err != nil {
			return nil, refuse(NotFound, c.Words.Say("game.gone"))
		}
		return &session{id: id, game: g, key: e.key}, nil
	}, isUnsaved)
}

// lockSession returns a session, locked, that knows the robot's score.
func (a *App) lockSession(c Caller, id string) (*session, error) {
	s, err := a.session(c, id)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	if err := s.meetRobot(c.Context); err != nil {
		s.mu.Unlock()
		return nil, err
	}
	return s, nil
}

func (s *session) meetRobot(ctx context.Context) error {
	if s.robot != nil {
		return nil
	}
	best, err := game.Look(ctx, s.game.Start(), 0)
	if err != nil {
		return err
	}
	if s.robot = &best.Bounds; len(s.game.Moves()) == 0 {
		s.outlook = &best
	}
	return nil
}

// save stores a locked session. If another program has gone on with the game meanwhile, each keeps its own.
func (a *App) save(s *session) error {
	saved, id := s.game.Save(), s.id
	if own, ok := a.games.find(s.key); ok {
		id = own.id
	} else if other, taken := a.games.find(id); taken {
		id = idOf(other.key, saved.Moves)
	}
	key, err := a.games.save(id, saved, s.key)
	if s.unsaved.Store(err != nil); err == nil {
		s.key = key
	}
	return err
}

// Play stores a new game, and returns its address. The same game, if it is still untouched, is not stored twice.
func (a *App) Play(g *game.Game) Link {
	saved := g.Save()
	id := idOf(saved.Name, saved.Board, saved.Moves, fmt.Sprint(saved.Played))
	for a.holdsOther(id, saved) {
		id = idOf(id)
	}
	e, _ := a.games.find(id)
	s, _ := a.sessions.get(id, func() (*session, error) { return &session{id: id, game: g, key: e.key}, nil }, isUnsaved)
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = a.save(s) // the page's first act tries again, and says if it fails
	return Link{GamePages + id}
}

func (a *App) holdsOther(id string, saved game.Saved) bool {
	s, err := a.session(Caller{}, id)
	if err != nil {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return !reflect.DeepEqual(s.game.Save(), saved)
}

// NewGame starts a game on a draft's board, after any moves typed there.
func (a *App) NewGame(c Caller, d Draft) (Link, error) {
	r, err := d.readSound(c.Words)
	if err != nil {
		return Link{}, err
	}
	var moves []sim.Move
	if r.given != nil {
		moves = r.given.Moves()
	}
	g, err := game.New(d.Name, r.game, moves, len(moves))
	if err != nil {
		return Link{}, err
	}
	return a.Play(g), nil
}

// LastGame returns the address of the game that was played last, or else of the first puzzle.
func (a *App) LastGame() Link {
	for _, id := range a.gameIDs() {
		if _, err := a.session(Caller{}, id); err == nil {
			return Link{GamePages + id}
		}
	}
	return Link{GamePages + game.Puzzles[0].Puzzle}
}

// gameIDs lists the games, the last played first.
func (a *App) gameIDs() []string {
	var ids []string
	for _, id := range a.sessions.list() {
		if s, err := a.session(Caller{}, id); err == nil && isUnsaved(s) {
			ids = append([]string{id}, ids...)
		}
	}
	return withIDs(ids, a.games.list())
}
