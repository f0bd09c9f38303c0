package draw

import (
	"fmt"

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

func drawTowers(req Request) (*Picture, error) { return drawMoves(req, towersShot(req.Options)) }

func drawAbove(req Request) (*Picture, error) { return drawMoves(req, aboveShot(req.Options)) }

// drawMoves draws one move as a picture, and several as a sheet. With none chosen it draws the last.
func drawMoves(req Request, shot Shot) (*Picture, error) {
	replay := req.Plays[0].Replay
	if len(req.Moves) == 0 && !req.filters() {
		req.Moves = MoveList{{replay.Len(), replay.Len()}}
	}
	moves, err := req.choose(replay, MaxHighlights)
	switch {
	case err != nil:
		return nil, err
	case len(moves) > MaxPanels:
		return nil, tooManyPanels(len(moves))
	case len(moves) > 1:
		return New(replay, req.Lang).Sheet(moves, shot)
	}
	shot.Move = moves[0]
	return New(replay, req.Lang).Picture(shot)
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
	var s sheet
	play, ground := &r.frames.playback, narrowGround
	if len(moves) == 2 || len(moves) == 4 {
		ground = wideGround
	}
	for i, c := range sheetCameras(play, moves, view.Radius) {
		view.Move = moves[i]
		s.panels = append(s.panels, captioned(movePanel(play, view, c, ground), r.frames, view))
	}
	p := s.picture(play.words)
	if view.Bare {
		p.Bare()
	}
	return p, nil
}

// sheetCameras returns a camera for each move. With no radius, the more panels
// there are the less each shows, but all widen a little if they can then share a camera.
func sheetCameras(play *playback, moves []int, radius int) []layout.Camera {
	widest := 2*radius + 1
	switch {
	case radius > 0:
	case len(moves) <= 4:
		radius, widest = 2, num.Max(5, layout.PanelSide(2, play.peak))
	default:
		radius, widest = 1, num.Max(3, layout.PanelSide(3, play.peak))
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

// movePanel draws a shot's board alone.
func movePanel(play *playback, shot Shot, c layout.Camera, ground float64) *Picture {
	var v layout.View
	switch {
	case shot.Above:
		return fromAbove(play, shot, c)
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
	stage := layout.NewPanelStage(&v, ground, play.clearance())
	p, cv := newPicture(stage.Box(), play.words)
	cv.PlaceStage(stage)
	return p
}
