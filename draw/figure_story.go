package draw

import (
	"fmt"
	"math"

	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/internal/paint"
	"trolls/draw/internal/view"
	"trolls/sim"
	"trolls/sim/num"
)

// The default width of a story's panel, the most that it can use, and the height of its caption.
const storyWidth, widestStory, storyCaption = 320, 400, 48

// The panels of a story.
const (
	beforeFirstMove = iota
	comingLevel
	falling
	afterFall
	storyPanels
)

func checkStory(o Options) error {
	if len(o.Moves) == 0 && !o.Highlights {
		return usagef("say which collapse, with --move K for any of its moves, or --highlights for the richest")
	}
	return nil
}

func drawStory(req *request) (sheet, error) {
	play, k := req.play, req.moves[0]
	if k == 0 || play.Step(k).FallsAt == 0 {
		const advice = "trolls score --table md lists them, and --highlights picks the richest"
		return sheet{}, fmt.Errorf("move %d serves no collapse: %s", k, advice)
	}
	c, _ := play.CollapseOf(k)
	spacing := layout.StageSpacing(play.Peak)
	s := sheet{count: storyPanels, usual: storyWidth, narrowest: req.narrowest(spacing)}
	s.panel = func(i int, width, _ float64) *Picture {
		radius, most := num.Max(1, req.Radius), spacing.Side(width)
		if play.Size > most {
			radius = num.Min(radius, (most-1)/2)
		}
		return storyPanel(play, c, i, radius, width)
	}
	return s, nil
}

// Story returns four close-ups of a collapse for a page, with one camera: before its
// first move, as the towers come level, as they fall, and after.
func (r *Renderer) Story(c sim.Collapse) (panels [storyPanels]*Picture) {
	err := r.check(Shot{}, []sim.Collapse{c})
	if err == nil && !isOwn(r.play, c) {
		err = fmt.Errorf("the collapse at move %d is not this replay's", c.At())
	}
	for i := range panels {
		panels[i] = &Picture{err: err}
		if err == nil {
			panels[i] = storyPanel(r.play, c, i, 1, storyWidth)
		}
	}
	return panels
}

func isOwn(play *view.Play, c sim.Collapse) bool {
	first, last := c.Moves[0], c.At()
	return 1 <= first && first <= last && last <= play.Len() && play.Step(last).Move.Tile == c.Place()
}

// storyPanel draws one of the four moments of a collapse, over its caption.
func storyPanel(play *view.Play, c sim.Collapse, part, radius int, width float64) *Picture {
	first, last, camera := c.Moves[0], c.At(), play.Round(c.Place(), 2*radius+1)
	v := play.Action(last, camera)
	caption := v.Move.Move.String()
	switch part {
	case beforeFirstMove:
		v, caption = play.At(first-1, camera), play.Words.Say("story.before", first)
		for _, t := range c.Towers {
			v.Mark(t, art.Partner, "")
		}
		v.Mark(c.Place(), art.Moved, "")
	case falling:
		v.Move.Badge, caption = "", play.Words.Say("story.fall")
	case afterFall:
		v, caption = play.Aftermath(last, camera), play.Words.Say("story.after", len(c.Moves), c.Points)
	}
	stage, box := storyStage(&v, radius, width)
	p, cv := stagePicture(stage, box, play.Words)
	if part == falling {
		cv.Freeze(art.MidFall)
	}
	foot := paint.Pt(box.Centre().X, box.Bottom-storyCaption/2)
	cv.WriteCaption(layout.Bold(21, art.Ink), caption, foot, box.Width()-16)
	p.side, p.plan = v.Side, nil // A page has no use for its plan.
	return p
}

// storyStage returns the stage and the box of a panel. At radius 1 it has no axes, and the ground may use their room.
func storyStage(v *layout.View, radius int, width float64) (*layout.Stage, paint.Box) {
	if radius > 1 {
		stage := layout.NewPanelStage(v, width)
		box := stage.Box()
		box.Bottom += storyCaption
		return stage, box
	}
	const overhang = layout.SideRoom - 10
	width = math.Min(width, widestStory)
	box := paint.Box{Right: width, Bottom: 112 + math.Round(0.9*width)}
	stage := layout.NewStage(v, paint.Box{Left: -overhang, Top: 6, Right: width + overhang, Bottom: box.Bottom - 28})
	stage.Unnumbered = true
	return stage, box
}
