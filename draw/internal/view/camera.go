package view

import (
	"image"

	"trolls/draw/internal/layout"
	"trolls/sim"
	"trolls/sim/num"
)

// track chooses a window for each move. It moves only when it must, and is the
// same for all the moves of one collapse, even if others come between them.
func (p *Play) track() {
	p.windows = make([]layout.Camera, p.Len()+1)
	byCollapse := make(map[int]layout.Camera)
	for k := 1; k <= p.Len(); k++ {
		s := p.Step(k)
		w, chosen := byCollapse[s.FallsAt]
		if !chosen {
			w = p.windows[k-1]
		}
		if !w.Holds(s.Move.Tile) || !chosen && !w.Frames(p.focus(k), p.Size, 2) {
			w = p.window(k, p.side)
		}
		if s.FallsAt > 0 && !chosen {
			byCollapse[s.FallsAt] = w
		}
		p.windows[k] = w
	}
}

// focus returns the middle of move k's action: the place of its collapse, if it serves one. The start has move 1's.
func (p *Play) focus(k int) sim.Tile {
	if p.Len() == 0 {
		return sim.Tile{Row: p.Size / 2, Col: p.Size / 2}
	}
	k = num.Max(k, 1)
	if c, ok := p.CollapseOf(k); ok {
		return c.Place()
	}
	return p.Step(k).Move.Tile
}

// window returns a window round move k that keeps still while its collapse is prepared.
func (p *Play) window(k, side int) layout.Camera {
	w := p.Round(p.focus(k), side)
	if k == 0 || w.Holds(p.Step(k).Move.Tile) {
		return w
	}
	// Among equal neighbours a collapse can be wider than a window.
	return p.Round(p.Step(k).Move.Tile, side)
}

// From shows at the play's scale the tiles from a row and a column on, or as near to there as the board allows.
func (p *Play) From(row, col, side int) layout.Camera {
	side = num.Min(side, p.Size)
	corner := sim.Tile{Row: num.Clamp(row, 0, p.Size-side), Col: num.Clamp(col, 0, p.Size-side)}
	return layout.Camera{Window: layout.Window{Corner: corner, Side: side}, Peak: p.Peak, Stride: 1}
}

// Round shows the tiles round one.
func (p *Play) Round(middle sim.Tile, side int) layout.Camera {
	return p.From(middle.Row-side/2, middle.Col-side/2, side)
}

// Show returns a shot's view, with at most so many numbered towers a side. A whole board that has more is a landscape.
func (p *Play) Show(shot Shot, most int) layout.View {
	switch {
	case ShowsWhole(shot) && p.Size > num.Min(most, p.side):
		return p.landscape(shot.Move)
	case ShowsWhole(shot):
		return p.View(shot, p.From(0, 0, p.Size))
	case shot.Place != nil:
		return p.View(shot, p.Round(*shot.Place, num.Min(most, p.side)))
	}
	return p.View(shot, p.Follow(shot.Move, shot.Radius, most))
}

// Follow returns the camera of move k, with a radius or else the usual one, and at most so many tiles a side.
// After a victory it stays where that was won.
func (p *Play) Follow(k, radius, most int) layout.Camera {
	if k > 0 {
		k = num.Clamp(k, 1, p.victory)
	}
	side := p.side
	if radius > 0 {
		side = 2*radius + 1
	}
	switch {
	case num.Min(side, p.Size) > most:
		return p.Follow(k, (most-1)/2, most)
	case radius > 0 || k == 0:
		return p.window(k, side)
	}
	return p.windows[k]
}

// SheetCameras returns a camera for each move, of at most so many tiles a side. With no radius, the more
// panels there are the less each shows, but all widen a little if they can then share a camera.
func (p *Play) SheetCameras(moves []int, radius, most int) []layout.Camera {
	widest := most
	switch {
	case radius > 0:
		widest = num.Min(most, 2*radius+1)
	case len(moves) <= 4:
		radius = 2
	default:
		radius = 1
	}
	cameras := make([]layout.Camera, len(moves))
	var action image.Rectangle
	for i, k := range moves {
		cameras[i] = p.Follow(k, radius, most)
		if k > 0 && !p.ClearedBy(k-1) {
			c, _ := p.CollapseOf(k)
			action = action.Union(extentOf(p.Step(k).Move.Tile)).Union(extentWithin(c, widest))
		}
	}
	if !action.Empty() && sideOf(action) <= widest {
		for i, own := range cameras {
			cameras[i] = p.centred(action, num.Max(own.Side, sideOf(action)))
		}
	}
	return cameras
}
