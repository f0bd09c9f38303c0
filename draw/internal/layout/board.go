package layout

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// PlaceStage adds the ground and all that stands on it.
func (cv Canvas) PlaceStage(st *Stage) {
	corner, closeUp := st.view.Corner, st.closeUp()
	if closeUp != nil {
		cv.placeLens(closeUp)
	}
	cv.Place(art.Ground{Tiles: st.side, Tile: st.tile, Step: st.step, Odd: (corner.Row+corner.Col)%2 == 1}, st.back)
	cv.placeAxes(st)
	for _, place := range []func(*Stage, *column){cv.placeShadow, cv.placeFloor, cv.placeTower} {
		for i := range st.columns {
			place(st, &st.columns[i])
		}
	}
	if st.view.Cleared && st.moved == nil {
		cv.Place(art.Flag{}, st.back.Plus(0, float64(st.side)*st.step))
	}
	var marker callout
	announced := st.moved != nil && st.view.Move.Badge != ""
	if announced {
		marker = st.fitCallout()
	}
	cv.placeFalls(st)
	cv.placePins(st, st.fitPins(closeUp))
	if st.labelled() {
		cv.placeEmblems(st)
		cv.placeNumbers(st)
	}
	cv.placeFlying(st)
	if announced {
		cv.placeCallout(st, marker)
	}
}

func (cv Canvas) placeTower(st *Stage, c *column) {
	switch {
	case falling(c):
		cv.placeFalling(st, c)
	case c == st.moved && c.Height == 0 && st.view.Move.Before > 0:
		cv.Moving(art.Removed, paint.Point{}, func() { cv.placeBody(st, c, c.Material, st.rise(1)) })
	case c == st.moved && c.Height > 0:
		cv.Moving(art.Settle, st.change(c), func() { cv.placeBody(st, c, c.Material, c.rise) })
	case c.Height > 0:
		cv.placeBody(st, c, c.Material, c.rise)
	}
}
