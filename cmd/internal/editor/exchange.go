package editor

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"trolls/draw/lang"
	"trolls/sim"
)

// An exchange is one call from the page. It is answered with lines of JSON.
type exchange struct {
	w     http.ResponseWriter
	r     *http.Request
	body  []byte
	words lang.Lang
	began bool // a line has been sent, and with it the status
}

// A message is an error or a warning for the user.
type message struct {
	Text  string     `json:"text"`
	Error bool       `json:"error"`
	Tiles []sim.Tile `json:"-"`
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
		_ = x.send(x.describe(err, true)) // if the page has gone there is nobody to tell
	}
}

func (x *exchange) readBody() (err error) {
	if x.r.ContentLength > mostRequestMB<<20 {
		return x.tooLarge()
	}
	if x.body, err = io.ReadAll(x.r.Body); errors.As(err, new(*http.MaxBytesError)) {
		return x.tooLarge()
	}
	return err
}

func (x *exchange) tooLarge() error {
	return refusal{http.StatusRequestEntityTooLarge, x.words.Say("edit.too.large", mostRequestMB)}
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

func (x *exchange) describe(err error, isError bool) message {
	if p := (*sim.Problem)(nil); errors.As(err, &p) {
		return message{x.words.Problem(p), isError, p.Tiles}
	}
	return message{Text: err.Error(), Error: isError}
}
