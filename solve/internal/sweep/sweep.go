// Package sweep packs stars by a beam search. It goes through the tiles in some
// order, and at each tower that still stands either plays a star that fells it
// or leaves it, at its price. Only the partial packings of least reduced cost go
// on, one for each set of towers gone.
//
// Where millions of stars are tied and only a regular tiling is good, this finds
// the tiling, which no local change can reach. A star is played only once its
// blockers are gone, so the packing needs no schedule. It proves nothing.
package sweep

import (
	"math/bits"

	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/solve/internal/pick"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const (
	stepsPerState = 22
	stepsPerChild = 22
	stepsPerVisit = 120     // to a stop, however narrow the beam
	firstTrails   = 1 << 18 // a list that grows by itself is copied five times over
)

// A state is a partial packing.
type state struct {
	reduced int64
	hash    uint64 // of the towers gone that still matter
	trail   int32  // its last way, as an index into beam.trails
	row     int32  // of beam.gone
	way     int32  // the filed way that it adds to that row and trail, or −1
}

// A trail is a way, and the trail of those before it.
type trail struct{ way, before int32 }

// A beam is the states that one step leaves.
type beam struct {
	*Route
	meter   *work.Meter
	reduced []int64 // by filed way
	width   int
	states  []state
	gone    []uint64 // rows of a bit for each slot
	spare   []int32  // rows that no state uses
	trails  []trail

	children []state
	byHash   []int32 // a hash table of children, counted from 1
	costs    []int64
	users    []int32 // by row
}

// Sweep returns a packing, in an order of play, or nothing if the meter's context ends.
func (r *Route) Sweep(meter *work.Meter, prices Prices, width int) []*star.Way {
	b := &beam{Route: r, meter: meter, reduced: r.price(prices), width: width, states: []state{{way: -1}}}
	b.trails = make([]trail, 1, 1+num.Min(width*len(r.stops)/2, firstTrails))
	b.gone, b.users = make([]uint64, (width+1)*r.words), make([]int32, width+1)
	for row := width; row > 0; row-- {
		b.spare = append(b.spare, int32(row))
	}
	meter.Charge(stepsPerTile*len(r.filed) + stepsPerVisit*len(r.stops))
	for i := range r.stops {
		if i%64 == 0 && meter.Context.Err() != nil {
			return nil
		}
		stop := &r.stops[i]
		b.branch(stop, prices.Tower[stop.tile])
		b.advance(stop, b.best())
	}
	best := list.SortedBy(b.states, func(s state) int64 { return s.reduced })[0]
	return b.waysOn(best.trail)
}

func (b *beam) row(i int32) []uint64 { return b.gone[int(i)*b.words:][:b.words] }

// branch lists what each state can do at a stop.
func (b *beam) branch(stop *stop, price int64) {
	b.children = b.children[:0]
	steps := stepsPerState * len(b.states)
	ways := b.filed[stop.first:stop.end]
	for _, s := range b.states {
		row := b.row(s.row)
		s.way = -1
		if isSet(row, stop.near[0]) {
			b.children = append(b.children, s)
			continue
		}
		var gone uint64
		for i, slot := range stop.near {
			gone |= row[slot>>6] >> (slot & 63) & 1 << i
		}
		for i := range ways {
			if w := &ways[i]; gone&w.involves == w.needs {
				filed := stop.first + int32(i)
				b.children = append(b.children, state{s.reduced + b.reduced[filed], s.hash ^ w.hash, s.trail, s.row, filed})
			}
		}
		s.reduced += price
		b.children = append(b.children, s)
		steps += len(ways) + len(stop.near)
	}
	b.meter.Charge(steps + stepsPerChild*len(b.children))
}

// best returns the children of least reduced cost, one for each hash.
func (b *beam) best() []state {
	size := 2 << bits.Len(uint(len(b.children)))
	b.byHash = append(b.byHash[:0], make([]int32, size)...)
	kept := b.children[:0]
	for _, c := range b.children {
		at := int(c.hash) & (size - 1)
		for b.byHash[at] != 0 && kept[b.byHash[at]-1].hash != c.hash {
			at = (at + 1) & (size - 1)
		}
		if b.byHash[at] == 0 {
			kept = append(kept, c)
			b.byHash[at] = int32(len(kept))
		} else if twin := &kept[b.byHash[at]-1]; c.reduced < twin.reduced {
			*twin = c
		}
	}
	if len(kept) > b.width {
		b.costs = append(b.costs[:0], make([]int64, len(kept))...)
		kept, _ = pick.Lowest(kept, b.width, b.costs, func(c *state) int64 { return c.reduced })
	}
	return kept
}

// advance makes the chosen children the states. The last child of each state takes over its row.
func (b *beam) advance(stop *stop, chosen []state) {
	for _, c := range chosen {
		b.users[c.row]++
	}
	for _, s := range b.states {
		if b.users[s.row] == 0 {
			b.spare = append(b.spare, s.row)
		}
	}
	b.states = b.states[:0]
	for _, c := range chosen {
		b.users[c.row]--
		if b.users[c.row] > 0 {
			fresh := b.spare[len(b.spare)-1]
			copy(b.row(fresh), b.row(c.row))
			c.row, b.spare = fresh, b.spare[:len(b.spare)-1]
		}
		row := b.row(c.row)
		if c.way >= 0 {
			w := &b.filed[c.way]
			for felled := w.involves &^ w.needs; felled != 0; felled &= felled - 1 {
				slot := stop.near[bits.TrailingZeros64(felled)]
				row[slot>>6] |= 1 << (slot & 63)
			}
			b.trails = append(b.trails, trail{w.way, c.trail})
			c.trail = int32(len(b.trails) - 1)
		}
		for _, slot := range stop.expires {
			if isSet(row, slot) {
				row[slot>>6] &^= 1 << (slot & 63)
				c.hash ^= slotHash(slot)
			}
		}
		b.states = append(b.states, c)
	}
}

func (b *beam) waysOn(last int32) (ways []*star.Way) {
	for ; last != 0; last = b.trails[last].before {
		w := &b.ways[b.trails[last].way]
		ways = append(ways, &star.Way{Star: w.Star, Meet: w.meet, Gain: w.Gain, Cost: w.Cost, Needs: b.needs(w)})
	}
	for i, j := 0, len(ways)-1; i < j; i, j = i+1, j-1 {
		ways[i], ways[j] = ways[j], ways[i]
	}
	return ways
}

func isSet(row []uint64, slot int32) bool { return row[slot>>6]>>(slot&63)&1 == 1 }
