package app

import (
	"bytes"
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
	Bad      []Mark    `json:"bad"`
	Level    []Mark    `json:"level"`
}

// A Mark is a message on one cell of the grid.
type Mark struct {
	Row  int    `json:"row"`
	Col  int    `json:"col"`
	Text string `json:"text"`
}

// Check draws a draft, and finds its mistakes.
func (*App) Check(c Caller, d Draft) (Preview, error) {
	r, err := d.read(c.Words)
	if err != nil {
		return Preview{}, err
	}
	p := Preview{Summary: r.summary(), Messages: r.messages()}
	var faults []sim.Tile
	mark := func(marks *[]Mark, m Message) {
		for _, t := range m.Tiles {
			*marks, faults = append(*marks, Mark{t.Row, t.Col, m.Text}), append(faults, t)
		}
	}
	for _, m := range r.boardFaults {
		if m.Field == gridField {
			mark(&p.Bad, m)
		}
	}
	for _, pair := range r.game.Board.EqualNeighbours(mostMarkedPairs) {
		mark(&p.Level, warn(c.Words, pair))
	}
	picture, err := draw.Position{Game: r.game}.Picture(faults, c.Words)
	if err != nil {
		return Preview{}, err
	}
	var png bytes.Buffer
	err = picture.Write(&png, draw.PNG, 1)
	p.Picture = png.Bytes()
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
	if r.given != nil && r.boardFaults == nil {
		summary += " " + r.words.Say("edit.own.score", r.given.Len(), r.given.Score())
	}
	return summary
}

func (r *reading) messages() []Message {
	messages := append([]Message{}, r.boardFaults...)
	messages = append(messages, r.moveFaults...)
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
	r, err := d.read(c.Words)
	if err == nil && len(r.boardFaults) > 0 {
		err = r.boardFaults[0]
	}
	if err != nil {
		return Download{}, err
	}
	return Download{study.FileName(d.Name), contestText(r.game)}, nil
}
