package solve

import (
	"trolls/sim/num"
	"trolls/solve/internal/price"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const (
	maxSplitSize     = 100        // each case scans the board afresh
	maxOpenCases     = 256        // bounds their memory
	casePricing      = 40_000_000 // the round's steps by which a case's pricing is sized
	stepsPerCaseTile = 2000       // for the scans that a search does not count

	leastDoubt = 64   // a split must put this fraction of the budget in doubt
	lastDoubt  = 256  // or this, in a case that packing finds tangled or leaves with a wide gap
	wideGap    = 100  // as a fraction of the score
	tangled    = 2048 // states
)

// split returns a search for each case of a doubtful kind of star, or nil if there is no such kind.
func (s *search) split(fraction int) (cases []*search) {
	kind, ok := s.doubtful(fraction)
	if !ok {
		return nil
	}
	s.widening.resume = never
	s.extend()
	for _, p := range s.proof.Split(kind) {
		cases = append(cases, &search{
			tuning: s.tuning, meter: s.meter, field: p.Field(), scheduler: s.scheduler, proof: p,
			budget: s.budget, cubes: s.cubes, rounds: 1,
		})
	}
	return cases
}

// branch takes one step in the case of the highest ceiling, since only that can lower the game's.
func (s *search) branch() {
	highest := 0
	for i, c := range s.cases {
		if c.proof.Ceiling() >= s.cases[highest].proof.Ceiling() {
			highest = i
		}
	}
	c := s.cases[highest]
	s.cases = append(s.cases[:highest], s.cases[highest+1:]...)
	c.best = s.best
	c.incumbentProfit = s.best.Profit()
	c.widening.credit = s.widening.credit
	if !c.done() {
		s.cases = append(s.cases, c.advance(len(s.cases) < maxOpenCases)...)
		s.best = c.best
	}
}

// advance prices a case, splits it or packs it. It returns the searches that are to go on in its place.
func (s *search) advance(maySplit bool) (cases []*search) {
	if s.proof.Prices() == nil {
		s.meter.Charge(stepsPerCaseTile * len(s.field.Heights))
		s.listRichest()
		s.relax(casePricing)
		return []*search{s}
	}
	fraction := leastDoubt
	paused := s.widening.resume > 0
	wide := s.gap() > s.score()/wideGap
	if paused && wide || s.widening.limits.States > tangled {
		fraction = lastDoubt
	}
	if maySplit {
		cases = s.split(fraction)
	}
	if s.widening.resume == never { // it has been split, or can do no more
		return cases
	}
	s.widen()
	return []*search{s}
}

// doubtful returns the kind of star about which the prices are most wrong, counted in moves.
// They may play half of a costly kind, or play a star and pay nothing for a tower that blocks it.
func (s *search) doubtful(fraction int) (kind star.Case, ok bool) {
	if s.field.LargestPlateau > 0 || s.field.Size() > maxSplitSize {
		return kind, false
	}
	most := price.Whole * int(s.budget) / fraction
	weigh := func(k star.Case, share int, moves int32) {
		doubt := share * int(moves)
		if doubt > most && s.field.CanSplit(k) {
			most = doubt
			kind, ok = k, true
		}
	}
	holders := s.holders()
	shareOf := func(k star.Case) (played int) {
		s.meter.Charge(work.Look * len(holders[k.Tower]))
		for _, share := range holders[k.Tower] {
			if s.field.Matches(k, share.Star) {
				played += share.Played
			}
		}
		return played
	}
	for _, costly := range s.shares {
		if int(costly.Cost)*fraction <= int(s.budget) {
			continue
		}
		for _, k := range s.kindsOf(costly.Star, fraction == lastDoubt) {
			played := shareOf(k)
			weigh(k, num.Min(played, price.Whole-played), costly.Cost)
		}
		s.field.Blocked(costly.Star, func(t star.Tile, cost int32, upwards bool) {
			k := star.Case{Tower: t, Pusher: costly.Centre}
			if cost > s.budget {
				weigh(k, costly.Played-shareOf(k), num.Max(costly.Cost, s.field.Heights[t]))
			} else if upwards && !costly.Rebuilt {
				weigh(k, costly.Played-shareOf(k), cost-costly.Cost)
			}
		})
	}
	return kind, ok
}

// kindsOf returns kinds that hold a star and its near twins, which differ only in their short towers.
// Narrow ones leave out the cheaper twins.
func (s *search) kindsOf(costly star.Star, narrow bool) (kinds []star.Case) {
	if costly.Cost > s.budget/2 { // no packing holds two
		kinds = append(kinds, star.Case{Tower: star.Token, Cost: s.budget/2 + 1})
	}
	leeway := num.Min(costly.Cost, s.budget-costly.Cost) / 8
	for _, t := range s.field.Body(nil, costly) {
		kinds = append(kinds, star.Case{Tower: t, Cost: costly.Cost - leeway})
		if narrow {
			kinds = append(kinds, star.Case{Tower: t, Cost: costly.Cost})
		}
	}
	return kinds
}

// holders lists the shares by their towers, and all of them under the Token.
func (s *search) holders() map[star.Tile][]price.Share {
	holders := map[star.Tile][]price.Share{star.Token: s.shares}
	for _, share := range s.shares {
		for _, t := range s.field.Body(nil, share.Star) {
			holders[t] = append(holders[t], share)
		}
	}
	s.meter.Charge(5 * work.Look * len(s.shares))
	return holders
}
