package solve

import (
	"math"

	"trolls/sim/num"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/star"
)

const (
	maxStates    = 1 << 15    // bounds the memory that a long search can take
	maxTries     = 8          // at one core, before its limits are raised
	slowWidening = 30_000_000 // steps, after which a wide gap gives the heuristics a turn
	never        = math.MaxInt64
)

// A widening packs ever larger cores of the best ways. Once a core holds all
// that could be in a better plan, an exact packing is a proof. When cores grow
// too tangled for that, it shares its work with the heuristics.
type widening struct {
	count  int // of ways in the next core
	limits pack.Limits
	// resume is the meter's reading until which the heuristics have their turn, or never.
	resume int64
	// credit is the steps of earlier rounds. A packing may overrun its own round by
	// a share of them, or no effort would allow a larger one.
	credit int64
}

// widen packs the next core.
func (s *search) widen() {
	w, start := &s.widening, s.meter.Used
	w.limits.Work = (s.meter.Left() + w.credit) / 3
	core := s.proof.Core(w.count, s.cutoff())
	found, exact := s.improve(core, w.limits)
	whole := core.Whole(s.cutoff())
	for limits := w.limits; whole && exact && found.Wasteful != nil && !s.done(); {
		limits.Window = s.cutoff()
		found, exact = s.improve(*found.Wasteful, limits)
	}
	wide := s.gap() > s.score()/contending
	if wide && s.field.Dull > 0 {
		s.extend() // the passes over a large board may have left too little
	}
	spent := s.meter.Used - start
	// A plan of a few costly stars gains nothing from sweeps.
	slow := wide && spent > slowWidening && len(s.incumbent) > s.core
	switch {
	case found.Failed || whole && exact:
		w.resume = never
	case slow:
		w.resume = s.meter.Used + 3*spent
	case found.Crowded:
		w.resume = s.meter.Used + spent
	}
	if w.resume > s.meter.Used && !s.done() {
		s.proof.Knapsack()
	}
	w.count = 2*len(core.Ways) + 1
	s.loosen(found.Result, whole)
}

// improve packs a core and plays the packing, and tries again while that bans a knot.
// It returns the last packing, and whether no looser limits could show more.
func (s *search) improve(core proof.Core, limits pack.Limits) (found proof.Packing, exact bool) {
	until := s.meter.Used + limits.Work/2
	for tries := 1; ; tries++ {
		found = s.proof.Pack(s.incumbent, core, s.aim(limits))
		banned := s.playPacking(found, core.Ways)
		if !banned || tries == maxTries || s.meter.Used > until || found.Crowded || s.done() {
			return found, !found.Failed && (found.Floor >= s.cutoff() || found.Floor >= found.Reduced && !banned)
		}
	}
}

// aim sets the limits' cutoff to beat the incumbent, and holds them to the work that is left.
func (s *search) aim(limits pack.Limits) pack.Limits {
	limits.Cutoff = s.proof.Prices().Cutoff(s.incumbentProfit + int(s.budget) + 1)
	limits.Work = num.Min(limits.Work, s.meter.Left()+s.widening.credit/3)
	return limits
}

// loosen raises the limits that a packing ran into.
func (s *search) loosen(found pack.Result, whole bool) {
	limits := &s.widening.limits
	if whole && found.Crowded && limits.States < maxStates {
		limits.States *= 4
	}
	if whole && found.Narrow && limits.Points <= int(s.budget) {
		limits.Points *= 4
	}
	if window := num.Min(found.Reduced, s.cutoff()) - found.Relaxed; window > 0 && (whole || !found.Crowded) {
		limits.Window = window + star.Unit/8
	}
}
