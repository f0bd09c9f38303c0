package draw

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

func drawDifferences(req Request) (*Picture, error) {
	a, b := req.Plays[0], req.Plays[1]
	return FinalBoards(sim.Compare(a.Replay, b.Replay), a.Name, b.Name, req.Lang), nil
}

// FinalBoards shows from above how two plays leave the board, with their differences
// marked: tile by tile on a small board, and collapse by collapse on a large one.
func FinalBoards(c *sim.Comparison, nameA, nameB string, words lang.Lang) *Picture {
	if err := checkComparison(c); err != nil {
		return &Picture{err: err}
	}
	a, b := &playback{newTracker(c.A, 0), words}, &playback{newTracker(c.B, 0), words}
	a.peak = num.Max(a.peak, b.peak) // so that their cells have one size
	b.peak = a.peak
	s := sheet{title: words.Lead(c), text: words.Say("finals.tiles")}
	small := a.size <= layout.LargestLabelled
	if !small {
		s.text = words.Say("finals.collapses", len(c.OnlyA), len(c.OnlyB), len(c.Both))
	}
	shared := layout.Layer{Mark: art.Unmarked}
	if a.size > layout.MostMapCells { // a map of blocks cannot show a fallen tower as bare ground
		shared.Collapses = c.Both
		s.text += " " + words.Say("finals.shared")
	}
	for _, side := range []struct {
		own, other   *playback
		name, letter string
		only         layout.Layer
	}{
		{a, b, nameA, "A", layout.Layer{Mark: art.Moved, Collapses: c.OnlyA}},
		{b, a, nameB, "B", layout.Layer{Mark: art.Better, Collapses: c.OnlyB}},
	} {
		var p *Picture
		if small {
			p = topViewPicture(layout.TopView{View: gains(side.own, side.other.replay, side.only.Mark), Moved: layout.Nowhere}, 66, words)
		} else {
			p = finalMap(side.own, shared, side.only)
		}
		cv, at := p.canvas(words), paint.Pt(16, 26)
		end := cv.PlaceName(side.letter, side.only.Mark, at)
		name := layout.Bold(20, art.Ink)
		cv.Write(name, name.Clipped(side.name, p.box.Right-end-20), paint.Pt(end+12, at.Y), layout.Left)
		cv.Write(layout.Plain(18, art.Muted), words.Say("finals.score", side.own.replay.Score()), paint.Pt(end+12, at.Y+26), layout.Left)
		s.panels = append(s.panels, p)
	}
	return s.picture(words)
}

// gains shows a play's final board, with a mark on each tile that is lower than another play leaves it.
func gains(play *playback, other *sim.Replay, mark art.Mark) layout.View {
	final := play.at(play.replay.Len())
	return layout.Survey(play.camera(layout.Window{Side: play.size}), func(t sim.Tile) layout.Tower {
		tower := final.tower(t)
		if tower.Height < other.Height(other.Len(), t) {
			tower.Material.Mark = mark
		}
		return tower
	})
}

func finalMap(play *playback, layers ...layout.Layer) *Picture {
	p, cv := newPicture(layout.LayersBox, play.words)
	cv.PlaceLayers(mapOf(play.replay.Board(play.replay.Len()), play.tones, layout.LargeMapWidth), layers...)
	return p
}
