package solve

import (
	"fmt"
	"math/rand"
	"slices"
	"strings"

	"trolls/sim"
	"trolls/solve/internal/tiny"
)

// A ground gives the heights of some kind of board.
type ground struct {
	name   string
	height func(r, c int) int
}

// A piece is some tiles of another ground, inside a square.
type piece struct {
	ground
	shape           string
	top, left, side int
	holds           func(r, c int) bool // counted from its corner
}

// A composition is a legal board: a field, with pieces of other grounds laid over it.
type composition struct {
	sim.Game
	field  ground
	pieces []piece
}

func (c composition) String() string {
	words := []string{fmt.Sprintf("N=%d C=%d %s", c.Board.Size(), c.Budget, c.field.name)}
	for _, p := range c.pieces {
		words = append(words, fmt.Sprintf("%s %d of %s", p.shape, p.side, p.name))
	}
	return strings.Join(words, "; ")
}

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.Intn(len(choices))] }

// compose draws a board of at most a size and a budget. The largest are the likeliest, as they decide a contest.
func compose(seed int64, size, budget int) composition {
	rng := rand.New(rand.NewSource(seed))
	size = oneOf(rng, size, size/3+rng.Intn(size*2/3), 10+rng.Intn(size/5))
	budget = oneOf(rng, budget, budget, 1+rng.Intn(budget), 1+rng.Intn(budget/10))
	c := composition{field: anyGround(rng, size, oneOf(rng, 2, 4, 10, 30, 300, 1000))}
	rows := rowsOf(size, c.field.height)
	for range oneOf(rng, 0, 1, 1, 1, 2, 3, 9) {
		p := anyPiece(rng, size)
		for i := range p.side * p.side {
			if r, col := i/p.side, i%p.side; p.holds(r, col) {
				rows[p.top+r][p.left+col] = p.height(r, col)
			}
		}
		c.pieces = append(c.pieces, p)
	}
	partNeighbours(rows)
	c.Game = tiny.New(budget, rows)
	return c
}

// anyGround draws one of the kinds of random board, or a pattern, with heights up to high.
func anyGround(rng *rand.Rand, size, high int) ground {
	low := max(1, high-oneOf(rng, 1, 2, 3, 4, 10, 50, high/2, high))
	name := oneOf(rng, append(sim.Kinds(), "uniform", "chequer", "parity", "lowhigh", "studs", "diagonals")...)
	span, every := high-low, 2+rng.Intn(4)
	patterns := map[string]func(r, c int) int{
		"chequer":   func(r, c int) int { return low + span*((r+c)%2) },
		"parity":    func(r, c int) int { return low + 2*rng.Intn((span+1)/2) + (r+c)%2 },
		"diagonals": func(r, c int) int { return low + (r+c*(every/2))%(every+1)*span/every },
		"lowhigh": func(r, c int) int {
			if noise := rng.Intn(span/24 + 1); (r+c)%2 == 0 {
				return high - noise
			}
			return low + rng.Intn(span/24+1)
		},
		"studs": func(r, c int) int {
			if r%every == 0 && c%every == 0 {
				return 1000
			}
			return low + (r+c)%2
		},
	}
	g := ground{fmt.Sprintf("%s %d-%d", name, low, high), patterns[name]}
	if g.height == nil {
		game, err := sim.Random(sim.Recipe{Kind: name, Size: size, Budget: 1, Low: low, High: high, Seed: rng.Int63()})
		if err != nil {
			panic(err)
		}
		g.height = func(r, c int) int { return game.Board.Height(sim.Tile{Row: r, Col: c}) }
	}
	return g
}

// anyPiece draws a piece of up to about 5000 tiles, which is as many as a contest's moves can fell.
func anyPiece(rng *rand.Rand, size int) piece {
	p := piece{shape: oneOf(rng, "patch", "patch", "strip", "slope", "ring", "plots")}
	p.side = 3 + rng.Intn(min(size-2, 70))
	if p.shape != "patch" {
		p.side = 3 + rng.Intn(min(size-2, oneOf(rng, 100, 300, 1000)))
	}
	width := 1 + rng.Intn(1+min(p.side/3, 4000/p.side))
	plot := 2 + rng.Intn(12)
	every := max(plot+2, p.side*plot/(10+rng.Intn(60)))
	p.holds = map[string]func(r, c int) bool{
		"patch": func(_, _ int) bool { return true },
		"strip": func(r, _ int) bool { return r < width },
		"slope": func(r, c int) bool { return r >= c && r-c <= width },
		"plots": func(r, c int) bool { return r%every < plot && c%every < plot },
		"ring":  func(r, c int) bool { return min(r, c, p.side-1-r, p.side-1-c) <= width/3 },
	}[p.shape]
	p.top, p.left = rng.Intn(size-p.side+1), rng.Intn(size-p.side+1)
	p.ground = anyGround(rng, p.side, oneOf(rng, 1000, 1000, 1000, 500, 100, 10))
	return p
}

// partNeighbours moves each height that is level with a neighbour to the nearest that is not.
func partNeighbours(rows [][]int) {
	for r, row := range rows {
		for c, h := range row {
			taken := []int{0, 1001, 0, 0}
			if r > 0 {
				taken[2] = rows[r-1][c]
			}
			if c > 0 {
				taken[3] = row[c-1]
			}
			for _, step := range []int{0, 1, -1, 2, -2} {
				if free := h + step; free > 0 && free <= 1000 && !slices.Contains(taken, free) {
					row[c] = free
					break
				}
			}
		}
	}
}

// alone returns the game of a piece with nothing round it.
func (c composition) alone(p piece) sim.Game {
	return tiny.New(c.Budget, rowsOf(p.side, func(r, col int) int {
		if !p.holds(r, col) {
			return 0
		}
		return c.Board.Height(sim.Tile{Row: p.top + r, Col: p.left + col})
	}))
}

// scoreOf plays on the whole board the moves that were found for a piece.
func (c composition) scoreOf(p piece, moves []sim.Move) (score int) {
	board := c.Board.Clone()
	for _, m := range moves {
		m.Tile = sim.Tile{Row: p.top + m.Tile.Row, Col: p.left + m.Tile.Col}
		score += board.Play(m).Gain
	}
	return score
}

// mirrored returns the game turned about its other diagonal, so that the first tiles come last.
func mirrored(game sim.Game) sim.Game {
	n := game.Board.Size()
	return tiny.New(game.Budget, rowsOf(n, func(r, c int) int {
		return game.Board.Height(sim.Tile{Row: n - 1 - c, Col: n - 1 - r})
	}))
}
