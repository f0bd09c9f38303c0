// Package star lists the collapses that a board allows: which towers can fall
// together, where they can meet, and what stands in their way.
package star

import (
	"context"

	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// A Tile is an index into a Field's heights.
type Tile = int32

// A Field is a board's heights inside a border of empty tiles, so that every
// tile has four neighbours.
type Field struct {
	Heights []int32
	size    int32
	steps   [4]Tile
	plateaus
	focus
	narrowing
	needs []Tile // scratch for Cheapest
}

// NewField copies a board.
func NewField(b *sim.Board) *Field {
	n := int32(b.Size())
	f := &Field{Heights: make([]int32, (n+2)*(n+2)), size: n, steps: [4]Tile{-n - 2, -1, 1, n + 2}}
	for row := 0; row < b.Size(); row++ {
		heights := f.Heights[f.Tile(sim.Tile{Row: row}):][:n]
		for col := range heights {
			heights[col] = int32(b.Height(sim.Tile{Row: row, Col: col}))
		}
	}
	f.findPlateaus()
	return f
}

// Bare returns a copy whose heights may be changed. It knows of no plateaus.
func (f *Field) Bare() *Field {
	return &Field{Heights: list.Clone(f.Heights), size: f.size, steps: f.steps}
}

// Size returns the number of tiles along a side of the board.
func (f *Field) Size() int { return int(f.size) }

// Tile returns the index of a place on the board.
func (f *Field) Tile(place sim.Tile) Tile {
	return int32(place.Row+1)*(f.size+2) + int32(place.Col+1)
}

// Place is the inverse of Tile.
func (f *Field) Place(t Tile) sim.Tile {
	return sim.Tile{Row: int(t/(f.size+2)) - 1, Col: int(t%(f.size+2)) - 1}
}

// Around returns the neighbours of t.
func (f *Field) Around(t Tile) [4]Tile {
	return [4]Tile{t + f.steps[0], t - 1, t + 1, t + f.steps[3]}
}

// Each visits the tiles of the board in reading order, and reports whether it
// finished before ctx did.
func (f *Field) Each(ctx context.Context, visit func(Tile)) bool {
	for row := int32(1); row <= f.size; row++ {
		if ctx.Err() != nil {
			return false
		}
		first := row*(f.size+2) + 1
		for t := first; t < first+f.size; t++ {
			visit(t)
		}
	}
	return true
}

// Moves appends to list the moves that bring t from one height to another.
func (f *Field) Moves(list []sim.Move, t Tile, from, to int32) []sim.Move {
	m := sim.Move{Action: sim.Take, Tile: f.Place(t)}
	if to > from {
		m.Action = sim.Put
	}
	for i := num.Abs(to - from); i > 0; i-- {
		list = append(list, m)
	}
	return list
}

// Fell empties t and every tower joined to it at its height, among some heights of this field's shape. It appends them to fallen.
func (f *Field) Fell(heights []int32, t Tile, fallen []Tile) []Tile {
	height, next := heights[t], len(fallen)
	heights[t] = 0
	for fallen = append(fallen, t); next < len(fallen); next++ {
		for _, u := range f.Around(fallen[next]) {
			if heights[u] == height {
				heights[u], fallen = 0, append(fallen, u)
			}
		}
	}
	return fallen
}

// Joined is Fell, but leaves the towers standing.
func (f *Field) Joined(heights []int32, t Tile, list []Tile) []Tile {
	height, first := heights[t], len(list)
	list = f.Fell(heights, t, list)
	for _, u := range list[first:] {
		heights[u] = height
	}
	return list
}
