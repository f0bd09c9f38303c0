package draw

import "trolls/sim"

// A window is a square part of the board.
type window struct {
	corner sim.Tile // the back one, of least row and column
	side   int
}

// windowSide is the tiles along a window that follows the action.
const windowSide = 7

// largestWhole returns the largest board whose moves are shown on the whole of it.
// Longer numbers need wider towers to stay at a readable size.
func largestWhole(peak int) int {
	switch {
	case peak <= 100: // a lone 100 squeezes in
		return largestLabelled
	case peak < 2000:
		return 10
	}
	return windowSide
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

// frames reports whether w shows t with so many tiles round it, as far as the board has them.
func (w window) frames(t sim.Tile, size, round int) bool {
	return w.holds(sim.Tile{Row: larger(t.Row-round, 0), Col: larger(t.Col-round, 0)}) &&
		w.holds(sim.Tile{Row: clamp(t.Row+round, 0, size-1), Col: clamp(t.Col+round, 0, size-1)})
}

// focusOf returns the middle of move k's action: the place of its collapse, if it serves one.
func focusOf(r *sim.Replay, k int) sim.Tile {
	if c, ok := r.CollapseOf(k); ok {
		return c.Place()
	}
	return r.Step(k).Move.Tile
}

// windowOf returns a window round move k that keeps still while its collapse is prepared.
func windowOf(r *sim.Replay, k, side int) window {
	size, moved := r.Game().Board.Size(), r.Step(k).Move.Tile
	if w := windowRound(focusOf(r, k), side, size); w.holds(moved) {
		return w
	}
	return windowRound(moved, side, size) // among equal neighbours a collapse can be wider than a window
}

// follow returns a window for each move. It moves only when it must, and is the
// same for all the moves of one collapse, even if others come between them.
func follow(r *sim.Replay, side int) []window {
	windows := make([]window, r.Len()+1)
	windows[0] = window{side: side}
	byCollapse := make(map[int]window)
	for k := 1; k <= r.Len(); k++ {
		s := r.Step(k)
		w, chosen := byCollapse[s.FallsAt]
		if !chosen {
			w = windows[k-1]
		}
		if !w.holds(s.Move.Tile) || !chosen && (k == 1 || !w.frames(focusOf(r, k), r.Game().Board.Size(), 2)) {
			w = windowOf(r, k, side)
		}
		if s.FallsAt > 0 && !chosen {
			byCollapse[s.FallsAt] = w
		}
		windows[k] = w
	}
	return windows
}
