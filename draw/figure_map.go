package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/internal/view"
	"trolls/draw/lang"
	"trolls/sim"
)

func drawMap(req *request) (sheet, error) {
	a, b, only := req.Plays[0], req.Plays[1], req.Lang.Say("map.only")+" "
	c := sim.Compare(a.Replay, b.Replay)
	return single(layout.UsualMap, func(width float64) *Picture {
		return differenceMap(c, only+a.Name, only+b.Name, width, req.Lang)
	}), nil
}

// DifferenceMap shows from above, for a page, the collapses that only A has, that only B
// has, and that both have. The names are for the legend of the first two.
func DifferenceMap(c *sim.Comparison, onlyA, onlyB string, words lang.Lang) *Picture {
	if c == nil {
		return &Picture{err: errNoReplay}
	}
	err := checkReplays(c.A, c.B)
	if err == nil {
		err = checkCollapses(c.A.Game().Board, c.OnlyA, c.OnlyB, c.Both)
	}
	if err != nil {
		return &Picture{err: err}
	}
	return differenceMap(c, onlyA, onlyB, pageWidth, words)
}

// figureMap sums a board up for a figure of at most a width.
func figureMap(board *sim.Board, tones layout.Span, width float64) *layout.Map {
	return view.Map(board, tones, math.Min(width, layout.WidestMap)-layout.MapRoom)
}

func differenceMap(c *sim.Comparison, onlyA, onlyB string, width float64, words lang.Lang) *Picture {
	board := c.A.Game().Board
	m := figureMap(board, view.Tones(board), width)
	p, cv := newPicture(m.LayersBox(), words)
	layers := []layout.Layer{
		{Mark: art.Unmarked, Collapses: c.Both},
		{Mark: art.Moved, Collapses: c.OnlyA, Shift: -1},
		{Mark: art.Better, Collapses: c.OnlyB, Shift: 1},
	}
	for _, spot := range cv.PlaceLayers(m, layers...) {
		p.hotspots = append(p.hotspots, Hotspot{spot.Box, spot.Move, spot.Move})
	}
	text := layout.NoteStyle.In(art.Ink)
	for i, label := range []string{words.Say("map.both"), onlyA, onlyB} {
		at := paint.Pt(28, []float64{58, 14, 36}[i]) // What both have lies underneath on the map, and comes last here.
		cv.Place(art.Emblem{Mark: layers[i].Mark, Size: 18, Solid: true}, at)
		label += ": " + words.Number(len(layers[i].Collapses))
		cv.Write(text, text.Clipped(label, p.box.Right-52), at.Plus(16, 0), layout.Left)
	}
	return p
}
