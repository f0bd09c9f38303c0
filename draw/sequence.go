package draw

import (
	"fmt"
	"math"
	"strconv"

	"trolls/draw/internal/art"
	"trolls/draw/internal/paint"
)

// MaxPanels is the most moves on a sheet. More could not be read on a page.
const MaxPanels = 12

const (
	narrowestPanel = 330 // has room for a caption

	// The least width of a panel's ground: to stand three across a page, two across, and for a landscape.
	narrowGround, wideGround, landscapeGround = 300.0, 500.0, 520.0
)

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
	ground := narrowGround
	if len(moves) == 2 || len(moves) == 4 {
		ground = wideGround
	}
	for i, c := range r.sheetCameras(moves, view.Radius) {
		view.Move = moves[i]
		s.panels = append(s.panels, r.captioned(r.panel(view, c, ground), view))
	}
	p := s.picture(r.words)
	if view.Bare {
		p.Bare()
	}
	return p, nil
}

// sheetCameras returns a camera for each move. With no radius, the more panels
// there are the less each shows, but all widen a little if they can then share a camera.
func (r *Renderer) sheetCameras(moves []int, radius int) []camera {
	widest := 2*radius + 1
	switch {
	case radius > 0:
	case len(moves) <= 4: // two across a frame's width
		radius, widest = 2, larger(5, int((frameWidth/2-2*sideRoom)/r.leastTile()))
	default:
		radius, widest = 1, larger(3, int((frameWidth/3-2*sideRoom)/r.leastTile()))
	}
	cameras := make([]camera, len(moves))
	var all []extent
	for i, k := range moves {
		cameras[i] = r.cameraFor(Shot{Move: k, Radius: radius})
		if k > 0 && !r.clearedBy(k-1) {
			c, _ := r.replay.CollapseOf(k)
			all = append(all, extentOf(r.replay.Step(k).Move.Tile))
			if len(c.Towers) > 0 && extentOf(c.Towers...).side() <= widest {
				all = append(all, extentOf(c.Towers...))
			}
		}
	}
	if len(all) == 0 {
		return cameras
	}
	span := all[0]
	for _, e := range all {
		span = span.with(e)
	}
	for i := 0; i < len(cameras) && span.side() <= widest; i++ {
		cameras[i] = r.camera(span.window(larger(2*radius+1, span.side()), r.size))
	}
	return cameras
}

// panel draws a shot's board alone.
func (r *Renderer) panel(shot Shot, c camera, ground float64) *Picture {
	if shot.Above {
		return r.above(shot, c)
	}
	var s sight
	if shot.Whole {
		s = r.sight(shot)
	} else {
		s = r.closeUp(shot, c)
	}
	for i := range s.towers {
		if t := &s.towers[i]; t.material.Mark == art.Partner {
			t.emblem = " " // printed in greyscale, pale blue is the grey of stone
		}
	}
	v := r.panelView(&s, ground)
	p, l := newPicture(v.box, r.words)
	l.placeStage(v)
	return p
}

// leastTile returns the narrowest tile whose tower has masonry, and room for its number.
func (r *Renderer) leastTile() float64 {
	digits := bold(smallest, art.Ink).face.Width(strconv.Itoa(r.peak - r.peak/50))
	return math.Max(68, (digits+20)/towerShare)
}

// panelView sets a sight on a stage with so wide a ground, or as much wider as its numbers need.
func (r *Renderer) panelView(s *sight, ground float64) *view {
	n := float64(s.places())
	tile, rise := math.Max(ground/n, r.leastTile()), peakRise
	if s.relief > 0 {
		tile, rise = landscapeGround/n, s.relief*n
	}
	tile = 2 * math.Ceil(tile/2)
	height := math.Ceil(tile*(n*art.Slope+rise)) + headRoom + frontRoom
	v := newView(s, paint.Box{Right: n*tile + 2*sideRoom, Bottom: height})
	v.box = r.reach(v.stage)
	return v
}

// captioned returns a panel with its shot's caption below it.
func (r *Renderer) captioned(panel *Picture, shot Shot) *Picture {
	box, f := panel.box, r.frame(shot)
	box.Bottom += 72
	p, l := newPicture(box, r.words)
	l.Include(&panel.scene, paint.Point{})
	title, effect := f.title, plain(19, art.Muted)
	if f.command != "" && !shot.After {
		title = r.words.Say("panel.move", shot.Move) + " " + f.command
	}
	if f.move != nil {
		effect = bold(19, accent(f.move.Role))
	}
	at, room := paint.Pt(box.Centre().X, panel.box.Bottom+16), box.Width()-16
	l.write(bold(21, art.Ink).within(title, room), title, at, centre)
	l.write(effect.within(f.effect, room), f.effect, at.Plus(0, 27), centre)
	return p
}
