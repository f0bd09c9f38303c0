package solve

import (
	"math"

	"trolls/sim/num"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/star"
)

const maxStates = 1 << 15 // bounds the memory that a long search can take

// A widening packs ever larger cores of the best ways. Once a core holds all
// that could be in a better plan, an exact packing is a proof. When cores grow
// too tangled for that, it shares its work with the heuristics.
type widening struct {
	count  int // of ways in the next core
	limits pack.Limits
	// resume is the meter's reading until which the heuristics have their turn.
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
	a := s.improve(choice{ways: core.Ways, core: &core}, w.limits, 8)
	whole := core.Whole(s.cutoff())
	last := whole && !a.Failed && (a.Floor >= s.cutoff() || a.Floor >= a.Reduced && !a.knotted)
	if !a.Failed {
		s.prove(a.Packing, core, last)
	}
	switch {
	case a.Failed || last:
		w.resume = math.MaxInt64
	case a.Crowded:
		w.resume = 2*s.meter.Used - start
	}
	if w.resume > s.meter.Used && !s.done() {
		s.proof.Knapsack()
	}
	if !a.Failed {
		w.count = 2*len(core.Ways) + 1
		s.loosen(a, whole)
	}
}

// loosen raises the limits that a packing ran into.
func (s *search) loosen(a answer, whole bool) {
	limits := &s.widening.limits
	if whole && a.Crowded && limits.States < maxStates {
		limits.States *= 4
	}
	if whole && a.Narrow && limits.Points <= int(s.budget) {
		limits.Points *= 4
	}
	if window := num.Min(a.Reduced, s.cutoff()) - a.Relaxed; window > 0 && (whole || !a.Crowded) {
		limits.Window = window + star.Unit/8
	}
}

// prove asks the proof to pack the plays that waste a move too, where that is likely to be worth its work.
func (s *search) prove(found proof.Packing, core proof.Core, last bool) {
	limits := s.widening.limits
	if !found.WasteMatters() || s.done() || found.Crowded && !last {
		return
	}
	if last {
		limits.Window, limits.States, limits.Points = s.cutoff(), 2*limits.States, 4*limits.Points
	}
	if wasteful := s.proof.PackWasteful(s.incumbent, found, s.aim(limits, 1)); wasteful.Ways != nil && last {
		s.play(wasteful.Ways, core.Ways)
	}
}
