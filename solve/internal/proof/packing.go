package proof

import (
	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/solve/internal/pack"
)

// A Packing is the best choice that was found for a problem.
type Packing struct {
	pack.Result
	Ways  []*Way // nil unless their reduced cost is below the cutoff
	Waste int32  // the moves that it sets aside, to undo knots
	// Wasteful is set if the plays that break a ban kept Pack from a lower ceiling. It is the same core, for those plays.
	Wasteful *Core
}

// Choose packs any ways, and proves nothing.
func (p *Proof) Choose(incumbent, ways []*Way, limits pack.Limits) Packing {
	return p.solve(p.state(incumbent, ways, 0), limits)
}

func (p *Proof) solve(problem *problem, limits pack.Limits) Packing {
	found := Packing{Result: pack.Solve(p.meter.Context, &problem.Problem, limits)}
	p.meter.Used += found.Work
	if found.Reduced < limits.Cutoff {
		found.Ways = list.Map(found.Chosen, func(way int32) *Way { return problem.of[way] })
	}
	return found
}

// Pack searches a core, and lowers the ceiling. A play either lies outside the core, or
// holds a part flood, or is one of the core's packings, or breaks a ban and so wastes more moves.
func (p *Proof) Pack(incumbent []*Way, core Core, limits pack.Limits) Packing {
	problem := p.state(incumbent, core.Ways, core.waste)
	found := p.solve(problem, limits)
	found.Waste = core.waste
	next := core
	next.outside = num.Min(found.Floor, num.Min(core.outside, p.survey.skipped))
	floor := next.outside
	for _, b := range problem.bans {
		if own := b.floor(p.prices); own < next.outside && b.waste <= p.budget {
			if floor = num.Min(floor, own); found.Wasteful == nil || b.waste < next.waste {
				found.Wasteful, next.waste = &next, b.waste
			}
		}
	}
	p.conclude(floor)
	return found
}
