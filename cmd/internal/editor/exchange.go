package editor

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"trolls/draw/lang"
)

// An exchange is one call from the page. It is answered with lines of JSON.
type exchange struct {
	w     http.ResponseWriter
	r     *http.Request
	body  []byte
	words lang.Lang
	began bool // a line has been sent, and with it the status
}

// A refusal is an error that has its own status.
type refusal struct {
	status int
	text   string
}

func (r refusal) Error() string { return r.text }

type endpoint func(*exchange) error

func (handle endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := &exchange{w: w, r: r}
	x.words, _ = lang.Parse(r.URL.Query().Get("lang")) // English if there is none
	err := x.readBody()
	w.Header().Set("Content-Type", "application/json")
	if err == nil {
		err = handle(x)
	}
	if err != nil {
		refused := refusal{status: http.StatusUnprocessableEntity}
		if errors.As(err, &refused); !x.began {
			w.WriteHeader(refused.status)
		}
		_ = x.send(describe(x.words, err)) // if the page has gone there is nobody to tell
	}
}

func (x *exchange) readBody() (err error) {
	if x.r.ContentLength > mostRequestMB<<20 {
		return tooLarge(x.words)
	}
	if x.body, err = io.ReadAll(x.r.Body); errors.As(err, new(*http.MaxBytesError)) {
		return tooLarge(x.words)
	}
	return err
}

func tooLarge(words lang.Lang) error {
	return refusal{http.StatusRequestEntityTooLarge, words.Say("edit.too.large", mostRequestMB)}
}

func (x *exchange) decode(into any) error {
	if err := json.Unmarshal(x.body, into); err != nil {
		return refusal{http.StatusBadRequest, err.Error()}
	}
	return nil
}

func (x *exchange) send(line any) error {
	x.began = true
	if err := json.NewEncoder(x.w).Encode(line); err != nil {
		return err
	}
	return http.NewResponseController(x.w).Flush()
}
