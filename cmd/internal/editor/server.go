// Package editor serves the board editor to one user, on the loopback address.
//
// The page keeps the draft and sends it with every request, so nothing typed is
// lost to an error here. The rules stay on this side.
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
	"trolls/sim"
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
	Name  string    // of the first board's file
	Game  sim.Game  // the first board; a sample if it has none
}

// A Server is an editor that is listening.
type Server struct {
	Config
	listener net.Listener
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
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	return &Server{Config: config, listener: listener}, nil
}

// URL returns the editor's address.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// Serve answers until ctx ends, and then waits for any unfinished replay to be cleared away.
func (s *Server) Serve(ctx context.Context) error {
	server := s.httpServer()
	go func() {
		<-ctx.Done()
		_ = server.Close() // it ends every request's context; there is nothing to do if it fails
	}()
	err := server.Serve(s.listener)
	s.writing.Lock()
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
	mux.Handle("/api/sample", endpoint(s.sample))
	mux.Handle("/api/random", endpoint(roll))
	mux.Handle("/api/read", endpoint(read))
	mux.Handle("/api/check", endpoint(check))
	mux.Handle("/api/text", endpoint(text))
	mux.Handle("/api/replay", endpoint(s.replay))
	return &http.Server{
		Handler:           s.guard(mux),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      10 * time.Minute, // the longest game on a slow machine
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
}
