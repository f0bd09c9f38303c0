package view

import (
	"sort"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/sim"
	"trolls/sim/num"
)

const topViewFit = 9999 // the tallest tower whose number fits a top view of five tiles a side

// Frame returns all that a shot shows, in a frame of full width.
func (p *Play) Frame(shot Shot) *layout.Frame {
	return p.Describe(shot, p.Show(shot, layout.LargestLabelled))
}

// Describe gives a view of a shot its captions and its panels.
func (p *Play) Describe(shot Shot, v layout.View) *layout.Frame {
	k := shot.Move
	f := &layout.Frame{
		View: v, Title: p.Words.Say("after.title", k), Banner: p.Banner,
		Score: p.Tally(k).Score, Progress: float64(k) / float64(num.Max(1, p.Len())),
	}
	switch {
	case shot.Place != nil && !shot.Whole:
	case shot.Whole || k == 0:
		p.describeBoard(f, shot)
	default:
		p.describeMove(f, shot)
	}
	p.celebrate(f)
	return f
}

// celebrate announces a cleared board, if the frame has one.
func (p *Play) celebrate(f *layout.Frame) {
	if f.Cleared && f.Banner == "" {
		f.Banner = p.Words.Say("cleared")
	}
	if f.Cleared && f.Move == nil {
		f.Mood = art.Victory
	}
}

func (p *Play) describeMove(f *layout.Frame, shot Shot) {
	k, step := shot.Move, p.Step(shot.Move)
	f.Command, f.Effect = step.Move.String(), p.Words.Effect(p.Replay, k)
	f.Change = p.Words.Say("change", step.Before, step.After)
	f.Mood = layout.MoodOf(step)
	if f.Mood == art.Triumph && shot.Regret {
		f.Mood = art.Blunder
	}
	switch {
	case p.Banner != "":
	case f.Side < p.Size:
		f.Panels[0] = p.mapAt(k, &f.Window)
	default:
		f.Panels[0] = p.curveAt(k)
	}
	side := 5
	if p.Peak > topViewFit {
		side = 3
	}
	above := layout.TopView{View: p.View(shot, p.window(k, side))}
	above.Chosen = &step.Move.Tile
	f.Panels[1] = above
	switch {
	case f.Cleared && step.Role == sim.Wasted:
		f.Change = ""
		f.Panels[1] = p.facts(k)
	case shot.After:
		f.Mood = art.Waiting
		if step.Role == sim.Collapsing {
			c, _ := p.CollapseOf(k)
			f.Effect = p.Words.Say("effect.fell", len(c.Towers), c.Points)
		}
		return
	}
	f.Title = p.Words.Say("move.title", k, p.Len())
}

func (p *Play) describeBoard(f *layout.Frame, shot Shot) {
	k, cubes := shot.Move, "cubes.left"
	switch {
	case k == p.Len() && shot.Whole:
		f.Title = p.Words.Say("final.title")
	case k == 0:
		f.Title, cubes = p.Words.Say("start.title"), "cubes"
	}
	f.Change = p.Words.Say("game", p.Size, p.Game().Budget)
	f.Effect = p.Words.Say(cubes, p.Tally(k).CubesLeft)
	f.Panels = [2]layout.Panel{p.curveAt(k), p.facts(k)}
	if f.Relief > 0 && (k == 0 || p.Size <= layout.MostMapCells && !f.Cleared) {
		f.Panels[0] = p.mapAt(k, nil)
	}
	if f.Relief > 0 && k == 0 && p.Len() > 0 {
		f.Pins = []layout.Pin{{Tile: p.Step(1).Move.Tile, Text: p.Words.Say("move.number", 1), Role: sim.ClosingIn}}
		closeUp := p.At(0, p.Round(f.Pins[0].Tile, closeUpSide))
		closeUp.Mark(f.Pins[0].Tile, art.Moved, "")
		f.CloseUp = &closeUp
	}
}

func (p *Play) readPanels() {
	p.curve = layout.NewCurvePanel(Scores(p.Replay), p.Words)
	p.overview = Map(p.start, p.Tones, layout.PanelWidth)
	p.overview.Foresee(p.Collapses())
	p.falls = p.overview.Falls(p.Collapses())
}

func (p *Play) curveAt(k int) layout.CurvePanel {
	p.panelsOnce.Do(p.readPanels)
	curve := p.curve
	curve.Move, curve.Score = k, p.Tally(k).Score
	return curve
}

// mapAt returns a frame's map: the board at the start, where towers have fallen by move k, and any window.
func (p *Play) mapAt(k int, w *layout.Window) layout.MapPanel {
	p.panelsOnce.Do(p.readPanels)
	fallen := sort.Search(len(p.falls), func(i int) bool { return p.falls[i].Move > k })
	return layout.MapPanel{Map: p.overview, Fallen: p.falls[:fallen], Window: w}
}

func (p *Play) facts(k int) layout.Facts {
	facts := layout.Facts{Heading: p.Words.Say("facts")}
	add := func(key string, value int) {
		facts.Rows = append(facts.Rows, layout.Fact{Name: p.Words.Say(key), Value: value})
	}
	if k == 0 {
		facts.Heading = p.Words.Say("facts.game")
		add("stat.moves", p.Game().Budget)
		add("stat.lowest", p.Tones.Low)
		add("stat.tallest", p.Tones.High)
	} else {
		k = num.Min(k, p.victory) // The moves after it waste nothing.
		add("stat.moves", k)
		add("stat.collapses", p.Tally(k).Collapses)
		add("stat.wasted", p.Tally(k).Wasted)
	}
	return facts
}
