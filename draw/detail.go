package draw

import (
	"image"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

// A Mark is the part that a tower has in a move: "moved", "partner" if it will fall with that one, or "falling".
type Mark string

// Unmarked is the mark of any other tower.
const Unmarked Mark = ""

var markNames = [art.Better + 1]Mark{art.Moved: "moved", art.Partner: "partner", art.Falling: "falling"}

// A Cell is a tile as a picture shows it.
type Cell struct {
	sim.Tile
	Height int
	Mark   Mark
}

// A Detail is what a page needs to know of a frame.
type Detail struct {
	Rows  [][]Cell        // the tiles on its stage; of a landscape, those round the move
	Focus image.Rectangle // the part round the action in which a phone shows the numbers large enough
	Panel image.Rectangle // the curve or the map, where a click leads to a move
	Sites bool            // it is a landscape that marks where collapses were
}

// Detail describes the frame of a shot. It is empty if the shot cannot be drawn.
func (r *Renderer) Detail(shot Shot) Detail {
	if r.check(shot) != nil {
		return Detail{}
	}
	v := r.play.Show(shot, layout.LargestLabelled)
	d := Detail{Focus: pixels(layout.NewStage(&v, layout.StageBox).Focus()), Panel: pixels(layout.UpperPanel), Sites: len(v.Falls) > 0}
	if v.Relief > 0 {
		v = r.play.Nearby(shot.Move, layout.WindowSide)
	}
	d.Rows = make([][]Cell, v.Side)
	for i, t := range v.Towers {
		row := i / v.Side
		d.Rows[row] = append(d.Rows[row], Cell{v.Tile(i), t.Height, markNames[t.Material.Mark]})
	}
	return d
}

func pixels(b paint.Box) image.Rectangle {
	return image.Rect(int(b.Left), int(b.Top), int(b.Right), int(b.Bottom))
}
