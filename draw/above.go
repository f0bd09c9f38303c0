package draw

import (
	"trolls/draw/internal/layout"
	"trolls/draw/lang"
)

// fromAbove draws a shot's board alone and flat: as a table of heights, or as a map if there are too many.
// It is no wider than a width or, given 0, has its usual size.
func fromAbove(play *playback, shot Shot, c layout.Camera, width float64) *Picture {
	k, top := shot.Move, layout.TopView{Moved: layout.Nowhere}
	switch {
	case shot.Whole && !hasTable(play.terrain, width):
		m := figureMap(play.replay.Board(k), play.tones, width)
		p, cv := newPicture(m.KeyedBox(), play.words)
		cv.PlaceLargeMap(m, m.Falls(play.collapsesBy(k)))
		return p
	case shot.Whole:
		top.View = play.at(k).view(play.camera(layout.Window{Side: play.size}))
	case k == 0:
		top.View = play.closeUp(shot, c)
	default:
		top.View, top.Moved = play.closeUp(shot, c), play.replay.Step(k).Move.Tile
	}
	return topViewPicture(top, 0, width, play.words)
}

// hasTable reports whether all of a board's heights can be read from above, in a width or at the usual size.
func hasTable(t *terrain, width float64) bool {
	return t.size <= layout.LargestLabelled && (width == 0 || t.size <= layout.TopSpacing(t.peak).Side(width))
}

// topViewPicture draws a table of heights, with some room left above it.
func topViewPicture(top layout.TopView, room, width float64, words lang.Lang) *Picture {
	p := new(Picture)
	p.box = p.canvas(words).PlaceTopView(top, room, width)
	return p
}
