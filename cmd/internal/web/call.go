package web

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"trolls/cmd/internal/app"
	"trolls/draw/lang"
)

const callsPath = "/api/"

var statuses = map[app.Reason]int{
	app.Failed:    http.StatusUnprocessableEntity,
	app.Malformed: http.StatusBadRequest,
	app.NotFound:  http.StatusNotFound,
	app.TooLarge:  http.StatusRequestEntityTooLarge,
}

// serveCall hands the app the call that the path names, and sends each reply as a line of JSON.
func (s *Server) serveCall(w http.ResponseWriter, r *http.Request) {
	c := s.caller(r)
	w.Header().Set("Content-Type", "application/json")
	began := false // a line has been sent, and with it the status
	reply := func(line app.Reply) {
		if line.Error != nil && !began {
			w.WriteHeader(statuses[line.Error.Reason])
		}
		began = true
		_ = json.NewEncoder(w).Encode(line) // a page that has gone ends the request's context
		_ = http.NewResponseController(w).Flush()
	}
	request, err := io.ReadAll(r.Body)
	if err != nil {
		reply(app.Failure(c.Words, bodyError(c.Words, err)))
		return
	}
	s.app.Call(c, strings.TrimPrefix(r.URL.Path, callsPath), request, reply)
}

// caller has the language that the request's address asks for, or else the app's.
func (s *Server) caller(r *http.Request) app.Caller {
	words, err := lang.Parse(r.URL.Query().Get("lang"))
	if err != nil {
		words = s.app.Language()
	}
	return app.Caller{Context: r.Context(), Words: words}
}

// bodyError words a failure to read a request, if that came of its size.
func bodyError(words lang.Lang, err error) error {
	if errors.As(err, new(*http.MaxBytesError)) {
		return app.OverLimit(words)
	}
	return err
}
