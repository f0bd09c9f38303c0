package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"trolls/cmd/internal/study"
	"trolls/cmd/internal/web"
	"trolls/sim"
	"trolls/site"
)

// flawed is the town's game of 40 moves, with moves 1 and 10 turned round.
func flawed(t *testing.T) study.Job {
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
	return study.Job{Game: game, Given: replay, Site: site.Options{Name: "town.txt"}}
}

// write writes a replay, and returns its folder. A single file is game.html in that folder.
func write(t *testing.T, job study.Job) (dir string) {
	t.Helper()
	parent, err := os.MkdirTemp(scratch, "")
	check(t, err)
	dir = filepath.Join(parent, "моята игра #1")
	job.Dir = dir
	if job.Single {
		check(t, os.Mkdir(dir, 0o777))
		job.Dir = filepath.Join(dir, "game.html")
	}
	_, err = job.Run(t.Context())
	check(t, err)
	return dir
}

// A fixture is a replay that is written once, for all the tests that only read it.
type fixture struct {
	job     func(*testing.T) study.Job
	written string
}

var flawedReplay = &fixture{job: flawed}

func (f *fixture) dir(t *testing.T) string {
	t.Helper()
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
