package app

import (
	"errors"

	"trolls/draw/lang"
	"trolls/sim"
)

// The ids of the page's fields that hold a draft.
const (
	budgetField = "budget"
	gridField   = "grid"
	MovesField  = "moves"
	pastedField = "pasted"
)

// A Message is an error or a warning for the user, with the place to mark.
type Message struct {
	Text    string     `json:"text"`
	IsError bool       `json:"error"`
	Field   string     `json:"field,omitempty"`
	Line    int        `json:"line,omitempty"` // of the field's text, from 1
	Word    string     `json:"word,omitempty"` // the one at fault on that line
	Tiles   []sim.Tile `json:"tiles,omitempty"`
	Reason  Reason     `json:"-"`
}

func (m Message) Error() string { return m.Text }

func (m Message) at(field string) Message {
	m.Field = field
	return m
}

// A Reason is the kind of an error, for a transport that tells them apart.
type Reason int

// The reasons.
const (
	Failed    Reason = iota // the user's text has a fault, or the work could not be done
	Malformed               // no page of ours would send the request
	NotFound
	TooLarge
)

func refuse(reason Reason, text string) Message {
	return Message{Text: text, IsError: true, Reason: reason}
}

// OverLimit is the error of a request or a file that is too large.
func OverLimit(words lang.Lang) error {
	return refuse(TooLarge, words.Say("edit.too.large", MostRequestMB))
}

// Failure returns the reply that tells of an error.
func Failure(words lang.Lang, err error) Reply {
	m := Describe(words, err)
	return Reply{Error: &m}
}

// Describe words an error, and keeps any place that it has.
func Describe(words lang.Lang, err error) Message {
	m := Message{Text: err.Error()}
	var p *sim.Problem
	if !errors.As(err, &m) && errors.As(err, &p) {
		m = warn(words, p)
	}
	m.IsError = true
	return m
}

func warn(words lang.Lang, p *sim.Problem) Message {
	m := Message{Text: words.Problem(p), Line: p.Line, Tiles: p.Tiles}
	if p.Kind == sim.BadHeight {
		m.Word = p.Found
	}
	return m
}
