package editor

import (
	"bytes"
	"strings"

	"trolls/draw"
	"trolls/sim"
)

const mostMarkedPairs = 2 * largestGrid * largestGrid

// A review is what the page shows beside the draft.
type review struct {
	Picture  []byte     `json:"picture"` // a PNG
	Summary  string     `json:"summary"`
	Messages []message  `json:"messages"`
	Bad      []markedAt `json:"bad"`
	Level    []markedAt `json:"level"`
}

type markedAt struct {
	Row  int    `json:"row"`
	Col  int    `json:"col"`
	Text string `json:"text"`
}

func check(x *exchange) error {
	r, err := x.readDraft()
	if err != nil {
		return err
	}
	v := review{Summary: r.summary(), Messages: r.messages()}
	var faults []sim.Tile
	mark := func(marks *[]markedAt, m message) {
		for _, t := range m.Tiles {
			*marks, faults = append(*marks, markedAt{t.Row, t.Col, m.Text}), append(faults, t)
		}
	}
	for _, m := range r.boardFaults {
		if m.Field == gridField {
			mark(&v.Bad, m)
		}
	}
	for _, p := range r.game.Board.EqualNeighbours(mostMarkedPairs) {
		mark(&v.Level, warn(x.words, p))
	}
	start, err := sim.NewReplay(r.game, nil)
	if err != nil {
		return err
	}
	var png bytes.Buffer
	if err := draw.New(start, x.words).WritePNG(&png, draw.Shot{Bare: true, Faults: faults}); err != nil {
		return err
	}
	v.Picture = png.Bytes()
	return x.send(v)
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
	if r.given != nil {
		summary += " " + r.words.Say("edit.own.score", r.given.Len(), r.given.Score())
	}
	return summary
}

func (r *reading) messages() []message {
	messages := append(append([]message{}, r.boardFaults...), r.moveNotes...)
	for _, w := range r.game.Warnings() {
		messages = append(messages, warn(r.words, w).at(gridField))
	}
	if !isBlank(r.Pasted) {
		messages = append(messages, message{Text: r.words.Say("edit.paste.waiting")})
	}
	return messages
}

// text answers with the board as a contest file.
func text(x *exchange) error {
	r, err := x.readDraft()
	if err == nil {
		err = firstError(r.boardFaults)
	}
	if err != nil {
		return err
	}
	return x.send(draft{Name: fileName(r.Name), Text: contestText(r.game)})
}
