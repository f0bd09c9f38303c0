package draw

import (
	"sort"

	"trolls/draw/internal/art"
	"trolls/sim"
)

const (
	lensSide   = 3
	pinsShown  = 3
	topViewFit = 9999 // the tallest tower whose number fits a top view of five tiles a side
)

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

func (r *Renderer) describeMove(f *frame, shot Shot) {
	k, step, side := shot.Move, r.replay.Step(shot.Move), 5
	if r.peak > topViewFit {
		side = 3
	}
	f.title, f.command, f.effect = r.words.Say("move.title", k, r.replay.Len()), step.Move.String(), r.words.Effect(r.replay, k)
	f.change = r.words.Say("change", step.Before, step.After)
	f.mood = moodOf(step)
	above := r.camera(windowOf(r.replay, k, side))
	f.panels = [2]panel{r.curveAt(k), topView{r.action(k, above), step.Move.Tile}}
	if f.side < r.size {
		f.panels[0] = r.mapAt(k, &f.window)
	}
	switch {
	case f.cleared && step.Role == sim.Wasted:
		f.change, f.panels[1] = "", r.facts(k, &f.sight)
	case shot.After:
		f.title, f.mood, f.panels[1] = r.words.Say("after.title", k), art.Waiting, topView{r.aftermath(k, above), step.Move.Tile}
		if c, ok := r.replay.CollapseOf(k); ok && c.At() == k {
			f.effect = r.words.Say("effect.fell", len(c.Towers), c.Points)
		}
	}
}

func (r *Renderer) describeBoard(f *frame, shot Shot) {
	k, cubes := shot.Move, "cubes.left"
	switch {
	case k == r.replay.Len() && shot.Whole:
		f.title = r.words.Say("final.title")
	case k == 0:
		f.title, cubes = r.words.Say("start.title"), "cubes"
	default:
		f.title = r.words.Say("after.title", k)
	}
	f.change, f.effect = r.words.Say("game", r.size, r.replay.Game().Budget), r.words.Say(cubes, r.replay.Tally(k).CubesLeft)
	f.panels = [2]panel{r.curveAt(k), r.facts(k, &f.sight)}
	switch {
	case shot.Bare: // it has no panels for a pin to point to
	case f.relief > 0 && k == 0:
		f.panels[0] = lens{r.still(0, r.camera(windowRound(r.nearest(0), lensSide, r.size)))}
		f.pins = []pin{{r.nearest(0), r.words.Say("close.up"), sim.ClosingIn}}
	case f.relief > 0 && f.stride == 1 && !f.cleared:
		f.panels[0] = r.mapAt(k, nil)
	}
}

func (r *Renderer) curveAt(k int) panel {
	p := r.curve
	p.move, p.score = k, r.replay.Tally(k).Score
	return p
}

func (r *Renderer) mapAt(k int, w *window) panel {
	fallen := sort.Search(len(r.scars), func(i int) bool { return r.scars[i].move > k })
	return mapPanel{r.overview, r.scars[:fallen], w}
}

func (r *Renderer) facts(k int, s *sight) facts {
	say := r.words.Say
	if k == 0 {
		return facts{heading: say("facts.game"), stride: s.stride, rows: []fact{
			{say("stat.moves"), r.replay.Game().Budget}, {say("stat.lowest"), r.tones.low}, {say("stat.tallest"), r.tones.high},
		}}
	}
	if victory, ok := r.replay.Cleared(); ok && victory < k {
		k = victory // the moves after it waste nothing
	}
	tally := r.replay.Tally(k)
	return facts{
		heading: say("facts"), stride: s.stride, pins: len(s.pins) > 0,
		heat: s.relief > 0 && tally.Score > 0 && !s.cleared, gaps: s.stride == 1 && !s.cleared && len(s.pins) > 0,
		rows: []fact{{say("stat.moves"), k}, {say("stat.collapses"), tally.Collapses}, {say("stat.wasted"), tally.Wasted}},
	}
}
