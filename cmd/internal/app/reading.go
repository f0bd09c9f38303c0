package app

import (
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
)

// mostBadMoves bounds the lines that are marked, since each costs another reading.
const mostBadMoves = 20

// A reading is a draft as the rules see it. A bad cell counts as empty, so that there is still a picture.
type reading struct {
	Draft
	words       lang.Lang
	game        sim.Game
	given       *sim.Replay
	boardFaults []Message // in the page's order
	moveNotes   []Message
}

// readSound reads a draft that must be fit to play. The error is the first reason why it is not.
func (d Draft) readSound(words lang.Lang) (*reading, error) {
	r, err := d.read(words)
	if err != nil {
		return nil, err
	}
	return r, firstError(append(r.boardFaults, r.moveNotes...))
}

// MoveFaults returns the errors among the draft's moves. It finds none if the board cannot be read.
func (d Draft) MoveFaults(words lang.Lang) (faults []Message) {
	r, err := d.read(words)
	if err != nil {
		return nil
	}
	for _, m := range r.moveNotes {
		if m.IsError {
			faults = append(faults, m)
		}
	}
	return faults
}

func (d Draft) read(words lang.Lang) (*reading, error) {
	if err := d.checkShape(); err != nil {
		return nil, err
	}
	r := &reading{Draft: d, words: words}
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
	r.game.Budget = budget
	if budget > 0 && !isBlank(d.Moves) {
		r.readMoves()
	}
	return r, nil
}

// note records a fault of the board, unless err is nil.
func (r *reading) note(field string, err error) {
	if err != nil {
		r.boardFaults = append(r.boardFaults, Describe(r.words, err).at(field))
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
		m := Describe(r.words, err).at(movesField)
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
