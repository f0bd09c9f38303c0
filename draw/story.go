package draw

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/draw/lang"
	"trolls/sim"
)

const storySide = 3

// A story's panel, and the stage in it. The stage has no axes, so it may use their room.
var (
	storyBox   = paint.Box{Right: 320, Bottom: 400}
	storyStage = paint.Box{Left: 10 - sideRoom, Top: 6, Right: 310 + sideRoom, Bottom: 372}
)

// A storyPart is one of the four moments of a collapse.
type storyPart struct {
	sight
	caption string
	time    float64
}

func (r *Renderer) storyParts(c sim.Collapse, side int) [4]storyPart {
	cam := r.camera(windowRound(c.Place(), side, r.size))
	level := r.action(c.At(), cam)
	falling, quiet := level, *level.move
	quiet.badge, falling.move = "", &quiet
	return [4]storyPart{
		{r.plans(c.Moves[0]-1, cam, c), r.words.Say("story.before", c.Moves[0]), 0},
		{level, level.move.Move.String(), 0},
		{falling, r.words.Say("story.fall"), art.MidFall},
		{r.aftermath(c.At(), cam), r.words.Say("story.after", c.Points), 0},
	}
}

// draw sets the part's view in a box, over its caption.
func (part *storyPart) draw(v *view, box paint.Box, words lang.Lang) *Picture {
	p, l := newPicture(box, words)
	if l.placeStage(v); part.time > 0 {
		p.scene.Freeze(part.time)
	}
	l.write(bold(21, art.Ink).within(part.caption, box.Width()-16), part.caption, paint.Pt(box.Centre().X, box.Bottom-24), centre)
	return p
}

// Story returns four close-ups of a collapse, with one camera: before its
// first move, as the towers come level, as they fall, and after.
func (r *Renderer) Story(c sim.Collapse) (panels [4]*Picture) {
	parts := r.storyParts(c, storySide)
	for i := range parts {
		v := newView(&parts[i].sight, storyStage)
		v.unnumbered = true
		panels[i] = parts[i].draw(v, storyBox, r.words)
	}
	return panels
}

// StorySheet returns Story's panels as one picture. A radius above 1 shows more of the board, with axes.
func (r *Renderer) StorySheet(c sim.Collapse, radius int) *Picture {
	if radius <= 1 {
		panels := r.Story(c)
		return sheet{panels: panels[:]}.picture(r.words)
	}
	var s sheet
	parts := r.storyParts(c, 2*clamp(radius, 1, MaxRadius)+1)
	for i := range parts {
		v := r.panelView(&parts[i].sight, wideGround)
		box := v.box
		box.Bottom += 48
		s.panels = append(s.panels, parts[i].draw(v, box, r.words))
	}
	return s.picture(r.words)
}

// plans shows the board after k moves, with the towers of a collapse to come
// marked: the one that moves last in its own way.
func (r *Renderer) plans(k int, cam camera, c sim.Collapse) sight {
	s := r.still(k, cam)
	for _, t := range c.Towers {
		if s.holds(t) {
			s.towers[s.index(t)].material = art.Material{Mark: art.Partner}
		}
	}
	s.towers[s.index(c.Place())].material.Mark = art.Moved
	return s
}
