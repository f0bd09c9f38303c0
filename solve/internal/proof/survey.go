package proof

import (
	"math"

	"trolls/sim/num"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const (
	stepsPerStar   = 25
	stepsPerFlood  = 150
	stepsPerListed = 250

	partsPerListed = 3 // parts of floods that are looked at, for each star of cost 1 that may be listed
)

// A survey is what a pass over every star of the board shows.
type survey struct {
	// stars are ranked and sorted by their floors. They leave out the rebuilt
	// stars that wait for another star to empty their centre.
	stars []star.Ranked
	// unlisted is a floor for the packings that play any other star.
	unlisted int64
	// skipped is a floor for those that play a star which no list was offered: a part of a flood, or a dull star.
	skipped int64
	// byMoves[c] is a floor for any part of a packing that spends exactly c moves.
	byMoves []int64
}

// A surveyor gathers a survey. Its lists are by cost.
type surveyor struct {
	*Prices
	meter     *work.Meter
	lists     []star.Shortlist
	least     []int64 // the least reduced cost of a star
	skipped   []int64 // and of one that no list was offered
	partsLeft int     // that may still be looked at
}

// survey covers every star of the board, and lists those that could be in a
// packing of the given score. It returns nil if the meter's context ends.
func (p *Prices) survey(meter *work.Meter, score, depth int) *survey {
	cutoff := num.Max(1, p.Cutoff(score)) // every star with a negative reduced cost must still be seen
	n := int(p.budget) + 1
	v := surveyor{Prices: p, lists: make([]star.Shortlist, n), least: make([]int64, n), skipped: make([]int64, n)}
	v.meter, v.partsLeft = meter, partsPerListed*depth*int(p.budget)
	for cost := 1; cost < n; cost++ {
		v.lists[cost] = star.Shortlist{Size: depth * (int(p.budget)/cost + 2), Cutoff: cutoff}
		v.least[cost], v.skipped[cost] = cutoff, cutoff
	}
	sieve := star.Sieve{Budget: p.budget, Price: p.move, Slack: cutoff}
	if !p.field.Scan(meter.Context, &sieve, v.visit) || !v.visitDull(sieve) {
		return nil
	}
	found := v.result(cutoff)
	meter.Charge(stepsPerListed * len(found.stars))
	return found
}

// visitDull visits the stars outside the focus, and reports whether it finished. It skips a star that costs
// no less than an earlier one, and gains no more than that one does beyond its towers' prices. The earlier star's
// floors hold for both.
func (v *surveyor) visitDull(sieve star.Sieve) bool {
	// A rebuilt star's floor ignores the moves that empty its centre. Only a narrow gap needs a better one.
	narrow := sieve.Slack < v.move*int64(v.budget)
	sieve.Beaten = make([]int32, v.budget+1)
	return v.field.ScanDull(v.meter.Context, &sieve, func(s star.Star) {
		v.visit(s)
		if s.Rebuilt && narrow {
			return
		}
		reduced := v.Cover(s)
		v.least[s.Cost] = num.Min(v.least[s.Cost], reduced)
		v.skipped[s.Cost] = num.Min(v.skipped[s.Cost], reduced)
		net := int32((v.move*int64(s.Cost) - reduced) / star.Unit)
		raise(sieve.Beaten[s.Cost:], net)
	})
}

func (v *surveyor) visit(s star.Star) {
	v.meter.Charge(stepsPerStar)
	if s.Flood != 0 {
		v.meter.Charge(stepsPerFlood)
	}
	// Towers only add to a reduced cost, so most stars can be dismissed without looking them up.
	dig, atLeast := v.dig(s), v.reduced(s.Gain, s.Cost, nil)
	wanted := s.Cost+dig <= v.budget && atLeast+v.spare()*int64(dig) < v.lists[s.Cost+dig].Cutoff
	if !wanted && atLeast >= v.least[s.Cost] && (s.Flood == 0 || atLeast >= v.skipped[s.Cost]) {
		return
	}
	reduced := v.Cover(s)
	v.least[s.Cost] = num.Min(v.least[s.Cost], reduced)
	if wanted {
		v.lists[s.Cost+dig].Add(s, reduced+v.spare()*int64(dig))
	}
	if s.Flood != 0 && !v.listParts(s, reduced) {
		v.skipped[s.Cost] = num.Min(v.skipped[s.Cost], reduced+v.leastMargin(s))
	}
}

// listParts treats the parts of a flood like any star, and reports whether it
// could. None has a lower reduced cost than the whole, which it is given.
func (v *surveyor) listParts(whole star.Star, reduced int64) bool {
	dig := v.dig(whole)
	if !v.field.Partable(whole) {
		return false
	}
	if whole.Cost+dig > v.budget || reduced+v.spare()*int64(dig) >= v.lists[whole.Cost+dig].Cutoff {
		return true // the list would turn them all away
	}
	if v.partsLeft <= 0 {
		return false
	}
	v.field.Parts(whole, func(s star.Star) {
		v.partsLeft--
		v.meter.Charge(2 * stepsPerFlood)
		v.lists[s.Cost+dig].Add(s, v.Reduced(s)+v.spare()*int64(dig))
	})
	return true
}

// result ranks the listed stars, at the prices that the whole pass has left.
func (v *surveyor) result(cutoff int64) *survey {
	found := &survey{unlisted: cutoff, skipped: cutoff, byMoves: cheapestSums(v.least, v.spare())}
	for cost := 1; cost < len(v.lists); cost++ {
		list, others := &v.lists[cost], found.byMoves[int(v.budget)-cost]
		for _, s := range list.Trim() {
			s.Rank = v.Reduced(s.Star) + v.spare()*int64(v.dig(s.Star)) + others
			found.stars = append(found.stars, s)
		}
		found.unlisted = num.Min(found.unlisted, list.Cutoff+others)
		found.skipped = num.Min(found.skipped, v.skipped[cost]+others)
	}
	star.Sort(found.stars)
	return found
}

// leastMargin returns the least that sparing one of a flood's level towers adds to its reduced cost.
func (p *Prices) leastMargin(s star.Star) int64 {
	p.list = p.field.Towers(p.list[:0], s)
	least, meet := int64(math.MaxInt64), p.field.Heights[p.list[len(p.list)-1]]
	for _, t := range p.list {
		if p.field.Heights[t] == meet {
			least = num.Min(least, p.margin(t))
		}
	}
	return least
}

// dig returns the moves that it takes to empty a rebuilt star's centre alone.
func (p *Prices) dig(s star.Star) int32 {
	if s.Rebuilt {
		return p.field.Heights[s.Centre]
	}
	return 0
}
