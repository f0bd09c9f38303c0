package solve

import (
	"trolls/solve/internal/pack"
	"trolls/solve/internal/star"
)

// widen searches ever larger cores of the best candidates. Once a core holds
// all that could be in a better plan, an exact answer is a proof. When cores
// grow too tangled for that, it shares its work with polish.
func (s *search) widen() {
	limits := pack.Limits{Window: s.prices.Move / 8, States: 128, Points: 16}
	count := len(s.best.Played) + 20
	core, _ := s.pool.best(count, s.reach())
	s.play(nil, core)
	for !s.done() {
		start := s.meter.left
		core, horizon := s.pool.best(count, s.reach())
		limits.Work = start / 3
		a := s.improve(choice{core: core, bans: allBans}, limits, 8)
		if a.Failed {
			s.polish(0)
			return
		}
		whole := horizon >= lower(s.reach(), s.pool.survey.Horizon)
		exact := a.Floor >= lower(a.Loss, s.reach())
		s.bound(a, core, horizon, limits, whole && exact)
		if whole && exact {
			s.polish(s.meter.left * 9 / 10)
			return
		}
		if a.Crowded {
			s.polish(s.meter.left - (start - s.meter.left))
		}
		count = 2*len(core) + 1
		limits = s.loosen(limits, a, whole)
	}
}

// loosen raises the limits that an answer ran into.
func (s *search) loosen(limits pack.Limits, a answer, whole bool) pack.Limits {
	if whole && a.Crowded {
		limits.States *= 4
	}
	if whole && a.Narrow {
		limits.Points *= 4
	}
	if window := lower(a.Loss, s.reach()) - a.Relaxed; window > 0 && (whole || !a.Crowded) {
		limits.Window = window + star.Unit/8
	}
	return limits
}

// bound proves what it can from the answer for a core, which left out only
// candidates that rank at the horizon or above.
//
// A play that breaks a firm ban wastes a move. So it loses that move's price
// more than the best choice with no bans at all.
func (s *search) bound(a answer, core []*candidate, horizon int64, limits pack.Limits, last bool) {
	if a.bans == allBans && last && !s.done() {
		a = s.choose(choice{core: core, bans: firmBans}, limits)
	}
	floor := lower(a.Floor, horizon)
	switch a.bans {
	case noBans:
		s.prove(floor)
	case firmBans:
		s.prove(lower(floor, s.prices.Move))
		if floor > s.prices.Move && !s.done() && (last || !a.Crowded) {
			free := s.choose(choice{core: core}, limits)
			s.prove(lower(floor, free.Relaxed+s.prices.Move))
			s.prove(lower(horizon, free.Floor))
			if free.chosen != nil && last {
				s.play(free.chosen, core) // the wasted move may be worth it
			}
		}
	case allBans:
	}
}
