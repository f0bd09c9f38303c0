package draw

import (
	"trolls/sim"
)

// A window is a square part of the board.
type window struct {
	corner sim.Tile // the back one, of least row and column
	side   int
}

// windowRound returns the window that has t as near to its middle as the board allows.
func windowRound(t sim.Tile, side, size int) window {
	side = clamp(side, 1, size)
	return window{sim.Tile{Row: clamp(t.Row-side/2, 0, size-side), Col: clamp(t.Col-side/2, 0, size-side)}, side}
}

func (w window) tile(row, col int) sim.Tile {
	return sim.Tile{Row: w.corner.Row + row, Col: w.corner.Col + col}
}

func (w window) holds(t sim.Tile) bool {
	return uint(t.Row-w.corner.Row) < uint(w.side) && uint(t.Col-w.corner.Col) < uint(w.side)
}

// frames reports whether w shows t with two tiles round it, as far as the board has them.
func (w window) frames(t sim.Tile, size int) bool {
	return w.holds(sim.Tile{Row: larger(t.Row-2, 0), Col: larger(t.Col-2, 0)}) &&
		w.holds(sim.Tile{Row: clamp(t.Row+2, 0, size-1), Col: clamp(t.Col+2, 0, size-1)})
}

// A camera is the window of every move, and the one scale that they share.
type camera struct {
	windows []window // by move
	stage
}

func (c camera) showsAll(size int) bool { return c.side == size }

// sides returns the largest board that is shown whole, and the window's side on
// larger ones. Longer numbers need wider towers to stay at a readable size.
func sides(peak int) (whole, window int) {
	switch {
	case peak <= 100: // a lone 100 squeezes in
		return 12, 9
	case peak < 2000:
		return 10, 9
	}
	return 7, 7
}

func newCamera(r *sim.Replay, peak int) camera {
	size := r.Game().Board.Size()
	whole, side := sides(peak)
	if size <= whole {
		side = size
	}
	c := camera{windows: follow(r, side)}
	if side < size {
		c.stage = fitStage(side, peak, func(int, int) (int, bool) { return peak, true })
		return c
	}
	tallest, moved := make(map[sim.Tile]int), make(map[sim.Tile]bool)
	for k := 1; k <= r.Len(); k++ {
		s := r.Step(k)
		tallest[s.Move.Tile], moved[s.Move.Tile] = larger(tallest[s.Move.Tile], s.After), true
	}
	c.stage = fitStage(side, peak, func(row, col int) (int, bool) {
		t := sim.Tile{Row: row, Col: col}
		return larger(tallest[t], r.Game().Board.Height(t)), moved[t]
	})
	return c
}

// follow moves the window only when it must, and gives all the moves of one
// collapse the same window, even if other moves come between them.
func follow(r *sim.Replay, side int) []window {
	size := r.Game().Board.Size()
	windows := make([]window, r.Len()+1)
	byCollapse := make(map[int]window)
	for k := 1; k <= r.Len(); k++ {
		s := r.Step(k)
		w, chosen := byCollapse[s.FallsAt]
		if !chosen {
			focus := s.Move.Tile
			if s.FallsAt > 0 {
				focus = r.Step(s.FallsAt).Move.Tile
			}
			if w = windows[k-1]; !w.frames(focus, size) {
				w = windowRound(focus, side, size)
			}
		}
		if s.FallsAt > 0 {
			byCollapse[s.FallsAt] = w
		}
		if !w.holds(s.Move.Tile) { // among equal neighbours a collapse can be wider than a window
			w = windowRound(s.Move.Tile, side, size)
		}
		windows[k] = w
	}
	return windows
}
