// Package price puts a price on a move and on each tower. Any prices at which
// no star makes a profit give a ceiling on the score, and measure how far each
// star falls short of it.
//
// Floating point only proposes the prices. The ceiling is summed in integers,
// after a pass over every star of the board.
package price

import (
	"context"

	"trolls/solve/internal/star"
)

// Prices are in units of 1/star.Unit cubes.
type Prices struct {
	Move  int64   // at least one cube, which a spare move earns
	Tower []int64 // by tile, never negative

	field  *star.Field
	budget int32
	towers int64 // the sum of Tower
}

// Propose returns prices that give a low ceiling for the board. It starts from
// the richest stars, and looks for others if a move turns out cheaper than the last of them earns.
func Propose(ctx context.Context, f *star.Field, budget int32, stars []star.Star, allowance int64) (p *Prices, work int64) {
	m := newMarket(f, budget, stars)
	m.allowance = allowance
	p = m.prices(m.anneal(ctx))
	for _, s := range m.stars {
		p.cover(s)
	}
	return p, m.work
}

// Bound is the price of everything: no plan made of covered stars scores more.
// A plan scores exactly the bound, less the losses of its stars, the prices of
// the towers that it leaves standing, and Spare for each spare move.
func (p *Prices) Bound() int64 { return p.Move*int64(p.budget) + p.towers }

// Spare returns the loss of a spare move.
func (p *Prices) Spare() int64 { return p.Move - star.Unit }

// Loss returns the price of some moves and towers, less what they gain.
func (p *Prices) Loss(gain, cost int32, towers []star.Tile) int64 {
	loss := p.Move*int64(cost) - star.Unit*int64(gain)
	for _, t := range towers {
		loss += p.Tower[t]
	}
	return loss
}

// StarLoss returns the loss of a star's cheapest way.
func (p *Prices) StarLoss(s star.Star) int64 {
	var towers [5]star.Tile
	return p.Loss(s.Gain, s.Cost, p.field.Towers(towers[:0], s))
}

// cover raises a price, if it must, so that s makes no profit. It returns the
// loss of s.
func (p *Prices) cover(s star.Star) int64 {
	loss := p.StarLoss(s)
	if loss < 0 {
		var towers [5]star.Tile
		p.raise(p.field.Towers(towers[:0], s)[0], -loss)
		return 0
	}
	return loss
}

func (p *Prices) raise(t star.Tile, by int64) {
	p.Tower[t] += by
	p.towers += by
}

// TowerTotal returns the price of all the towers.
func (p *Prices) TowerTotal() int64 { return p.towers }
