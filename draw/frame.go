package draw

import (
	"trolls/draw/internal/art"
	"trolls/sim"
)

// A frame is all that one picture shows. It is plain values, so anything can
// make one: it knows no replay, and no pixels.
type frame struct {
	sight
	title, command, change, effect string // the caption's lines; command and change share one
	banner                         string // a victory, beside the caption
	score                          int
	progress                       float64 // of the game, from 0 to 1
	mood                           art.Mood
	panels                         [2]panel // upper and lower; either may be nil
	time                           float64  // in beats of its motion; 0 is the still picture
}

// A sight is what stands on the stage.
type sight struct {
	camera
	towers  []tower   // one for each place, row by row, which is also back to front
	move    *move     // the move being made, if any
	chosen  *sim.Tile // by someone who plays
	pins    []pin
	cleared bool
}

// A camera is a part of the board, and the scale of its heights.
type camera struct {
	window
	peak   int     // the height that is drawn tallest
	stride int     // tiles along a tower's side: more than 1 where a tower stands for a block
	relief float64 // in a landscape, whose towers bear no numbers, the peak's rise in ground widths
}

// places returns the number of towers along a side.
func (c camera) places() int { return (c.side + c.stride - 1) / c.stride }

// index returns the place that shows a tile, which must be in the window.
func (c camera) index(t sim.Tile) int {
	return (t.Row-c.corner.Row)/c.stride*c.places() + (t.Col-c.corner.Col)/c.stride
}

// A tower is what stands on one place, perhaps nothing.
type tower struct {
	height   int
	material art.Material
	remains  remains
	emblem   string // of a tower in a choice: its collapse's number, or a space
}

// remains are what a fall leaves on a tile.
type remains uint8

const (
	noRemains remains = iota
	rubble
	gap // the tower has only just fallen
)

// A move is a step of a game as its picture shows it.
type move struct {
	sim.Step
	focus sim.Tile // the middle of the action
	badge string   // without one it has no marker either
}

// A pin names a place in a landscape.
type pin struct {
	tile sim.Tile
	text string
	role sim.Role // of the move there, for its colour
}

// survey fills a sight that has a tower for every tile of the camera's window.
func survey(c camera, see func(sim.Tile) tower) sight {
	s := sight{camera: c, towers: make([]tower, c.side*c.side)}
	for i := range s.towers {
		s.towers[i] = see(c.tile(i/c.side, i%c.side))
	}
	return s
}

// spotlight fades plain stone with its distance from a tile, and lights the neighbours of falling towers.
func (s *sight) spotlight(focus sim.Tile) {
	for i := range s.towers {
		t, m := s.tile(i/s.side, i%s.side), &s.towers[i].material
		if m.Mark != art.Unmarked {
			continue
		}
		down, across := t.Row-focus.Row, t.Col-focus.Col
		switch squared := down*down + across*across; {
		case squared > 8 && s.side <= windowSide: // most of a whole board would be pale
			m.Fade = 2
		case squared > 2:
			m.Fade = 1
		}
		for _, n := range []sim.Tile{{Row: t.Row - 1, Col: t.Col}, {Row: t.Row + 1, Col: t.Col}, {Row: t.Row, Col: t.Col - 1}, {Row: t.Row, Col: t.Col + 1}} {
			if s.holds(n) && s.towers[s.index(n)].material.Mark == art.Falling {
				m.Fade, m.Lit = 0, true
			}
		}
	}
}

// A span is the heights over which the tones of stone run.
type span struct{ low, high int }

func (s span) stone(height int) art.Material {
	if s.high <= s.low {
		return art.Material{Tone: art.Tones - 2}
	}
	tone := ((height-s.low)*(art.Tones-1)*2 + s.high - s.low) / (2 * (s.high - s.low))
	return art.Material{Tone: clamp(tone, 0, art.Tones-1)}
}

func larger(a, b int) int {
	if a > b {
		return a
	}
	return b
}

func clamp(x, low, high int) int {
	if x > high {
		x = high
	}
	return larger(x, low)
}
