package draw

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

const pinsShown = 3

// A playback builds the views of a replay: what stands on the stage at each of its moves.
type playback struct {
	tracker
	words lang.Lang
}

func (p *playback) at(k int) snapshot {
	return snapshot{p.terrain, k, func(t sim.Tile) int { return p.replay.Height(k, t) }}
}

// clearedBy reports whether the board is empty for good after k moves.
func (p *playback) clearedBy(k int) bool {
	victory, cleared := p.replay.Cleared()
	return cleared && k >= victory
}

func (p *playback) clearance() layout.Clearance {
	return layout.Clearance{Marker: p.replay.Len() > 0, Flag: p.clearedBy(p.replay.Len())}
}

// collapsesBy returns the collapses of the first k moves.
func (p *playback) collapsesBy(k int) []sim.Collapse {
	return p.replay.Collapses()[:p.replay.Tally(k).Collapses]
}

// view returns what stands on a shot's stage.
func (p *playback) view(shot Shot) layout.View { return p.viewWithin(shot, layout.LargestLabelled) }

// viewWithin is view with at most so many numbered towers a side. A whole board that has more is a landscape.
func (p *playback) viewWithin(shot Shot, side int) layout.View {
	if shot.showsWhole() {
		return p.board(shot, p.wholeCameraWithin(side))
	}
	if shot.Place != nil {
		v := p.at(shot.Move).view(p.cameraRound(*shot.Place, num.Min(side, p.usualSide())))
		v.Chosen = shot.Place
		v.Spotlight(*shot.Place)
		return v
	}
	return p.closeUp(shot, p.aimWithin(shot.Move, shot.Radius, side))
}

// board shows the whole board at a shot's move.
func (p *playback) board(shot Shot, c layout.Camera) layout.View {
	k, board, told := shot.Move, p.start, shot.Move
	if k > 0 {
		board = p.replay.Board(k)
	}
	wonBy := board
	if k == 0 && c.Stride > 1 && !shot.Bare { // blocks are much alike, so the start shows what is to come
		wonBy, told = p.replay.Board(p.replay.Len()), p.replay.Len()
	}
	v := p.whole(c, k, board, wonBy, shot.Faults)
	v.Cleared = p.clearedBy(k)
	if v.Relief > 0 {
		for _, best := range sim.Richest(p.collapsesBy(told), pinsShown) {
			v.Pins = append(v.Pins, layout.Pin{Tile: best.Place(), Text: p.words.Signed(best.Points), Role: sim.Collapsing})
		}
	}
	return v
}

// closeUp returns a shot's move as a camera sees it, which must hold the moved tile.
func (p *playback) closeUp(shot Shot, c layout.Camera) (v layout.View) {
	switch k := shot.Move; {
	case k == 0 || p.clearedBy(k-1):
		v = p.at(k).view(c)
	case shot.After:
		v = p.aftermath(k, c)
	default:
		v = p.action(k, c)
	}
	v.Cleared = p.clearedBy(shot.Move)
	return v
}

// action catches the instant after move k, before anything falls.
func (p *playback) action(k int, c layout.Camera) layout.View {
	step := p.replay.Step(k)
	move := &layout.Move{Step: step, Focus: p.focus(k), Badge: badge(step, k, p.words)}
	return p.at(k).action(c, move, func(t sim.Tile) bool { return p.replay.Falls(step.FallsAt, t) })
}

// aftermath shows the board once move k is over, with the gap that it left.
func (p *playback) aftermath(k int, c layout.Camera) layout.View {
	v := p.action(k, c)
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
