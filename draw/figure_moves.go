package draw

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/view"
	"trolls/sim/num"
)

// MaxPanels is the most moves on a sheet. More could not be read on a page.
const MaxPanels = 12

// moveWidth is the default width of a move's panel. It has room for five towers a side.
const moveWidth = 440

func checkMoves(o Options) error {
	count := o.Moves.count()
	switch {
	case o.Regret && (count != 1 || o.Whole || o.After || o.Bare):
		return usagef("--regret is the robot's look at a move: it needs one --move, and no --whole, --after or --bare")
	case o.Format == GIF || o.filters():
		return nil
	case count == 0 && !o.Whole:
		return usagef("say which picture to draw, with --move K, --highlights or --whole")
	}
	return checkPanels(count)
}

func checkPanels(n int) error {
	if n > MaxPanels {
		const advice = "name fewer moves with --move, add --highlights, or use trolls gif"
		return usagef("a sheet has at most %d panels, not %d: %s", MaxPanels, n, advice)
	}
	return nil
}

// drawTowers draws one move as a frame, or bare, and several as a sheet.
// A size with no room for a frame's side panels has the board alone, with its caption.
func drawTowers(req *request) (sheet, error) {
	play, count, shot := req.play, len(req.moves), req.shot(0)
	width := req.Width.or(layout.FrameBox.Width())
	switch {
	case count == 1 && req.Bare:
		return sheet{count: 1, usual: bareWidth(play), panel: req.bareMove}, nil
	case count == 1 && width >= layout.NarrowestFrame && !req.Pixels.given():
		f := play.Describe(shot, play.View(shot, req.closeIn(shot, layout.FrameStage(width))))
		f.Trim = layout.FrameBox.Width() - width
		if req.Title != nil {
			f.Title = *req.Title
		}
		return sheet{frame: req.reused.setFrame(f, play.Words)}, nil
	}
	spacing := layout.StageSpacing(play.Peak)
	camera := func(i int, width float64) layout.Camera {
		if req.Whole || count == 1 {
			return req.closeIn(req.shot(i), width)
		}
		return play.SheetCameras(req.moves, req.Radius, spacing.Side(width))[i]
	}
	return req.moveSheet(spacing, camera, towersPanel)
}

// closeIn returns the camera of a shot that stands alone in a width. Unless it was asked
// for more, it shows only as many towers as have room for their numbers on their tops.
func (req *request) closeIn(shot Shot, width float64) layout.Camera {
	most := layout.StageSide(req.play.Peak, width)
	if shot.Radius == 0 && !view.ShowsWhole(shot) {
		most = num.Min(most, layout.CloseSpacing.Alone(width))
	}
	return req.play.Aim(shot, most)
}

// bareMove draws the one move's board alone.
func (req *request) bareMove(_ int, width, _ float64) *Picture {
	shot := req.shot(0)
	v := req.play.View(shot, req.closeIn(shot, width))
	return bareStage(&v, width, req.Lang)
}

// drawAbove draws each move as a table of heights.
func drawAbove(req *request) (sheet, error) {
	play, spacing := req.play, layout.TopSpacing(req.play.Peak)
	camera := func(i int, width float64) layout.Camera {
		switch most := spacing.Side(width); {
		case req.Whole:
			return play.Camera(layout.Window{Side: num.Min(play.Size, most)})
		case len(req.moves) == 1:
			return play.Follow(req.moves[0], req.Radius, most)
		default:
			return play.SheetCameras(req.moves, req.Radius, most)[i]
		}
	}
	return req.moveSheet(spacing, camera, flatPicture)
}

// moveSheet has a panel for each move, over its caption. One move on a slide has that as its heading, and a bare one has none.
func (req *request) moveSheet(spacing layout.Spacing, camera func(i int, width float64) layout.Camera,
	draw func(*view.Play, Shot, layout.View, float64) *Picture,
) (sheet, error) {
	play := req.play
	s := sheet{count: len(req.moves), usual: moveWidth, narrowest: req.narrowest(spacing)}
	uncaptioned := s.count == 1 && (req.Bare || req.Pixels.given())
	if uncaptioned && !req.Bare {
		f := play.Frame(req.shot(0))
		s.heading = heading{f.Title, f.Command, sentences(f.Effect, play.Words.Say("alt.score", f.Score)), art.Navy}
	}
	s.panel = func(i int, width, _ float64) *Picture {
		shot := req.shot(i)
		v := play.View(shot, camera(i, width))
		if s.count > 1 {
			v.CloseUp = nil // Panels must have one size.
		}
		p := draw(play, shot, v, width)
		if !uncaptioned {
			p.addCaption(play, shot, v)
		}
		p.side = v.Side
		return p
	}
	return s, checkPanels(s.count)
}

// narrowest returns the least width of a panel that shows all that was asked for.
func (req *request) narrowest(spacing layout.Spacing) float64 {
	switch size := req.play.Size; {
	case !req.Whole:
		return spacing.Width(num.Min(num.Max(layout.LeastSide, 2*req.Radius+1), size))
	case size <= layout.LargestLabelled:
		return spacing.Width(size)
	case req.Pixels.given() && len(req.moves) == 1:
		return layout.WidestMap // A landscape would otherwise be small beside its close-up.
	}
	return layout.NarrowestMap
}
