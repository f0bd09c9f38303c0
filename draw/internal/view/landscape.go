package view

import (
	"math"
	"sort"

	"trolls/draw/internal/layout"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// The rise of a landscape's peak, in ground widths.
const leastRelief, mostRelief = 0.03, 0.12

const (
	pinsShown   = 3
	closeUpSide = 3
	mostBlocks  = 40 // along a side
)

// landscapeCamera shows all of a board that is too large for numbers. Heights
// keep their true proportions, but a rough board is drawn lower than a smooth
// one, or its towers would hide all that lies behind them.
func landscapeCamera(start *sim.Board, peak int) layout.Camera {
	c := layout.Camera{Window: layout.Window{Side: start.Size()}, Peak: peak, Stride: 1}
	if c.Side > layout.LargestSide {
		c.Stride = blockStride(c.Side, mostBlocks)
	}
	means, side := blockMeans(start, c.Stride), c.Places()
	steps, total := make([]int, len(means)-side), 1
	for i := range steps {
		steps[i] = num.Abs(means[i+side] - means[i])
		total += steps[i]
	}
	sort.Ints(steps)
	// The median counts too, since a few spikes in a plain hide little.
	roughness := (float64(total)/float64(len(steps)) + float64(steps[len(steps)/2])) / 2 / float64(peak)
	const calm = 0.2 // the usual step between neighbours, in tile widths
	c.Relief = num.Clamp(calm/float64(side)/roughness, leastRelief, mostRelief)
	if c.Side <= layout.LargestTown {
		c.Relief = math.Max(c.Relief, 1/float64(side))
	}
	return c
}

// blockStride returns the side of the blocks that sum a board up in at most so many a side.
// Small blocks are avoided, since their means are nearly as noisy as the tiles.
func blockStride(size, most int) int {
	if size <= most {
		return 1
	}
	return num.Max((size+most-1)/most, int(math.Ceil(16*math.Sqrt(float64(size))/float64(most))))
}

// blockMeans returns the mean height of each block, row by row, rounded up.
func blockMeans(board *sim.Board, stride int) []int {
	size := board.Size()
	side := (size + stride - 1) / stride
	means := make([]int, side*side)
	for i := range means {
		top, left := i/side*stride, i%side*stride
		bottom, right := num.Min(top+stride, size), num.Min(left+stride, size)
		cubes, tiles := 0, (bottom-top)*(right-left)
		for row := top; row < bottom; row++ {
			for col := left; col < right; col++ {
				cubes += board.Height(sim.Tile{Row: row, Col: col})
			}
		}
		means[i] = (cubes + tiles - 1) / tiles
	}
	return means
}

// Map sums a board up as a map of a width.
func Map(board *sim.Board, tones layout.Span, width float64) *layout.Map {
	stride := blockStride(board.Size(), layout.MostMapCells)
	return layout.NewMap(board.Size(), stride, blockMeans(board, stride), tones, width)
}

// landscape shows the board after k moves as tiles, or as blocks at their mean heights, with its collapses so far.
// Pins name the richest, and the first of them has a close-up.
func (p *Play) landscape(k int) layout.View {
	c, now, fade := landscapeCamera(p.start, p.Peak), p.start, 0
	if k > 0 {
		now, fade = p.Board(k), 1 // The collapses stand out from paler stone.
	}
	means := blockMeans(now, c.Stride)
	v := layout.Survey(c, func(t sim.Tile) layout.Tower {
		mean := means[c.Index(t)]
		// A mean hides how mixed a block is, so its colour leans to one real tower's.
		// Those towers are taken from each colour of a chequerboard in turn.
		t.Col = num.Min(t.Col+(t.Row+t.Col)/c.Stride*(c.Stride+1)%2, c.Side-1)
		stone := p.Tones.Stone((mean + 2*now.Height(t)) / 3)
		stone.Fade = fade
		return layout.Tower{Height: mean, Material: stone}
	})
	v.Cleared = p.ClearedBy(k)
	if v.Cleared {
		return v // Its flag says it all.
	}
	v.Falls = sim.Richest(p.CollapsesBy(k), k)
	for i, best := range list.First(v.Falls, pinsShown) {
		v.Pins = append(v.Pins, layout.Pin{Tile: best.Place(), Text: p.Words.Signed(best.Points), Role: sim.Collapsing})
		if i == 0 {
			closeUp := p.Action(best.At(), p.Round(best.Place(), closeUpSide))
			closeUp.Move = nil // The pin tells its points.
			v.CloseUp = &closeUp
		}
	}
	return v
}
