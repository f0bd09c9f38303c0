package judge

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"

	"trolls/cmd/internal/cli"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// mostBoards bounds a contest, whose results are all held in memory.
const mostBoards = 100_000

// A Board is a game that every program plays. It holds only the way to make the
// game: its recipe or its path, unless it came from a stream.
type Board struct {
	Name   string `json:"name"`
	Kind   string `json:"kind,omitempty"`
	Seed   *int64 `json:"seed,omitempty"` // nil unless it is generated
	Size   int    `json:"size"`
	Budget int    `json:"budget"`

	// These are known once it has been played.
	Digest  string `json:"digest"`
	Best    int    `json:"best"` // the highest score of any program, or of our solver
	Ceiling *int   `json:"ceiling"`

	path string
	held *sim.Game
}

// open makes the game, and its text in the contest's plain format.
func (b Board) open() (game sim.Game, text []byte, err error) {
	switch {
	case b.held != nil:
		game = *b.held
	case b.Seed != nil: // The heights are those that gen has by default.
		recipe := sim.Recipe{Size: b.Size, Budget: b.Budget, Kind: b.Kind, Low: 1, High: 1000, Seed: *b.Seed}
		game, err = sim.Random(recipe)
	default: // Its warnings were given when it was listed.
		game, err = cli.ReadBoard(b.path, io.Discard, lang.English)
	}
	if err != nil {
		return game, nil, err
	}
	var plain bytes.Buffer
	err = sim.WriteGame(&plain, game)
	return game, plain.Bytes(), err
}

// Proven reports whether no play can beat the board's best.
func (b Board) Proven() bool { return b.Ceiling != nil && *b.Ceiling == b.Best }

// tellingSize is large enough to show all that a seed decides: a ramp turns within 90 tiles of its corner.
const tellingSize = 46

// identity is the same for two boards that are one game. It is cheap, since it makes only a small
// board of the recipe. A file is known by its name.
func (b Board) identity() string {
	if b.Seed == nil {
		return b.Name
	}
	size := b.Size
	b.Size = num.Min(size, tellingSize)
	_, text, _ := b.open() // A bad recipe fails when it is played.
	return fmt.Sprint(size, digest(text))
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

// Boards lists the grid seed by seed, so that an interrupted contest has tried every sort of board.
// It lists a game once, however many of the recipes make it.
func (g Grid) Boards() (boards []Board, err error) {
	seeds := float64(uint64(g.LastSeed-g.FirstSeed)) + 1
	count := seeds * float64(len(g.Kinds)*len(g.Sizes)*len(g.Budgets))
	if count > mostBoards {
		return nil, fmt.Errorf("that makes %.0f boards, and the limit is %d", count, mostBoards)
	}
	for i := int64(0); i <= g.LastSeed-g.FirstSeed; i++ {
		seed := g.FirstSeed + i
		for _, kind := range g.Kinds {
			for _, size := range g.Sizes {
				for _, budget := range g.Budgets {
					name := fmt.Sprintf("%s-n%d-c%d-s%d", kind, size, budget, seed)
					boards = append(boards, Board{Name: name, Kind: kind, Seed: &seed, Size: size, Budget: budget})
				}
			}
		}
	}
	// The first seed has every kind, size and budget, so any fault is in one of its boards.
	for _, b := range list.First(boards, int(count/seeds)) {
		if b.Size <= sim.MaxSize {
			b.Size = num.Min(b.Size, 1) // A larger one would only take longer.
		}
		if _, _, err := b.open(); err != nil {
			return nil, err
		}
	}
	return once(boards), nil
}

// once drops each board that repeats an earlier one. Two files of one name differ if their digests do.
func once(boards []Board) (kept []Board) {
	seen := make(map[string]bool)
	for _, b := range boards {
		id := b.identity()
		if !seen[id+b.Digest] {
			kept = append(kept, b)
		}
		seen[id+b.Digest], seen[id] = true, true
	}
	return kept
}
