// Package web serves the app to one user, on the loopback address.
package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"time"

	"trolls/cmd/internal/app"
	"trolls/cmd/internal/game"
	"trolls/cmd/internal/page"
	"trolls/draw/lang"
)

// A Config sets a server up.
type Config struct {
	Home  string    // the folder in which replays are made
	State string    // the folder of what is kept between runs
	Log   io.Writer // is told where each replay is
	Port  int       // 0 takes any that is free

	Lang     lang.Lang // unless another is remembered
	LangOnly bool      // even so

	// The first draft. With no Board it is the one that was kept last, or else a sample.
	Name         string // of the board's file
	Board, Moves []byte // as in their files; a fault in them is marked in the page

	Game *game.Game // a new one, which becomes the last one played
}

// A Server is listening for the app's pages.
type Server struct {
	Config
	app      *app.App
	listener net.Listener
	token    string // of this run's forms
}

// Listen takes a port on 127.0.0.1.
func Listen(config Config) (*Server, error) {
	var err error
	config.Home, err = filepath.Abs(config.Home)
	if err != nil {
		return nil, err
	}
	s := &Server{Config: config}
	s.app = app.New(app.Host{
		Store: store(config.State), WriteFolder: s.writeFolder, Open: Open, ReplayParts: page.ReplayParts,
		Lang: config.Lang, LangOnly: config.LangOnly,
	})
	if config.Board != nil {
		err = s.app.EditFiles(config.Lang, config.Name, config.Board, config.Moves)
	}
	if err == nil {
		s.token, err = newToken()
	}
	if err != nil {
		return nil, err
	}
	s.listener, err = net.Listen("tcp", fmt.Sprint("127.0.0.1:", config.Port))
	if err != nil {
		return nil, fmt.Errorf("%w; choose another --port, or leave it out for any free one", err)
	}
	if config.Game != nil {
		s.app.AddGame(config.Game)
	}
	return s, nil
}

// URL returns the address of the start page.
func (s *Server) URL() string { return s.URLOf(page.StartPage) }

// URLOf returns the whole address of a page.
func (s *Server) URLOf(path string) string { return "http://" + s.listener.Addr().String() + path }

// Serve answers until ctx ends, and then waits for a draft or a game to be saved
// and an unfinished replay to be cleared away.
func (s *Server) Serve(ctx context.Context) error {
	server := s.httpServer()
	go func() {
		<-ctx.Done()
		_ = server.Close() // it ends every request's context; there is nothing to do if it fails
	}()
	err := server.Serve(s.listener)
	s.app.Close()
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

func (s *Server) httpServer() *http.Server {
	mux := http.NewServeMux()
	mux.HandleFunc("/", s.servePage)
	mux.HandleFunc("/favicon.ico", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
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
