package draw

import (
	"trolls/draw/internal/art"
	"trolls/sim"
)

// history is what pictures need to know of the whole replay, worked out once.
type history struct {
	size      int
	low, high int     // the towers at the start
	peak      int     // the tallest there ever is
	firstFall []int32 // for each tile, the move of its first collapse, or 0
}

func newHistory(r *sim.Replay) history {
	board := r.Game().Board
	h := history{size: board.Size(), firstFall: make([]int32, board.Size()*board.Size())}
	h.low, h.high = board.Range()
	h.peak = larger(h.high, 1)
	for k := r.Len(); k > 0; k-- {
		s := r.Step(k)
		h.peak = larger(h.peak, s.After)
		for _, t := range s.Fallen {
			h.firstFall[t.Row*h.size+t.Col] = int32(k)
		}
	}
	return h
}

// fell reports whether a tower had fallen on t after k moves.
func (h history) fell(k int, t sim.Tile) bool {
	first := int(h.firstFall[t.Row*h.size+t.Col])
	return 0 < first && first <= k
}

// stone returns the tone for a height, where the tones run from low to high.
func stone(height, low, high int) art.Material {
	if high <= low {
		return art.Tones - 2
	}
	tone := ((height-low)*(art.Tones-1)*2 + high - low) / (2 * (high - low))
	return art.Material(clamp(tone, 0, art.Tones-1))
}

// A block sums up a square of tiles, where there are too many to show each.
type block struct {
	cubes, tiles int
	firstFall    int // 0 if nothing ever falls in it
}

func (b block) mean() int { return (b.cubes + b.tiles - 1) / b.tiles }

func (b block) fell(k int) bool { return 0 < b.firstFall && b.firstFall <= k }

// blocks sums the board into side × side blocks; index gives a row's or a column's block.
func (h history) blocks(board *sim.Board, side int, index func(int) int) []block {
	blocks := make([]block, side*side)
	places := make([]int, h.size)
	for i := range places {
		places[i] = index(i)
	}
	for row, down := range places {
		for col, across := range places {
			b := &blocks[down*side+across]
			b.cubes += board.Height(sim.Tile{Row: row, Col: col})
			b.tiles++
			if first := int(h.firstFall[row*h.size+col]); first > 0 && (b.firstFall == 0 || first < b.firstFall) {
				b.firstFall = first
			}
		}
	}
	return blocks
}

func larger(a, b int) int {
	if a > b {
		return a
	}
	return b
}

func clamp(x, low, high int) int {
	if x > high {
		x = high
	}
	return larger(x, low)
}
