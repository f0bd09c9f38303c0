package judge

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"

	"trolls/draw/lang"
	"trolls/sim"
)

// MostBoards bounds a contest, whose results are all held in memory.
const MostBoards = 100_000

// A Board is a game that every program plays. It holds only the way to make the
// game: its recipe or its path, unless it came from a stream.
type Board struct {
	name   string
	recipe *sim.Recipe
	path   string
	held   *sim.Game
	copy   string // its file in the run's folder, once it has one
}

// open makes the game, and its text in the contest's plain format.
func (b Board) open() (game sim.Game, text []byte, err error) {
	switch {
	case b.held != nil:
		game = *b.held
	case b.recipe != nil:
		game, err = sim.Random(*b.recipe)
	default:
		game, _, err = readBoard(b.path, io.Discard, lang.English) // its warnings were given when it was listed
	}
	if err != nil {
		return game, nil, err
	}
	var plain bytes.Buffer
	err = sim.WriteGame(&plain, game)
	return game, plain.Bytes(), err
}

// kind is that of a random board, or "".
func (b Board) kind() string {
	if b.recipe == nil {
		return ""
	}
	return b.recipe.Kind
}

// digest tells one game or file from another, whatever their names.
func digest(text []byte) string {
	sum := sha256.Sum256(text)
	return fmt.Sprintf("%x", sum[:8])
}

// A Grid is a random board for every seed, kind, size and budget.
type Grid struct {
	FirstSeed, LastSeed int64
	Kinds               []string
	Sizes, Budgets      []int
}

// JuryGrid is five boards of different sizes, like the jury's.
func JuryGrid(seed int64) Grid {
	return Grid{seed, seed, []string{"uniform"}, []int{10, 30, 100, 300, 1000}, []int{1000}}
}

// JuryBoards returns the boards of JuryGrid, named by their size alone.
func JuryBoards(seed int64) ([]Board, error) {
	boards, err := JuryGrid(seed).Boards()
	for i, b := range boards {
		boards[i].name = fmt.Sprintf("random-%d", b.recipe.Size)
	}
	return boards, err
}

// Boards lists the grid seed by seed, so that an interrupted contest has tried every sort of board.
func (g Grid) Boards() ([]Board, error) {
	if err := g.check(); err != nil {
		return nil, err
	}
	var boards []Board
	for i := int64(0); i <= g.LastSeed-g.FirstSeed; i++ {
		for _, kind := range g.Kinds {
			for _, size := range g.Sizes {
				for _, budget := range g.Budgets {
					r := recipe(kind, size, budget, g.FirstSeed+i)
					boards = append(boards, Board{name: fmt.Sprintf("%s-n%d-c%d-s%d", kind, size, budget, r.Seed), recipe: &r})
				}
			}
		}
	}
	return boards, nil
}

// recipe has the heights that gen has by default.
func recipe(kind string, size, budget int, seed int64) sim.Recipe {
	return sim.Recipe{Size: size, Budget: budget, Kind: kind, Low: 1, High: 1000, Seed: seed}
}

func (g Grid) check() error {
	seeds := float64(uint64(g.LastSeed-g.FirstSeed)) + 1
	if count := seeds * float64(len(g.Kinds)*len(g.Sizes)*len(g.Budgets)); count > MostBoards {
		return fmt.Errorf("that makes %.0f boards, and the limit is %d", count, MostBoards)
	}
	for _, kind := range g.Kinds {
		if _, err := sim.Random(recipe(kind, 1, 1, 0)); err != nil {
			return err
		}
	}
	for _, budget := range g.Budgets {
		if _, err := sim.Random(recipe("uniform", 1, budget, 0)); err != nil {
			return err
		}
	}
	for _, size := range g.Sizes {
		if size < 1 || size > sim.MaxSize {
			return fmt.Errorf("the size must be from 1 to %d, not %d", sim.MaxSize, size)
		}
	}
	return nil
}
