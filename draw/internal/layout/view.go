package layout

import (
	"trolls/draw/internal/art"
	"trolls/sim"
	"trolls/sim/num"
)

// A View is what stands on the stage.
type View struct {
	Camera
	Towers  []Tower        // one for each place, row by row, which is also back to front
	Move    *Move          // the move being made, if any
	Chosen  *sim.Tile      // by someone who plays, or as the place to look at
	Falls   []sim.Collapse // those that a landscape marks, from the richest down
	Pins    []Pin
	CloseUp *View // of the towers round the first pin
	Cleared bool
}

// A Tower is what stands on one place, perhaps nothing.
type Tower struct {
	Height   int
	Material art.Material
	Remains  Remains
	Emblem   string // of a tower in a choice: its collapse's number, or a space
}

// Remains are what a fall leaves on a tile.
type Remains uint8

// The kinds of remains.
const (
	NoRemains Remains = iota
	Rubble
	Gap // the tower has only just fallen
)

// A Move is a step of a game as its picture shows it.
type Move struct {
	sim.Step
	Focus sim.Tile // the middle of the action
	Badge string   // without one it has no marker either
}

// A Pin names a place in a landscape.
type Pin struct {
	Tile sim.Tile
	Text string
	Role sim.Role // of the move there, for its colour
}

// Survey returns a view with a tower for each of the camera's places.
func Survey(c Camera, see func(sim.Tile) Tower) View {
	v := View{Camera: c, Towers: make([]Tower, c.Places()*c.Places())}
	for i := range v.Towers {
		v.Towers[i] = see(c.Tile(i))
	}
	return v
}

// Mark gives the tower on a tile a mark and an emblem, if it is in view.
func (v *View) Mark(t sim.Tile, mark art.Mark, emblem string) {
	if v.Holds(t) {
		tower := &v.Towers[v.Index(t)]
		tower.Material, tower.Emblem = art.Material{Mark: mark}, emblem
	}
}

// Spotlight fades plain stone with its distance from a tile, and lights the neighbours of falling towers.
func (v *View) Spotlight(focus sim.Tile) {
	for i := range v.Towers {
		t, m := v.Tile(i), &v.Towers[i].Material
		if m.Mark != art.Unmarked {
			continue
		}
		down, across := t.Row-focus.Row, t.Col-focus.Col
		switch squared := down*down + across*across; {
		case squared > 8 && v.Side <= WindowSide: // most of a whole board would be pale
			m.Fade = 2
		case squared > 2:
			m.Fade = 1
		}
		for _, n := range t.Cross() {
			if v.Holds(n) && v.Towers[v.Index(n)].Material.Mark == art.Falling {
				m.Fade, m.Lit = 0, true
			}
		}
	}
}

// A Span is the heights over which the tones of stone run.
type Span struct{ Low, High int }

// Stone returns the plain material of a tower of a height.
func (s Span) Stone(height int) art.Material {
	if s.High <= s.Low {
		return art.Material{Tone: art.Tones - 2}
	}
	tone := ((height-s.Low)*(art.Tones-1)*2 + s.High - s.Low) / (2 * (s.High - s.Low))
	return art.Material{Tone: num.Clamp(tone, 0, art.Tones-1)}
}
