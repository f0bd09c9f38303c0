package editor

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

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

// sample answers with a named sample. With no name it answers with the board to start from.
func (s *Server) sample(x *exchange) error {
	var asked draft
	if err := x.decode(&asked); err != nil {
		return err
	}
	if asked.Name == "" && s.Game.Board != nil {
		return x.sendGame(s.Name, s.Game.Board, s.Game.Budget, nil)
	}
	for _, sample := range samples {
		if asked.Name != sample.Name && asked.Name != "" {
			continue
		}
		game, err := sample.game()
		if err != nil {
			return err
		}
		return x.sendGame(sample.Name, game.Board, game.Budget, nil)
	}
	return fmt.Errorf("there is no sample called %q", asked.Name)
}

// roll answers with a random board.
func roll(x *exchange) error {
	var form struct{ Size, Low, High, Seed, Kind string }
	if err := x.decode(&form); err != nil {
		return err
	}
	whole := true
	number := func(text string) int {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		whole = whole && err == nil
		return n
	}
	recipe := sim.Recipe{
		Size: number(form.Size), Budget: anyBudget, Kind: form.Kind,
		Low: number(form.Low), High: number(form.High), Seed: int64(number(form.Seed)),
	}
	game, err := sim.Random(recipe)
	if err != nil || !whole {
		return errors.New(x.words.Say("edit.recipe", sim.MaxSize, sim.MaxHeight))
	}
	return x.sendGame(fmt.Sprintf("%s-%d-seed-%d", recipe.Kind, recipe.Size, recipe.Seed), game.Board, 0, nil)
}

// read answers with the board in a file or a paste.
func read(x *exchange) error {
	game, warnings, err := sim.ReadGame(bytes.NewReader(x.body))
	if p := (*sim.Problem)(nil); errors.As(err, &p) && p.Kind == sim.NoHeader {
		game.Board, err = readCells(x.body, p)
	}
	if err != nil {
		return err
	}
	var notes []message
	for _, w := range warnings {
		if w.Kind == sim.TitleLine { // the others are about the board, and every check repeats them
			notes = append(notes, x.describe(w, false))
		}
	}
	return x.sendGame("", game.Board, game.Budget, notes)
}

// readCells reads a square that has no C and N, as a spreadsheet's cells come, by lending it a header.
func readCells(text []byte, noHeader *sim.Problem) (*sim.Board, error) {
	header := strings.NewReader(fmt.Sprintf("%d %s\n", anyBudget, noHeader.Found))
	game, _, err := sim.ReadGame(io.MultiReader(header, bytes.NewReader(text)))
	if p := (*sim.Problem)(nil); errors.As(err, &p) {
		if p.Line--; p.Kind == sim.Binary { // UTF-16 cannot follow a plain header
			return nil, noHeader
		}
	}
	return game.Board, err
}
