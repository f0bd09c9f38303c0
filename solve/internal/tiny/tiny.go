// Package tiny is for the solver's tests: boards so small that every play can be tried.
package tiny

import (
	"math/rand"
	"strings"
	"testing"

	"trolls/sim"
	"trolls/sim/num"
)

// A position is the heights of up to 16 towers, in reading order.
type position [16]int8

// An oracle finds the optimum by trying every move. It knows nothing of stars.
type oracle struct {
	size int
	memo []map[position]int // by moves left
}

// Optimum returns the best score of a game of up to 4×4, with low towers.
func Optimum(game sim.Game) int {
	n := game.Board.Size()
	o := oracle{size: n, memo: make([]map[position]int, game.Budget+1)}
	for i := range o.memo {
		o.memo[i] = map[position]int{}
	}
	var p position
	for i := 0; i < n*n; i++ {
		p[i] = int8(game.Board.Height(sim.Tile{Row: i / n, Col: i % n}))
	}
	return o.best(p, game.Budget)
}

func (o *oracle) best(p position, left int) int {
	if left == 0 || p == (position{}) {
		return 0
	}
	if best, ok := o.memo[left][p]; ok {
		return best
	}
	best := 0
	for i, from := range p[:o.size*o.size] {
		for _, to := range [2]int8{from - 1, from + 1} {
			if to < 0 {
				continue
			}
			next := p
			fallen := o.fell(&next, i, to)
			if fallen == 1 {
				next[i], fallen = to, 0
			}
			best = num.Max(best, int(from-to)+fallen*int(to)+o.best(next, left-1))
		}
	}
	if left > 1 {
		o.memo[left][p] = best
	}
	return best
}

// fell removes tower i and those that are joined to it at a height, and counts them.
func (o *oracle) fell(p *position, i int, height int8) int {
	p[i] = 0
	count, n := 1, o.size
	for _, j := range [4]int{i - n, i + n, i - 1, i + 1} {
		if height > 0 && 0 <= j && j < n*n && p[j] == height && (j/n == i/n || j%n == i%n) {
			count += o.fell(p, j, height)
		}
	}
	return count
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
