package draw

import (
	"math"
	"sort"

	"trolls/draw/internal/art"
	"trolls/sim"
)

const (
	largestSide = 40 // the most towers along a side that can be told apart
	largestTown = 22 // and that stand apart, so that tall ones hide little

	// The rise of a landscape's peak, in ground widths.
	leastRelief, mostRelief = 0.03, 0.17
)

// landscapeCamera shows all of a board that is too large for numbers. Heights
// keep their true proportions, but a rough board is drawn lower than a smooth
// one, or its towers would hide all that lies behind them.
func landscapeCamera(start *sim.Board, peak int) camera {
	c := camera{window: window{side: start.Size()}, peak: peak, stride: blockStride(start.Size(), largestSide)}
	means, side := blockMeans(start, c.stride), c.places()
	steps, total := make([]int, len(means)-side), 1
	for i := range steps {
		steps[i] = larger(means[i+side]-means[i], means[i]-means[i+side])
		total += steps[i]
	}
	sort.Ints(steps)
	// The median counts too, since a few spikes in a plain hide little.
	roughness := (float64(total)/float64(len(steps)) + float64(steps[len(steps)/2])) / 2 / float64(peak)
	const calm = 0.2 // the usual step between neighbours, in tile widths
	c.relief = math.Max(leastRelief, math.Min(mostRelief, calm/float64(side)/roughness))
	if c.side <= largestTown {
		c.relief = math.Max(c.relief, 1/float64(side))
	}
	return c
}

// blockStride returns the side of the blocks that sum a board up in at most so many a side.
// Small blocks are avoided, since their means are nearly as noisy as the tiles.
func blockStride(size, most int) int {
	if size <= most {
		return 1
	}
	return larger((size+most-1)/most, int(math.Ceil(16*math.Sqrt(float64(size))/float64(most))))
}

// blockMeans returns the mean height of each block, row by row, rounded up.
func blockMeans(board *sim.Board, stride int) []int {
	size := board.Size()
	side := (size + stride - 1) / stride
	means := make([]int, side*side)
	for i := range means {
		top, left := i/side*stride, i%side*stride
		bottom, right := clamp(top+stride, 0, size), clamp(left+stride, 0, size)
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

// landscape shows a board as tiles, or as blocks at their mean heights, coloured by the points that were won near each.
func landscape(c camera, start, now *sim.Board, tones span) sight {
	means := blockMeans(now, c.stride)
	won := make([]int, len(means))
	for row := 0; row < c.side && now != start; row++ {
		for col := 0; col < c.side; col++ {
			t := sim.Tile{Row: row, Col: col}
			if cubes := start.Height(t) - now.Height(t); cubes > 0 {
				won[c.index(t)] += cubes
			}
		}
	}
	s, heats := sight{camera: c, towers: make([]tower, len(means))}, heatMap(won, c.places())
	for i, mean := range means {
		// A mean hides how mixed a block is, so its colour leans to one real tower's.
		row, col := i/c.places(), i%c.places()
		one := now.Height(c.tile(row*c.stride, clamp(col*c.stride+(row+col)*(c.stride+1)%2, 0, c.side-1))) // of each colour of a chequerboard in turn
		s.towers[i] = tower{height: mean, material: tones.stone((mean + 2*one) / 3)}
		if m := &s.towers[i].material; heats != nil {
			m.Tone, m.Heat = (2*m.Tone+1)/3, heats[i] // greyer, so that only the points are warm
		}
		if mean == 0 && won[i] > 0 {
			s.towers[i].remains = rubble
		}
	}
	return s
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
					w := weights[larger(down, -down)] * weights[larger(across, -across)]
					sum, total = sum+w*points[row*side+col], total+w
				}
			}
		}
		if heats[i] = sum * 1024 / total; sum > 0 {
			most, all, warm = larger(most, heats[i]), all+heats[i], warm+1
		}
	}
	if warm == 0 {
		return nil
	}
	most = clamp(most, 1, 4*all/warm) // one hot spot must not make the rest look cold
	for i, h := range heats {
		heats[i] = clamp((h*(art.Heats-1)+most/2)/most, 0, art.Heats-1)
	}
	return heats
}
