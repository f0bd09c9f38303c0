package app

import (
	"strings"

	"trolls/cmd/internal/study"
	"trolls/draw"
	"trolls/sim"
)

const mostMarkedPairs = 2 * LargestGrid * LargestGrid

// A Preview is what the page shows beside the draft.
type Preview struct {
	Picture  []byte    `json:"picture"` // a PNG
	Summary  string    `json:"summary"`
	Messages []Message `json:"messages"`
	Level    []Message `json:"level"` // of every pair of equal neighbours, to mark in the grid
}

// Check draws a draft, and finds its mistakes.
func (*App) Check(c Caller, d Draft) (Preview, error) {
	r, err := d.read(c.Words)
	if err != nil {
		return Preview{}, err
	}
	p := Preview{Summary: r.summary(), Messages: r.messages()}
	for _, pair := range r.game.Board.EqualNeighbours(mostMarkedPairs) {
		p.Level = append(p.Level, warn(c.Words, pair))
	}
	var faults []sim.Tile
	for _, m := range append(p.Level, r.faults...) {
		if m.Field != pastedField {
			faults = append(faults, m.Tiles...)
		}
	}
	picture, err := draw.Position{Game: r.game}.Picture(faults, c.Words)
	if err != nil {
		return Preview{}, err
	}
	p.Picture, err = PNG(picture, 1)
	return p, err
}

func (r *reading) summary() string {
	if r.game.Budget == 0 {
		return "" // a message says what is wrong with C
	}
	low, high := r.game.Board.Range()
	summary := strings.Join([]string{
		r.words.Say("game", r.game.Board.Size(), r.game.Budget),
		r.words.Say("cubes", r.game.Board.Cubes()),
		r.words.Say("edit.heights.range", low, high),
	}, ", ") + "."
	if r.given != nil && r.faults == nil {
		summary += " " + r.words.Say("edit.own.score", r.given.Len(), r.given.Score())
	}
	return summary
}

func (r *reading) messages() []Message {
	messages := append([]Message{}, r.faults...)
	messages = append(messages, r.warnings...)
	for _, w := range r.game.Warnings() {
		messages = append(messages, warn(r.words, w).at(gridField))
	}
	if r.draft.HasPasted() {
		messages = append(messages, Message{Text: r.words.Say("edit.paste.waiting")})
	}
	return messages
}

// A Download is a file for the user to save.
type Download struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Text returns a draft's board as a contest file.
func (*App) Text(c Caller, d Draft) (Download, error) {
	d.Moves = "" // They may be at fault.
	m, err := d.readSound(c.Words)
	if err != nil {
		return Download{}, err
	}
	return Download{study.FileName(d.Name), contestText(m.game)}, nil
}
