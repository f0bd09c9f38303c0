package app

import (
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
)

// mostBadMoves bounds the lines that are marked, as a wrong file has a fault on each.
const mostBadMoves = 20

// A reading is a draft as the rules see it. A bad cell counts as empty, so that there is still a picture.
type reading struct {
	match
	draft    Draft
	words    lang.Lang
	faults   []Message // in the page's order
	warnings []Message // of the moves
}

// readSound reads a draft that must be fit to play. The error is the first reason why it is not.
func (d Draft) readSound(words lang.Lang) (match, error) {
	r, err := d.read(words)
	if err == nil && r.faults != nil {
		err = r.faults[0]
	}
	return r.match, err
}

// Faults returns what is wrong with the text that Typed returns, and with the moves on that board.
func (d Draft) Faults(words lang.Lang) []Message {
	if d.HasPasted() { // any other fault would be of the board before
		d = Draft{Budget: "1", Cells: [][]string{{"1"}}, Pasted: d.Pasted}
	}
	r, _ := d.read(words) // a draft with no board at all has no fault that could be shown
	return r.faults
}

func (d Draft) read(words lang.Lang) (r reading, err error) {
	r = reading{draft: d, words: words}
	r.Name = d.Name
	if err := d.checkShape(); err != nil {
		return r, err
	}
	if d.HasPasted() {
		for _, err := range sniff("", []byte(d.Pasted)).faults() {
			r.note(pastedField, err)
		}
	}
	budget, err := sim.ParseBudget(d.Budget)
	r.note(budgetField, err)
	if err := r.readHeights(); err != nil {
		return r, err
	}
	r.game.Budget = budget
	// The moves are for the text in the Paste box, if there is one, and not for the board behind it.
	if budget > 0 && !isBlank(d.Moves) && !d.HasPasted() {
		r.readMoves()
	}
	return r, nil
}

// note records a fault, unless err is nil.
func (r *reading) note(field string, err error) {
	if err != nil {
		r.faults = append(r.faults, Describe(r.words, err).at(field))
	}
}

func (r *reading) readHeights() (err error) {
	if r.draft.Cells == nil {
		r.game, _, err = sim.ReadGame(strings.NewReader(r.draft.Text))
		return err
	}
	rows := make([][]int, len(r.draft.Cells))
	for row, cells := range r.draft.Cells {
		for col, cell := range cells {
			height, err := sim.ParseHeight(sim.Tile{Row: row, Col: col}, cell)
			r.note(gridField, err)
			rows[row] = append(rows[row], height)
		}
	}
	r.game.Board, err = sim.NewBoard(rows)
	return err
}

func (r *reading) readMoves() {
	r.given, _, _ = sim.ReadReplay(strings.NewReader(r.draft.Moves), r.game) // Any fault is among those below.
	faults, warnings := sim.MoveFaults(strings.NewReader(r.draft.Moves), r.game)
	for _, p := range list.First(faults, mostBadMoves) {
		r.note(MovesField, p)
	}
	if r.given != nil && r.given.Len() == 0 {
		r.warnings = []Message{{Text: r.words.Say("edit.own.none"), Field: MovesField}}
		return
	}
	for _, w := range warnings {
		if w.Kind == sim.ExtraLines {
			r.Ignored = w
		}
		r.warnings = append(r.warnings, warn(r.words, w).at(MovesField))
	}
}
