// Package web serves the app to one user, on the loopback address.
package web

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	"trolls/cmd/internal/app"
	"trolls/cmd/internal/game"
	"trolls/cmd/internal/store"
	"trolls/draw/lang"
	"trolls/site"
)

// A Config sets a server up.
type Config struct {
	Home  string // the folder in which replays are made
	State string // the folder of what is kept between runs; the user's own if empty
	Lang  lang.Lang
	Log   io.Writer // is told where each replay is

	// The first draft. With no Board it is the one that was kept last, or else a sample.
	Name         string // of the board's file
	Board, Moves []byte // as in their files; a fault in them is marked in the page

	Game *game.Game // the one to play; if nil, the last one played, or else the first puzzle
}

// A Server is listening for the app's pages.
type Server struct {
	Config
	app      *app.App
	replays  *replays
	listener net.Listener
	token    string // of this run's forms
}

// Listen takes a free port on 127.0.0.1.
func Listen(config Config) (*Server, error) {
	var err error
	config.Home, err = filepath.Abs(config.Home)
	if err != nil {
		return nil, err
	}
	s := &Server{Config: config, replays: &replays{home: config.Home, log: config.Log}}
	drafts, games := store.Open(config.State)
	s.app, err = app.New(app.Host{Drafts: drafts, Games: games, Replays: s.replays})
	if err == nil && config.Board != nil {
		err = s.app.Edit(config.Lang, config.Name, config.Board, config.Moves)
	}
	if err == nil && config.Game != nil {
		err = s.app.Play(context.Background(), config.Game)
	}
	if err == nil {
		s.token, err = newToken()
	}
	if err == nil {
		s.listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// URL returns the editor's address.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// PlayURL returns the address of the game.
func (s *Server) PlayURL() string { return strings.TrimSuffix(s.URL(), "/") + playPath }

// Serve answers until ctx ends, and then waits for a draft or a game to be saved and an unfinished replay to be cleared away.
func (s *Server) Serve(ctx context.Context) error {
	server := s.httpServer()
	go func() {
		<-ctx.Done()
		_ = server.Close() // it ends every request's context; there is nothing to do if it fails
	}()
	err := server.Serve(s.listener)
	s.replays.writing.Lock()
	s.app.Close()
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

func (s *Server) httpServer() *http.Server {
	mux := http.NewServeMux()
	mux.HandleFunc("/", s.serveEditor)
	mux.HandleFunc(playPath, s.servePlay)
	mux.Handle("/assets/", serveEmbedded(site.Assets()))
	mux.Handle("/page/", serveEmbedded(pageFiles))
	mux.HandleFunc("/favicon.ico", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	mux.Handle(replaysPath, s.replays)
	mux.HandleFunc("/plain", s.servePlain)
	mux.Handle("/plain/send", formRoute{s.takePlain})
	mux.Handle(callsPath, callRoute{s.serveCall})
	return &http.Server{
		Handler:           s.guard(mux),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      10 * time.Minute, // the longest game on a slow machine
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
}
