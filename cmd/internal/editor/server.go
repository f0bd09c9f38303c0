// Package editor serves the board editor to one user, on the loopback address.
//
// The page sends the whole draft with every request, and each change is kept on
// disk. The rules and the readers stay on this side. README.md is the manual.
package editor

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"sync"
	"time"

	"trolls/draw/lang"
	"trolls/site"
)

// mostRequestMB holds the contest's largest board several times over.
const mostRequestMB = 32

// A Config sets an editor up.
type Config struct {
	Home  string // the folder in which replays are made
	State string // the folder of what is kept between runs; the user's own if empty
	Lang  lang.Lang
	Log   io.Writer // is told where each replay is

	// The first draft. With no Board it is the one that was kept last, or else a sample.
	Name         string // of the board's file
	Board, Moves []byte // as in their files; a fault in them is marked in the page
}

// A Server is an editor that is listening.
type Server struct {
	Config
	listener net.Listener
	token    string // of this run's forms
	drafts   *drafts
	table    table
	writing  sync.Mutex // held while a replay is made

	mu      sync.Mutex
	replays []folder // the folders made so far: the only ones served
}

// Listen takes a free port on 127.0.0.1.
func Listen(config Config) (*Server, error) {
	var err error
	if config.Home, err = filepath.Abs(config.Home); err != nil {
		return nil, err
	}
	if config.State == "" {
		config.State = userState()
	}
	token, err := newToken()
	if err != nil {
		return nil, err
	}
	drafts, err := openDrafts(config)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	return &Server{Config: config, listener: listener, token: token, drafts: drafts}, nil
}

// URL returns the editor's address.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// Serve answers until ctx ends, and then waits for a draft or a game to be saved and an unfinished replay to be cleared away.
func (s *Server) Serve(ctx context.Context) error {
	server := s.httpServer()
	go func() {
		<-ctx.Done()
		_ = server.Close() // it ends every request's context; there is nothing to do if it fails
	}()
	err := server.Serve(s.listener)
	s.writing.Lock()
	s.drafts.awaitSave()
	s.table.mu.Lock() // a game is saved under it
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

func (s *Server) httpServer() *http.Server {
	mux := http.NewServeMux()
	mux.HandleFunc("/", s.servePage)
	mux.Handle("/assets/", serveEmbedded(site.Assets()))
	mux.Handle("/page/", serveEmbedded(pageFiles))
	mux.HandleFunc("/favicon.ico", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	mux.HandleFunc(replaysPath, s.serveReplay)
	mux.HandleFunc("/plain", s.servePlain)
	mux.Handle("/plain/send", formRoute{s.takePlain})
	mux.Handle("/api/keep", endpoint(s.keep))
	mux.Handle("/api/recall", endpoint(s.recall))
	mux.Handle("/api/drafts", endpoint(s.listDrafts))
	mux.Handle("/api/sample", endpoint(s.sample))
	mux.Handle("/api/random", endpoint(roll))
	mux.Handle("/api/read", endpoint(read))
	mux.Handle("/api/check", endpoint(check))
	mux.Handle("/api/text", endpoint(text))
	mux.Handle("/api/replay", endpoint(s.replay))
	s.routePlay(mux)
	return &http.Server{
		Handler:           s.guard(mux),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      10 * time.Minute, // the longest game on a slow machine
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
}
