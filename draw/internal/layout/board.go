package layout

import "trolls/draw/internal/art"

// A stageCanvas is a stage with the canvas that it is being placed on.
type stageCanvas struct {
	*Stage
	Canvas
}

// PlaceStage adds the ground and all that stands on it.
func (cv Canvas) PlaceStage(stage *Stage) {
	st := stageCanvas{stage, cv}
	corner, closeUp := st.view.Corner, st.closeUp()
	if closeUp != nil {
		cv.placeLens(closeUp)
	}
	cv.Place(art.Ground{Tiles: st.side, Tile: st.tile, Step: st.step, Odd: (corner.Row+corner.Col)%2 == 1}, st.back)
	st.placeAxes()
	for _, place := range []func(*column){st.placeShadow, st.placeFloor, st.placeTower} {
		for _, c := range st.columns {
			place(c)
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
	st.placeFalls()
	st.placePins(st.fitPins(closeUp))
	if st.labelled() {
		st.placeEmblems()
		st.placeNumbers()
	}
	st.placeFlying()
	if announced {
		st.placeCallout(marker)
	}
}

func (st stageCanvas) placeTower(c *column) {
	switch {
	case falling(c):
		st.placeFalling(c)
	case c == st.moved && c.Height == 0 && st.view.Move.Before > 0:
		st.Timed(art.Removed, func() { st.placeBody(c, c.Material, st.rise(1)) })
	case c == st.moved && c.Height > 0:
		st.Moving(art.Settle, st.change(c), func() { st.placeBody(c, c.Material, c.rise) })
	case c.Height > 0:
		st.placeBody(c, c.Material, c.rise)
	}
}
