package draw

import (
	"io"
	"math"
	"sync"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
)

// picturePool saves a replay's frames from growing a scene each.
var picturePool = sync.Pool{New: func() any { return new(Picture) }}

// WritePNG writes a picture. A plain frame has 256 colours, which is many times
// faster; a scaled or bare one has full colour.
func (r *Renderer) WritePNG(w io.Writer, shot Shot) error {
	if err := r.Check(shot); err != nil {
		return err
	}
	if shot.Scale == 0 {
		shot.Scale = 1
	}
	p := picturePool.Get().(*Picture)
	defer picturePool.Put(p)
	drawShot(p, r.frames, shot)
	return p.WritePNG(w, shot.Scale)
}

// Picture lays out a shot, for any format. The shot's scale is left to the format.
func (r *Renderer) Picture(shot Shot) (*Picture, error) {
	if err := r.Check(shot); err != nil {
		return nil, err
	}
	p := new(Picture)
	drawShot(p, r.frames, shot)
	if !shot.Above {
		p.layOut = func(width float64) *Picture {
			return captioned(narrowStage(&r.frames.playback, shot, width), r.frames, shot)
		}
	}
	return p, nil
}

// narrowStage draws as much of a shot's stage as a width has room for. A whole board that is too large for numbers there is a landscape.
func narrowStage(play *playback, shot Shot, width float64) *Picture {
	var v layout.View
	shape := 7.0 / 8
	if side := layout.SideWithin(width); shot.showsWhole() {
		v, shape = play.board(shot, play.wholeCameraWithin(side)), 11.0/14 // a chart's, which it stands beside
	} else if radius := (side - 1) / 2; shot.Radius > radius || shot.Radius == 0 && play.usualSide() > side {
		v = play.closeUp(shot, play.aim(shot.Move, radius))
	} else {
		v = play.view(shot)
	}
	p, cv := newPicture(paint.Box{Right: width, Bottom: math.Round(width * shape)}, play.words)
	p.placeStage(cv, layout.NewStage(&v, p.box))
	return p
}

// drawShot replaces a picture with a shot's.
func drawShot(p *Picture, fr *framer, shot Shot) {
	switch {
	case shot.Above && shot.Bare:
		*p = *fromAbove(&fr.playback, shot, fr.aim(shot.Move, shot.Radius))
		p.Bare()
	case shot.Above:
		*p = *captioned(fromAbove(&fr.playback, shot, fr.aim(shot.Move, shot.Radius)), fr, shot)
	case shot.Bare && fr.replay.Len() > 0: // the start is shown whole among the moves, so both must fit one crop
		p.setBare(&fr.frame(shot).View, fr.words, fr.clearance(), fr.wholeCamera(), fr.aim(1, 0))
	case shot.Bare:
		p.setBare(&fr.frame(shot).View, fr.words, fr.clearance())
	default:
		p.setFrame(fr.frame(shot), fr.words)
	}
}

// captioned returns a panel with its shot's caption below it.
func captioned(panel *Picture, fr *framer, shot Shot) *Picture {
	const captionHeight = 72
	box, f := panel.box, fr.frame(shot)
	box.Bottom += captionHeight
	p, cv := newPicture(box, fr.words)
	cv.Include(&panel.scene, paint.Point{})
	p.plan, p.caption = panel.plan, captionStrip{captionHeight, cv.Len()}
	title, effect := f.Title, layout.Plain(19, art.Muted)
	if f.Command != "" && !shot.After {
		title = fr.words.Say("panel.move", shot.Move) + " " + f.Command
	}
	if f.Move != nil {
		effect = layout.Bold(19, layout.Accent(f.Move.Role))
	}
	at, room := paint.Pt(box.Centre().X, panel.box.Bottom+16), box.Width()-16
	cv.Write(layout.Bold(21, art.Ink).Within(title, room), title, at, layout.Centre)
	cv.Write(effect.Within(f.Effect, room), f.Effect, at.Plus(0, 27), layout.Centre)
	return p
}
