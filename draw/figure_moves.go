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
		bare := func(_ int, width, _ float64) *Picture { return bareStage(req.closeIn(shot, width), width, req.Lang) }
		return sheet{count: 1, usual: bareWidth(play), panel: bare}, nil
	case count == 1 && width >= layout.NarrowestFrame && !req.Pixels.given():
		f := play.Describe(shot, req.closeIn(shot, layout.FrameStage(width)))
		f.Trim = layout.FrameBox.Width() - width
		if req.Title != nil {
			f.Title = *req.Title
		}
		return sheet{frame: req.reused.setFrame(f, play.Words)}, nil
	}
	return req.moveSheet(layout.StageSpacing(play.Peak), req.closeIn, towersPanel)
}

// closeIn returns the view of a shot that stands alone in a width. Unless it was asked
// for more, it shows only as many towers as have room for their numbers on their tops.
func (req *request) closeIn(shot Shot, width float64) layout.View {
	most := layout.StageSpacing(req.play.Peak).Alone(width)
	if shot.Radius == 0 && !view.ShowsWhole(shot) {
		most = num.Min(most, layout.CloseSpacing.Alone(width))
	}
	return req.play.Show(shot, most)
}

// drawAbove draws each move as a table of heights.
func drawAbove(req *request) (sheet, error) {
	play, spacing := req.play, layout.TopSpacing(req.play.Peak)
	alone := func(shot Shot, width float64) layout.View {
		if shot.Whole {
			return play.View(shot, play.From(0, 0, spacing.Side(width)))
		}
		return play.View(shot, play.Follow(shot.Move, shot.Radius, spacing.Side(width)))
	}
	return req.moveSheet(spacing, alone, flatPicture)
}

// moveSheet has a panel for each move, over its caption. One move on a slide has that as its heading, and a bare one has none.
// Alone gives the view of a shot that has no camera to share.
func (req *request) moveSheet(spacing layout.Spacing, alone func(shot Shot, width float64) layout.View,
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
		var v layout.View
		if req.Whole || s.count == 1 {
			v = alone(shot, width)
		} else {
			v = play.View(shot, play.SheetCameras(req.moves, req.Radius, spacing.Side(width))[i])
		}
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
