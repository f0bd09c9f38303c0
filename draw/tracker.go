package draw

import (
	"trolls/draw/internal/layout"
	"trolls/sim"
	"trolls/sim/num"
)

// A tracker aims the camera at the moves of a replay.
type tracker struct {
	*terrain
	replay  *sim.Replay
	windows []layout.Window // the usual one of each move
}

// newTracker chooses a window for each move. It moves only when it must, and is the
// same for all the moves of one collapse, even if others come between them.
// Its scale has room for a tower of the given height.
func newTracker(r *sim.Replay, peak int) tracker {
	t := tracker{newTerrain(r.Game().Board), r, make([]layout.Window, r.Len()+1)}
	t.peak = num.Max(t.peak, peak)
	for k := 1; k <= r.Len(); k++ {
		t.record(k, r.Step(k).Outcome)
	}
	side := t.usualSide()
	t.windows[0] = layout.Window{Side: side}
	byCollapse := make(map[int]layout.Window)
	for k := 1; k <= r.Len(); k++ {
		s := r.Step(k)
		w, chosen := byCollapse[s.FallsAt]
		if !chosen {
			w = t.windows[k-1]
		}
		if !w.Holds(s.Move.Tile) || !chosen && (k == 1 || !w.Frames(t.focus(k), t.size, 2)) {
			w = t.window(k, side)
		}
		if s.FallsAt > 0 && !chosen {
			byCollapse[s.FallsAt] = w
		}
		t.windows[k] = w
	}
	return t
}

// focus returns the middle of move k's action: the place of its collapse, if it serves one. The start has move 1's.
func (t *tracker) focus(k int) sim.Tile {
	if t.replay.Len() == 0 {
		return sim.Tile{Row: t.size / 2, Col: t.size / 2}
	}
	k = num.Max(k, 1)
	if c, ok := t.replay.CollapseOf(k); ok {
		return c.Place()
	}
	return t.replay.Step(k).Move.Tile
}

// window returns a window round move k that keeps still while its collapse is prepared.
func (t *tracker) window(k, side int) layout.Window {
	moved := t.replay.Step(k).Move.Tile
	if w := layout.WindowRound(t.focus(k), side, t.size); w.Holds(moved) {
		return w
	}
	return layout.WindowRound(moved, side, t.size) // among equal neighbours a collapse can be wider than a window
}

// aim returns the camera of move k, with a radius or else the usual one. After a victory it stays where that was won.
func (t *tracker) aim(k, radius int) layout.Camera {
	side := t.usualSide()
	if radius > 0 {
		side = 2*radius + 1
	}
	if k == 0 {
		return t.cameraRound(t.focus(0), side)
	}
	if victory, cleared := t.replay.Cleared(); cleared {
		k = num.Clamp(k, 1, victory)
	}
	if radius > 0 {
		return t.camera(t.window(k, side))
	}
	return t.camera(t.windows[k])
}

// aimWithin is aim with at most so many tiles a side.
func (t *tracker) aimWithin(k, radius, side int) layout.Camera {
	if c := t.aim(k, radius); c.Side <= side {
		return c
	}
	return t.aim(k, (side-1)/2)
}
