package editor

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
)

// A sample is a board's text, or else its recipe.
type sample struct {
	Name   string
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
	{Name: "village", recipe: sim.Recipe{Size: 6, Budget: 20, Kind: "uniform", Low: 1, High: 9, Seed: 3}},
	{Name: "example-1", text: "2 4 1 2 3 4 5 6 7 8 9 1 8 7 1 2 3 4"},
	{Name: "example-2", text: "4 3 1 2 3 5 6 7 9 1 8"},
	{Name: "valley", recipe: sim.Recipe{Size: 30, Budget: 200, Kind: "hills", Low: 1, High: 200, Seed: 2}},
	{Name: "contest", recipe: sim.Recipe{Size: 1000, Budget: 1000, Kind: "uniform", Low: 1, High: 1000, Seed: 1}},
}

// A loaded is a draft for the page to take, with what there is to say of it.
type loaded struct {
	draft
	Notes []message `json:"notes,omitempty"`
}

func (x *exchange) sendGame(name string, game sim.Game) error {
	d, err := newDraft(x.words, name, game)
	if err != nil {
		return err
	}
	return x.send(loaded{draft: d})
}

// sample answers with a named sample. With no name it answers with the draft to start from.
func (s *Server) sample(x *exchange) error {
	var asked draft
	if err := x.decode(&asked); err != nil {
		return err
	}
	if asked.Name == "" {
		return s.recall(x)
	}
	for _, sample := range samples {
		if asked.Name != sample.Name {
			continue
		}
		game, err := sample.game()
		if err != nil {
			return err
		}
		return x.sendGame(sample.Name, game)
	}
	return fmt.Errorf("there is no sample called %q", asked.Name)
}

// roll answers with a random board, which leaves the page's C as it is.
func roll(x *exchange) error {
	var form struct{ Size, Low, High, Seed, Kind string }
	if err := x.decode(&form); err != nil {
		return err
	}
	var faults []message
	number := func(field, text, complaint string, low, high int) int {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < low || n > high {
			faults = append(faults, message{Text: x.words.Say(complaint, low, high), Error: true, Field: field})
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
		return err
	}
	game, err := sim.Random(recipe)
	if err != nil {
		return err
	}
	return x.sendGame(fmt.Sprintf("%s-%d-seed-%d", recipe.Kind, recipe.Size, recipe.Seed), sim.Game{Board: game.Board})
}

// read answers with the board in a file or a paste.
func read(x *exchange) error {
	d, warnings, faults := readBoard(x.words, "", x.body)
	if len(faults) > 0 {
		return faults[0]
	}
	return x.send(loaded{d, textNotes(x.words, warnings)})
}

// textNotes words the warnings that are about a text. The others are about its board, and every check repeats them.
func textNotes(words lang.Lang, warnings []*sim.Problem) (notes []message) {
	for _, w := range warnings {
		if w.Kind == sim.TitleLine {
			notes = append(notes, warn(words, w))
		}
	}
	return notes
}

// readBoard reads a board in the contest's format, or else a bare grid, which leaves C empty.
// A grid's holes become empty cells, to be marked and filled there. Other faults refuse the text.
func readBoard(words lang.Lang, name string, text []byte) (d draft, warnings []*sim.Problem, faults []error) {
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
		return draft{}, nil, []error{err}
	}
	onlyHoles := d.Cells != nil
	for _, p := range grid.Faults {
		if faults = append(faults, p); onlyHoles && p.Kind == sim.EmptyCell {
			d.Cells[p.Tiles[0].Row][p.Tiles[0].Col] = ""
		} else {
			onlyHoles = false
		}
	}
	if len(faults) > 0 && !onlyHoles {
		return draft{}, nil, faults
	}
	return d, warnings, nil
}
