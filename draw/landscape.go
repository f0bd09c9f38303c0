package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

const (
	largestLabelled = 12 // the most towers along a side that have room for numbers
	largestSide     = 40 // and that can be told apart at all

	leastRelief, mostRelief = 48, 170
)

// wholeView shows all of the board after k moves.
func (r *Renderer) wholeView(k int, faults []sim.Tile) *view {
	var v *view
	switch see := func(t sim.Tile) sighting { return r.sightAfter(k, t) }; {
	case r.camera.showsAll(r.size):
		v = tileView(r.camera.stage, window{side: r.size}, see)
	case r.size <= largestLabelled:
		s := fitStage(r.size, r.history.peak, func(int, int) (int, bool) { return r.history.peak, false })
		v = tileView(s, window{side: r.size}, see)
	case r.size <= largestSide:
		v = tileView(landscapeStage(r.size, r.history.peak, r.relief()), window{side: r.size}, see)
		v.pinHiddenFalls(r.replay.Game().Board)
	default:
		v = r.blockView(k)
	}
	for _, t := range faults {
		if v.window.holds(t) {
			v.at(t).material = art.Faulty
		}
	}
	if v.side <= largestLabelled {
		v.cutAway()
	}
	return v
}

// landscapeStage packs the towers tightly, with no room kept for numbers or markers.
func landscapeStage(side, peak int, tall float64) stage {
	s := newStage(side, peak, widestTile(side))
	s.tower, s.tall, s.cube = 2*math.Round(s.tile*0.4), tall, 0
	s.back.Y -= math.Round((mostRelief - tall) / 3)
	return s
}

// relief returns the height of a landscape's peak. A rough board is drawn
// lower than a smooth one, or its towers would hide the gaps between them.
func (r *Renderer) relief() float64 {
	board, steps := r.replay.Game().Board, 1.0
	for row := 0; row < r.size; row++ {
		for col := 1; col < r.size; col++ {
			steps += math.Abs(float64(board.Height(sim.Tile{Row: row, Col: col}) - board.Height(sim.Tile{Row: row, Col: col - 1})))
		}
	}
	roughness := steps / float64(r.size*(r.size-1)*r.history.peak)
	return math.Round(math.Max(leastRelief, math.Min(mostRelief, 0.55*widestTile(r.size)/roughness)))
}

// pinHiddenFalls raises a mark, as tall as the tower was, from each fall that other towers hide.
// Where much has fallen, the gaps show by themselves and pins would be a thicket.
func (v *view) pinHiddenFalls(start *sim.Board) {
	fallen := 0
	for i := range v.towers {
		if v.towers[i].fell {
			fallen++
		}
	}
	if fallen > len(v.towers)/4 {
		return
	}
	for i := range v.towers {
		t := &v.towers[i]
		for j := i + 1; t.fell && j < len(v.towers); j++ {
			if v.covers(&v.towers[j], paint.Around(t.foot, 2, 2)) {
				t.pin = v.rise(start.Height(sim.Tile{Row: t.row, Col: t.col})) + v.tile/2
				break
			}
		}
	}
}

// blockView shows the mean heights of blocks of tiles. Means lie close together,
// so their range at the start is stretched over the stage, and the key says so.
func (r *Renderer) blockView(k int) *view {
	const steps = 1000
	stride := (r.size + largestSide - 1) / largestSide
	side := (r.size + stride - 1) / stride
	index := func(i int) int { return i / stride }
	blocks := r.history.blocks(r.replay.Game().Board, side, index)
	low, high := meanRange(blocks)
	if k > 0 {
		blocks = r.history.blocks(r.replay.Board(k), side, index)
	}
	v := newView(landscapeStage(side, steps, mostRelief), window{side: r.size}, stride)
	v.means[0], v.means[1] = meanRange(blocks)
	floor := larger(0, low-(high-low)/3-r.history.high/50-1)
	for i, b := range blocks {
		t := &v.towers[i]
		t.height, t.material, t.fell = b.mean(), stone(b.mean(), low, high), b.fell(k)
		if t.height > 0 {
			t.rise = v.rise(clamp((b.cubes-floor*b.tiles)*steps/(larger(1, high-floor)*b.tiles), 1, steps))
		}
	}
	return v
}

func meanRange(blocks []block) (low, high int) {
	low = blocks[0].mean()
	for _, b := range blocks {
		low, high = clamp(b.mean(), 0, low), larger(high, b.mean())
	}
	return low, high
}
