package app

import (
	"bytes"

	"trolls/draw/lang"
	"trolls/sim"
)

// Read returns the board in a file or a paste.
func (*App) Read(c Caller, file File) (Loaded, error) {
	d, warnings, faults := readBoard(c.Words, "", file)
	if len(faults) > 0 {
		return Loaded{}, faults[0]
	}
	return Loaded{d, textNotes(c.Words, warnings)}, nil
}

// textNotes words the warnings about a text. Those about its board come with every check.
func textNotes(words lang.Lang, warnings []*sim.Problem) (notes []Message) {
	for _, w := range warnings {
		notes = append(notes, warn(words, w))
	}
	return notes
}

// readBoard reads a board in the contest's format, or else a bare grid, which leaves C empty.
// A grid's holes become empty cells, to be marked and filled there. Other faults refuse the text.
func readBoard(words lang.Lang, name string, text []byte) (d Draft, warnings []*sim.Problem, faults []error) {
	grid, err := sim.ReadGrid(bytes.NewReader(text))
	if err == nil {
		d, err = newDraft(words, name, sim.Game{Board: grid.Board, Budget: grid.Budget})
	}
	if err != nil && grid.Faults == nil {
		return Draft{}, nil, []error{err}
	}
	onlyHoles := d.Cells != nil
	for _, p := range grid.Faults {
		faults = append(faults, p)
		if onlyHoles && p.Kind == sim.EmptyCell {
			d.Cells[p.Tiles[0].Row][p.Tiles[0].Col] = ""
		} else {
			onlyHoles = false
		}
	}
	if len(faults) > 0 && !onlyHoles {
		return Draft{}, nil, faults
	}
	return d, grid.Warnings, nil
}
