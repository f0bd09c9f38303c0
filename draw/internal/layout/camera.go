package layout

import (
	"trolls/sim"
	"trolls/sim/num"
)

// A Window is a square part of the board.
type Window struct {
	Corner sim.Tile // the back one, of least row and column
	Side   int
}

// Numbers of towers along a side.
const (
	WindowSide      = 7   // in a window that follows the action
	LargestLabelled = 12  // the most that have room for numbers
	LargestTown     = 22  // the most that stand apart, so that tall ones hide little
	LargestSide     = 100 // the most that can be told apart
)

// LargestWhole returns the largest board whose moves are shown on the whole of it.
// Longer numbers need wider towers to stay at a readable size.
func LargestWhole(peak int) int {
	switch {
	case peak <= 100: // a lone 100 squeezes in
		return LargestLabelled
	case peak < 2000:
		return 10
	}
	return WindowSide
}

// Holds reports whether t is in the window.
func (w Window) Holds(t sim.Tile) bool {
	return uint(t.Row-w.Corner.Row) < uint(w.Side) && uint(t.Col-w.Corner.Col) < uint(w.Side)
}

// Frames reports whether w shows t with so many tiles round it, as far as the board has them.
func (w Window) Frames(t sim.Tile, size, round int) bool {
	holds := func(step int) bool {
		return w.Holds(sim.Tile{Row: num.Clamp(t.Row+step, 0, size-1), Col: num.Clamp(t.Col+step, 0, size-1)})
	}
	return holds(-round) && holds(round)
}

// A Camera is a part of the board, and the scale of its heights.
type Camera struct {
	Window
	Peak   int     // the height that is drawn tallest
	Stride int     // tiles along a tower's side: more than 1 where a tower stands for a block
	Relief float64 // in a landscape, whose towers bear no numbers, the peak's rise in ground widths
}

// Places returns the number of towers along a side.
func (c Camera) Places() int { return (c.Side + c.Stride - 1) / c.Stride }

// Tile returns the back tile of a place.
func (c Camera) Tile(place int) sim.Tile {
	side := c.Places()
	return sim.Tile{Row: c.Corner.Row + place/side*c.Stride, Col: c.Corner.Col + place%side*c.Stride}
}

// Index returns the place that shows a tile, which must be in the window.
func (c Camera) Index(t sim.Tile) int {
	return (t.Row-c.Corner.Row)/c.Stride*c.Places() + (t.Col-c.Corner.Col)/c.Stride
}
