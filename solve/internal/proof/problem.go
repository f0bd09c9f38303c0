package proof

import (
	"trolls/sim/list"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const (
	stepsPerProblem    = 20_000
	stepsPerProblemWay = 700
)

// A problem is some ways, stated for package pack.
type problem struct {
	pack.Problem
	of    []*Way      // the way behind each of Ways
	tiles []star.Tile // the tile of each tower
	bans  []ban       // those whose ways it holds
}

// state returns the problem of packing some ways, for the plays that waste some moves and may break
// the bans that so many undo. The incumbent is a packing that the search's limits must not cut off.
func (p *Proof) state(incumbent, ways []*Way, waste int32) *problem {
	// Tower 0 stands for the wasted moves, and for all the towers that no way mentions.
	problem := &problem{tiles: []star.Tile{0}}
	problem.Prices = []int64{p.prices.towers + p.prices.move*int64(waste)}
	problem.Spare, problem.Floors = p.prices.spare(), p.survey.byMoves[:p.budget+1-waste]
	problem.list(incumbent)
	for _, w := range ways {
		if !problem.has(w) {
			w.index, problem.of = int32(len(problem.of)), append(problem.of, w)
		}
	}
	kept := p.supported(problem.of)
	problem.Ways = make([]pack.Way, len(kept))
	for i, w := range kept {
		problem.Ways[i] = p.stateWay(problem, w, int(w.index) < len(incumbent))
	}
	problem.list(kept)
	for _, t := range problem.tiles {
		p.number[t] = 0
	}
	for _, b := range p.bans {
		if b.waste > waste && problem.ban(b.ways) {
			problem.bans = append(problem.bans, b)
		}
	}
	p.meter.Charge(stepsPerProblem + stepsPerProblemWay*len(problem.of))
	return problem
}

func (p *Proof) stateWay(problem *problem, w *Way, incumbent bool) pack.Way {
	number := func(t star.Tile) int32 {
		if p.number[t] == 0 {
			p.number[t], problem.tiles = int32(len(problem.tiles)), append(problem.tiles, t)
			problem.Prices = append(problem.Prices, p.prices.tower[t])
			problem.Prices[0] -= p.prices.tower[t]
		}
		return p.number[t]
	}
	stated := pack.Way{
		Covers: list.Map(w.Covers, number), Needs: list.Map(w.Needs, number),
		Cost: w.Cost, Reduced: w.Reduced, Incumbent: incumbent,
	}
	if incumbent {
		stated.Reduced-- // settles ties in favour of what is known to be playable, and can only lower a floor
	}
	return stated
}

func (problem *problem) list(ways []*Way) {
	problem.of = ways[:len(ways):len(ways)]
	for i, w := range ways {
		w.index = int32(i)
	}
}

func (problem *problem) has(w *Way) bool {
	return int(w.index) < len(problem.of) && problem.of[w.index] == w
}

// ban forbids choosing all of some ways, and reports whether the problem holds them all.
func (problem *problem) ban(ways []*Way) bool {
	var indices []int32
	for _, w := range ways {
		if !problem.has(w) {
			return false
		}
		indices = append(indices, w.index)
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
	kept := list.Filter(ways, func(w *Way) bool {
		met := true
		for _, t := range w.Needs {
			met = met && p.number[t] == 1
		}
		return met
	})
	mark(0)
	p.meter.Charge(work.Look * len(ways))
	if 20*len(kept) < 19*len(ways) {
		return p.supported(kept) // those that went may have supported others
	}
	return kept
}
