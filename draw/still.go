package draw

import (
	"io"
	"math"
	"sync"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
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

// narrowStage draws as much of a shot's stage as a page's figure of a width has room for.
func narrowStage(play *playback, shot Shot, width float64) *Picture {
	v, shape := play.viewWithin(shot, layout.StageSpacing(play.peak).Side(width)), 7.0/8
	if shot.showsWhole() {
		shape = 11.0 / 14 // a chart's, which it stands beside
	}
	p, cv := newPicture(paint.Box{Right: width, Bottom: math.Round(width * shape)}, play.words)
	p.placeStage(cv, layout.NewStage(&v, layout.Tight(p.box)))
	return p
}

// hasFrame reports whether a shot is a whole frame, in a width or at its usual size.
func hasFrame(shot Shot, width float64) bool {
	return !shot.Above && !shot.Bare && (width == 0 || width >= layout.NarrowestFrame)
}

// frameWithin returns a shot's frame, with its stage trimmed to fit a width.
func frameWithin(fr *framer, shot Shot, width float64) *layout.Frame {
	if width == 0 {
		return fr.frame(shot)
	}
	f := fr.frameOf(fr.viewWithin(shot, layout.StageSpacing(fr.peak).Side(stageWidth(shot, width))), shot)
	f.Trim = layout.FrameBox.Width() - width
	return f
}

// stageWidth returns the part of a width that a shot's board has.
func stageWidth(shot Shot, width float64) float64 {
	if width == 0 || !hasFrame(shot, width) {
		return width
	}
	return layout.FrameStage(width)
}

// fittedShot draws a shot that has no frame, in a width.
func fittedShot(fr *framer, shot Shot, width float64) *Picture {
	var p *Picture
	if side := spacingOf(shot, fr.peak).Side(width); shot.Above {
		p = fromAbove(&fr.playback, shot, fr.aimWithin(shot.Move, shot.Radius, side), width)
	} else {
		var others []layout.Camera
		if shot.Bare && shot.Radius == 0 && fr.replay.Len() > 0 { // as in drawShot
			others = []layout.Camera{fr.wholeCameraWithin(side), fr.aimWithin(1, 0, side)}
		}
		v := fr.viewWithin(shot, side)
		p = stagePicture(layout.NewFittedStage(&v, width, fr.clearance(), others...), fr.words)
	}
	if shot.Bare {
		return p
	}
	return captioned(p, fr, shot)
}

func spacingOf(shot Shot, peak int) layout.Spacing {
	if shot.Above {
		return layout.TopSpacing(peak)
	}
	return layout.StageSpacing(peak)
}

func stagePicture(stage *layout.Stage, words lang.Lang) *Picture {
	p, cv := newPicture(stage.Box(), words)
	cv.PlaceStage(stage)
	return p
}

// drawShot replaces a picture with a shot's.
func drawShot(p *Picture, fr *framer, shot Shot) {
	switch {
	case shot.Above && shot.Bare:
		*p = *fromAbove(&fr.playback, shot, fr.aim(shot.Move, shot.Radius), 0)
		p.Bare()
	case shot.Above:
		*p = *captioned(fromAbove(&fr.playback, shot, fr.aim(shot.Move, shot.Radius), 0), fr, shot)
	case shot.Bare && fr.replay.Len() > 0: // the start is shown whole among the moves, so both must fit one crop
		p.setBare(&fr.frame(shot).View, fr.words, fr.clearance(), fr.wholeCamera(), fr.aim(1, 0))
	case shot.Bare:
		p.setBare(&fr.frame(shot).View, fr.words, fr.clearance())
	default:
		p.setFrame(fr.frame(shot), fr.words)
	}
}

// narrowestCaption is the least width of a panel that has one.
const narrowestCaption = 250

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
	cv.WriteCaption(layout.Bold(21, art.Ink), title, at, room)
	cv.WriteCaption(effect, f.Effect, at.Plus(0, 27), room)
	p.title = sentences(title, f.Effect)
	return p
}
