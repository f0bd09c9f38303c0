package draw

import (
	"trolls/draw/internal/art"
	"trolls/sim"
)

const pinsShown = 3

var markNames = [art.Better + 1]Mark{art.Moved: Moved, art.Partner: Partner, art.Falling: Falling}

// preparePanels reads the whole board, which a close-up alone need not wait for.
func (r *Renderer) preparePanels() {
	r.panelsOnce.Do(func() {
		r.curve = newCurvePanel(r.replay, r.words)
		r.overview = newBoardMap(r.replay.Game().Board, r.tones, panelWidth)
		r.scars = r.overview.scars(r.replay.Collapses())
	})
}

// frame returns what a shot shows.
func (r *Renderer) frame(shot Shot) *frame {
	r.preparePanels()
	k := shot.Move
	f := &frame{sight: r.sight(shot), score: r.replay.Tally(k).Score, progress: float64(k) / float64(larger(1, r.replay.Len()))}
	if shot.Whole || k == 0 {
		r.describeBoard(f, shot)
	} else {
		r.describeMove(f, shot)
	}
	if f.cleared {
		if f.banner = r.words.Say("cleared"); f.move == nil {
			f.mood = art.Victory
		}
	}
	return f
}

// sight returns what stands on a shot's stage.
func (r *Renderer) sight(shot Shot) sight {
	if shot.Whole || shot.Move == 0 && shot.Radius == 0 {
		s := r.whole(shot.Move, shot.Faults)
		s.cleared = r.clearedBy(shot.Move)
		return s
	}
	return r.closeUp(shot, r.cameraFor(shot))
}

// closeUp returns a shot's move as a camera sees it, which must hold the moved tile.
func (r *Renderer) closeUp(shot Shot, c camera) (s sight) {
	switch k := shot.Move; {
	case k == 0 || r.clearedBy(k-1):
		s = r.still(k, c)
	case shot.After:
		s = r.aftermath(k, c)
	default:
		s = r.action(k, c)
	}
	s.cleared = r.clearedBy(shot.Move)
	return s
}

// clearedBy reports whether the board is empty for good after k moves.
func (r *Renderer) clearedBy(k int) bool {
	victory, cleared := r.replay.Cleared()
	return cleared && k >= victory
}

// cameraFor returns the camera of a shot's close-up. After a victory it stays where that was won.
func (r *Renderer) cameraFor(shot Shot) camera {
	if shot.Move == 0 {
		side := r.windows[0].side
		if shot.Radius > 0 {
			side = 2*shot.Radius + 1
		}
		return r.camera(windowRound(r.nearest(0), side, r.size))
	}
	if victory, cleared := r.replay.Cleared(); cleared && shot.Move > victory {
		return r.cameraOf(larger(1, victory), shot.Radius)
	}
	return r.cameraOf(shot.Move, shot.Radius)
}

func (r *Renderer) camera(w window) camera { return camera{window: w, peak: r.peak, stride: 1} }

func (r *Renderer) cameraOf(k, radius int) camera {
	if radius > 0 {
		return r.camera(windowOf(r.replay, k, 2*radius+1))
	}
	return r.camera(r.windows[k])
}

// nearest returns the place of the action nearest in time to position k.
func (r *Renderer) nearest(k int) sim.Tile {
	if r.replay.Len() == 0 {
		return sim.Tile{Row: r.size / 2, Col: r.size / 2}
	}
	return focusOf(r.replay, larger(1, k))
}

// standing returns a tile as it is after k moves.
func (r *Renderer) standing(k int, t sim.Tile) tower {
	seen := tower{height: r.replay.Height(k, t)}
	seen.material = r.tones.stone(seen.height)
	if first := int(r.firstFall[t.Row*r.size+t.Col]); seen.height == 0 && 0 < first && first <= k {
		seen.remains = rubble
	}
	return seen
}

// still shows the board after k moves, with nothing marked.
func (r *Renderer) still(k int, c camera) sight {
	return survey(c, func(t sim.Tile) tower { return r.standing(k, t) })
}

// action catches the instant after move k, before anything falls.
func (r *Renderer) action(k int, c camera) sight {
	step := r.replay.Step(k)
	s := survey(c, func(t sim.Tile) tower {
		switch falls := step.FallsAt > 0 && r.replay.Falls(step.FallsAt, t); {
		case falls && step.FallsAt == k:
			return tower{height: step.After, material: art.Material{Mark: art.Falling}}
		case t == step.Move.Tile:
			return tower{height: step.After, material: art.Material{Mark: art.Moved}}
		case falls:
			return tower{height: r.replay.Height(k, t), material: art.Material{Mark: art.Partner}}
		}
		return r.standing(k, t)
	})
	s.move = &move{Step: step, focus: focusOf(r.replay, k), badge: r.words.Signed(step.Gain)}
	switch step.Role {
	case sim.ClosingIn:
		s.move.badge = r.words.Say("badge.togo", step.FallsAt-k)
	case sim.Wasted:
		s.move.badge = r.words.Say("badge.wasted")
	}
	if !c.holds(s.move.focus) {
		s.move.focus = step.Move.Tile
	}
	s.spotlight(s.move.focus)
	return s
}

// aftermath shows the board once move k is over, with the gap that it left.
func (r *Renderer) aftermath(k int, c camera) sight {
	s := r.action(k, c)
	for i := range s.towers {
		t := &s.towers[i]
		if t.material.Lit = false; t.material.Mark == art.Falling {
			*t = tower{remains: gap}
		}
	}
	s.move = nil
	return s
}

func (r *Renderer) wholeCamera() camera {
	if r.size > largestWhole(r.peak) {
		return landscapeCamera(r.replay.Game().Board, r.peak)
	}
	return r.camera(window{side: r.size})
}

// whole shows all of the board after k moves.
func (r *Renderer) whole(k int, faults []sim.Tile) (s sight) {
	start, c := r.replay.Game().Board, r.wholeCamera()
	switch {
	case c.relief == 0:
		s = r.still(k, c)
	case k == 0:
		s = landscape(c, start, start, r.tones)
	default:
		s = landscape(c, start, r.replay.Board(k), r.tones)
	}
	for _, t := range faults {
		if c.holds(t) {
			s.towers[c.index(t)].material = art.Material{Mark: art.Faulty}
		}
	}
	if c.relief > 0 {
		for _, best := range sim.Richest(r.replay.Collapses()[:r.replay.Tally(k).Collapses], pinsShown) {
			s.pins = append(s.pins, pin{best.Place(), r.words.Signed(best.Points), sim.Collapsing})
		}
	}
	return s
}
