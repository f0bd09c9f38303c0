package app

import (
	"bytes"
	"errors"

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

// textNotes words the warnings that are about a text. The others are about its board, and every check repeats them.
func textNotes(words lang.Lang, warnings []*sim.Problem) (notes []Message) {
	for _, w := range warnings {
		if w.Kind == sim.TitleLine {
			notes = append(notes, warn(words, w))
		}
	}
	return notes
}

// readBoard reads a board in the contest's format, or else a bare grid, which leaves C empty.
// A grid's holes become empty cells, to be marked and filled there. Other faults refuse the text.
func readBoard(words lang.Lang, name string, text []byte) (d Draft, warnings []*sim.Problem, faults []error) {
	game, warnings, err := sim.ReadGame(bytes.NewReader(text))
	var grid sim.Grid
	if isProblem(err, sim.NoHeader) {
		grid, err = sim.ReadGrid(bytes.NewReader(text))
		game, warnings = sim.Game{Board: grid.Board}, grid.Warnings
	}
	if err == nil {
		d, err = newDraft(words, name, game)
	}
	if err != nil {
		return Draft{}, nil, allFaults(text, err)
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
	return d, warnings, nil
}

// allFaults returns a board's first fault and, if that is in a row, those of the rows after it.
func allFaults(text []byte, first error) []error {
	faults := []error{first}
	var p *sim.Problem
	if !errors.As(first, &p) || !isProblem(first, sim.BadHeight, sim.EmptyCell, sim.RowLength) {
		return faults
	}
	for _, other := range sim.RowFaults(bytes.NewReader(text)) {
		if other.Line >= p.Line && (other.Kind != p.Kind || other.Tiles[0] != p.Tiles[0]) {
			faults = append(faults, other)
		}
	}
	return faults
}
