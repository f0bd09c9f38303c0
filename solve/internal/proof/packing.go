package proof

import (
	"trolls/sim/num"
	"trolls/solve/internal/pack"
)

// A Packing is the best choice that was found for a problem.
type Packing struct {
	pack.Result
	Ways []*Way // nil unless their reduced cost is below the cutoff

	// core and floor are set by Pack alone. The floor is for the plays that break no ban.
	core  []*Way
	floor int64
}

// Solve searches a problem, and proves nothing.
func (p *Proof) Solve(problem *Problem, limits pack.Limits) Packing {
	found := Packing{Result: pack.Solve(p.meter.Context, &problem.Problem, limits)}
	p.meter.Used += found.Work
	if found.Reduced < limits.Cutoff {
		found.Ways = make([]*Way, len(found.Chosen))
		for i, way := range found.Chosen {
			found.Ways[i] = problem.Of[way]
		}
	}
	return found
}

// Pack searches a core, and lowers the ceiling. A play either holds a way from
// outside the core or a part flood, or is one of its packings, or breaks a ban and
// so wastes a move.
func (p *Proof) Pack(incumbent []*Way, core Core, limits pack.Limits) Packing {
	problem := p.State(incumbent, core.Ways)
	found := p.Solve(problem, limits)
	floor := num.Min(found.Floor, num.Min(core.outside, p.survey.partFloods))
	if problem.restricted() {
		found.core, found.floor = core.Ways, floor
		floor = num.Min(floor, p.prices.move) // a wasted move costs its price, and earns nothing
	}
	p.conclude(floor)
	return found
}

// WasteMatters reports whether only the plays that waste a move kept Pack from a lower ceiling.
func (p *Proof) WasteMatters(found Packing) bool { return found.floor > p.prices.move }

// PackWasteful completes what Pack found. It searches the same core with no bans
// and one move fewer, which bounds the plays that waste a move.
func (p *Proof) PackWasteful(incumbent []*Way, found Packing, limits pack.Limits) Packing {
	problem := p.stateWithoutBans(incumbent, found.core)
	problem.Prices[0] += p.prices.move
	problem.Floors = problem.Floors[:p.budget]
	wasteful := p.Solve(problem, limits)
	p.conclude(num.Min(found.floor, wasteful.Floor))
	return wasteful
}
