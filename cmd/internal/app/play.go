package app

import (
	"context"
	"sync"

	"trolls/cmd/internal/game"
	"trolls/sim"
)

// The session holds the game being played. Every tab sees the same one.
type session struct {
	mu      sync.Mutex
	game    *game.Game
	key     Key // of its entry in the store
	version int // of the position, so that nothing meant for another one is applied to it
	robot   sim.Bounds
	outlook *game.Outlook // from this position, once it is known
}

// begin takes up a game, given the outlook from its start.
func (s *session) begin(g *game.Game, k Key, best game.Outlook) {
	if g.Puzzle != "" && s.game != nil && s.game.Puzzle != "" {
		k = s.key // or a run of puzzles would crowd a long game out of the store
	}
	s.game, s.key, s.version, s.robot, s.outlook = g, k, s.version+1, best.Bounds, nil
	if !g.CanUndo() {
		s.outlook = &best
	}
}

// lockSession returns the session, locked. If it has no game yet, it gets the last one played, or else the first puzzle.
func (a *App) lockSession(ctx context.Context) (*session, error) {
	s := &a.session
	s.mu.Lock()
	if s.game != nil {
		return s, nil
	}
	g, k, err := a.lastGame()
	var best game.Outlook
	if err == nil {
		best, err = game.Look(ctx, g.Start(), 0)
	}
	if err != nil {
		s.mu.Unlock()
		return nil, err
	}
	s.begin(g, k, best)
	return s, nil
}

func (a *App) lastGame() (*game.Game, Key, error) {
	for _, entry := range a.host.Games.List() {
		if g, err := a.loadGame(entry.Key); err == nil {
			return g, entry.Key, nil
		}
	}
	g, err := game.Resume(game.Puzzles[0])
	return g, "", err
}

func (a *App) loadGame(k Key) (*game.Game, error) {
	saved, err := load[game.Saved](a.host.Games, k)
	if err != nil {
		return nil, err
	}
	return game.Resume(saved)
}

// Play makes g the game being played. The one before stays in the store, if a move was made in it.
func (a *App) Play(ctx context.Context, g *game.Game) error { return a.play(ctx, g, "") }

func (a *App) play(ctx context.Context, g *game.Game, k Key) error {
	best, err := game.Look(ctx, g.Start(), 0)
	if err != nil {
		return err
	}
	a.session.mu.Lock()
	defer a.session.mu.Unlock()
	a.session.begin(g, k, best)
	return nil
}

// NewGame starts a game on a draft's board, after any moves typed there.
func (a *App) NewGame(c Caller, d Draft) (Nothing, error) {
	r, err := d.readSound(c.Words)
	if err != nil {
		return Nothing{}, err
	}
	var moves []sim.Move
	if r.given != nil {
		moves = r.given.Moves()
	}
	g, err := game.New(d.Name, r.game, moves, len(moves))
	if err != nil {
		return Nothing{}, err
	}
	return Nothing{}, a.Play(c.Context, g)
}

// A GameChoice names a puzzle, or else a stored game.
type GameChoice struct {
	Puzzle string `json:"puzzle"`
	Key    Key    `json:"key"`
}

// OpenGame starts a puzzle, or goes on with a stored game.
func (a *App) OpenGame(c Caller, asked GameChoice) (Nothing, error) {
	g, err := a.loadGame(asked.Key)
	for _, p := range game.Puzzles {
		if p.Puzzle == asked.Puzzle {
			g, err = game.Resume(p)
			asked.Key = ""
		}
	}
	if err != nil {
		return Nothing{}, refuse(NotFound, c.Words.Say("game.gone"))
	}
	return Nothing{}, a.play(c.Context, g, asked.Key)
}
