package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"trolls/cmd/internal/study"
	"trolls/cmd/internal/web"
	"trolls/sim"
	"trolls/site/pages"
)

// flawed is the town's game of 40 moves, with moves 1 and 10 turned round.
func flawed(t *testing.T) job {
	t.Helper()
	board, err := os.ReadFile("../../../testdata/town.txt")
	check(t, err)
	list, err := os.ReadFile("../../../testdata/town.moves.txt")
	check(t, err)
	game, _, err := sim.ReadGame(strings.NewReader(string(board)))
	check(t, err)
	moves, _, err := sim.ReadMoves(strings.NewReader(string(list)), game)
	check(t, err)
	moves[0].Action, moves[9].Action = 1-moves[0].Action, 1-moves[9].Action
	replay, err := sim.NewReplay(game, moves)
	check(t, err)
	return job{Game: game, Given: replay, Site: pages.Options{Name: "town.txt"}}
}

// singleFile is the whole replay as one page, in its folder.
const singleFile = "replay.html"

// A job is a replay to make. With no moves given, it is of the solver's.
type job struct {
	Game             sim.Game
	Given            *sim.Replay
	NoReview, Single bool
	Site             pages.Options
}

// write writes a replay, and returns its folder. A single file is game.html in that folder.
func write(t *testing.T, j job) (dir string) {
	t.Helper()
	parent, err := os.MkdirTemp(scratch, "")
	check(t, err)
	dir = filepath.Join(parent, "моята игра #1")
	place := study.Place{Path: dir, Single: j.Single}
	if j.Single {
		check(t, os.Mkdir(dir, 0o777))
		place.Path = filepath.Join(dir, "game.html")
	}
	s, err := study.Make(t.Context(), j.Game, j.Given, study.Options{NoReview: j.NoReview})
	check(t, err)
	_, err = s.Write(t.Context(), place, j.Site)
	check(t, err)
	return dir
}

// A fixture is a replay that is written once, for all the tests that only read it.
type fixture struct {
	job     func(*testing.T) job
	mu      sync.Mutex
	written string
}

var flawedReplay = &fixture{job: flawed}

func (f *fixture) dir(t *testing.T) string {
	t.Helper()
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.written == "" {
		f.written = write(t, f.job(t))
	}
	return f.written
}

func (f *fixture) url(t *testing.T) string {
	t.Helper()
	return fileURL(f.dir(t))
}

// fileURL is a folder's address, with its last slash.
func fileURL(dir string) string { return web.FileURL(dir) + "/" }

// serve serves a folder under a content security policy, and returns its address.
func serve(t *testing.T, dir, policy string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/favicon.ico" {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		w.Header().Set("Content-Security-Policy", policy)
		f, err := os.Open(filepath.Join(dir, filepath.Clean(r.URL.Path)))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer func() { _ = f.Close() }()
		info, _ := f.Stat()
		http.ServeContent(w, r, f.Name(), info.ModTime(), f)
	}))
	t.Cleanup(server.Close)
	return server.URL + "/"
}
