package solve

import (
	"trolls/solve/internal/pack"
	"trolls/solve/internal/star"
)

const (
	costlyShare  = 16 // a candidate is costly above this fraction of the budget
	costlyInCore = 30
	costlyListed = 500
)

// swapCostly searches few candidates, but at nearly every cost. It adds costly
// ones from deep in the pool, where cheap ones that lose far more per move outrank them.
func (s *search) swapCostly(gap int64) {
	core := s.some(s.between(1, minDepth))
	deeper := s.pool.list[len(core):]
	from := deeper
	if s.random.Intn(2) == 0 {
		from = s.pool.beyond(s.reach())
	}
	costly := s.drawCostly(from)
	core = append(append(core, costly...), s.drawSupport(deeper, costly)...)
	s.meter.charge(stepsPerLook * len(deeper))
	limits := pack.Limits{Window: gap, States: 128, Points: 64, Work: s.meter.left}
	s.improve(choice{core: core, bans: allBans, wander: true}, limits, 2)
}

// beyond returns the best way of each costly star of the survey, by rank. They
// stay out of the pool, which may never be filled that deep.
func (p *pool) beyond(reach int64) []*candidate {
	if p.costly != nil {
		return p.costly
	}
	p.costly = []*candidate{}
	for _, st := range p.survey.Stars {
		if st.Rank >= reach || len(p.costly) == costlyListed {
			break
		}
		if st.Cost > p.budget/costlyShare && !st.Rebuilt {
			l := listing{Ranked: st}
			if p.find(&l, st.Rank+p.prices.Move); len(l.waiting) > 0 {
				p.costly = append(p.costly, l.waiting[0])
			}
		}
	}
	return p.costly
}

// drawCostly draws costly candidates of low rank. Many differ only in their
// short towers, so it takes at most one for each set of tall ones.
func (s *search) drawCostly(list []*candidate) (drawn []*candidate) {
	seen, reach := map[[5]star.Tile]bool{}, s.reach()
	dearest := s.budget >> s.random.Intn(3) // or the dearest would crowd out the rest
	for _, c := range list {
		if c.rank >= reach || len(drawn) == costlyInCore {
			break
		}
		if c.Star.Cost <= s.budget/costlyShare || c.Cost > dearest {
			continue
		}
		if tall := s.tallTowers(c); !seen[tall] && s.random.Intn(2) == 0 {
			seen[tall], drawn = true, append(drawn, c)
		}
	}
	return drawn
}

func (s *search) tallTowers(c *candidate) (tall [5]star.Tile) {
	n := 0
	for _, t := range s.field.Towers(nil, c.Star) {
		if 8*s.field.Heights[t] > c.Star.Gain {
			tall[n], n = t, n+1
		}
	}
	return tall
}

// drawSupport draws a cheap candidate for each tower that the costly ones need gone.
func (s *search) drawSupport(list, costly []*candidate) (drawn []*candidate) {
	needed := map[star.Tile]bool{}
	for _, c := range costly {
		for _, t := range c.Needs {
			needed[t] = true
		}
	}
	for _, c := range list {
		if c.Star.Cost > s.budget/costlyShare || len(c.Needs) > 0 {
			continue
		}
		for _, t := range c.covers {
			if needed[t] && s.random.Intn(2) == 0 {
				needed[t], drawn = false, append(drawn, c)
				break
			}
		}
	}
	return drawn
}
