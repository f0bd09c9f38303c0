package sim

import (
	"fmt"
	"math/rand"
	"strings"

	"trolls/sim/num"
)

// A Recipe describes a random game. The same recipe gives the same game on
// every system, so the terrains use no floating point.
type Recipe struct {
	Size, Budget int
	Kind         string // one of Kinds
	Low, High    int    // the range of heights
	Seed         int64
}

// A terrain proposes a height for each tile, from 0 to span, in reading order.
type terrain func(t Tile) int

var terrains = []struct {
	kind string
	make func(rng *rand.Rand, size, span int) terrain
}{
	{"uniform", uniform},
	{"hills", hills},
	{"pyramid", pyramid},
	{"spikes", spikes},
	{"checker", checker},
	{"ramp", ramp},
}

// Kinds lists the kinds of random board.
func Kinds() (kinds []string) {
	for _, t := range terrains {
		kinds = append(kinds, t.kind)
	}
	return kinds
}

// Random returns the recipe's game. It has no equal neighbours.
func Random(r Recipe) (Game, error) {
	if err := r.check(); err != nil {
		return Game{}, err
	}
	for _, t := range terrains {
		if t.kind == r.Kind {
			propose := t.make(rand.New(rand.NewSource(r.Seed)), r.Size, r.High-r.Low)
			return Game{Board: r.build(propose), Budget: r.Budget}, nil
		}
	}
	return Game{}, fmt.Errorf("no board is of kind %q: choose from %s", r.Kind, strings.Join(Kinds(), ", "))
}

func (r Recipe) check() error {
	switch {
	case r.Size < 1 || r.Size > MaxSize:
		return fmt.Errorf("the size must be from 1 to %d, not %d", MaxSize, r.Size)
	case r.Budget < 1 || r.Budget > MaxBudget:
		return fmt.Errorf("the number of moves must be from 1 to %d, not %d", MaxBudget, r.Budget)
	case r.Low < 1 || r.High < r.Low || r.High > MaxHeight:
		return fmt.Errorf("the heights must rise within 1 to %d, not from %d to %d", MaxHeight, r.Low, r.High)
	case r.Low == r.High && r.Size > 1:
		return fmt.Errorf("neighbours must differ, so the heights cannot all be %d", r.Low)
	}
	return nil
}

// build takes the free height nearest to each proposal. One always exists: of
// three heights two neighbours rule out only two, and with just two heights the
// board is a chessboard, where both neighbours are alike.
func (r Recipe) build(propose terrain) *Board {
	b := &Board{size: r.Size, heights: make([]int32, r.Size*r.Size)}
	for i := range b.heights {
		t := b.tile(i)
		h := r.Low + propose(t)
		for step := 1; h < r.Low || h > r.High || b.hasNeighbourAt(t, h); step++ {
			if (step+i)%2 == 0 {
				h += step
			} else {
				h -= step
			}
		}
		b.heights[i] = int32(h)
	}
	return b
}

func uniform(rng *rand.Rand, _, span int) terrain {
	return func(Tile) int { return rng.Intn(span + 1) }
}

// hills eases between random heights on a coarse lattice, and adds a little noise.
func hills(rng *rand.Rand, size, span int) terrain {
	const cells, one = 4, 1024
	var lattice [cells + 1][cells + 1]int
	for r := range lattice {
		for c := range lattice[r] {
			lattice[r][c] = rng.Intn(one + 1)
		}
	}
	ease := func(a, b, t int) int { return a + (b-a)*t*t/one*(3*one-2*t)/one/one }
	noise := span/40 + 1
	return func(t Tile) int {
		y, x := t.Row*cells*one/size, t.Col*cells*one/size
		r, c := y/one, x/one
		above := ease(lattice[r][c], lattice[r][c+1], x%one)
		below := ease(lattice[r+1][c], lattice[r+1][c+1], x%one)
		return ease(above, below, y%one)*(span-noise)/one + rng.Intn(noise+1)
	}
}

// pyramid rises in rough terraces to the middle.
func pyramid(rng *rand.Rand, size, span int) terrain {
	noise := span/8 + 1
	return func(t Tile) int {
		ring := num.Min(num.Min(t.Row, t.Col), size-1-num.Max(t.Row, t.Col))
		return 2*ring*(span-noise)/size + rng.Intn(noise+1)
	}
}

// spikes puts a few giants in a low field.
func spikes(rng *rand.Rand, _, span int) terrain {
	return func(Tile) int {
		if rng.Intn(6) == 0 {
			return span - rng.Intn(span/3+1)
		}
		return rng.Intn(span/25 + 3)
	}
}

// checker alternates low and tall towers, so that no collapse is cheap.
func checker(rng *rand.Rand, _, span int) terrain {
	return func(t Tile) int {
		h := rng.Intn(span/6 + 1)
		if (t.Row+t.Col)%2 == 1 {
			return span - h
		}
		return h
	}
}

// ramp slopes by one cube a tile, so that nearly every choice is tied.
func ramp(rng *rand.Rand, _, span int) terrain {
	depth := num.Min(30+rng.Intn(60), span)
	return func(t Tile) int {
		if depth == 0 {
			return 0
		}
		down := (t.Row + t.Col) % (2 * depth)
		return span - num.Min(down, 2*depth-down)
	}
}
