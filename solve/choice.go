package solve

import (
	"trolls/sim/num"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const stepsPerChosen = 400 // to rehearse one way

// A choice asks which of some ways to play. The incumbent's are always among them.
type choice struct {
	ways []*proof.Way
	// core is set if the ways are a core, whose packing can lower the ceiling.
	core   *proof.Core
	frozen map[star.Tile]bool // the towers of the incumbent's ways that must stay
	// wander accepts a plan that only equals the incumbent, and breaks ties at
	// random, so that the next choice starts from somewhere new.
	wander bool
}

// An answer is the packing that a choice led to.
type answer struct {
	proof.Packing
	knotted bool // it could not be played as planned
}

// improve chooses and plays, and tries again while that bans a knot. It
// returns the last answer.
func (s *search) improve(ch choice, limits pack.Limits, tries int) answer {
	for {
		a := answer{Packing: s.choose(ch, limits)}
		if a.Ways == nil {
			return a
		}
		var banned bool
		a.knotted, banned = s.play(a.Ways, ch.ways)
		tries--
		if !banned || tries == 0 || a.Crowded || s.done() {
			return a
		}
	}
}

// choose looks for ways that beat the incumbent.
func (s *search) choose(ch choice, limits pack.Limits) proof.Packing {
	if ch.core != nil {
		return s.proof.Pack(s.incumbent, *ch.core, s.aim(limits, 1))
	}
	problem := s.proof.State(s.incumbent, ch.ways)
	freeze(problem, ch.frozen)
	if !ch.wander {
		return s.proof.Solve(problem, s.aim(limits, 1))
	}
	for i, w := range problem.Of {
		problem.Ways[i].Reduced = w.Reduced - int64(s.random.Intn(16))
	}
	return s.proof.Solve(problem, s.aim(limits, 0))
}

// aim sets the limits' cutoff to beat the incumbent by a margin, and holds them to the work that is left.
func (s *search) aim(limits pack.Limits, margin int) pack.Limits {
	limits.Cutoff = s.proof.Prices().Cutoff(s.incumbentProfit + int(s.budget) + margin)
	limits.Work = num.Min(limits.Work, s.meter.Left()+s.widening.credit/3)
	return limits
}

// mustCover is a price so high that no packing leaves its tower standing.
const mustCover = 1 << 48

// freeze makes a problem keep the incumbent's ways on some towers. No way needs to wait for those.
func freeze(problem *proof.Problem, frozen map[star.Tile]bool) {
	if len(frozen) == 0 {
		return
	}
	for i := range problem.Ways {
		w := &problem.Ways[i]
		if frozen[problem.Tiles[w.Covers[0]]] {
			problem.Prices[w.Covers[0]] = mustCover
		}
		needs := w.Needs[:0]
		for _, tower := range w.Needs {
			if !frozen[problem.Tiles[tower]] {
				needs = append(needs, tower)
			}
		}
		w.Needs = needs
	}
}

// play rehearses the chosen ways, bans their knots, fills what is left of the
// budget from extra, and keeps the outcome if it is no worse than the best.
func (s *search) play(chosen, extra []*proof.Way) (knotted, banned bool) {
	all := append(append([]*proof.Way(nil), chosen...), extra...)
	ways := make([]*star.Way, len(all))
	for i, w := range all {
		ways[i] = &w.Way
	}
	script, knots := s.scheduler.Rehearse(ways[:len(chosen)], ways[len(chosen):])
	s.meter.Charge(stepsPerChosen*len(chosen) + work.Look/2*len(extra))
	for _, indices := range knots {
		proven := s.proof.Ban(pickWays(all, indices))
		banned = banned || proven
	}
	if script.Profit() >= s.best.Profit() {
		s.best = script
	}
	if script.Profit() >= s.incumbentProfit {
		s.incumbent, s.incumbentProfit = pickWays(all, script.Played), script.Profit()
	}
	return len(knots) > 0, banned
}

func pickWays(all []*proof.Way, indices []int) []*proof.Way {
	ways := make([]*proof.Way, len(indices))
	for i, index := range indices {
		ways[i] = all[index]
	}
	return ways
}
