package draw

import (
	"sort"

	"trolls/draw/internal/art"
	"trolls/sim"
)

const (
	lensSide   = 3
	topViewFit = 9999 // the tallest tower whose number fits a top view of five tiles a side
)

// describeMove gives a move's frame its captions and its panels.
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

// describeBoard does the same for a view of the whole board.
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
