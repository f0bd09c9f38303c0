package draw

import (
	"trolls/draw/internal/art"
	"trolls/sim"
)

const (
	largestLabelled = 12 // the most towers along a side that have room for numbers
	largestSide     = 40 // and that can be told apart at all
)

// wholeView shows all of the board after k moves.
func (r *Renderer) wholeView(k int, faults []sim.Tile) *view {
	var v *view
	switch see := func(t sim.Tile) sighting { return r.sightAfter(k, t) }; {
	case r.camera.showsAll(r.size):
		v = tileView(r.camera.stage, window{side: r.size}, see)
	case r.size <= largestSide:
		v = tileView(evenStage(r.size, r.history.peak), window{side: r.size}, see)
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

func evenStage(side, peak int) stage {
	return fitStage(side, peak, func(int, int) (int, bool) { return peak, false })
}

// blockView shows the mean heights of blocks of tiles. Means lie close together,
// so their range at the start is stretched over the stage, and the key says so.
func (r *Renderer) blockView(k int) *view {
	const steps, reliefHeight = 1000, 170
	stride := (r.size + largestSide - 1) / largestSide
	side := (r.size + stride - 1) / stride
	index := func(i int) int { return i / stride }
	blocks := r.history.blocks(r.replay.Game().Board, side, index)
	low, high := meanRange(blocks)
	if k > 0 {
		blocks = r.history.blocks(r.replay.Board(k), side, index)
	}
	s := evenStage(side, steps)
	s.tall, s.back.Y = reliefHeight, groundFront-float64(side)*s.tile/2
	v := newView(s, window{side: r.size}, stride)
	v.relief[0], v.relief[1] = meanRange(blocks)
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
