package draw

import (
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/internal/view"
	"trolls/draw/lang"
)

// narrowestCaption is the least width of a panel that has one.
const narrowestCaption = 250

// towersPanel draws a view's towers.
func towersPanel(play *view.Play, _ Shot, v layout.View, width float64) *Picture {
	for i, t := range v.Towers {
		if t.Material.Mark == art.Partner {
			v.Towers[i].Emblem = view.Disc // Printed in greyscale, pale blue is the grey of stone.
		}
	}
	stage := layout.NewPanelStage(&v, width)
	p, _ := stagePicture(stage, stage.Box(), play.Words)
	return p
}

// flatPicture draws a view flat: as a table of heights, or as a map if it lacks a part of a whole board.
func flatPicture(play *view.Play, shot Shot, v layout.View, width float64) *Picture {
	p, cv := newPicture(play.Words)
	if shot.Move > 0 && !shot.Whole {
		moved := play.Step(shot.Move).Move.Tile
		v.Chosen = &moved
	}
	if shot.Whole && v.Side < play.Size {
		p.box = cv.PlaceLargeMap(figureMap(play.Board(shot.Move), play.Tones, width), play.CollapsesBy(shot.Move))
	} else {
		p.box = cv.PlaceTopView(v, 0, width)
	}
	return p
}

// addCaption writes the caption of a shot under the picture of its view.
func (p *Picture) addCaption(play *view.Play, shot Shot, v layout.View) {
	f := play.Describe(shot, v)
	title, effect := f.Title, layout.Plain(19, art.Muted)
	if f.Command != "" && !shot.After {
		title = play.Words.Say("panel.move", shot.Move) + " " + f.Command
	}
	if f.Move != nil {
		effect = layout.Bold(19, layout.Accent(f.Move.Role))
	}
	at, cv, room := p.addFoot(72), p.canvas(play.Words), p.box.Width()-16
	cv.WriteCaption(layout.Bold(21, art.Ink), title, at.Plus(0, -20), room)
	cv.WriteCaption(effect, f.Effect, at.Plus(0, 7), room)
	p.title = sentences(title, f.Effect)
}

// bareWidth returns the default width of a board that stands alone, at about the size that it has in a frame.
func bareWidth(play *view.Play) float64 {
	const tile, margins, widest = 330, 106, 938
	return math.Min(widest, float64(play.Size*tile+margins))
}

// bareStage draws a view with no paper and no caption.
func bareStage(v layout.View, width float64, words lang.Lang) *Picture {
	v.CloseUp = nil // It would make some pictures taller than the others.
	stage := layout.NewPanelStage(&v, width)
	p, cv := stagePicture(stage, stage.Box(), words)
	// Two rows of legend are kept free, so that pictures with fewer keys have the same size.
	end := cv.PlaceLegend(p.keys, paint.Pt(inset, p.box.Bottom+8), width-2*inset)
	p.box.Bottom = math.Max(p.box.Bottom+8+2*layout.LegendRow, end)
	p.keys, p.side = nil, v.Side
	p.Bare()
	return p
}
