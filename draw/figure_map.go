package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/view"
	"trolls/draw/lang"
	"trolls/sim"
)

func drawMap(req *request) (sheet, error) {
	a, b := req.Plays[0], req.Plays[1]
	return differenceMap(sim.Compare(a.Replay, b.Replay), a.Name, b.Name, req.Lang), nil
}

// DifferenceMap shows from above, for a page, the collapses that only A has, that only B
// has, and that both have. The names are the two plays'.
func DifferenceMap(c *sim.Comparison, a, b string, words lang.Lang) *Picture {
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
	return differenceMap(c, a, b, words).forPage(words)
}

// figureMap sums a board up for a figure of at most a width.
func figureMap(board *sim.Board, tones layout.Span, width float64) *layout.Map {
	return view.Map(board, tones, math.Min(width, layout.WidestMap)-layout.MapRoom)
}

func differenceMap(c *sim.Comparison, a, b string, words lang.Lang) sheet {
	onlyA := layout.Layer{Mark: art.Moved, Collapses: c.OnlyA, Shift: -1}
	onlyB := layout.Layer{Mark: art.Better, Collapses: c.OnlyB, Shift: 1}
	both := layout.Layer{Mark: art.Unmarked, Collapses: c.Both}
	key := func(l layout.Layer, phrase, name string) layout.Key {
		text := words.Say(phrase, len(l.Collapses), name)
		return layout.Key{Sample: art.Emblem{Mark: l.Mark, Size: 18, Solid: true}, Text: text}
	}
	return sheet{
		heading: heading{title: words.Say("map.title")}, count: 1, usual: usualWidth,
		keys: []layout.Key{key(onlyA, "map.own", a), key(onlyB, "map.own", b), key(both, "map.shared", "")},
		panel: func(_ int, width, _ float64) *Picture {
			board := c.A.Game().Board
			p, cv := newPicture(words)
			p.box, p.links = cv.PlaceLayers(figureMap(board, view.Tones(board), width), both, onlyA, onlyB)
			return p
		},
	}
}
