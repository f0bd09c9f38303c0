package draw

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/internal/view"
	"trolls/sim"
)

// drawDifferences shows from above how two plays leave the board, with their differences
// marked: tile by tile where the heights can be read, and otherwise collapse by collapse.
func drawDifferences(req *request) (sheet, error) {
	words, c := req.Lang, sim.Compare(req.Plays[0].Replay, req.Plays[1].Replay)
	a := view.NewPlay(c.A, words, 0)
	b := view.NewPlay(c.B, words, a.Peak)
	a.Peak = b.Peak // Their cells have one size.
	plays := [2]*view.Play{a, b}
	own := [2]layout.Layer{{Mark: art.Moved, Collapses: c.OnlyA}, {Mark: art.Better, Collapses: c.OnlyB}}

	spacing := layout.TopSpacing(a.Peak)
	s := sheet{count: 2, usual: usualWidth}
	s.title, s.narrowest = words.Lead(c), spacing.Width(a.Size)
	key := words.Say("finals.tiles")
	tiled := a.Size <= spacing.Side(req.Width.or(layout.FrameBox.Width()))
	if !tiled {
		key = words.Say("finals.collapses", len(c.OnlyA), len(c.OnlyB), len(c.Both))
		s.narrowest = layout.NarrowestMap
	}
	var shared layout.Layer
	if a.Size > layout.MostMapCells { // A map of blocks cannot show a fallen tower as bare ground.
		shared.Collapses = c.Both
		key += " " + words.Say("finals.shared")
	}
	s.keys = []layout.Key{{Text: key}}
	s.panel = func(i int, width, _ float64) *Picture {
		play, name := plays[i], layout.Bold(20, art.Ink)
		p, cv := newPicture(words)
		if tiled {
			p.box = cv.PlaceTopView(play.Gains(plays[1-i].Replay, own[i].Mark), 66, width)
		} else {
			p.box, _ = cv.PlaceLayers(figureMap(play.Board(play.Len()), play.Tones, width), shared, own[i])
		}
		left := cv.PlaceName("AB"[i:i+1], own[i].Mark, paint.Pt(16, 26), p.box.Width()) + 12
		cv.Write(name, name.Clipped(req.Plays[i].Name, p.box.Right-left-8), paint.Pt(left, 26), layout.Left)
		cv.Write(layout.Plain(18, art.Muted), words.Say("finals.score", play.Score()), paint.Pt(left, 52), layout.Left)
		return p
	}
	return s, nil
}
