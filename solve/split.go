package solve

import (
	"math"

	"trolls/sim/num"
	"trolls/solve/internal/price"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/star"
)

const (
	maxSplitSize = 100         // each case scans the board afresh
	casePricing  = 40_000_000  // the round's steps by which a case's pricing is sized
	caseWidening = 200_000_000 // steps, for a case that is split no further

	leastDoubt = 64  // a split must put this fraction of the budget in doubt
	lastDoubt  = 256 // or this, once packing has failed
	// A star that the prices play whole may be blocked, so this fraction of it is in doubt too.
	blockedDoubt = 16
)

// split branches and bounds on a doubtful kind of star, and reports whether there was one.
func (s *search) split(fraction int) bool {
	kind, ok := s.doubtful(fraction)
	if ok {
		s.proof.Split(kind, s.searchCase)
	}
	return ok
}

// searchCase gives one case a search of its own, and keeps its best plan.
func (s *search) searchCase(f *star.Field, p *proof.Proof) {
	if s.done() {
		return
	}
	part := &search{
		tuning: s.tuning, meter: s.meter, field: f, scheduler: s.scheduler, proof: p, budget: s.budget, cubes: s.cubes, random: s.random,
		rounds: 1, richest: f.Richest(s.meter.Context, s.budget, len(s.richest)), best: s.best, incumbentProfit: s.best.Profit(),
	}
	steps := s.meter.Left()
	if f.Bonus() == s.field.Bonus() { // the first of two cases leaves some work for the second
		steps -= steps / 4
	}
	s.meter.Within(steps, part.settle)
	s.best = part.best
}

// settle prices a case, and then splits it again or packs it. If packing leaves a wide gap, it splits after all.
func (s *search) settle() {
	s.relax(casePricing)
	if s.proof.Prices() == nil || s.done() || s.split(leastDoubt) {
		return
	}
	s.meter.Within(caseWidening, func() {
		for !s.done() && s.widening.resume < math.MaxInt64 {
			s.widen()
		}
	})
	if !s.done() && s.proof.Ceiling() > s.score()+s.score()/100 {
		s.split(lastDoubt)
	}
}

// doubtful returns the kind of star of which the prices play most nearly half, weighed by its cost.
func (s *search) doubtful(fraction int) (kind star.Case, ok bool) {
	if s.field.LargestPlateau() > 0 || s.field.Size() > maxSplitSize {
		return kind, false
	}
	most := price.Whole * int(s.budget) / fraction
	for _, costly := range s.shares {
		if int(costly.Cost)*price.Whole/2 <= most {
			continue
		}
		for _, k := range s.kindsOf(costly.Star) {
			played := s.shareOf(k)
			doubt := num.Min(played, price.Whole-played)
			if k.Tower != star.Token && played > price.Whole/2 && !s.field.Assumes(costly.Star) {
				doubt = num.Max(doubt, price.Whole/blockedDoubt)
			}
			if doubt *= int(costly.Cost); doubt > most {
				most, kind, ok = doubt, k, true
			}
		}
	}
	return kind, ok
}

// kindsOf returns kinds that hold a star and its near twins, which differ only in their short towers.
func (s *search) kindsOf(costly star.Star) (kinds []star.Case) {
	if costly.Cost > s.budget/2 { // no packing holds two
		kinds = append(kinds, star.Case{Tower: star.Token, Cost: s.budget/2 + 1})
	}
	for _, t := range s.field.Body(nil, costly) {
		kinds = append(kinds, star.Case{Tower: t, Cost: costly.Cost - num.Min(costly.Cost, s.budget-costly.Cost)/8})
	}
	return kinds
}

func (s *search) shareOf(kind star.Case) (played int) {
	for _, share := range s.shares {
		if s.field.Matches(kind, share.Star) {
			played += share.Played
		}
	}
	return played
}
