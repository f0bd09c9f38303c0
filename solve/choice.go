package solve

import (
	"trolls/solve/internal/pack"
	"trolls/solve/internal/schedule"
	"trolls/solve/internal/star"
)

// A choice is a question for package pack: which of these candidates to play.
// The held plan's candidates are always among them.
type choice struct {
	core   []*candidate
	frozen map[star.Tile]bool // the towers of held candidates that must stay
	bans   strictness
	// waste sets a move aside, to be spent for no gain on undoing a knot.
	waste bool
	// wander accepts a plan that only equals the held one, and breaks ties at
	// random, so that the next choice starts from somewhere new.
	wander bool
}

// An answer is what package pack made of a choice.
type answer struct {
	pack.Result
	chosen  []*candidate // nil unless they promise to beat the held plan
	bans    strictness   // the strictest kind that applied
	knotted bool         // the chosen could not be played as planned
}

// improve chooses and plays, and tries again while knots spoil the choice. It
// returns the last answer.
func (s *search) improve(ch choice, limits pack.Limits, tries int) answer {
	for {
		a := s.choose(ch, limits)
		if a.chosen == nil {
			return a
		}
		var played []*candidate
		if played, a.knotted = s.play(a.chosen, ch.core); !a.knotted || s.done() {
			return a
		}
		// Keep the parts that gained, and go back to the held plan for the rest.
		if merged := s.choose(choice{core: played, bans: allBans}, limits); merged.chosen != nil {
			s.play(merged.chosen, ch.core)
		}
		if tries--; tries == 0 || a.Crowded || s.done() {
			return a
		}
	}
}

// choose looks for candidates that beat the held plan.
func (s *search) choose(ch choice, limits pack.Limits) answer {
	ch.core = s.withHeld(ch.core)
	st := s.state(ch)
	goal := s.heldProfit + int(s.budget) + 1
	if ch.wander {
		goal--
	}
	limits.Reach, limits.Work = s.reachOf(goal), lower(limits.Work, s.meter.left)
	a := answer{Result: pack.Solve(s.meter.ctx, &st.Problem, limits), bans: st.bans}
	s.meter.left -= a.Work
	s.meter.charge(stepsPerProblem + stepsPerItem*len(ch.core))
	if a.Loss < limits.Reach {
		a.chosen = make([]*candidate, len(a.Chosen))
		for i, item := range a.Chosen {
			a.chosen[i] = ch.core[item]
		}
	}
	return a
}

// play rehearses the chosen candidates, bans their knots, fills what is left of
// the budget from extra, and keeps the outcome if it is no worse than the best.
func (s *search) play(chosen, extra []*candidate) (played []*candidate, knotted bool) {
	all := append(append([]*candidate(nil), chosen...), extra...)
	ways := make([]*star.Way, len(all))
	for i, c := range all {
		ways[i] = &c.Way
	}
	script, knots := s.stage.Rehearse(ways[:len(chosen)], ways[len(chosen):])
	s.meter.charge(stepsPerRehearsal*len(chosen) + stepsPerLook*len(extra))
	for _, knot := range knots {
		s.ban(knot, all)
	}
	for _, i := range script.Played {
		played = append(played, all[i])
	}
	if script.Profit() >= s.best.Profit() {
		s.best = script
	}
	if script.Profit() >= s.heldProfit {
		s.hold(played, script.Profit())
	}
	return played, len(knots) > 0
}

func (s *search) ban(knot schedule.Knot, all []*candidate) {
	b := ban{firm: true}
	for i, way := range knot {
		next := knot[(i+1)%len(knot)]
		b.candidates = append(b.candidates, all[way])
		b.firm = b.firm && s.field.Waits(&all[way].Way, &all[next].Way)
	}
	s.bans = append(s.bans, b)
}

func (s *search) hold(plan []*candidate, profit int) {
	for _, c := range s.held {
		c.held = false
	}
	s.held, s.heldProfit = plan, profit
	for _, c := range s.held {
		c.held = true
	}
}

// withHeld returns the held candidates and those of the core whose needs can be met.
func (s *search) withHeld(core []*candidate) []*candidate {
	all := append(make([]*candidate, 0, len(s.held)+len(core)), s.held...)
	for _, c := range core {
		if !c.held {
			all = append(all, c)
		}
	}
	for {
		kept := s.supported(all)
		if 20*len(kept) >= 19*len(all) {
			return kept
		}
		all = kept
	}
}

// supported drops the candidates that need a tower which no other covers.
func (s *search) supported(core []*candidate) []*candidate {
	mark := func(covered int32) {
		for _, c := range core {
			for _, t := range c.covers {
				s.number[t] = covered
			}
		}
	}
	mark(1)
	defer mark(0)
	kept := make([]*candidate, 0, len(core))
	for _, c := range core {
		met := true
		for _, t := range c.Needs {
			met = met && s.number[t] == 1
		}
		if met {
			kept = append(kept, c)
		}
	}
	s.meter.charge(stepsPerLook * len(core))
	return kept
}
