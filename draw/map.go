package draw

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

func drawMap(req Request) (*Picture, error) {
	a, b, only := req.Plays[0], req.Plays[1], req.Lang.Say("map.only")+" "
	return DifferenceMap(sim.Compare(a.Replay, b.Replay), only+a.Name, only+b.Name, req.Lang), nil
}

// DifferenceMap shows from above the collapses that only A has, that only B
// has, and that both have. The names are for the legend of the first two.
func DifferenceMap(c *sim.Comparison, onlyA, onlyB string, words lang.Lang) *Picture {
	if err := checkComparison(c); err != nil {
		return &Picture{err: err}
	}
	p, cv := newPicture(layout.LayersBox, words)
	board := c.A.Game().Board
	layers := []layout.Layer{
		{Mark: art.Unmarked, Collapses: c.Both}, {Mark: art.Moved, Collapses: c.OnlyA, Shift: -1}, {Mark: art.Better, Collapses: c.OnlyB, Shift: 1},
	}
	for _, spot := range cv.PlaceLayers(mapOf(board, tonesOf(board), layout.LargeMapWidth), layers...) {
		p.hotspots = append(p.hotspots, newHotspot(spot.Box, spot.Move, spot.Move))
	}
	for i, legend := range []struct {
		name string
		at   paint.Point
	}{{words.Say("map.both"), paint.Pt(28, 50)}, {onlyA, paint.Pt(28, 22)}, {onlyB, paint.Pt(272, 22)}} {
		cv.Place(art.Emblem{Mark: layers[i].Mark, Size: 18, Solid: true}, legend.at)
		cv.Write(layout.NoteStyle.In(art.Ink), legend.name+": "+words.Number(len(layers[i].Collapses)), legend.at.Plus(16, 0), layout.Left)
	}
	return p
}
