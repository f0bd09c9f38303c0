package draw

import (
	"fmt"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// The usual width of a story's panel, the most that it can use, and the height of its caption.
const storyWidth, widestStory, storyCaption = 320, 400, 48

func checkStory(o Options) error {
	if len(o.Moves) == 0 && !o.Highlights {
		return usagef("say which collapse, with --move K for any of its moves, or --highlights for the richest")
	}
	return nil
}

func drawStory(req Request) (sheet, error) {
	replay := req.Plays[0].Replay
	moves, err := req.choose(replay, 1)
	if err != nil {
		return sheet{}, err
	}
	if k := moves[0]; k > 0 {
		if c, ok := replay.CollapseOf(k); ok {
			return storySheet(New(replay, req.Lang), c, req.Radius, req.Width.pixels())
		}
	}
	return sheet{}, fmt.Errorf("move %d serves no collapse: trolls score --table md lists them, and --highlights picks the richest", moves[0])
}

// Story returns four close-ups of a collapse, with one camera: before its
// first move, as the towers come level, as they fall, and after.
func (r *Renderer) Story(c sim.Collapse) (panels [4]*Picture) {
	s, err := storySheet(r, c, 1, 0)
	if err != nil {
		return [4]*Picture{{err: err}, {err: err}, {err: err}, {err: err}}
	}
	return [4]*Picture(s.panels(0))
}

// StorySheet returns Story's panels as one picture. A radius above 1 shows more of the board, with axes.
func (r *Renderer) StorySheet(c sim.Collapse, radius int) *Picture {
	s, err := storySheet(r, c, radius, 0)
	return usual(s, err, r.words())
}

func storySheet(r *Renderer, c sim.Collapse, radius int, width float64) (sheet, error) {
	if err := r.checkAt(0, []sim.Collapse{c}); err != nil {
		return sheet{}, err
	}
	s, play := sheet{count: 4}, &r.frames.playback
	spacing := layout.StageSpacing(play.peak)
	radius, s.warnings = radiusWithin(num.Clamp(radius, 1, MaxRadius), play.size, spacing, width)
	parts, err := storyParts(play, c, 2*radius+1)
	s.narrowest = math.Max(narrowestCaption, spacing.Width(num.Min(2*radius+1, play.size)))
	s.panels = func(width float64) (panels []*Picture) {
		for i := range parts {
			stage, box := storyStage(play, &parts[i].view, radius, width)
			panels = append(panels, parts[i].picture(stage, box, play.words))
		}
		return panels
	}
	return s, err
}

// storyStage returns the stage and the box of a panel. At radius 1 it has no axes, and the ground may use their room.
func storyStage(play *playback, v *layout.View, radius int, width float64) (*layout.Stage, paint.Box) {
	if radius > 1 {
		stage := panelStage(v, wideGround, width, play.clearance())
		box := stage.Box()
		box.Bottom += storyCaption
		return stage, box
	}
	if width == 0 {
		width = storyWidth
	}
	width = math.Min(width, widestStory)
	box := paint.Box{Right: width, Bottom: 112 + math.Round(0.9*width)}
	stage := layout.NewStage(v, paint.Box{Left: 10 - layout.SideRoom, Top: 6, Right: width - 10 + layout.SideRoom, Bottom: box.Bottom - 28})
	stage.Unnumbered = true
	return stage, box
}

// A storyPart is one of the four moments of a collapse.
type storyPart struct {
	view    layout.View
	caption string
	time    float64
}

func storyParts(play *playback, c sim.Collapse, side int) (parts [4]storyPart, err error) {
	first, last := c.Moves[0], c.At()
	if first < 1 || first > last || last > play.replay.Len() || play.replay.Step(last).Move.Tile != c.Place() {
		return parts, fmt.Errorf("the collapse at move %d is not this replay's", last)
	}
	camera := play.cameraRound(c.Place(), side)
	before := play.at(first - 1).view(camera)
	for _, t := range c.Towers {
		before.Mark(t, art.Partner, "")
	}
	before.Mark(c.Place(), art.Moved, "")
	level := play.action(last, camera)
	falling, quiet := level, *level.Move
	quiet.Badge, falling.Move = "", &quiet
	return [4]storyPart{
		{before, play.words.Say("story.before", first), 0},
		{level, level.Move.Move.String(), 0},
		{falling, play.words.Say("story.fall"), art.MidFall},
		{play.aftermath(last, camera), play.words.Say("story.after", len(c.Moves), c.Points), 0},
	}, nil
}

// picture sets the part's stage in a box, over its caption.
func (part *storyPart) picture(stage *layout.Stage, box paint.Box, words lang.Lang) *Picture {
	p, cv := newPicture(box, words)
	cv.PlaceStage(stage)
	if part.time > 0 {
		cv.Freeze(part.time)
	}
	cv.WriteCaption(layout.Bold(21, art.Ink), part.caption, paint.Pt(box.Centre().X, box.Bottom-storyCaption/2), box.Width()-16)
	return p
}
