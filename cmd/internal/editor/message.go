package editor

import (
	"errors"

	"trolls/draw/lang"
	"trolls/sim"
)

// The ids of the page's fields that hold a draft.
const (
	budgetField = "budget"
	gridField   = "grid"
	movesField  = "moves"
	pastedField = "pasted"
)

// A message is an error or a warning for the user, with the place to mark.
type message struct {
	Text  string     `json:"text"`
	Error bool       `json:"error"`
	Field string     `json:"field,omitempty"`
	Line  int        `json:"line,omitempty"` // of the field's text, from 1
	Word  string     `json:"word,omitempty"` // the one at fault on that line
	Tiles []sim.Tile `json:"tiles,omitempty"`
}

func (m message) at(field string) message {
	m.Field = field
	return m
}

// A fault is a message as an error, so that a refusal keeps its place.
type fault struct{ said message }

func (f fault) Error() string { return f.said.Text }

func describe(words lang.Lang, err error) message {
	if f := (fault{}); errors.As(err, &f) {
		return f.said
	}
	m := message{Text: err.Error()}
	if p := (*sim.Problem)(nil); errors.As(err, &p) {
		m = warn(words, p)
	}
	m.Error = true
	return m
}

func warn(words lang.Lang, p *sim.Problem) message {
	m := message{Text: words.Problem(p), Line: p.Line, Tiles: p.Tiles}
	if p.Kind == sim.BadHeight {
		m.Word = p.Found
	}
	return m
}

// firstError returns the first of the messages that is an error, or nil.
func firstError(messages []message) error {
	for _, m := range messages {
		if m.Error {
			return fault{m}
		}
	}
	return nil
}

// isProblem reports whether err is a reader's, and of one of the kinds.
func isProblem(err error, kinds ...sim.ProblemKind) bool {
	var p *sim.Problem
	for _, kind := range kinds {
		if errors.As(err, &p) && p.Kind == kind {
			return true
		}
	}
	return false
}
