package pack

// A sum is a point whose trail is not yet stored, as most never need to be.
type sum struct {
	loss  int64
	cost  int32
	trail trail
}

// addPoints appends the points of a draft to s.points, about limit of them at most.
func (s *solver) addPoints(d *draft, a, b *table, heldCost int32, limit int) {
	low, high := s.convolve(d, a, b)
	sums := s.frontier(low, high)
	if len(sums) > limit {
		s.result.Narrow = true
		sums = sample(sums, heldCost, limit)
	}
	for i := range sums {
		s.points = append(s.points, point{sums[i].loss, sums[i].cost, s.unite(sums[i].trail)})
	}
}

// sample keeps the sums nearest to the held cost, for fine adjustments, and as
// many again from the rest, the best of each stretch, for leaps.
func sample(sums []sum, heldCost int32, limit int) []sum {
	first, last := 0, len(sums)-1
	for last-first >= (limit+1)/2 {
		if heldCost-sums[first].cost > sums[last].cost-heldCost {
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
		} else if last := &kept[len(kept)-1]; p.loss < last.loss {
			*last = p
		}
	}
	return kept
}

// convolve fills byCost with the best sum of two points at each cost, and
// returns the range of costs that it used.
func (s *solver) convolve(d *draft, a, b *table) (low, high int32) {
	low, high = s.budget, -1
	bar := lower(s.window(d), s.Reach-s.others)
	for m := d.match; m >= 0; m = s.matches[m].next {
		ra, rb := &a.rows[s.matches[m].a], &b.rows[s.matches[m].b]
		settled := s.settle(ra.covered | rb.covered)
		as, bs := a.points[ra.start:ra.end], b.points[rb.start:rb.end]
		if len(as) == 0 || len(bs) == 0 || ra.loss+rb.loss+settled >= bar {
			continue
		}
		if len(as) > len(bs) {
			as, bs = bs, as
		}
		s.result.Work += matchWork + sumWork*int64(len(as)*len(bs))
		for _, p := range as {
			for _, q := range bs {
				loss, cost := p.loss+q.loss+settled, p.cost+q.cost
				if loss < bar && cost <= s.budget && loss < s.byCost[cost].loss {
					s.byCost[cost] = sum{loss, cost, trail{p.trail, q.trail}}
				}
			}
		}
		if cost := as[0].cost + bs[0].cost; cost < low {
			low = cost
		}
		if cost := as[len(as)-1].cost + bs[len(bs)-1].cost; cost > high {
			high = cost
		}
	}
	if high > s.budget {
		high = s.budget
	}
	return low, high
}

// frontier empties byCost, and returns the sums that are within reach and beat
// every cheaper one with spare moves added.
func (s *solver) frontier(low, high int32) []sum {
	s.sums = s.sums[:0]
	best := int64(never)
	for cost := low; cost <= high; cost++ {
		p := &s.byCost[cost]
		if p.loss == never {
			continue
		}
		if net := p.loss - s.Spare*int64(cost); net < best && p.loss+s.Rest[s.budget-cost] < s.Reach {
			best, s.sums = net, append(s.sums, *p)
		}
		p.loss = never
	}
	if low <= high {
		s.result.Work += int64(high-low) + pointWork*int64(len(s.sums))
	}
	return s.sums
}
