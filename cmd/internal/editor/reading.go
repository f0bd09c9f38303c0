package editor

import (
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
)

// mostBadMoves bounds the lines that are marked, since each costs another reading.
const mostBadMoves = 20

// A reading is a draft as the rules see it. A bad cell counts as empty, so that there is still a picture.
type reading struct {
	draft
	words       lang.Lang
	game        sim.Game
	given       *sim.Replay
	played      bool      // the moves are those of the game on the table
	boardFaults []message // in the page's order
	moveNotes   []message
}

// fault returns the first reason why the draft cannot be played, or nil.
func (r *reading) fault() error { return firstError(append(r.boardFaults, r.moveNotes...)) }

func (x *exchange) readDraft() (*reading, error) {
	var d draft
	if err := x.decode(&d); err != nil {
		return nil, err
	}
	return d.read(x.words)
}

func (d draft) read(words lang.Lang) (*reading, error) {
	if err := d.checkShape(); err != nil {
		return nil, err
	}
	r := &reading{draft: d, words: words}
	if !isBlank(d.Pasted) {
		_, _, faults := readBoard(words, "", []byte(d.Pasted))
		for _, err := range faults {
			r.note(pastedField, err)
		}
	}
	budget, err := sim.ParseBudget(d.Budget)
	r.note(budgetField, err)
	if err := r.readHeights(); err != nil {
		return nil, err
	}
	if r.game.Budget = budget; budget > 0 && !isBlank(d.Moves) {
		r.readMoves()
	}
	return r, nil
}

// note records a fault of the board, unless err is nil.
func (r *reading) note(field string, err error) {
	if err != nil {
		r.boardFaults = append(r.boardFaults, describe(r.words, err).at(field))
	}
}

func (r *reading) readHeights() (err error) {
	if r.Cells == nil {
		r.game, _, err = sim.ReadGame(strings.NewReader(r.Text))
		return err
	}
	rows := make([][]int, len(r.Cells))
	for row, cells := range r.Cells {
		for col, cell := range cells {
			height, err := sim.ParseHeight(sim.Tile{Row: row, Col: col}, cell)
			r.note(gridField, err)
			rows[row] = append(rows[row], height)
		}
	}
	r.game.Board, err = sim.NewBoard(rows)
	return err
}

// readMoves finds each bad line. The reader stops at the first, so a sound move is put there and it reads again.
func (r *reading) readMoves() {
	lines := strings.Split(lineEnds.Replace(r.Moves), "\n")
	given, warnings, err := sim.ReadReplay(strings.NewReader(r.Moves), r.game)
	r.given = given
	for err != nil && len(r.moveNotes) < mostBadMoves {
		m := describe(r.words, err).at(movesField)
		r.moveNotes = append(r.moveNotes, m)
		if !isProblem(err, sim.BadMove, sim.OffBoard) || m.Line > len(lines) {
			break
		}
		lines[m.Line-1] = sim.Move{Action: sim.Take}.String()
		_, warnings, err = sim.ReadMoves(strings.NewReader(strings.Join(lines, "\n")), r.game)
	}
	for _, w := range warnings {
		r.moveNotes = append(r.moveNotes, warn(r.words, w).at(movesField))
	}
}
