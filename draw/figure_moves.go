package draw

import (
	"trolls/draw/internal/layout"
	"trolls/draw/internal/view"
	"trolls/sim/num"
)

// MaxPanels is the most moves on a sheet. More could not be read on a page.
const MaxPanels = 12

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
func drawTowers(req *request) (sheet, error) {
	play, count := req.play, len(req.moves)
	switch {
	case count == 1 && req.Bare:
		return sheet{count: 1, usual: bareWidth(play), panel: req.bareMove}, nil
	case count == 1:
		return sheet{count: 1, usual: layout.FrameBox.Width(), panel: req.frame}, nil
	}
	camera := func(i, most int) layout.Camera {
		if req.Whole {
			return play.Aim(req.shot(i), most)
		}
		return play.SheetCameras(req.moves, req.Radius, most)[i]
	}
	ground := float64(narrowGround)
	if count == 2 || count == 4 {
		ground = wideGround
	}
	spacing := layout.StageSpacing(play.Peak)
	return sheet{
		count:     count,
		usual:     layout.StageWidth(camera(0, layout.LargestLabelled), ground),
		narrowest: req.narrowest(spacing),
		panel: func(i int, room layout.Room) *Picture {
			return towersPanel(play, req.shot(i), camera(i, spacing.Side(room.Width)), room)
		},
	}, checkPanels(count)
}

// frame draws the one move as the replay does, with its stage trimmed to fit.
// A size with no room for the side panels has the board alone, over its caption.
func (req *request) frame(_ int, room layout.Room) *Picture {
	play, shot := req.play, req.shot(0)
	if room.Width < layout.NarrowestFrame {
		return towersPanel(play, shot, play.Aim(shot, layout.StageSide(play.Peak, room.Width)), room)
	}
	c := play.Aim(shot, layout.StageSide(play.Peak, layout.FrameStage(room.Width)))
	f := play.Describe(shot, play.View(shot, c))
	f.Trim = layout.FrameBox.Width() - room.Width
	if req.Title != nil {
		f.Title = *req.Title
	}
	p := req.reused.setFrame(f, play.Words)
	p.titled = true
	return p
}

// bareMove draws the one move's board alone.
func (req *request) bareMove(_ int, room layout.Room) *Picture {
	play, shot := req.play, req.shot(0)
	most := layout.StageSide(play.Peak, room.Width)
	var others []layout.Camera
	if play.Len() > 0 { // The start is shown whole among the moves, so both must fit one crop.
		others = []layout.Camera{play.Aim(Shot{}, most), play.Aim(Shot{Move: 1}, most)}
	}
	v := bareView(play, shot, play.Aim(shot, most))
	return bareStage(&v, room, play.Clearance(), play.Words, others...)
}

// drawAbove draws each move as a table of heights.
func drawAbove(req *request) (sheet, error) {
	play, count := req.play, len(req.moves)
	camera := func(i, most int) layout.Camera {
		switch {
		case req.Whole:
			return play.Camera(layout.Window{Side: num.Min(play.Size, most)})
		case count == 1:
			return play.Follow(req.moves[0], req.Radius, most)
		}
		return play.SheetCameras(req.moves, req.Radius, most)[i]
	}
	spacing := layout.TopSpacing(play.Peak)
	return sheet{
		count:     count,
		usual:     flatWidth(play, camera(0, layout.LargestLabelled), req.Whole),
		narrowest: req.narrowest(spacing),
		panel: func(i int, room layout.Room) *Picture {
			shot := req.shot(i)
			v := play.View(shot, camera(i, spacing.Side(room.Width)))
			p := flatPicture(play, shot, v, room)
			if count == 1 && req.Bare {
				return p
			}
			return captioned(p, play, shot, v)
		},
	}, checkPanels(count)
}

// flatWidth returns the default width of what a camera sees from above. All of a large board makes a map.
func flatWidth(play *view.Play, c layout.Camera, whole bool) float64 {
	if whole && play.Size > layout.LargestLabelled {
		return layout.UsualMap
	}
	return layout.TopViewWidth(c)
}

// narrowest returns the least width of a panel that shows all that was asked for.
func (req *request) narrowest(spacing layout.Spacing) float64 {
	switch size := req.play.Size; {
	case !req.Whole:
		return spacing.Width(num.Min(num.Max(layout.LeastSide, 2*req.Radius+1), size))
	case size <= layout.LargestLabelled:
		return spacing.Width(size)
	}
	return layout.NarrowestMap
}
