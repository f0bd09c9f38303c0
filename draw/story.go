package draw

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
	"trolls/sim"
)

const storySide = 3

// A story's panel, and the stage in it. The stage has no axes, so it may use their room.
var (
	storyBox   = paint.Box{Right: 320, Bottom: 400}
	storyStage = paint.Box{Left: 10 - sideRoom, Top: 6, Right: 310 + sideRoom, Bottom: 372}
)

// Story returns four close-ups of a collapse, with one camera: before its
// first move, as the towers come level, as they fall, and after.
func (r *Renderer) Story(c sim.Collapse) (panels [4]*Picture) {
	cam := r.camera(windowRound(c.Place(), storySide, r.size))
	level := r.action(c.At(), cam)
	for i, part := range [4]struct {
		sight
		caption string
		time    float64
	}{
		{r.plans(c.Moves[0]-1, cam, c, art.Partner, art.Moved), r.words.Say("story.before", c.Moves[0]), 0},
		{level, level.move.Move.String(), 0},
		{level, r.words.Say("story.fall"), art.MidFall},
		{r.aftermath(c.At(), cam), r.words.Say("story.after", c.Points), 0},
	} {
		p, l := newPicture(storyBox, r.words)
		if part.time > 0 {
			quiet := *part.move
			quiet.badge, part.move = "", &quiet
		}
		v := newView(&part.sight, storyStage)
		v.unnumbered = true
		if l.placeStage(v); part.time > 0 {
			p.scene.Freeze(part.time)
		}
		l.write(bold(21, art.Ink).within(part.caption, storyBox.Width()-16), part.caption, paint.Pt(storyBox.Centre().X, 376), centre)
		panels[i] = p
	}
	return panels
}

// plans shows the board after k moves, with the towers of a collapse to come
// marked: the one that moves last in its own way.
func (r *Renderer) plans(k int, cam camera, c sim.Collapse, partner, last art.Mark) sight {
	s := r.still(k, cam)
	for _, t := range c.Towers {
		if s.holds(t) {
			s.towers[s.index(t)].material = art.Material{Mark: partner}
		}
	}
	s.towers[s.index(c.Place())].material.Mark = last
	return s
}
