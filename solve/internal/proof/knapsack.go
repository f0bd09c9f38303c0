package proof

import (
	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/solve/internal/star"
)

// Knapsack lowers the ceiling to the best score of stars that may share towers.
//
// That helps where few costly stars fit. Prices then fill the rest of the budget
// with cheap rebuilt stars, although nothing has emptied their centres. Here such
// a star earns nothing, and whatever empties a tile is credited with them all.
func (p *Proof) Knapsack() {
	if p.knapsackTried || p.field.LargestPlateau > 0 {
		return
	}
	p.knapsackTried = true
	k := knapsack{field: p.field, profit: make([]int32, p.budget+1)}
	for _, s := range p.survey.stars {
		k.add(s.Star)
	}
	p.meter.Charge(stepsPerStar * len(p.survey.stars))
	if k.best() >= p.Ceiling() {
		return // the stars of the whole board can only score more
	}
	k.credit()
	sieve := star.Sieve{Budget: p.budget, Slack: 1}
	finished := p.field.Each(p.meter.Context, func(t star.Tile) {
		p.meter.Charge(stepsPerStar)
		if !k.beatsAllAt(t) {
			p.field.ScanAt(t, &sieve, func(s star.Star) {
				p.meter.Charge(stepsPerStar)
				k.add(s)
			})
		}
	})
	if finished {
		p.ceiling.lowerTo(k.best())
	}
}

// rebuildingCredit bounds the profit of all the stars rebuilt on t that cost less
// than its tower is tall. Their leaves are shorter still, and each such star
// costs at least its tallest leaf, which is a quarter of its gain or more.
func rebuildingCredit(f *star.Field, t star.Tile) int32 {
	var cubes int32
	for _, u := range f.Around(t) {
		if f.Heights[u] < f.Heights[t] {
			cubes += f.Heights[u]
		}
	}
	return 3 * cubes / 4
}

// A knapsack holds the best profit at each cost or less, beyond the 1 that any move earns.
type knapsack struct {
	field   *star.Field
	profit  []int32
	credits []int32 // by tile, or nil while they are left out
}

// credit gives each tower its rebuilding credit. A tower that goes alone, at a move
// a cube, needs no term: its pair with a lower neighbour costs less and has the credit too.
func (k *knapsack) credit() {
	k.credits = make([]int32, len(k.field.Heights))
	for t, h := range k.field.Heights {
		if h > 0 {
			k.credits[t] = rebuildingCredit(k.field, star.Tile(t))
		}
	}
}

func (k *knapsack) add(s star.Star) {
	profit := s.Gain - s.Cost
	if s.Rebuilt && s.Cost < k.field.Heights[s.Centre] {
		profit = 0 // it is in its centre's credit
	}
	if k.credits != nil {
		var towers [5]star.Tile
		for _, t := range k.field.Body(towers[:0], s) {
			profit += k.credits[t]
		}
	}
	raise(k.profit[s.Cost:], profit)
}

// beatsAllAt reports whether no star centred on t can raise any profit. It saves
// listing the stars of nearly every tile of a large board.
func (k *knapsack) beatsAllAt(t star.Tile) bool {
	h := k.field.Heights[t]
	var cubes, credits int32
	nearest, lowest := int32(len(k.profit)), int32(len(k.profit))
	for _, u := range k.field.Around(t) {
		if leaf := k.field.Heights[u]; leaf > 0 {
			cubes, credits = cubes+leaf, credits+k.credits[u]
			nearest, lowest = num.Min(nearest, num.Abs(leaf-h)), num.Min(lowest, leaf)
		}
	}
	beats := func(cost, profit int32) bool { return int(cost) >= len(k.profit) || k.profit[cost] >= profit }
	// A rebuilt star that keeps its own profit costs no less than the first bound, and gains less.
	return beats(nearest, h+cubes-nearest+credits+k.credits[t]) && beats(lowest, credits)
}

// raise lifts the start of a rising list to a value.
func raise(rising []int32, value int32) {
	for i := 0; i < len(rising) && rising[i] < value; i++ {
		rising[i] = value
	}
}

// best returns the highest score, if each profit can be had any number of times.
func (k *knapsack) best() int {
	negated := list.Map(k.profit, func(profit int32) int64 { return -int64(profit) })
	budget := len(negated) - 1
	return budget - int(cheapestSums(negated, 0)[budget])
}

// cheapestSums returns, for each number of moves, the least sum of terms that
// spend exactly those moves. A term of c moves adds each[c], or a single move adds spare.
func cheapestSums(each []int64, spare int64) []int64 {
	sums := make([]int64, len(each))
	for c := range sums {
		sums[c] = spare * int64(c)
	}
	for cost := 1; cost < len(sums); cost++ {
		if each[cost] >= sums[cost] {
			continue
		}
		for c := cost; c < len(sums); c++ {
			sums[c] = num.Min(sums[c], sums[c-cost]+each[cost])
		}
	}
	return sums
}
