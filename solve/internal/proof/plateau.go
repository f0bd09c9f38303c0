package proof

import (
	"trolls/sim/num"
	"trolls/solve/internal/star"
)

const (
	stepsPerTile = 90
	dearestMove  = 1 << 43 // times the tallest tower or the largest budget, it must not overflow
)

// PricePlateaus lowers the ceiling to a Lagrangian bound in which all the towers
// of a plateau have one price. It is looser than that of Relax, but takes a
// single quick pass, however large the plateaus are.
//
// Towers start free. Wherever a collapse could gain more than its moves and towers
// cost, their prices are raised, though never above their heights. So a flood
// that fells only part of a plateau is covered along with the whole one.
func (p *Proof) PricePlateaus(move int64) {
	f := p.field
	b := plateauPrices{field: f, move: num.Clamp(move, star.Unit, dearestMove), margin: make([]int64, len(f.Heights))}
	for t, h := range f.Heights {
		b.margin[b.head(star.Tile(t))] += star.Unit * int64(h)
	}
	finished := f.Each(p.meter.Context, func(t star.Tile) {
		around, most := f.Around(t), b.margin[b.head(t)]
		for _, u := range around {
			most += b.margin[b.head(u)]
		}
		if most <= b.move {
			return
		}
		var heights [4]int32 // that have been covered at this tile
		for i, u := range around {
			// The cheapest height to meet at is always that of a leaf. An empty tile's is among the unused zeros.
			meet := f.Heights[u]
			if star.Has(heights[:], meet) {
				continue
			}
			heights[i] = meet
			if most > b.move*int64(meet) {
				b.cover(t, 0, meet)
			}
			b.cover(t, f.Heights[t], meet)
		}
	})
	p.meter.Charge(stepsPerTile * len(f.Heights))
	if finished {
		p.ceiling.lowerTo(int((b.move*int64(p.budget) + b.towers) / star.Unit))
	}
}

// plateauPrices count a tower on its own as a plateau of one.
type plateauPrices struct {
	field  *star.Field
	move   int64
	margin []int64 // of each plateau, at its head: its cubes less its price
	towers int64   // the sum of the prices
}

func (b *plateauPrices) head(t star.Tile) star.Tile {
	if plateau := b.field.Plateau(t); len(plateau) > 0 {
		return plateau[0]
	}
	return t
}

// alone returns the margin of one tower, rounded up.
func (b *plateauPrices) alone(t star.Tile) int64 {
	if plateau := b.field.Plateau(t); len(plateau) > 0 {
		return (b.margin[plateau[0]] + int64(len(plateau)) - 1) / int64(len(plateau))
	}
	return b.margin[t]
}

// cover raises prices until no collapse makes a profit in which a centre goes from one height to another.
func (b *plateauPrices) cover(centre star.Tile, from, meet int32) {
	for {
		profit, richest := b.profit(centre, from, meet)
		if profit <= 0 {
			return
		}
		if size := len(b.field.Plateau(richest)); size > 0 && b.field.Heights[richest] != meet {
			profit = num.Min(profit, b.alone(richest)) * int64(size) // only one of its towers is in the collapse, and pays its share
		}
		raise := num.Min(profit, b.margin[richest])
		b.margin[richest] -= raise
		b.towers += raise
	}
}

// profit returns the most that such a collapse can make, and the head of the plateau that adds most to it.
func (b *plateauPrices) profit(centre star.Tile, from, meet int32) (profit int64, richest star.Tile) {
	var most int64
	add := func(t star.Tile, margin int64) {
		if margin > most {
			most, richest = margin, b.head(t)
		}
		if margin > 0 {
			profit += margin
		}
	}
	if from == meet {
		profit = -2 * b.move // the centre is in the plateau, and steps away and back
	} else {
		profit = -b.move * int64(num.Abs(meet-from))
		if from > 0 {
			add(centre, b.alone(centre))
		}
	}
	heads := make([]star.Tile, 0, 4)
	for _, u := range b.field.Around(centre) {
		if h := b.field.Heights[u]; h == meet && !star.Has(heads, b.head(u)) {
			heads = append(heads, b.head(u))
			add(u, b.margin[b.head(u)])
		} else if price := b.move * int64(num.Abs(h-meet)); h != meet && price < star.Unit*int64(h) {
			add(u, b.alone(u)-price)
		}
	}
	return profit, richest
}
