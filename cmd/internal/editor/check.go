package editor

import (
	"bytes"
	"strings"

	"trolls/draw"
	"trolls/sim"
)

const (
	mostMessages    = 3
	mostMarkedPairs = 2 * largestGrid * largestGrid
)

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
	v := review{Summary: r.summary(x), Messages: r.messages(x)}
	var faults []sim.Tile
	mark := func(marks *[]markedAt, m message) {
		for _, t := range m.Tiles {
			*marks, faults = append(*marks, markedAt{t.Row, t.Col, m.Text}), append(faults, t)
		}
	}
	for _, m := range r.boardFaults {
		mark(&v.Bad, m)
	}
	for _, p := range r.game.Board.EqualNeighbours(mostMarkedPairs) {
		mark(&v.Level, x.describe(p, false))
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

func (r *reading) summary(x *exchange) string {
	if r.game.Budget == 0 {
		return "" // a message says what is wrong with C
	}
	low, high := r.game.Board.Range()
	summary := strings.Join([]string{
		x.words.Say("game", r.game.Board.Size(), r.game.Budget),
		x.words.Say("cubes", r.game.Board.Cubes()),
		x.words.Say("edit.heights.range", low, high),
	}, ", ") + "."
	if r.given != nil {
		summary += " " + x.words.Say("edit.own.score", r.given.Len(), r.given.Score())
	}
	return summary
}

func (r *reading) messages(x *exchange) []message {
	messages := append([]message{}, r.boardFaults...)
	if more := len(messages) - mostMessages; more > 0 {
		messages = append(messages[:mostMessages], message{Text: x.words.Say("edit.more", more), Error: true})
	}
	messages = append(messages, r.moveNotes...)
	for _, w := range r.game.Warnings() {
		messages = append(messages, x.describe(w, false))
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
