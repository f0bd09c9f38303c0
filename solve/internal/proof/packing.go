package proof

import (
	"trolls/sim/num"
	"trolls/solve/internal/pack"
)

// A Packing is the best choice that was found for a problem.
type Packing struct {
	pack.Result
	Ways []*Way // nil unless their reduced cost is below the cutoff

	// These are set by Pack alone.
	core  []*Way
	floor int64 // for the plays that break no ban
	waste int32 // the least of the bans whose own floors are lower, or 0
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
// outside the core or a part flood, or is one of its packings, or breaks a ban.
func (p *Proof) Pack(incumbent []*Way, core Core, limits pack.Limits) Packing {
	problem := p.State(incumbent, core.Ways)
	found := p.Solve(problem, limits)
	found.core, found.floor = core.Ways, num.Min(found.Floor, num.Min(core.outside, p.survey.partFloods))
	floor := found.floor
	for _, b := range problem.bans {
		if own := b.floor(p.prices); own < found.floor && b.waste <= p.budget {
			if floor = num.Min(floor, own); found.waste == 0 || b.waste < found.waste {
				found.waste = b.waste
			}
		}
	}
	p.conclude(floor)
	return found
}

// WasteMatters reports whether only the plays that break a ban kept Pack from a lower ceiling.
func (found Packing) WasteMatters() bool { return found.waste > 0 }

// PackWasteful completes what Pack found. It searches the same core with no bans
// and with fewer moves, which bounds the plays that break one.
func (p *Proof) PackWasteful(incumbent []*Way, found Packing, limits pack.Limits) Packing {
	problem := p.stateWithoutBans(incumbent, found.core)
	problem.Prices[0] += p.prices.move * int64(found.waste)
	problem.Floors = problem.Floors[:p.budget+1-found.waste]
	wasteful := p.Solve(problem, limits)
	p.conclude(num.Min(found.floor, wasteful.Floor))
	return wasteful
}
