package editor

import (
	"errors"
	"strconv"
	"strings"

	"trolls/sim"
)

// largestGrid is the most cells along a side that are still pleasant to type into.
const largestGrid = 16

// anyBudget stands in for C in a text that is read only for its heights.
const anyBudget = 1

// A draft is what the page holds, as typed. A board is in Cells, or in Text if it is too large for a grid.
type draft struct {
	Name   string     `json:"name"`
	Budget string     `json:"budget"`
	Size   int        `json:"size"`
	Cells  [][]string `json:"cells,omitempty"`
	Text   string     `json:"text,omitempty"`
	Moves  string     `json:"moves,omitempty"`
}

// A loaded is a board for the page to take, with what the reader had to say of its text.
type loaded struct {
	draft
	Notes []message `json:"notes,omitempty"`
}

// sendGame answers with a board. A budget of 0 leaves the page's own C as it is.
func (x *exchange) sendGame(name string, board *sim.Board, budget int, notes []message) error {
	d, game := draft{Name: name, Size: board.Size()}, sim.Game{Board: board, Budget: anyBudget}
	if budget > 0 {
		d.Budget = strconv.Itoa(budget)
	}
	if d.Size > largestGrid {
		if d.Text = contestText(game); len(d.Text) > (mostRequestMB-1)<<20 {
			return x.tooLarge() // the page could not send it back
		}
		return x.send(loaded{d, notes})
	}
	d.Cells = make([][]string, d.Size)
	for row := range d.Cells {
		for col := 0; col < d.Size; col++ {
			d.Cells[row] = append(d.Cells[row], strconv.Itoa(board.Height(sim.Tile{Row: row, Col: col})))
		}
	}
	return x.send(loaded{d, notes})
}

func contestText(game sim.Game) string {
	var text strings.Builder
	_ = sim.WriteGame(&text, game) // a Builder cannot fail
	return text.String()
}

// A reading is a draft as the rules see it. A bad cell counts as empty, so that there is still a picture.
type reading struct {
	draft
	game        sim.Game
	given       *sim.Replay
	boardFaults []message
	moveNotes   []message
}

func (x *exchange) readDraft() (*reading, error) {
	r := &reading{}
	if err := x.decode(&r.draft); err != nil {
		return nil, err
	}
	if err := r.readBoard(x); err != nil {
		return nil, err
	}
	var err error
	if r.game.Budget, err = sim.ParseBudget(r.Budget); err != nil {
		r.boardFaults = append([]message{x.describe(err, true)}, r.boardFaults...)
	} else if strings.TrimSpace(r.Moves) != "" {
		r.readMoves(x)
	}
	return r, nil
}

func (r *reading) readBoard(x *exchange) (err error) {
	if r.Cells == nil {
		r.game, _, err = sim.ReadGame(strings.NewReader(r.Text))
		return err
	}
	if len(r.Cells) > largestGrid {
		return errors.New("too many rows for a grid")
	}
	rows := make([][]int, len(r.Cells))
	for row, cells := range r.Cells {
		if len(cells) != len(rows) {
			return errors.New("the grid is not square")
		}
		for col, cell := range cells {
			height, err := sim.ParseHeight(sim.Tile{Row: row, Col: col}, cell)
			if err != nil {
				r.boardFaults = append(r.boardFaults, x.describe(err, true))
			}
			rows[row] = append(rows[row], height)
		}
	}
	r.game.Board, err = sim.NewBoard(rows)
	return err
}

func (r *reading) readMoves(x *exchange) {
	note := func(err error, isError bool) {
		m := x.describe(err, isError)
		m.Text = x.words.Say("edit.own.problem") + ": " + m.Text
		r.moveNotes = append(r.moveNotes, m)
	}
	given, warnings, err := sim.ReadReplay(strings.NewReader(r.Moves), r.game)
	if r.given = given; err != nil {
		note(err, true)
	}
	for _, w := range warnings {
		note(w, false)
	}
}

// firstError returns the first of the messages that is an error, or nil.
func firstError(messages []message) error {
	for _, m := range messages {
		if m.Error {
			return errors.New(m.Text)
		}
	}
	return nil
}
