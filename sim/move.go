package sim

import (
	"fmt"

	"trolls/sim/list"
)

// An Action is what a move does to its tower.
type Action uint8

// The two actions.
const (
	Take Action = iota
	Put
)

// String returns the action's word in the contest's format.
func (a Action) String() string {
	if a == Put {
		return "put"
	}
	return "take"
}

// A Move adds a cube to a tile or removes one.
type Move struct {
	Action Action
	Tile   Tile
}

// String returns the move as the jury reads it, such as "put 2 3".
func (m Move) String() string {
	return fmt.Sprintf("%s %d %d", m.Action, m.Tile.Row, m.Tile.Col)
}

// mostFalling is the most towers that fall at once, unless some start level: one and its four neighbours.
const mostFalling = 5

// An Outcome is what one move did to the board.
type Outcome struct {
	Before int    // the tower's height before the move
	After  int    // and after it, before anything fell
	Fallen []Tile // the towers that collapsed, the moved one first
	Gain   int    // the change in score
}

// Play makes a move. It panics if the tile is off the board, as an index out of
// range does: ask Contains first, or use NewReplay, which returns an error.
func (b *Board) Play(m Move) Outcome {
	if !b.Contains(m.Tile) {
		panic(fmt.Sprintf("sim: %v is off a board of size %d", m, b.size))
	}
	o := Outcome{Before: b.Height(m.Tile)}
	switch {
	case m.Action == Put:
		o.After = o.Before + 1
	case o.Before > 0:
		o.After = o.Before - 1
	}
	b.heights[b.index(m.Tile)] = int32(o.After)
	if o.After > 0 && b.hasNeighbourAt(m.Tile, o.After) {
		o.Fallen = b.raze(m.Tile, o.After)
	}
	o.Gain = o.Before - o.After + len(o.Fallen)*o.After
	return o
}

// hasNeighbourAt reports whether a tower of a height stands beside t. The height must be above 0.
func (b *Board) hasNeighbourAt(t Tile, height int) bool {
	for _, n := range t.neighbours() {
		if b.heightOr0(n) == height {
			return true
		}
	}
	return false
}

// raze empties t and every tower joined to it at its height. Only a board that
// starts with equal neighbours has any beyond t's own four.
func (b *Board) raze(t Tile, height int) []Tile {
	fallen := append(make([]Tile, 0, mostFalling), t)
	b.heights[b.index(t)] = 0
	for i := 0; i < len(fallen); i++ {
		if i == mostFalling+len(b.heights)/16 {
			// So large a fall may take the whole board, and growing by copies would triple its memory.
			fallen = append(make([]Tile, 0, len(fallen)+b.count(height)), fallen...)
		}
		for _, n := range fallen[i].neighbours() {
			if b.heightOr0(n) == height {
				b.heights[b.index(n)] = 0
				fallen = append(fallen, n)
			}
		}
	}
	if cap(fallen) > mostFalling+2*len(fallen) { // a replay keeps it
		return list.Clone(fallen)
	}
	return fallen
}

func (b *Board) count(height int) (towers int) {
	for _, h := range b.heights {
		if int(h) == height {
			towers++
		}
	}
	return towers
}
