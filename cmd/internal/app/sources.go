package app

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
)

// A sample is a board's text, or else its recipe.
type sample struct {
	name   string
	text   string
	recipe sim.Recipe
}

func (s sample) game() (sim.Game, error) {
	if s.text == "" {
		return sim.Random(s.recipe)
	}
	game, _, err := sim.ReadGame(strings.NewReader(s.text))
	return game, err
}

var samples = []sample{
	{name: "village", recipe: sim.Recipe{Size: 6, Budget: 20, Kind: "uniform", Low: 1, High: 9, Seed: 3}},
	{name: "example-1", text: "2 4 1 2 3 4 5 6 7 8 9 1 8 7 1 2 3 4"},
	{name: "example-2", text: "4 3 1 2 3 5 6 7 9 1 8"},
	{name: "valley", recipe: sim.Recipe{Size: 30, Budget: 200, Kind: "hills", Low: 1, High: 200, Seed: 2}},
	{name: "contest", recipe: sim.Recipe{Size: 1000, Budget: 1000, Kind: "uniform", Low: 1, High: 1000, Seed: 1}},
}

// Samples returns the samples' names.
func Samples() (names []string) {
	for _, s := range samples {
		names = append(names, s.name)
	}
	return names
}

// Loaded is a draft for the page to take, with what there is to say of it.
type Loaded struct {
	Draft
	Notes []Message `json:"notes,omitempty"`
}

// A SampleChoice names one of the Samples.
type SampleChoice struct {
	Name string `json:"name"`
}

// Sample returns a sample's draft.
func (*App) Sample(c Caller, asked SampleChoice) (Loaded, error) {
	for _, s := range samples {
		if s.name != asked.Name {
			continue
		}
		game, err := s.game()
		if err != nil {
			return Loaded{}, err
		}
		d, err := NewDraft(c.Words, s.name, game)
		return Loaded{Draft: d}, err
	}
	return Loaded{}, refuse(NotFound, fmt.Sprintf("there is no sample called %q", asked.Name))
}

// A RandomForm is a random board's recipe, as typed.
type RandomForm struct {
	Size string `json:"size"`
	Low  string `json:"low"`
	High string `json:"high"`
	Seed string `json:"seed"`
	Kind string `json:"kind"`
}

// Random returns a random board, which leaves the page's C as it is.
func (*App) Random(c Caller, form RandomForm) (Loaded, error) {
	var faults []Message
	number := func(field, text, complaint string, low, high int) int {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < low || n > high {
			faults = append(faults, Message{Text: c.Words.Say(complaint, low, high), IsError: true, Field: field})
		}
		return n
	}
	recipe := sim.Recipe{Budget: anyBudget, Kind: form.Kind}
	recipe.Size = number("random-size", form.Size, "edit.bad.size", 1, sim.MaxSize)
	spread := 1 // neighbours must differ
	if recipe.Size == 1 {
		spread = 0
	}
	recipe.Low = number("random-low", form.Low, "edit.bad.low", 1, sim.MaxHeight-spread)
	recipe.High = number("random-high", form.High, "edit.bad.high", recipe.Low+spread, sim.MaxHeight)
	recipe.Seed = int64(number("random-seed", form.Seed, "edit.bad.seed", math.MinInt, math.MaxInt))
	if err := firstError(faults); err != nil {
		return Loaded{}, err
	}
	game, err := sim.Random(recipe)
	if err != nil {
		return Loaded{}, err
	}
	d, err := NewDraft(c.Words, fmt.Sprintf("%s-%d-seed-%d", recipe.Kind, recipe.Size, recipe.Seed), sim.Game{Board: game.Board})
	return Loaded{Draft: d}, err
}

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
		d, err = NewDraft(words, name, game)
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
