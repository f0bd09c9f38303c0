package editor

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"trolls/cmd/internal/game"
	"trolls/draw/lang"
	"trolls/sim"
)

const (
	playPath   = "/play/"
	gamesShown = 6
)

// A table holds the game being played. Every tab sees the same one.
type table struct {
	mu      sync.Mutex
	game    *game.Game
	key     key // of its entry on disk
	version int // of the position, so that nothing meant for another one is applied to it
	robot   sim.Bounds
	outlook *game.Outlook // from this position, once it is known
}

func (s *Server) games() store[game.Saved] { return openStore[game.Saved](s.State, "games") }

func (s *Server) routePlay(mux *http.ServeMux) {
	mux.HandleFunc(playPath, s.servePlay)
	mux.Handle(playPath+"new", endpoint(s.playDraft))
	mux.Handle(playPath+"open", endpoint(s.openGame))
	mux.Handle(playPath+"act", endpoint(s.act))
	mux.Handle(playPath+"best", endpoint(s.best))
	mux.Handle(playPath+"replay", endpoint(s.replayGame))
}

// PlayURL returns the address of the game.
func (s *Server) PlayURL() string { return strings.TrimSuffix(s.URL(), "/") + playPath }

// Seat puts a game on the table. The one before stays on disk, if a move was made in it.
func (s *Server) Seat(ctx context.Context, g *game.Game) error { return s.seat(ctx, g, "") }

func (s *Server) seat(ctx context.Context, g *game.Game, saved key) error {
	start, err := sim.NewReplay(g.Replay().Game(), nil)
	if err != nil {
		return err
	}
	best, err := game.Look(ctx, start)
	if err != nil {
		return err
	}
	t := &s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if g.Puzzle != "" && t.game != nil && t.game.Puzzle != "" {
		saved = t.key // or a run of puzzles would crowd a long game out of the store
	}
	t.game, t.key, t.robot, t.outlook = g, saved, best.Bounds, nil
	if t.version++; g.Replay().Len() == 0 {
		t.outlook = &best
	}
	return nil
}

// lockTable returns the table, locked. If it has no game yet, it gets the last one played, or else the first puzzle.
func (s *Server) lockTable(ctx context.Context) (*table, error) {
	t := &s.table
	if t.mu.Lock(); t.game != nil {
		return t, nil
	}
	t.mu.Unlock()
	saved, k := s.games().newest()
	g, err := game.Resume(saved)
	if err != nil {
		k = ""
		g, err = game.Resume(game.Puzzles[0])
	}
	if err == nil {
		err = s.seat(ctx, g, k)
	}
	if err != nil {
		return nil, err
	}
	t.mu.Lock()
	return t, nil
}

// sendToGame answers with the address of the game's page, in the asker's language.
func (x *exchange) sendToGame() error {
	return x.send(stage{URL: playPath + "?lang=" + x.words.String()})
}

// playDraft starts a game on the editor's board, after any moves typed there.
func (s *Server) playDraft(x *exchange) error {
	r, err := x.readDraft()
	if err == nil {
		err = r.fault()
	}
	if err != nil {
		return err
	}
	var moves []sim.Move
	if r.given != nil {
		moves = r.given.Moves()
	}
	g, err := game.New(r.Name, r.game, moves, len(moves))
	if err == nil {
		err = s.Seat(x.r.Context(), g)
	}
	if err != nil {
		return err
	}
	return x.sendToGame()
}

// openGame seats a puzzle, or a game from the disk.
func (s *Server) openGame(x *exchange) error {
	var wanted struct {
		Puzzle string `json:"puzzle"`
		Key    key    `json:"key"`
	}
	if err := x.decode(&wanted); err != nil {
		return err
	}
	saved, err := s.games().load(wanted.Key)
	for _, p := range game.Puzzles {
		if p.Puzzle == wanted.Puzzle {
			saved, wanted.Key, err = p, "", nil
		}
	}
	if err != nil {
		return refusal{http.StatusNotFound, x.words.Say("game.gone")}
	}
	g, err := game.Resume(saved)
	if err == nil {
		err = s.seat(x.r.Context(), g, wanted.Key)
	}
	if err != nil {
		return err
	}
	return x.sendToGame()
}

func (s *Server) replayGame(x *exchange) error {
	t, err := s.lockTable(x.r.Context())
	if err != nil {
		return err
	}
	name, played := gameName(t.game.Name, t.game.Puzzle, x.words), t.game.Replay()
	t.mu.Unlock()
	return s.sendReplay(x, &reading{draft: draft{Name: name}, words: x.words, game: played.Game(), given: played, played: true})
}

func gameName(name, puzzle string, words lang.Lang) string {
	switch {
	case puzzle != "":
		return words.Say("puzzle." + puzzle)
	case name == "":
		return words.Say("game.unnamed")
	}
	return name
}

// A playPage is what play.html shows round the game.
type playPage struct {
	Name, Lesson     string
	NextPuzzle       string
	Puzzles, Earlier []gameLink
}

type gameLink struct {
	Puzzle, Name string
	Key          key
	Current      bool
}

func (s *Server) servePlay(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != playPath {
		http.NotFound(w, r)
		return
	}
	words := s.language(r)
	page, err := s.newPlayPage(r.Context(), words)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	s.render(w, http.StatusOK, "play.html", pageData{Lang: words, Game: page})
}

func (s *Server) newPlayPage(ctx context.Context, words lang.Lang) (playPage, error) {
	t, err := s.lockTable(ctx)
	if err != nil {
		return playPage{}, err
	}
	name, puzzle, current := t.game.Name, t.game.Puzzle, t.key
	t.mu.Unlock()
	p := playPage{Name: gameName(name, puzzle, words)}
	for i, each := range game.Puzzles {
		p.Puzzles = append(p.Puzzles, gameLink{Puzzle: each.Puzzle, Name: fmt.Sprintf("%d. %s", i+1, gameName("", each.Puzzle, words)), Current: each.Puzzle == puzzle})
		if i > 0 && game.Puzzles[i-1].Puzzle == puzzle {
			p.NextPuzzle = each.Puzzle
		}
	}
	if puzzle != "" {
		p.Lesson = words.Say("lesson." + puzzle)
	}
	for _, k := range s.games().keys() {
		if k == current || len(p.Earlier) == gamesShown {
			continue
		}
		if saved, err := s.games().load(k); err == nil && saved.Puzzle == "" {
			p.Earlier = append(p.Earlier, gameLink{Key: k, Name: gameName(saved.Name, "", words) + ", " + words.Say("game.after", saved.Played)})
		}
	}
	return p, nil
}
