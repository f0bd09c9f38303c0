package proof

import (
	"trolls/solve/internal/pack"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const (
	stepsPerProblem    = 20_000
	stepsPerProblemWay = 700
)

// A Problem is some ways, stated for package pack.
type Problem struct {
	pack.Problem
	Of    []*Way      // the way behind each of Ways
	Tiles []star.Tile // the tile of each tower

	bans []ban // those whose ways it holds
}

// State returns the problem of packing some ways, with the bans that are proven.
// The incumbent is a packing that the search's limits must not cut off.
//
// A caller may change the problem and solve it. Only Pack's own lower the ceiling.
func (p *Proof) State(incumbent, ways []*Way) *Problem {
	problem := p.stateWithoutBans(incumbent, ways)
	for _, b := range p.bans {
		if problem.ban(b.ways) {
			problem.bans = append(problem.bans, b)
		}
	}
	return problem
}

func (p *Proof) stateWithoutBans(incumbent, ways []*Way) *Problem {
	// Tower 0 stands for all those that no way mentions.
	problem := &Problem{Tiles: []star.Tile{0}}
	problem.Prices, problem.Spare, problem.Floors = []int64{p.prices.towers}, p.prices.spare(), p.survey.byMoves
	problem.list(incumbent)
	for _, w := range ways {
		if !problem.has(w) {
			problem.Of = append(problem.Of, w)
		}
	}
	for _, w := range incumbent {
		w.incumbent = true
	}
	problem.list(p.supported(problem.Of))
	problem.Ways = make([]pack.Way, len(problem.Of))
	for i, w := range problem.Of {
		problem.Ways[i] = p.stateWay(problem, w)
	}
	for _, w := range incumbent {
		w.incumbent = false
	}
	for _, t := range problem.Tiles {
		p.number[t] = 0
	}
	p.meter.Charge(stepsPerProblem + stepsPerProblemWay*len(problem.Of))
	return problem
}

func (p *Proof) stateWay(problem *Problem, w *Way) pack.Way {
	towers := make([]int32, 0, len(w.Covers)+len(w.Needs))
	for _, tiles := range [2][]star.Tile{w.Covers, w.Needs} {
		for _, t := range tiles {
			if p.number[t] == 0 {
				p.number[t], problem.Tiles = int32(len(problem.Tiles)), append(problem.Tiles, t)
				problem.Prices = append(problem.Prices, p.prices.tower[t])
				problem.Prices[0] -= p.prices.tower[t]
			}
			towers = append(towers, p.number[t])
		}
	}
	n := len(w.Covers)
	stated := pack.Way{Covers: towers[:n:n], Needs: towers[n:], Cost: w.Cost, Reduced: w.Reduced, Incumbent: w.incumbent}
	if w.incumbent {
		stated.Reduced-- // settles ties in favour of what is known to be playable, and can only lower a floor
	}
	return stated
}

func (problem *Problem) list(ways []*Way) {
	problem.Of = ways[:len(ways):len(ways)]
	for i, w := range ways {
		w.index = int32(i)
	}
}

func (problem *Problem) has(w *Way) bool {
	return int(w.index) < len(problem.Of) && problem.Of[w.index] == w
}

// ban forbids choosing all of some ways, and reports whether the problem holds them all.
func (problem *Problem) ban(ways []*Way) bool {
	for _, w := range ways {
		if !problem.has(w) {
			return false
		}
	}
	indices := make([]int32, len(ways))
	for i, w := range ways {
		indices[i] = w.index
	}
	problem.Bans = append(problem.Bans, indices)
	return true
}

// supported drops ways that need a tower which no other covers, since no packing holds them.
func (p *Proof) supported(ways []*Way) []*Way {
	if p.number == nil {
		p.number = make([]int32, len(p.field.Heights))
	}
	mark := func(covered int32) {
		for _, w := range ways {
			for _, t := range w.Covers {
				p.number[t] = covered
			}
		}
	}
	mark(1)
	kept := make([]*Way, 0, len(ways))
	for _, w := range ways {
		met := true
		for _, t := range w.Needs {
			met = met && p.number[t] == 1
		}
		if met {
			kept = append(kept, w)
		}
	}
	mark(0)
	p.meter.Charge(work.Look * len(ways))
	if 20*len(kept) < 19*len(ways) {
		return p.supported(kept) // those that went may have supported others
	}
	return kept
}
