package pack

import "trolls/sim/num"

// A sum is a point whose trail is not yet stored, as most never need to be.
type sum struct {
	reduced int64
	cost    int32
	trail   trail
}

// addPoints appends the points of a draft to s.points, about limit of them at most.
func (s *solver) addPoints(d *draft, a, b *table, incumbentCost int32, limit int) {
	low, high := s.convolve(d, a, b)
	sums := s.frontier(low, high)
	if len(sums) > limit {
		s.result.Narrow = true
		sums = sample(sums, incumbentCost, limit)
	}
	for i := range sums {
		s.points = append(s.points, point{sums[i].reduced, sums[i].cost, s.unite(sums[i].trail)})
	}
}

// sample keeps the sums nearest to the incumbent cost, for fine adjustments, and as
// many again from the rest, the best of each stretch, for leaps.
func sample(sums []sum, incumbentCost int32, limit int) []sum {
	first, last := 0, len(sums)-1
	for last-first >= (limit+1)/2 {
		if incumbentCost-sums[first].cost > sums[last].cost-incumbentCost {
			first++
		} else {
			last--
		}
	}
	stretch := (2*len(sums) - 1) / limit
	kept := bestOfEach(sums[:0], sums[:first], stretch)
	kept = append(kept, sums[first:last+1]...)
	return bestOfEach(kept, sums[last+1:], stretch)
}

func bestOfEach(kept, sums []sum, stretch int) []sum {
	for i, p := range sums {
		if i%stretch == 0 {
			kept = append(kept, p)
		} else if last := &kept[len(kept)-1]; p.reduced < last.reduced {
			*last = p
		}
	}
	return kept
}

// convolve fills byCost with the best sum of two points at each cost, and
// returns the range of costs that it used.
func (s *solver) convolve(d *draft, a, b *table) (low, high int32) {
	low, high = s.budget, -1
	cutoff := num.Min(s.window(d), s.Cutoff-s.others)
	for m := d.match; m >= 0; m = s.matches[m].next {
		ra, rb := &a.rows[s.matches[m].a], &b.rows[s.matches[m].b]
		settled := s.settle(ra.covered | rb.covered)
		as, bs := a.points[ra.start:ra.end], b.points[rb.start:rb.end]
		if len(as) == 0 || len(bs) == 0 || ra.reduced+rb.reduced+settled >= cutoff {
			continue
		}
		if len(as) > len(bs) {
			as, bs = bs, as
		}
		s.result.Work += matchWork + sumWork*int64(len(as)*len(bs))
		for _, p := range as {
			for _, q := range bs {
				reduced, cost := p.reduced+q.reduced+settled, p.cost+q.cost
				if reduced < cutoff && cost <= s.budget && reduced < s.byCost[cost].reduced {
					s.byCost[cost] = sum{reduced, cost, trail{p.trail, q.trail}}
				}
			}
		}
		low = num.Min(low, as[0].cost+bs[0].cost)
		high = num.Max(high, as[len(as)-1].cost+bs[len(bs)-1].cost)
	}
	return low, num.Min(high, s.budget)
}

// frontier empties byCost, and returns the sums that are below the cutoff and beat
// every cheaper one with spare moves added.
func (s *solver) frontier(low, high int32) []sum {
	s.sums = s.sums[:0]
	best := int64(never)
	for cost := low; cost <= high; cost++ {
		p := &s.byCost[cost]
		if p.reduced == never {
			continue
		}
		if net := p.reduced - s.Spare*int64(cost); net < best && p.reduced+s.Floors[s.budget-cost] < s.Cutoff {
			best, s.sums = net, append(s.sums, *p)
		}
		p.reduced = never
	}
	if low <= high {
		s.result.Work += int64(high-low) + pointWork*int64(len(s.sums))
	}
	return s.sums
}
