package draw

import (
	"sort"
	"sync"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

const (
	closeUpSide = 3
	topViewFit  = 9999 // the tallest tower whose number fits a top view of five tiles a side
)

// A framer builds the frames of a replay: its views, with their captions and panels.
type framer struct {
	playback
	regrets func(k int) bool // whether move k is part of a mistake; nil if the play has no review
	banner  string           // of a variation, which has no panel of the whole game

	// The panels read the whole board, which a close-up alone need not wait for.
	panelsOnce sync.Once
	curve      layout.CurvePanel
	overview   layout.MapPanel // at the end
}

// frame returns what a shot shows.
func (fr *framer) frame(shot Shot) *layout.Frame { return fr.frameOf(fr.view(shot), shot) }

// frameOf gives a view of a shot its captions and its panels.
func (fr *framer) frameOf(v layout.View, shot Shot) *layout.Frame {
	k := shot.Move
	f := &layout.Frame{View: v, Score: fr.replay.Tally(k).Score, Progress: float64(k) / float64(num.Max(1, fr.replay.Len()))}
	switch {
	case shot.Place != nil && !shot.Whole:
		f.Title = fr.words.Say("after.title", k)
	case shot.Whole || k == 0:
		fr.describeBoard(f, shot)
	default:
		fr.describeMove(f, shot)
	}
	f.Banner = fr.banner
	celebrate(f, fr.words)
	return f
}

func (fr *framer) readPanels() {
	fr.panelsOnce.Do(func() {
		fr.curve = layout.NewCurvePanel(scores(fr.replay), fr.words)
		fr.overview = overview(fr.start, fr.tones, fr.replay.Collapses())
	})
}

// celebrate announces a cleared board, if the frame has one.
func celebrate(f *layout.Frame, words lang.Lang) {
	if f.Cleared && f.Banner == "" {
		f.Banner = words.Say("cleared")
	}
	if f.Cleared && f.Move == nil {
		f.Mood = art.Victory
	}
}

// scores returns the score at the start and after each move.
func scores(r *sim.Replay) []int {
	all := make([]int, r.Len()+1)
	for k := range all {
		all[k] = r.Tally(k).Score
	}
	return all
}

// describeMove gives a move's frame its captions and its panels.
func (fr *framer) describeMove(f *layout.Frame, shot Shot) {
	k, step, side := shot.Move, fr.replay.Step(shot.Move), 5
	if fr.peak > topViewFit {
		side = 3
	}
	f.Title, f.Command, f.Effect = fr.words.Say("move.title", k, fr.replay.Len()), step.Move.String(), fr.words.Effect(fr.replay, k)
	f.Change, f.Mood = fr.words.Say("change", step.Before, step.After), layout.MoodOf(step)
	if f.Mood == art.Triumph && fr.regrets != nil && fr.regrets(k) {
		f.Mood = art.Blunder
	}
	switch {
	case fr.banner != "":
	case f.Side < fr.size:
		f.Panels[0] = fr.mapAt(k, &f.Window)
	default:
		f.Panels[0] = fr.curveAt(k)
	}
	switch above := fr.camera(fr.window(k, side)); {
	case f.Cleared && step.Role == sim.Wasted:
		f.Change, f.Panels[1] = "", fr.facts(k, &f.View)
	case shot.After:
		f.Title, f.Mood = fr.words.Say("after.title", k), art.Waiting
		f.Panels[1] = layout.TopView{View: fr.aftermath(k, above), Moved: step.Move.Tile}
		if c, ok := fr.replay.CollapseOf(k); ok && c.At() == k {
			f.Effect = fr.words.Say("effect.fell", len(c.Towers), c.Points)
		}
	default:
		f.Panels[1] = layout.TopView{View: fr.action(k, above), Moved: step.Move.Tile}
	}
}

// describeBoard does the same for a view of the whole board.
func (fr *framer) describeBoard(f *layout.Frame, shot Shot) {
	k, cubes := shot.Move, "cubes.left"
	switch {
	case k == fr.replay.Len() && shot.Whole:
		f.Title = fr.words.Say("final.title")
	case k == 0:
		f.Title, cubes = fr.words.Say("start.title"), "cubes"
	default:
		f.Title = fr.words.Say("after.title", k)
	}
	f.Change, f.Effect = fr.words.Say("game", fr.size, fr.replay.Game().Budget), fr.words.Say(cubes, fr.replay.Tally(k).CubesLeft)
	f.Panels = [2]layout.Panel{fr.curveAt(k), fr.facts(k, &f.View)}
	switch {
	case shot.Bare: // it has no panels for a pin to point to
	case f.Relief > 0 && k == 0:
		f.Panels[0] = layout.CloseUp{View: fr.at(0).view(fr.cameraRound(fr.focus(0), closeUpSide))}
		if fr.replay.Len() > 0 {
			f.Pins = append(f.Pins, layout.Pin{Tile: fr.focus(0), Text: fr.words.Say("move.number", 1), Role: sim.ClosingIn})
		}
	case f.Relief > 0 && f.Stride == 1 && !f.Cleared:
		f.Panels[0] = fr.mapAt(k, nil)
	}
}

func (fr *framer) curveAt(k int) layout.CurvePanel {
	fr.readPanels()
	p := fr.curve
	p.Move, p.Score = k, fr.replay.Tally(k).Score
	return p
}

func (fr *framer) mapAt(k int, w *layout.Window) layout.MapPanel {
	fr.readPanels()
	all := fr.overview.Fallen
	fallen := sort.Search(len(all), func(i int) bool { return all[i].Move > k })
	return layout.MapPanel{Map: fr.overview.Map, Fallen: all[:fallen], Window: w}
}

func (fr *framer) facts(k int, v *layout.View) layout.Facts {
	fact := func(key string, value int) layout.Fact { return layout.Fact{Name: fr.words.Say(key), Value: value} }
	facts := layout.Facts{Stride: v.Stride, Pins: len(v.Pins) > 0}
	if k == 0 {
		facts.Heading = fr.words.Say("facts.game")
		facts.Rows = []layout.Fact{fact("stat.moves", fr.replay.Game().Budget), fact("stat.lowest", fr.tones.Low), fact("stat.tallest", fr.tones.High)}
		if v.IsWarm() {
			facts.Heat = fr.words.Say("key.heat.coming")
		}
		return facts
	}
	if victory, ok := fr.replay.Cleared(); ok && victory < k {
		k = victory // the moves after it waste nothing
	}
	tally := fr.replay.Tally(k)
	facts.Heading, facts.Gaps = fr.words.Say("facts"), v.Stride == 1 && !v.Cleared && len(v.Pins) > 0
	facts.Rows = []layout.Fact{fact("stat.moves", k), fact("stat.collapses", tally.Collapses), fact("stat.wasted", tally.Wasted)}
	if v.IsWarm() {
		facts.Heat = fr.words.Say("key.heat")
	}
	return facts
}
