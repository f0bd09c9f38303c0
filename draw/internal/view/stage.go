package view

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/sim"
)

// Disc is the emblem that is a plain disc, with nothing written on it.
const Disc = " "

// View returns what stands on a shot's stage. The camera must hold the tile of any move that is shown.
func (p *Play) View(shot Shot, c layout.Camera) (v layout.View) {
	k := shot.Move
	switch {
	case shot.Place != nil && !shot.Whole:
		v = p.At(k, c)
		v.Chosen = shot.Place
		v.Spotlight(*shot.Place)
		return v
	case shot.Whole || k == 0 || p.ClearedBy(k-1):
		v = p.At(k, c)
	case shot.After:
		v = p.Aftermath(k, c)
	default:
		v = p.Action(k, c)
	}
	v.Cleared = p.ClearedBy(k)
	return v
}

// At shows the board after k moves, with nothing marked.
func (p *Play) At(k int, c layout.Camera) layout.View {
	return layout.Survey(c, func(t sim.Tile) layout.Tower {
		height := p.Height(k, t)
		tower := layout.Tower{Height: height, Material: p.Tones.Stone(height)}
		fell := int(p.firstFall[t.Row*p.Size+t.Col])
		if height == 0 && 0 < fell && fell <= k {
			tower.Remains = layout.Rubble
		}
		return tower
	})
}

// Action catches the instant after move k, before anything falls.
func (p *Play) Action(k int, c layout.Camera) layout.View {
	v, step := p.At(k, c), p.Step(k)
	for i, tower := range v.Towers {
		t := c.Tile(i)
		partner := step.FallsAt > 0 && p.Falls(step.FallsAt, t)
		switch {
		case partner && step.FallsAt == k:
			v.Towers[i] = marked(step.After, art.Falling)
		case t == step.Move.Tile:
			v.Towers[i] = marked(step.After, art.Moved)
		case partner:
			v.Towers[i] = marked(tower.Height, art.Partner)
		}
	}
	v.Move = &layout.Move{Step: step, Focus: p.focus(k), Badge: p.badge(step, k)}
	if !c.Holds(v.Move.Focus) {
		v.Move.Focus = step.Move.Tile
	}
	v.Spotlight(v.Move.Focus)
	return v
}

func marked(height int, mark art.Mark) layout.Tower {
	return layout.Tower{Height: height, Material: art.Material{Mark: mark}}
}

// badge says what move k was good for.
func (p *Play) badge(step sim.Step, k int) string {
	switch step.Role {
	case sim.ClosingIn:
		return p.Words.Say("badge.togo", step.FallsAt-k)
	case sim.Wasted:
		return p.Words.Say("badge.wasted")
	}
	return p.Words.Signed(step.Gain)
}

// Aftermath shows the board once move k is over, with the gap that it left.
func (p *Play) Aftermath(k int, c layout.Camera) layout.View {
	v := p.Action(k, c)
	for i := range v.Towers {
		t := &v.Towers[i]
		t.Material.Lit = false
		if t.Material.Mark == art.Falling {
			*t = layout.Tower{Remains: layout.Gap}
		}
	}
	v.Move = nil
	return v
}

// Nearby shows the real towers round move k, for a board that is too large for them all to be seen.
func (p *Play) Nearby(k, side int) layout.View { return p.At(k, p.Round(p.focus(k), side)) }

// Gains shows the final board, with a mark on each tile that is lower than another play leaves it.
func (p *Play) Gains(other *sim.Replay, mark art.Mark) layout.View {
	v := p.At(p.Len(), p.From(0, 0, p.Size))
	for i, tower := range v.Towers {
		if tower.Height < other.Height(other.Len(), v.Tile(i)) {
			v.Towers[i].Material.Mark = mark
		}
	}
	return v
}
