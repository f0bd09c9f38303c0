// Package tiny is for the solver's tests: boards so small that every play can be tried.
package tiny

import (
	"math/rand"
	"strings"
	"testing"

	"trolls/sim"
	"trolls/sim/num"
)

// A position is a board of up to 16 towers of up to 15 cubes, four bits each.
type position uint64

func (p position) height(i int) int { return int(p >> (4 * i) & 15) }

func (p position) with(i, height int) position {
	return p&^(15<<(4*i)) | position(height)<<(4*i)
}

// An oracle finds the optimum by trying every move. It knows nothing of stars.
type oracle struct {
	size int
	memo []map[position]int16 // by moves left
}

// Optimum returns the best score of a game of up to 4×4, with heights below 15.
func Optimum(game sim.Game) int {
	n := game.Board.Size()
	o := oracle{size: n, memo: make([]map[position]int16, game.Budget+1)}
	for i := range o.memo {
		o.memo[i] = map[position]int16{}
	}
	var p position
	for i := 0; i < n*n; i++ {
		p = p.with(i, game.Board.Height(sim.Tile{Row: i / n, Col: i % n}))
	}
	return o.best(p, game.Budget)
}

func (o *oracle) best(p position, left int) int {
	if left == 0 || p == 0 {
		return 0
	}
	if best, ok := o.memo[left][p]; ok {
		return int(best)
	}
	best := 0
	for i := 0; i < o.size*o.size; i++ {
		for _, h := range [2]int{p.height(i) - 1, p.height(i) + 1} {
			if 0 <= h && h <= 15 {
				next, fallen := o.fell(p.with(i, h), i, h)
				if fallen == 1 {
					next, fallen = p.with(i, h), 0
				}
				best = num.Max(best, p.height(i)-h+fallen*h+o.best(next, left-1))
			}
		}
	}
	if left > 1 {
		o.memo[left][p] = int16(best)
	}
	return best
}

// fell removes the towers joined to i at a height, and counts them.
func (o *oracle) fell(p position, i, height int) (position, int) {
	if height == 0 || p.height(i) != height {
		return p, 0
	}
	p, count, n := p.with(i, 0), 1, o.size
	for _, j := range [4]int{i - n, i + n, i - 1, i + 1} {
		if 0 <= j && j < n*n && p.height(j) == height && (j/n == i/n || j%n == i%n) {
			var more int
			p, more = o.fell(p, j, height)
			count += more
		}
	}
	return p, count
}

// Game draws a game whose optimum is found in a millisecond or so. Only a level one may have equal neighbours.
func Game(seed int64, level bool) sim.Game {
	rng := rand.New(rand.NewSource(seed))
	n := []int{1, 2, 2, 3, 3, 3, 3, 3, 3, 4}[rng.Intn(10)]
	budget := 1 + rng.Intn([]int{1: 9, 2: 9, 3: 5, 4: 3}[n])
	low := 1 + rng.Intn(3)*rng.Intn(3)
	span, empty := 3+rng.Intn(4), rng.Intn(3)
	if level {
		span--
	}
	rows := make([][]int, n)
	for r := range rows {
		rows[r] = make([]int, n)
		for c := range rows[r] {
			h := low + rng.Intn(span)
			for !level && (r > 0 && h == rows[r-1][c] || c > 0 && h == rows[r][c-1]) {
				h = low + rng.Intn(span)
			}
			if rng.Intn(8) >= empty {
				rows[r][c] = h
			}
		}
	}
	return New(budget, rows)
}

// New returns the game of some rows, which must be a board.
func New(budget int, rows [][]int) sim.Game {
	board, err := sim.NewBoard(rows)
	if err != nil {
		panic(err)
	}
	return sim.Game{Board: board, Budget: budget}
}

// Scaled returns a number of random trials, or of those that must reach some case: a tenth of it under -short.
func Scaled(full int) int {
	if testing.Short() {
		return full / 10
	}
	return full
}

// Describe writes a game on one line.
func Describe(game sim.Game) string {
	var text strings.Builder
	_ = sim.WriteGame(&text, game) // A Builder takes all.
	return strings.ReplaceAll(text.String(), "\n", " / ")
}
