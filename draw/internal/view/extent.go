package view

import (
	"trolls/draw/internal/layout"
	"trolls/sim"
	"trolls/sim/num"
)

// An extent is the least rectangle of tiles that holds some towers.
type extent struct{ first, last sim.Tile }

func extentOf(towers ...sim.Tile) extent {
	e := extent{towers[0], towers[0]}
	for _, t := range towers {
		e = e.with(extent{t, t})
	}
	return e
}

// fitsIn reports whether there are some towers, and a window of a side can hold them all.
func fitsIn(towers []sim.Tile, side int) bool {
	return len(towers) > 0 && extentOf(towers...).side() <= side
}

func (e extent) with(o extent) extent {
	return extent{
		sim.Tile{Row: num.Min(e.first.Row, o.first.Row), Col: num.Min(e.first.Col, o.first.Col)},
		sim.Tile{Row: num.Max(e.last.Row, o.last.Row), Col: num.Max(e.last.Col, o.last.Col)},
	}
}

func (e extent) side() int { return num.Max(e.last.Row-e.first.Row, e.last.Col-e.first.Col) + 1 }

// window centres the extent, and leaves any odd tile behind it, where it hides nothing.
func (e extent) window(side, size int) layout.Window {
	side = num.Clamp(side, 1, size)
	start := func(first, last int) int { return num.Clamp(first-(side-(last-first))/2, 0, size-side) }
	return layout.Window{Corner: sim.Tile{Row: start(e.first.Row, e.last.Row), Col: start(e.first.Col, e.last.Col)}, Side: side}
}
