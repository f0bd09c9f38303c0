package solve

import (
	"flag"
	"fmt"
	"math/rand"
	"testing"

	"trolls/sim"
)

var (
	tinyBoards = flag.Int("boards", 3000, "tiny boards to check against exhaustive search")
	tinyExtra  = flag.Int("extra", 0, "moves to add to each tiny board's budget")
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

func optimum(game sim.Game) int {
	n := game.Board.Size()
	o := oracle{size: n, memo: make([]map[position]int16, game.Budget+1)}
	for i := range o.memo {
		o.memo[i] = map[position]int16{}
	}
	var p position
	for i := range n * n {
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
	for i := range o.size * o.size {
		for _, h := range [2]int{p.height(i) - 1, p.height(i) + 1} {
			if 0 <= h && h <= 15 {
				next, fallen := o.fell(p.with(i, h), i, h)
				if fallen == 1 {
					next, fallen = p.with(i, h), 0
				}
				best = max(best, p.height(i)-h+fallen*h+o.best(next, left-1))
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

// tinyGame draws a game whose optimum the oracle finds in a millisecond or so.
func tinyGame(t *testing.T, seed int64, level bool) sim.Game {
	rng := rand.New(rand.NewSource(seed))
	n := []int{1, 2, 2, 3, 3, 3, 3, 3, 3, 4}[rng.Intn(10)]
	budget := 1 + rng.Intn([]int{1: 9, 2: 9, 3: 5, 4: 3}[n]) + *tinyExtra
	low := 1 + rng.Intn(3)*rng.Intn(3)
	span, empty := 3+rng.Intn(4), rng.Intn(3)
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
	return newGame(t, budget, rows)
}

func describe(game sim.Game) string {
	text := fmt.Sprint("C = ", game.Budget, ":")
	for i := range game.Board.Size() * game.Board.Size() {
		if i > 0 && i%game.Board.Size() == 0 {
			text += " /"
		}
		text += fmt.Sprint(" ", game.Board.Height(sim.Tile{Row: i / game.Board.Size(), Col: i % game.Board.Size()}))
	}
	return text
}

func TestTinyBoardsAgainstExhaustiveSearch(t *testing.T) {
	reached, proven := 0, 0
	for seed := range *tinyBoards {
		game := tinyGame(t, int64(seed), false)
		plan, best := solveAndCheck(t, game), optimum(game)
		if !plan.HasCeiling || plan.Score > best || best > plan.Ceiling {
			t.Fatalf("%s: score %d, optimum %d, ceiling %d", describe(game), plan.Score, best, plan.Ceiling)
		}
		if plan.Score == best {
			reached++
		}
		if plan.Optimal() {
			proven++
		} else {
			t.Logf("%s: score %d, optimum %d, ceiling %d", describe(game), plan.Score, best, plan.Ceiling)
		}
	}
	t.Logf("of %d boards, %d reached the optimum and %d proved it", *tinyBoards, reached, proven)
	if reached < *tinyBoards*995/1000 || proven < *tinyBoards*98/100 {
		t.Error("too few")
	}
}

func TestTinyBoardsWithEqualNeighbours(t *testing.T) {
	total, possible := 0, 0
	for seed := range *tinyBoards / 5 {
		game := tinyGame(t, int64(seed), true)
		plan := solveAndCheck(t, game)
		if level := len(game.Board.EqualNeighbours(1)) > 0; plan.HasCeiling == level {
			t.Fatalf("%s: HasCeiling is %v", describe(game), plan.HasCeiling)
		}
		total, possible = total+plan.Score, possible+optimum(game)
	}
	t.Logf("scored %d of a possible %d", total, possible)
	if total < possible*97/100 {
		t.Error("too little")
	}
}
