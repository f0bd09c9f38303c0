package solve

import (
	"trolls/solve/internal/pack"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const (
	costlyShare  = 16 // a way is costly above this fraction of the budget
	costlyInCore = 30
	costlyListed = 500
)

// swapCostly searches few ways, but at nearly every cost. It adds costly
// ones from deep in the pool, where cheap ones with a far higher reduced cost per move come before them.
func (s *search) swapCostly(window int64) {
	core := s.bestWays(s.between(1, minDepth))
	deeper := s.proof.Pool()[len(core):]
	from := deeper
	if s.random.Intn(2) == 0 {
		from = s.costlyWays()
	}
	costly := s.drawCostly(from)
	core = append(append(core, costly...), s.drawSupport(deeper, costly)...)
	s.meter.Charge(work.Look * len(deeper))
	limits := pack.Limits{Window: window, States: 128, Points: 64, Work: s.meter.Left()}
	s.improve(choice{ways: core, wander: true}, limits, 2)
}

// costlyWays returns the best way of each costly star of the survey, by floor.
// The pool may never be filled that deep.
func (s *search) costlyWays() []*proof.Way {
	if s.costly != nil {
		return s.costly
	}
	s.costly = []*proof.Way{}
	for _, st := range s.proof.Stars() {
		if st.Rank >= s.cutoff() || len(s.costly) == costlyListed {
			break
		}
		if st.Cost <= s.budget/costlyShare || st.Rebuilt {
			continue
		}
		if w := s.proof.BestWay(st); w != nil {
			s.costly = append(s.costly, w)
		}
	}
	return s.costly
}

// drawCostly draws costly ways of low floor. Many differ only in their
// short towers, so it takes at most one for each set of tall ones.
func (s *search) drawCostly(list []*proof.Way) (drawn []*proof.Way) {
	seen, cutoff := map[[5]star.Tile]bool{}, s.cutoff()
	dearest := s.budget >> s.random.Intn(3) // or the dearest would crowd out the rest
	for _, w := range list {
		if w.Floor >= cutoff || len(drawn) == costlyInCore {
			break
		}
		if w.Star.Cost <= s.budget/costlyShare || w.Cost > dearest {
			continue
		}
		if tall := s.tallTowers(w); !seen[tall] && s.random.Intn(2) == 0 {
			seen[tall], drawn = true, append(drawn, w)
		}
	}
	return drawn
}

func (s *search) tallTowers(w *proof.Way) (tall [5]star.Tile) {
	n := 0
	for _, t := range s.field.Body(nil, w.Star) {
		if 8*s.field.Heights[t] > w.Star.Gain {
			tall[n], n = t, n+1
		}
	}
	return tall
}

// drawSupport draws a cheap way for each tower that the costly ones need gone.
func (s *search) drawSupport(list, costly []*proof.Way) (drawn []*proof.Way) {
	needed := map[star.Tile]bool{}
	for _, w := range costly {
		for _, t := range w.Needs {
			needed[t] = true
		}
	}
	for _, w := range list {
		if w.Star.Cost > s.budget/costlyShare || len(w.Needs) > 0 {
			continue
		}
		for _, t := range w.Covers {
			if needed[t] && s.random.Intn(2) == 0 {
				needed[t], drawn = false, append(drawn, w)
				break
			}
		}
	}
	return drawn
}
