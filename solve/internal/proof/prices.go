package proof

import (
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/solve/internal/star"
)

// Prices are the Lagrange multipliers of the packing: λ for a move and y for
// each tower, in units of 1/star.Unit cubes.
type Prices struct {
	field  *star.Field
	budget int32
	move   int64       // at least one cube, which a spare move earns
	tower  []int64     // by tile, never negative
	towers int64       // their sum
	priced []star.Tile // those that are not free
	list   []star.Tile
}

// NewPrices returns prices at which every tower is free.
func NewPrices(f *star.Field, budget int32, move int64) *Prices {
	return &Prices{field: f, budget: budget, move: num.Max(move, star.Unit), tower: make([]int64, len(f.Heights))}
}

// Raise adds to the price of a tower, and returns how much it could add.
//
// A tower that a flood can fell is never priced above its height. So sparing it
// cannot lower the reduced cost, and only whole floods need to be covered.
func (p *Prices) Raise(t star.Tile, by int64) int64 {
	if p.field.Floodable(t) {
		by = num.Min(by, p.margin(t))
	}
	if by <= 0 {
		return 0
	}
	if p.tower[t] == 0 {
		p.priced = append(p.priced, t)
	}
	p.tower[t] += by
	p.towers += by
	return by
}

// margin returns a tower's height less its price.
func (p *Prices) margin(t star.Tile) int64 { return star.Unit*int64(p.field.Heights[t]) - p.tower[t] }

// Move returns the price of a move.
func (p *Prices) Move() int64 { return p.move }

// Towers returns the price of each tile's tower. They must not be changed.
func (p *Prices) Towers() []int64 { return p.tower }

// Bound returns the Lagrangian bound, λ·C + Σy. A packing scores exactly that,
// less its reduced cost: those of its ways, the prices of the towers that it
// leaves standing, and λ − 1 for each spare move.
func (p *Prices) Bound() int64 {
	bound := p.move*int64(p.budget) + p.towers
	for _, c := range p.field.Cases {
		bound -= star.Unit * int64(c.Bonus)
	}
	return bound
}

// Cutoff returns the least reduced cost at which a packing falls short of a score.
func (p *Prices) Cutoff(score int) int64 { return p.Bound() - star.Unit*int64(score) + 1 }

// spare returns the reduced cost of a spare move.
func (p *Prices) spare() int64 { return p.move - star.Unit }

// reduced returns the price of some moves and towers, less what they gain.
func (p *Prices) reduced(gain, cost int32, towers []star.Tile) int64 {
	reduced := p.move*int64(cost) - star.Unit*int64(gain)
	for _, t := range towers {
		reduced += p.tower[t]
	}
	return reduced
}

// Reduced returns the reduced cost of a star. None of its ways has a lower one.
func (p *Prices) Reduced(s star.Star) int64 {
	p.list = p.field.Towers(p.list[:0], s)
	return p.reduced(s.Gain, s.Cost, p.list)
}

// Cover raises prices, if it must, until the reduced cost of s is not negative,
// and returns it. Prices only rise, so a star that is covered stays so.
func (p *Prices) Cover(s star.Star) int64 {
	reduced := p.Reduced(s)
	for i := 0; reduced < 0; i++ {
		// This ends, since no star gains more than the heights of its towers.
		reduced += p.Raise(p.list[i], -reduced)
	}
	return reduced
}

// Certificate returns prices that hold for the whole game, or nil if there are none. The proof must not be of a case.
//
// A play that takes every cube needs no search for prices. Each tower is then priced at its height.
func (p *Proof) Certificate(cleared bool) *sim.Prices {
	prices := p.prices
	if prices == nil {
		if !cleared || p.field.LargestPlateau > 0 {
			return nil
		}
		prices = NewPrices(p.field, p.budget, star.Unit)
		for t, h := range p.field.Heights {
			prices.Raise(star.Tile(t), star.Unit*int64(h))
		}
	}
	towers := list.Map(prices.priced, func(t star.Tile) sim.TowerPrice {
		return sim.TowerPrice{Tile: p.field.Place(t), Price: prices.tower[t]}
	})
	return &sim.Prices{Unit: star.Unit, Move: prices.move, Towers: towers}
}
