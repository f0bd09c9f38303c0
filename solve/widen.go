package solve

import (
	"trolls/solve/internal/pack"
	"trolls/solve/internal/star"
)

const (
	fewestInCore = 20
	maxStates    = 1 << 15 // bounds the memory that a long search can take
)

// widen searches ever larger cores of the best candidates. Once a core holds
// all that could be in a better plan, an exact answer is a proof. When cores
// grow too tangled for that, it shares its work with polish.
func (s *search) widen() {
	limits := pack.Limits{Window: s.prices.Move / 8, States: 128, Points: 16}
	count := len(s.best.Played) + fewestInCore
	core, _ := s.pool.best(4*count, s.reach())
	s.play(nil, core) // greedy again, now by rank
	for !s.done() {
		start := s.meter.left
		core, horizon := s.pool.best(count, s.reach())
		limits.Work = start / 3
		a := s.improve(choice{core: core, bans: allBans}, limits, 8)
		if a.Failed {
			s.polish(0, limits.Window)
			return
		}
		whole := horizon >= lower(s.reach(), s.pool.survey.Horizon)
		exact := a.Floor >= s.reach() || a.Floor >= a.Loss && !a.knotted
		s.bound(a, core, horizon, limits, whole && exact)
		if whole && exact {
			// Only bans or the survey's depth can have hidden a better plan, so a short look will do.
			s.polish(s.meter.left/10*9, limits.Window)
			return
		}
		if a.Crowded {
			s.polish(s.meter.left-(start-s.meter.left), limits.Window)
		}
		count = 2*len(core) + 1
		limits = s.loosen(limits, a, whole)
	}
}

// loosen raises the limits that an answer ran into.
func (s *search) loosen(limits pack.Limits, a answer, whole bool) pack.Limits {
	if whole && a.Crowded && limits.States < maxStates {
		limits.States *= 4
	}
	if whole && a.Narrow && limits.Points <= int(s.budget) {
		limits.Points *= 4
	}
	if window := lower(a.Loss, s.reach()) - a.Relaxed; window > 0 && (whole || !a.Crowded) {
		limits.Window = window + star.Unit/8
	}
	return limits
}

// bound proves what it can from the answer for a core, which left out only
// candidates that rank at the horizon or above.
func (s *search) bound(a answer, core []*candidate, horizon int64, limits pack.Limits, last bool) {
	if a.bans == allBans {
		if !last || s.done() {
			return
		}
		a = s.choose(choice{core: core, bans: firmBans}, limits)
	}
	floor := lower(a.Floor, horizon)
	if a.bans == noBans {
		s.prove(floor)
		return
	}
	// The answer says nothing of plays that break a firm ban, but each of them wastes a move.
	s.prove(lower(floor, s.prices.Move))
	if floor <= s.prices.Move || s.done() || a.Crowded && !last {
		return
	}
	if last {
		limits.Window, limits.States, limits.Points = s.reach(), 2*limits.States, 4*limits.Points
	}
	wasteful := s.choose(choice{core: core, waste: true}, limits)
	s.prove(lower(floor, wasteful.Floor))
	if wasteful.chosen != nil && last {
		s.play(wasteful.chosen, core)
	}
}
