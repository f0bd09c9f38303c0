package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

func drawDifferences(req Request) (sheet, error) {
	a, b := req.Plays[0], req.Plays[1]
	return finalsSheet(sim.Compare(a.Replay, b.Replay), a.Name, b.Name, req.Lang, req.Width.pixels())
}

// FinalBoards shows from above how two plays leave the board, with their differences
// marked: tile by tile on a small board, and collapse by collapse on a large one.
func FinalBoards(c *sim.Comparison, nameA, nameB string, words lang.Lang) *Picture {
	s, err := finalsSheet(c, nameA, nameB, words, 0)
	return usual(s, err, words)
}

func finalsSheet(c *sim.Comparison, nameA, nameB string, words lang.Lang, width float64) (sheet, error) {
	if err := checkComparison(c); err != nil {
		return sheet{}, err
	}
	a, b := &playback{newTracker(c.A, 0), words}, &playback{newTracker(c.B, 0), words}
	a.peak = num.Max(a.peak, b.peak) // so that their cells have one size
	b.peak = a.peak
	s := sheet{heading: heading{title: words.Lead(c), text: words.Say("finals.tiles")}, count: 2}
	s.narrowest = math.Max(narrowestCaption, layout.TopSpacing(a.peak).Width(a.size))
	tiled := hasTable(a.terrain, width)
	var shared []sim.Collapse
	if !tiled {
		s.text, s.narrowest = words.Say("finals.collapses", len(c.OnlyA), len(c.OnlyB), len(c.Both)), layout.NarrowestMap
	}
	if a.size > layout.MostMapCells { // a map of blocks cannot show a fallen tower as bare ground
		shared = c.Both
		s.text += " " + words.Say("finals.shared")
	}
	s.panels = func(width float64) []*Picture {
		return []*Picture{
			final{a, c.B, nameA, "A", layout.Layer{Mark: art.Moved, Collapses: c.OnlyA}}.picture(tiled, shared, width),
			final{b, c.A, nameB, "B", layout.Layer{Mark: art.Better, Collapses: c.OnlyB}}.picture(tiled, shared, width),
		}
	}
	return s, nil
}

// A final is how one of two plays leaves the board.
type final struct {
	play         *playback
	other        *sim.Replay
	name, letter string
	only         layout.Layer // the collapses that the other lacks
}

func (f final) picture(tiled bool, shared []sim.Collapse, width float64) (p *Picture) {
	replay, words := f.play.replay, f.play.words
	if tiled {
		p = topViewPicture(layout.TopView{View: gains(f.play, f.other, f.only.Mark), Moved: layout.Nowhere}, 66, width, words)
	} else {
		m := figureMap(replay.Board(replay.Len()), f.play.tones, width)
		p, _ = newPicture(m.LayersBox(), words)
		p.canvas(words).PlaceLayers(m, layout.Layer{Mark: art.Unmarked, Collapses: shared}, f.only)
	}
	cv, at := p.canvas(words), paint.Pt(16, 26)
	end := cv.PlaceName(f.letter, f.only.Mark, at, p.box.Width())
	name := layout.Bold(20, art.Ink)
	cv.Write(name, name.Clipped(f.name, p.box.Right-end-20), paint.Pt(end+12, at.Y), layout.Left)
	cv.Write(layout.Plain(18, art.Muted), words.Say("finals.score", replay.Score()), paint.Pt(end+12, at.Y+26), layout.Left)
	return p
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
