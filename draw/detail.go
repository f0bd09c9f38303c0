package draw

import (
	"image"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/sim"
)

// A Mark is the part that a tower has in a move.
type Mark string

// The marks.
const (
	Unmarked Mark = ""
	Moved    Mark = "moved"
	Partner  Mark = "partner" // it will fall with the moved tower
	Falling  Mark = "falling"
)

var markNames = [art.Better + 1]Mark{art.Moved: Moved, art.Partner: Partner, art.Falling: Falling}

// A Cell is a tile as a picture shows it.
type Cell struct {
	sim.Tile
	Height int
	Mark   Mark
}

// A Detail is what a page needs to know of a picture.
type Detail struct {
	Rows  [][]Cell        // the tiles on its stage; of a landscape, those in its close-up
	Focus image.Rectangle // the part round the action in which a phone shows the numbers large enough
	Panel image.Rectangle // the curve or the map, where a click leads to a move
	Warm  bool            // it is a landscape, coloured by points
}

// Detail describes the picture of a shot. It is empty if the shot does not pass Check.
func (r *Renderer) Detail(shot Shot) Detail {
	if r.Check(shot) != nil {
		return Detail{}
	}
	fr := r.frames
	v := fr.view(shot)
	d := Detail{Focus: pixels(layout.NewStage(&v, layout.StageBox).Focus()), Panel: pixels(layout.PanelBoxes[0]), Warm: v.IsWarm()}
	if v.Relief > 0 {
		v = fr.at(shot.Move).view(fr.cameraRound(fr.focus(shot.Move), layout.WindowSide))
	}
	d.Rows = make([][]Cell, v.Side)
	for i, t := range v.Towers {
		row := i / v.Side
		d.Rows[row] = append(d.Rows[row], Cell{v.Tile(row, i%v.Side), t.Height, markNames[t.Material.Mark]})
	}
	return d
}
