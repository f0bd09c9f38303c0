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
	kind, ok := s.doubtful(price.Whole * int(s.budget) / fraction)
	if ok {
		s.proof.Split(kind, s.searchCase)
	}
	return ok
}

// searchCase prices one case, and then splits it again or packs it. If packing leaves a wide gap, it splits after all.
func (s *search) searchCase(f *star.Field, p *proof.Proof) {
	if s.done() {
		return
	}
	part := &search{
		tuning: s.tuning, meter: s.meter, field: f, scheduler: s.scheduler, proof: p, budget: s.budget, cubes: s.cubes, random: s.random,
		rounds: 1, richest: f.Richest(s.meter.Context, s.budget, len(s.richest)), best: s.best, incumbentProfit: s.best.Profit(),
	}
	allowed := s.meter.Allowed
	if f.Bonus() == s.field.Bonus() { // the first of two cases leaves some work for the second
		s.meter.Allowed -= s.meter.Left() / 4
	}
	part.relax(casePricing)
	if p.Prices() != nil && !part.done() && !part.split(leastDoubt) {
		spared := num.Max(0, s.meter.Left()-caseWidening)
		s.meter.Allowed -= spared
		for !part.done() && part.widening.resume < math.MaxInt64 {
			part.widen()
		}
		s.meter.Allowed += spared
		if !part.done() && p.Ceiling() > part.score()+part.score()/100 {
			part.split(lastDoubt)
		}
	}
	s.meter.Allowed, s.best = allowed, part.best
}

// doubtful returns the kind of star of which the prices play most nearly half, weighed by its cost, if that is more than most.
func (s *search) doubtful(most int) (kind star.Case, ok bool) {
	if s.field.LargestPlateau() > 0 || s.field.Size() > maxSplitSize {
		return kind, false
	}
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
