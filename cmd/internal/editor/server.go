// Package editor serves the board editor to one user, on the loopback address.
//
// The page keeps the draft and sends it with every request, so nothing typed is
// lost to an error here. The rules stay on this side.
package editor

import (
	"context"
	"errors"
	"io"
	"mime"
	"net"
	"net/http"
	"path/filepath"
	"strings"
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
	Home string // the folder in which replays are made
	Lang lang.Lang
	Log  io.Writer // is told where each replay is
	Name string    // of the first board's file
	Game sim.Game  // the first board; a sample if it has none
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

// guard keeps other web pages out. Checking Host defeats a name that was
// rebound to this address, and checking Origin defeats a plain cross-site request.
func (s *Server) guard(next http.Handler) http.Handler {
	_, port, _ := net.SplitHostPort(s.listener.Addr().String())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Frame-Options", "SAMEORIGIN")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-cache") // another run may get this port
		isAPI := strings.HasPrefix(r.URL.Path, "/api/")
		kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
		switch origin := r.Header.Get("Origin"); {
		case r.Host != "127.0.0.1:"+port && r.Host != "localhost:"+port:
			http.Error(w, "the editor answers only at "+s.URL(), http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "the editor takes no requests from other sites", http.StatusForbidden)
		case isAPI && r.Method != http.MethodPost, !isAPI && r.Method != http.MethodGet && r.Method != http.MethodHead:
			http.Error(w, "wrong method", http.StatusMethodNotAllowed)
		case isAPI && kind != "application/json" && kind != "application/octet-stream":
			// An old browser sends a form with no Origin, but no form has these types.
			http.Error(w, "wrong content type", http.StatusUnsupportedMediaType)
		default:
			r.Body = http.MaxBytesReader(w, r.Body, mostRequestMB<<20)
			next.ServeHTTP(w, r)
		}
	})
}
