package draw

import (
	"trolls/draw/internal/art"
	"trolls/draw/internal/layout"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/num"
)

// A terrain is what all the pictures of one game share, so that they have one scale and one set of colours.
type terrain struct {
	start     *sim.Board
	size      int
	tones     layout.Span // the towers at the start
	peak      int         // the tallest there ever is
	firstFall []int32     // for each tile, the move of its first collapse, or 0
}

func newTerrain(start *sim.Board) *terrain {
	tones := tonesOf(start)
	return &terrain{start, start.Size(), tones, num.Max(tones.High, 1), make([]int32, start.Size()*start.Size())}
}

func tonesOf(board *sim.Board) (tones layout.Span) {
	tones.Low, tones.High = board.Range()
	return tones
}

// record takes in what move k did. The moves come in order.
func (t *terrain) record(k int, o sim.Outcome) {
	t.peak = num.Max(t.peak, o.After)
	for _, tile := range o.Fallen {
		if first := &t.firstFall[tile.Row*t.size+tile.Col]; *first == 0 {
			*first = int32(k)
		}
	}
}

// usualSide returns the side of the window that moves are shown in.
func (t *terrain) usualSide() int {
	if t.size <= layout.LargestWhole(t.peak) {
		return t.size
	}
	return layout.WindowSide
}

func (t *terrain) camera(w layout.Window) layout.Camera {
	return layout.Camera{Window: w, Peak: t.peak, Stride: 1}
}

func (t *terrain) cameraRound(middle sim.Tile, side int) layout.Camera {
	return t.camera(layout.WindowRound(middle, side, t.size))
}

func (t *terrain) wholeCamera() layout.Camera {
	return t.wholeCameraWithin(layout.LargestLabelled)
}

// wholeCameraWithin shows a landscape if the board has more than so many tiles a side, or than its heights allow.
func (t *terrain) wholeCameraWithin(side int) layout.Camera {
	if t.size > num.Min(side, layout.LargestWhole(t.peak)) {
		return landscapeCamera(t.start, t.peak)
	}
	return t.camera(layout.Window{Side: t.size})
}

// whole shows all of a board as it is after k moves, with some tiles marked as wrong.
// A landscape is warm where points are won on the way to another board, which may be the same.
func (t *terrain) whole(c layout.Camera, k int, board, wonBy *sim.Board, faults []sim.Tile) (v layout.View) {
	if c.Relief > 0 {
		v = landscape(c, board, wonOn(c, t.start, wonBy), t.tones)
	} else {
		v = snapshot{t, k, board.Height}.view(c)
	}
	for _, tile := range faults {
		v.Mark(tile, art.Faulty, "")
	}
	return v
}

// A snapshot is the board after some moves, whether those are a replay's, a draft's or a player's.
type snapshot struct {
	*terrain
	move   int
	height func(sim.Tile) int
}

func (s snapshot) tower(t sim.Tile) layout.Tower {
	tower := layout.Tower{Height: s.height(t)}
	tower.Material = s.tones.Stone(tower.Height)
	if first := int(s.firstFall[t.Row*s.size+t.Col]); tower.Height == 0 && 0 < first && first <= s.move {
		tower.Remains = layout.Rubble
	}
	return tower
}

// view shows the board with nothing marked.
func (s snapshot) view(c layout.Camera) layout.View { return layout.Survey(c, s.tower) }

// action catches the instant after the last move, before anything falls. The towers
// for which falls is true are those of the collapse that the move serves.
func (s snapshot) action(c layout.Camera, m *layout.Move, falls func(sim.Tile) bool) layout.View {
	v := layout.Survey(c, func(t sim.Tile) layout.Tower {
		switch partner := m.FallsAt > 0 && falls(t); {
		case partner && m.FallsAt == s.move:
			return layout.Tower{Height: m.After, Material: art.Material{Mark: art.Falling}}
		case t == m.Move.Tile:
			return layout.Tower{Height: m.After, Material: art.Material{Mark: art.Moved}}
		case partner:
			return layout.Tower{Height: s.height(t), Material: art.Material{Mark: art.Partner}}
		}
		return s.tower(t)
	})
	if !c.Holds(m.Focus) {
		m.Focus = m.Move.Tile
	}
	v.Move = m
	v.Spotlight(m.Focus)
	return v
}

// badge says what move k was good for.
func badge(step sim.Step, k int, words lang.Lang) string {
	switch step.Role {
	case sim.ClosingIn:
		return words.Say("badge.togo", step.FallsAt-k)
	case sim.Wasted:
		return words.Say("badge.wasted")
	}
	return words.Signed(step.Gain)
}
