// Package sim holds the rules of Game of Trolls. A program starts by reading a board:
//
//	game, warnings, err := sim.ReadGame(file)
//
// Random makes one instead. NewReplay plays moves on it, and ReadReplay plays those of a file.
// A Replay knows the score and the board after every move. README.md has the rules and the formats.
package sim

import (
	"fmt"

	"trolls/sim/list"
	"trolls/sim/num"
)

// The largest game that is played at all. The contest stops at 1000 for each.
const (
	MaxSize   = 4000
	MaxBudget = 10_000
	MaxHeight = 100_000

	contestLimit = 1000
)

// A Game is a starting board and the number of moves allowed on it.
type Game struct {
	Board  *Board
	Budget int // the statement's C
}

// A Tile is a place on the board, counted from 0.
type Tile struct {
	Row, Col int
}

func (t Tile) neighbours() [4]Tile {
	return [4]Tile{{t.Row - 1, t.Col}, {t.Row, t.Col - 1}, {t.Row, t.Col + 1}, {t.Row + 1, t.Col}}
}

// A Board is a square of towers. Height 0 is an empty tile.
type Board struct {
	size    int
	heights []int32
}

// NewBoard returns the board with these rows of heights.
func NewBoard(rows [][]int) (*Board, error) {
	n := len(rows)
	if n < 1 || n > MaxSize {
		return nil, fmt.Errorf("a board has 1 to %d rows, not %d", MaxSize, n)
	}
	b := &Board{size: n, heights: make([]int32, 0, n*n)}
	for r, row := range rows {
		if len(row) != n {
			return nil, fmt.Errorf("row %d has %s, expected %d", r, counted(len(row), "height"), n)
		}
		for c, h := range row {
			if h < 0 || h > MaxHeight {
				return nil, fmt.Errorf("row %d, column %d: height %d is outside 0 to %d", r, c, h, MaxHeight)
			}
			b.heights = append(b.heights, int32(h))
		}
	}
	return b, nil
}

// Size returns N, the number of tiles along a side.
func (b *Board) Size() int { return b.size }

// Contains reports whether t is on the board.
func (b *Board) Contains(t Tile) bool {
	return uint(t.Row) < uint(b.size) && uint(t.Col) < uint(b.size)
}

// Height returns the number of cubes on t, which must be on the board.
func (b *Board) Height(t Tile) int { return int(b.heights[b.index(t)]) }

// Cubes counts the cubes on the board.
func (b *Board) Cubes() int {
	sum := 0
	for _, h := range b.heights {
		sum += int(h)
	}
	return sum
}

// Range returns the heights of the lowest and the tallest tower, or zeros if none stands.
func (b *Board) Range() (low, high int) {
	for _, h := range b.heights {
		high = num.Max(high, int(h))
		if h > 0 && (low == 0 || int(h) < low) {
			low = int(h)
		}
	}
	return low, high
}

// Clone returns a copy that can be played without changing b.
func (b *Board) Clone() *Board {
	return &Board{size: b.size, heights: list.Clone(b.heights)}
}

// EqualNeighbours returns a warning for each pair of neighbouring towers that
// stand level, up to limit of them. A contest board has none.
func (b *Board) EqualNeighbours(limit int) []*Problem {
	var found []*Problem
	for r := 0; r < b.size && len(found) < limit; r++ {
		for c, h := range b.heights[r*b.size : (r+1)*b.size] {
			i := r*b.size + c
			if h > 0 && c+1 < b.size && b.heights[i+1] == h {
				found = append(found, problem(EqualNeighbours, 0, h, "", Tile{r, c}, Tile{r, c + 1}))
			}
			if h > 0 && r+1 < b.size && b.heights[i+b.size] == h {
				found = append(found, problem(EqualNeighbours, 0, h, "", Tile{r, c}, Tile{r + 1, c}))
			}
		}
	}
	return list.First(found, limit)
}

func (b *Board) index(t Tile) int { return t.Row*b.size + t.Col }

func (b *Board) tile(index int) Tile { return Tile{index / b.size, index % b.size} }
