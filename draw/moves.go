package draw

import (
	"fmt"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/sim"
	"trolls/sim/num"
)

// MaxPanels is the most moves on a sheet. More could not be read on a page.
const MaxPanels = 12

// The least width of a panel's ground, to stand three across a page, and two across.
const narrowGround, wideGround = 300.0, 500.0

func checkMoves(o Options) error {
	switch {
	case o.filters():
	case len(o.Moves) == 0 && !o.Whole:
		return usagef("say which picture to draw, with --move K, --highlights or --whole")
	case o.Moves.count() > MaxPanels:
		return tooManyPanels(o.Moves.count())
	}
	return nil
}

func tooManyPanels(n int) error {
	return usagef("a sheet has at most %d panels, not %d: name fewer moves with --move, add --highlights, or use trolls gif", MaxPanels, n)
}

func towersShot(o Options) Shot {
	return Shot{Whole: o.Whole, After: o.After, Radius: o.Radius, Bare: o.Bare}
}

func aboveShot(o Options) Shot {
	shot := towersShot(o)
	shot.Above = true
	return shot
}

func drawTowers(req Request) (sheet, error) { return drawMoves(req, towersShot(req.Options)) }

func drawAbove(req Request) (sheet, error) { return drawMoves(req, aboveShot(req.Options)) }

// drawMoves draws one move as a picture, and several as a sheet. With none chosen it draws the last.
func drawMoves(req Request, shot Shot) (sheet, error) {
	replay := req.Plays[0].Replay
	if len(req.Moves) == 0 && !req.filters() {
		req.Moves = MoveList{{replay.Len(), replay.Len()}}
	}
	moves, err := req.choose(replay, MaxHighlights)
	switch {
	case err != nil:
		return sheet{}, err
	case len(moves) > MaxPanels:
		return sheet{}, tooManyPanels(len(moves))
	case len(moves) > 1:
		return movesSheet(New(replay, req.Lang).frames, moves, shot, req.Width.pixels()), nil
	}
	shot.Move = moves[0]
	return shotSheet(New(replay, req.Lang).frames, shot, req.Title, req.Width.pixels()), nil
}

// shotSheet has one move. A whole frame bears the author's title, if any, in place of its own.
func shotSheet(fr *framer, shot Shot, title *string, width float64) sheet {
	s := sheet{count: 1, titled: hasFrame(shot, width)}
	shot.Radius, s.warnings = radiusWithin(shot.Radius, fr.size, spacingOf(shot, fr.peak), stageWidth(shot, width))
	s.panels = func(width float64) []*Picture {
		p := new(Picture)
		switch {
		case s.titled:
			f := frameWithin(fr, shot, width)
			if title != nil {
				f.Title = *title
			}
			p.setFrame(f, fr.words)
		case width == 0:
			drawShot(p, fr, shot)
		default:
			p = fittedShot(fr, shot, width)
		}
		return []*Picture{p}
	}
	return s
}

// Sheet draws moves as captioned panels at one scale, and with one camera if
// they are near enough. The view is as for each move alone; its Move is ignored.
func (r *Renderer) Sheet(moves []int, view Shot) (*Picture, error) {
	if len(moves) == 0 || len(moves) > MaxPanels {
		return nil, fmt.Errorf("a sheet has 1 to %d panels, not %d", MaxPanels, len(moves))
	}
	for _, view.Move = range moves {
		if err := r.Check(view); err != nil {
			return nil, err
		}
	}
	p := movesSheet(r.frames, moves, view, 0).picture(r.frames.words, 0)
	if view.Bare {
		p.Bare()
	}
	return p, nil
}

func movesSheet(fr *framer, moves []int, view Shot, width float64) sheet {
	s, play, spacing := sheet{count: len(moves)}, &fr.playback, spacingOf(view, fr.peak)
	view.Radius, s.warnings = radiusWithin(view.Radius, fr.size, spacing, width)
	side := num.Max(layout.LeastSide, 2*view.Radius+1)
	if view.Whole {
		side = layout.LargestLabelled
	}
	s.narrowest = math.Max(narrowestCaption, spacing.Width(num.Min(side, fr.size)))
	if view.Whole && fr.size > side {
		s.narrowest = layout.NarrowestMap
	}
	ground := narrowGround
	if len(moves) == 2 || len(moves) == 4 {
		ground = wideGround
	}
	s.panels = func(width float64) (panels []*Picture) {
		most := layout.LargestLabelled
		if width > 0 {
			most = spacing.Side(width)
		}
		for i, c := range sheetCameras(play, moves, view.Radius, most) {
			view.Move = moves[i]
			panels = append(panels, captioned(movePanel(play, view, c, ground, width), fr, view))
		}
		return panels
	}
	return s
}

// sheetCameras returns a camera for each move, of at most so many tiles a side. With no radius, the more
// panels there are the less each shows, but all widen a little if they can then share a camera.
func sheetCameras(play *playback, moves []int, radius, most int) []layout.Camera {
	widest := 2*radius + 1
	switch {
	case radius > 0:
	case len(moves) <= 4:
		radius, widest = 2, num.Max(5, layout.PanelSide(2, play.peak))
	default:
		radius, widest = 1, num.Max(3, layout.PanelSide(3, play.peak))
	}
	if play.size > most {
		radius, widest = num.Min(radius, (most-1)/2), num.Min(widest, most)
	}
	cameras := make([]layout.Camera, len(moves))
	var action []sim.Tile
	for i, k := range moves {
		cameras[i] = play.aim(k, radius)
		if k > 0 && !play.clearedBy(k-1) {
			action = append(action, play.replay.Step(k).Move.Tile)
			if c, ok := play.replay.CollapseOf(k); ok && extentOf(c.Towers...).side() <= widest {
				action = append(action, c.Towers...)
			}
		}
	}
	if len(action) == 0 {
		return cameras
	}
	if all := extentOf(action...); all.side() <= widest {
		for i := range cameras {
			cameras[i] = play.camera(all.window(num.Max(2*radius+1, all.side()), play.size))
		}
	}
	return cameras
}

// movePanel draws a shot's board alone: in a width or, given 0, with so wide a ground.
func movePanel(play *playback, shot Shot, c layout.Camera, ground, width float64) *Picture {
	var v layout.View
	switch {
	case shot.Above:
		return fromAbove(play, shot, c, width)
	case shot.Whole && width > 0:
		v = play.viewWithin(shot, layout.StageSpacing(play.peak).Side(width))
	case shot.Whole:
		v = play.view(shot)
	default:
		v = play.closeUp(shot, c)
	}
	for i := range v.Towers {
		if t := &v.Towers[i]; t.Material.Mark == art.Partner {
			t.Emblem = " " // printed in greyscale, pale blue is the grey of stone
		}
	}
	return stagePicture(panelStage(&v, ground, width, play.clearance()), play.words)
}

// panelStage sets a view on a cropped stage: of a width or, given 0, with so wide a ground.
func panelStage(v *layout.View, ground, width float64, c layout.Clearance) *layout.Stage {
	if width == 0 {
		return layout.NewPanelStage(v, ground, c)
	}
	return layout.NewFittedStage(v, width, c)
}
