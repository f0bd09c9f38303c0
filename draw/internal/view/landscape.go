package view

import (
	"math"
	"sort"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/sim"
	"trolls/sim/num"
)

// The rise of a landscape's peak, in ground widths.
const leastRelief, mostRelief = 0.03, 0.17

const pinsShown = 3

// landscapeCamera shows all of a board that is too large for numbers. Heights
// keep their true proportions, but a rough board is drawn lower than a smooth
// one, or its towers would hide all that lies behind them.
func landscapeCamera(start *sim.Board, peak int) layout.Camera {
	c := layout.Camera{Window: layout.Window{Side: start.Size()}, Peak: peak, Stride: blockStride(start.Size(), layout.LargestSide)}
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
	c.Relief = math.Max(leastRelief, math.Min(mostRelief, calm/float64(side)/roughness))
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
		bottom, right := num.Clamp(top+stride, 0, size), num.Clamp(left+stride, 0, size)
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

// wonOn returns the points that each place gives up between two boards.
func wonOn(c layout.Camera, start, end *sim.Board) []int {
	won := make([]int, c.Places()*c.Places())
	for row := 0; row < c.Side && end != start; row++ {
		for col := 0; col < c.Side; col++ {
			t := sim.Tile{Row: row, Col: col}
			if cubes := start.Height(t) - end.Height(t); cubes > 0 {
				won[c.Index(t)] += cubes
			}
		}
	}
	return won
}

// Landscape shows the board after k moves as tiles, or as blocks at their mean heights. Its colours and its pins
// tell of the points that are won by another move, which may be the same.
func (p *Play) Landscape(k, told int, c layout.Camera) layout.View {
	now := p.start
	if k > 0 {
		now = p.Board(k)
	}
	end := now
	if told != k {
		end = p.Board(told)
	}
	means, won := blockMeans(now, c.Stride), wonOn(c, p.start, end)
	heats := heatMap(won, c.Places())
	v := layout.View{Camera: c, Towers: make([]layout.Tower, len(means)), Cleared: p.ClearedBy(k)}
	for i, mean := range means {
		// A mean hides how mixed a block is, so its colour leans to one real tower's.
		// Those towers are taken from each colour of a chequerboard in turn.
		row, col := i/c.Places(), i%c.Places()
		one := now.Height(c.Tile(row*c.Stride, num.Min(col*c.Stride+(row+col)*(c.Stride+1)%2, c.Side-1)))
		t := layout.Tower{Height: mean, Material: p.Tones.Stone((mean + 2*one) / 3)}
		if heats != nil {
			t.Material.Tone = (2*t.Material.Tone + 1) / 3 // It is greyer, so that only the points are warm.
			t.Material.Heat = heats[i]
		}
		if mean == 0 && won[i] > 0 {
			t.Remains = layout.Rubble
		}
		v.Towers[i] = t
	}
	for _, best := range sim.Richest(p.CollapsesBy(told), pinsShown) {
		v.Pins = append(v.Pins, layout.Pin{Tile: best.Place(), Text: p.Words.Signed(best.Points), Role: sim.Collapsing})
	}
	return v
}

// heatMap blurs the points of each block into its neighbours, and grades them
// against the most. Single collapses are noise at this scale; districts are not.
// It returns nil if there are no points.
func heatMap(points []int, side int) []int {
	weights := [...]int{16, 14, 10, 5, 2}
	heats, most, all, warm := make([]int, len(points)), 0, 0, 0
	for i := range heats {
		sum, total := 0, 0
		for down := -4; down <= 4; down++ {
			for across := -4; across <= 4; across++ {
				if row, col := i/side+down, i%side+across; uint(row) < uint(side) && uint(col) < uint(side) {
					w := weights[num.Abs(down)] * weights[num.Abs(across)]
					sum, total = sum+w*points[row*side+col], total+w
				}
			}
		}
		heats[i] = sum * 1024 / total
		if sum > 0 {
			most, all, warm = num.Max(most, heats[i]), all+heats[i], warm+1
		}
	}
	if warm == 0 {
		return nil
	}
	most = num.Clamp(most, 1, 4*all/warm) // one hot spot must not make the rest look cold
	for i, h := range heats {
		heats[i] = num.Clamp((h*(art.Heats-1)+most/2)/most, 0, art.Heats-1)
	}
	return heats
}
