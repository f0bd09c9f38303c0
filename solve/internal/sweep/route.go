package sweep

import (
	"math/bits"

	"trolls/sim/num"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

// An Order ranks the tiles of a board, given their rows and columns and its size.
type Order func(row, col, size int) int

// Orders returns the sweeps worth trying. A short front settles a tiling early,
// and one that starts in the middle does so before the edges can disturb it.
func Orders() []Order { return []Order{spiral, diagonals, Bands(4, 0, 0), Bands(7, 0, 0)} }

// Symmetries counts the ways to turn and mirror a board.
const Symmetries = 8

// Bands goes along a few rows at a time, column by column, on the board as one of its symmetries shows it.
func Bands(rows, offset, symmetry int) Order {
	return func(row, col, size int) int {
		for turn := 0; turn < symmetry/2; turn++ {
			row, col = col, size-1-row
		}
		if symmetry%2 == 1 {
			row, col = col, row
		}
		row += offset
		return (row/rows*size+col)*rows + row%rows
	}
}

func diagonals(row, col, size int) int { return (row+col)*size + row }

func spiral(row, col, size int) int {
	y, x := row-size/2, col-size/2
	ring := num.Max(num.Abs(y), num.Abs(x))
	if y == -ring || x == ring {
		return ring*8*size + 2*ring + x + y
	}
	return ring*8*size + 6*ring - x - y
}

// A Route is a stock's ways, each filed under the first of its towers that an order comes to.
type Route struct {
	*Stock
	stops []stop
	filed []filedWay
	words int // in a row of slots
}

// A stop is a tower of the route. A tower holds a slot, a bit of each state,
// from the first stop that involves it to the last.
type stop struct {
	tile       star.Tile
	first, end int32   // of its filed ways
	near       []int32 // the slots of the towers that they involve, its own first
	expires    []int32 // the slots that no later stop needs
}

// A filedWay has masks with a bit for each of its stop's near.
type filedWay struct {
	involves, needs uint64 // it fells the towers that it involves and does not need gone
	hash            uint64 // of those that it fells
	way             int32
}

// Route files the stock's ways along an order.
func (k *Stock) Route(meter *work.Meter, order Order) *Route {
	r := &Route{Stock: k, filed: make([]filedWay, 0, len(k.ways))}
	place := r.placeStops(order)
	byStop := make([][]int32, len(r.stops))
	for i := range k.ways {
		first := int32(len(r.stops))
		for _, t := range k.towers(&k.ways[i]) {
			first = num.Min(first, place[t])
		}
		byStop[first-1] = append(byStop[first-1], int32(i))
	}
	bit := make([]uint8, len(place))
	for i := range r.stops {
		r.file(&r.stops[i], byStop[i], bit)
	}
	r.giveSlots(place)
	meter.Charge(stepsPerTile*len(k.tiles) + stepsPerWay*len(k.ways) + stepsPerStop*len(r.stops) + stepsPerPlace*len(place))
	return r
}

// placeStops sorts the ways' towers, and returns each tile's place among them, counted from 1.
func (r *Route) placeStops(order Order) []int32 {
	place := make([]int32, len(r.field.Heights))
	var ranked []star.Ranked
	for i := range r.ways {
		for _, t := range r.towers(&r.ways[i]) {
			if place[t] == 0 {
				at := r.field.Place(t)
				rank := int64(order(at.Row, at.Col, r.field.Size()))
				place[t], ranked = 1, append(ranked, star.Ranked{Star: star.Star{Centre: t}, Rank: rank})
			}
		}
	}
	r.stops = make([]stop, len(ranked))
	for i, t := range star.Sort(ranked) {
		r.stops[i].tile, place[t.Centre] = t.Centre, int32(i+1)
	}
	return place
}

// file gives a stop those of its ways whose towers fit a mask. It leaves tiles, not
// yet slots, in near. bit is scratch: each tile's index in near, if that holds it.
func (r *Route) file(st *stop, ways []int32, bit []uint8) {
	near := make([]star.Tile, 0, 32)
	mask := func(tiles ...star.Tile) (m uint64) {
		for _, t := range tiles {
			if int(bit[t]) >= len(near) || near[bit[t]] != t {
				bit[t], near = uint8(len(near)), append(near, t)
			}
			m |= 1 << bit[t]
		}
		return m
	}
	mask(st.tile)
	st.first = int32(len(r.filed))
	for _, i := range ways {
		known, w := len(near), &r.ways[i]
		needs := mask(r.needs(w)...)
		if involves := needs | mask(r.towers(w)...); len(near) <= 64 {
			r.filed = append(r.filed, filedWay{involves: involves, needs: needs, way: i})
		} else {
			near = near[:known]
		}
	}
	st.end, st.near = int32(len(r.filed)), near
}

// giveSlots turns the stops' tiles into slots. Slot 0 stands for the towers that no way fells.
func (r *Route) giveSlots(place []int32) {
	last, slots := make([]int, len(r.stops)+1), make([]int32, len(r.stops)+1)
	for i := range r.stops {
		for _, t := range r.stops[i].near {
			last[place[t]] = i
		}
	}
	var free []int32
	count := int32(1)
	for i := range r.stops {
		st := &r.stops[i]
		for k, t := range st.near {
			p := place[t]
			if p != 0 && slots[p] == 0 {
				if len(free) == 0 {
					free, count = append(free, count), count+1
				}
				slots[p], free = free[len(free)-1], free[:len(free)-1]
			}
			st.near[k] = slots[p]
			if p != 0 && last[p] == i {
				st.expires = append(st.expires, slots[p])
			}
		}
		free = append(free, st.expires...)
		for k := st.first; k < st.end; k++ {
			w := &r.filed[k]
			for felled := w.involves &^ w.needs; felled != 0; felled &= felled - 1 {
				w.hash ^= slotHash(st.near[bits.TrailingZeros64(felled)])
			}
		}
	}
	r.words = int(count+63) / 64
}

// price returns the reduced cost of each filed way.
func (r *Route) price(prices Prices) []int64 {
	reduced := make([]int64, len(r.filed))
	for i := range r.filed {
		w := &r.ways[r.filed[i].way]
		reduced[i] = prices.Move*int64(w.Cost) - star.Unit*int64(w.Gain)
		for _, t := range r.towers(w) {
			reduced[i] += prices.Tower[t]
		}
	}
	return reduced
}

func slotHash(slot int32) uint64 { return num.Mix(uint64(slot)) }
