package app

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"trolls/cmd/internal/game"
	"trolls/draw/lang"
	"trolls/sim"
)

// LargestGrid is the most cells along a side that are still pleasant to type into.
const LargestGrid = 16

// MostTextBytes leaves room in a request for the rest of a draft.
const MostTextBytes = (MostRequestMB - 1) << 20

// anyBudget stands in for C where only the heights matter.
const anyBudget = 1

// A Draft is what the page holds, as typed. A board is in Cells, or in Text if it is too large for a grid.
type Draft struct {
	Name   string     `json:"name"`
	Budget string     `json:"budget"`
	Size   int        `json:"size"`
	Cells  [][]string `json:"cells,omitempty"`
	Text   string     `json:"text,omitempty"`
	Moves  string     `json:"moves,omitempty"`

	Pasted     string `json:"pasted,omitempty"`     // a text in the Paste box, which is not the board yet
	PastedName string `json:"pastedName,omitempty"` // the file that it came from, if any
}

// newDraft returns a game's draft. A budget of 0 leaves C empty.
func newDraft(words lang.Lang, name string, game sim.Game) (Draft, error) {
	d := Draft{Name: name, Size: game.Board.Size()}
	if game.Budget > 0 {
		d.Budget = strconv.Itoa(game.Budget)
	}
	if d.Size > LargestGrid {
		d.Text = contestText(sim.Game{Board: game.Board, Budget: anyBudget})
		if len(d.Text) > MostTextBytes {
			return Draft{}, OverLimit(words)
		}
		return d, nil
	}
	d.Cells = make([][]string, d.Size)
	for row := range d.Cells {
		for col := 0; col < d.Size; col++ {
			d.Cells[row] = append(d.Cells[row], strconv.Itoa(game.Board.Height(sim.Tile{Row: row, Col: col})))
		}
	}
	return d, nil
}

// checkShape refuses what no page could hold, such as a damaged entry.
func (d Draft) checkShape() error {
	switch {
	case len(d.Cells) == 0 && (d.Cells != nil || d.Text == ""):
		return errors.New("the draft has no board")
	case len(d.Cells) > LargestGrid:
		return errors.New("too many rows for a grid")
	}
	for _, row := range d.Cells {
		if len(row) != len(d.Cells) {
			return errors.New("the grid is not square")
		}
	}
	return nil
}

// With lays over a draft the parts that files gave.
func (d Draft) With(parts Draft) Draft {
	if parts.Moves == "" {
		parts.Moves = d.Moves
	}
	if parts.Size > 0 {
		return parts
	}
	d.Moves = parts.Moves
	if parts.HasPasted() {
		d.Pasted, d.PastedName = parts.Pasted, parts.PastedName
	}
	return d
}

// HasPasted reports whether there is a text in the Paste box.
func (d Draft) HasPasted() bool { return !isBlank(d.Pasted) }

// Typed returns the text in the Paste box, or else the board as it was typed, in the contest's format.
func (d Draft) Typed() string {
	if d.HasPasted() {
		return d.Pasted
	}
	if d.Cells == nil {
		_, sizeAndRows, _ := strings.Cut(d.Text, "\n")
		return d.Budget + "\n" + sizeAndRows
	}
	text := d.Budget + "\n" + strconv.Itoa(d.Size) + "\n"
	for _, cells := range d.Cells {
		text += strings.Join(cells, " ") + "\n"
	}
	return text
}

// ID is the same for equal drafts.
func (d Draft) ID() string {
	text, _ := json.Marshal(d) // it has only strings and numbers
	return idOf(string(text))
}

func contestText(start sim.Game) string { return game.Text(sim.WriteGame, start) }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
