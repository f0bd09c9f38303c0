package sweep

import (
	"trolls/sim/num"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const (
	stepsPerStar  = 200
	stepsPerWay   = 50
	stepsPerPlace = 3   // of the board, in fresh memory
	stepsPerStop  = 600 // to sort and file one tower of a route
	stepsPerTile  = 15  // of a way, to look up its price
)

// A Stock is the ways that sweeps choose from: the cheapest of some stars.
type Stock struct {
	field *star.Field
	ways  []way
	tiles []star.Tile // of all the ways
}

// A way is a star at one meeting height.
type way struct {
	star.Star
	meet int32
	// Its towers are tiles[first:middle], and it needs tiles[middle:end] gone.
	first, middle, end int32
}

// NewStock finds the ways of some stars.
func NewStock(meter *work.Meter, f *star.Field, stars []star.Star) *Stock {
	k := &Stock{field: f, ways: make([]way, 0, len(stars))}
	for _, s := range stars {
		f.Cheapest(s, func(meet int32, needs []star.Tile) {
			w := way{Star: s, meet: meet, first: int32(len(k.tiles))}
			k.tiles = f.Towers(k.tiles, s)
			w.middle = int32(len(k.tiles))
			k.tiles = append(k.tiles, needs...)
			w.end = int32(len(k.tiles))
			k.ways = append(k.ways, w)
		})
	}
	meter.Charge(stepsPerStar*len(stars) + stepsPerTile*len(k.tiles))
	return k
}

func (k *Stock) towers(w *way) []star.Tile { return k.tiles[w.first:w.middle] }
func (k *Stock) needs(w *way) []star.Tile  { return k.tiles[w.middle:w.end:w.end] }

// Prices steer a sweep. It keeps to no budget but what the price of a move makes it.
type Prices struct {
	Move  int64
	Tower []int64 // by tile
}

// Shares returns prices at which each tower costs its share, by height, of the best
// profit that a way of it can make, with a markup in sixteenths. A markup
// favours small stars, which keep the sweep's front smooth.
func (k *Stock) Shares(meter *work.Meter, move, markup int64) Prices {
	p := Prices{Move: move, Tower: make([]int64, len(k.field.Heights))}
	for i := range k.ways {
		w := &k.ways[i]
		perCube := (star.Unit - move*int64(w.Cost)/int64(w.Gain)) * (16 + markup) / 16
		for _, t := range k.towers(w) {
			p.Tower[t] = num.Max(p.Tower[t], perCube)
		}
	}
	for t, h := range k.field.Heights {
		p.Tower[t] *= int64(h)
	}
	meter.Charge(stepsPerTile*len(k.ways) + stepsPerPlace*len(p.Tower))
	return p
}
