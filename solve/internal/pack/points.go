package pack

// A sum is a point whose trail is not yet stored, as most never need to be.
type sum struct {
	loss  int64
	cost  int32
	trail trail
}

// addPoints appends the points of a draft to s.points: at most limit of them,
// those nearest to the held cost.
func (s *solver) addPoints(d *draft, a, b *table, heldCost int32, limit int) {
	low, high := s.convolve(d, a, b)
	sums := s.frontier(low, high)
	for len(sums) > limit {
		s.result.Narrow = true
		if last := len(sums) - 1; heldCost-sums[0].cost > sums[last].cost-heldCost {
			sums = sums[1:]
		} else {
			sums = sums[:last]
		}
	}
	for i := range sums {
		s.points = append(s.points, point{sums[i].loss, sums[i].cost, s.unite(sums[i].trail)})
	}
}

// convolve fills byCost with the best sum of two points at each cost, and
// returns the range of costs that it used.
func (s *solver) convolve(d *draft, a, b *table) (low, high int32) {
	low, high = s.budget, -1
	bar := lower(d.loss+s.Window, s.Reach-s.others)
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
