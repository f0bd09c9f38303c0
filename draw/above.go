package draw

import (
	"trolls/draw/internal/layout"
	"trolls/draw/lang"
)

// fromAbove draws a shot's board alone and flat: as a table of heights, or as a map if there are too many.
func fromAbove(play *playback, shot Shot, c layout.Camera) *Picture {
	k, top := shot.Move, layout.TopView{Moved: layout.Nowhere}
	switch {
	case shot.Whole && play.size > layout.LargestLabelled:
		p, cv := newPicture(layout.LargeMapBox, play.words)
		m := mapOf(play.replay.Board(k), play.tones, layout.LargeMapWidth)
		cv.PlaceLargeMap(m, m.Falls(play.collapsesBy(k)))
		return p
	case shot.Whole:
		top.View = play.at(k).view(play.camera(layout.Window{Side: play.size}))
	case k == 0:
		top.View = play.closeUp(shot, c)
	default:
		top.View, top.Moved = play.closeUp(shot, c), play.replay.Step(k).Move.Tile
	}
	return topViewPicture(top, 0, play.words)
}

// topViewPicture draws a table of heights, with some room left above it.
func topViewPicture(top layout.TopView, room float64, words lang.Lang) *Picture {
	p := new(Picture)
	p.box = p.canvas(words).PlaceTopView(top, room)
	return p
}
