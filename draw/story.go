package draw

import (
	"fmt"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

const storySide = 3

// A story's panel, and the stage in it. The stage has no axes, so it may use their room.
var (
	storyBox      = paint.Box{Right: 320, Bottom: 400}
	storyStageBox = paint.Box{Left: 10 - layout.SideRoom, Top: 6, Right: 310 + layout.SideRoom, Bottom: 372}
)

func checkStory(o Options) error {
	if len(o.Moves) == 0 && !o.Highlights {
		return usagef("say which collapse, with --move K for any of its moves, or --highlights for the richest")
	}
	return nil
}

func drawStory(req Request) (*Picture, error) {
	replay := req.Plays[0].Replay
	moves, err := req.choose(replay, 1)
	if err != nil {
		return nil, err
	}
	if k := moves[0]; k > 0 {
		if c, ok := replay.CollapseOf(k); ok {
			return New(replay, req.Lang).StorySheet(c, req.Radius), nil
		}
	}
	return nil, fmt.Errorf("move %d serves no collapse: trolls score --table md lists them, and --highlights picks the richest", moves[0])
}

// Story returns four close-ups of a collapse, with one camera: before its
// first move, as the towers come level, as they fall, and after.
func (r *Renderer) Story(c sim.Collapse) (panels [4]*Picture) {
	parts, err := storyParts(r, c, storySide)
	for i := range parts {
		if err != nil {
			panels[i] = &Picture{err: err}
			continue
		}
		stage := layout.NewStage(&parts[i].view, storyStageBox)
		stage.Unnumbered = true
		panels[i] = parts[i].picture(stage, storyBox, r.frames.words)
	}
	return panels
}

// StorySheet returns Story's panels as one picture. A radius above 1 shows more of the board, with axes.
func (r *Renderer) StorySheet(c sim.Collapse, radius int) *Picture {
	parts, err := storyParts(r, c, 2*num.Clamp(radius, 1, MaxRadius)+1)
	if err != nil {
		return &Picture{err: err}
	}
	if radius <= 1 {
		panels := r.Story(c)
		return sheet{panels: panels[:]}.picture(r.frames.words)
	}
	var s sheet
	for i := range parts {
		stage := layout.NewPanelStage(&parts[i].view, wideGround, r.frames.clearance())
		box := stage.Box()
		box.Bottom += 48
		s.panels = append(s.panels, parts[i].picture(stage, box, r.frames.words))
	}
	return s.picture(r.frames.words)
}

// A storyPart is one of the four moments of a collapse.
type storyPart struct {
	view    layout.View
	caption string
	time    float64
}

func storyParts(r *Renderer, c sim.Collapse, side int) (parts [4]storyPart, err error) {
	if err := r.checkAt(0, []sim.Collapse{c}); err != nil {
		return parts, err
	}
	play, first, last := &r.frames.playback, c.Moves[0], c.At()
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
		{play.aftermath(last, camera), play.words.Say("story.after", c.Points), 0},
	}, nil
}

// picture sets the part's stage in a box, over its caption.
func (part *storyPart) picture(stage *layout.Stage, box paint.Box, words lang.Lang) *Picture {
	p, cv := newPicture(box, words)
	cv.PlaceStage(stage)
	if part.time > 0 {
		cv.Freeze(part.time)
	}
	style := layout.Bold(21, art.Ink).Within(part.caption, box.Width()-16)
	cv.Write(style, part.caption, paint.Pt(box.Centre().X, box.Bottom-24), layout.Centre)
	return p
}
