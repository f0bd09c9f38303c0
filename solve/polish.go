package solve

import (
	"trolls/sim"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

// Each round of polish draws its settings between these, since no one setting
// suits every board.
const (
	minBlock, maxBlock = 6, 19 // tiles along a side
	minDepth, maxDepth = 2, 11 // ways for each of the incumbent's
)

// polish cuts the board into blocks at random, and repacks the inside of each. It proves nothing.
func (s *search) polish() {
	// The window is the reduced cost that it takes to fit the budget. Where it is many moves' worth, a few costly stars decide.
	limits := s.quickLimits()
	if window := s.widening.limits.Window; window > 4*limits.Window && s.random.Intn(2) == 0 {
		limits = pack.Limits{Window: window, States: 16, Points: 32}
	}
	core, side := s.bestWays(s.between(minDepth, maxDepth)), s.between(minBlock, maxBlock)
	core = s.thin(core, 2*maxDepth*(len(s.incumbent)+usual.core)/3)
	g := grid{field: s.field, side: side, down: s.random.Intn(side), right: s.random.Intn(side)}
	limits.Work = s.meter.Left()
	s.improve(g.cut(core, s.incumbent), limits, 2)
}

// quickLimits suit a packing that differs from the incumbent only here and there.
func (s *search) quickLimits() pack.Limits {
	return pack.Limits{Window: s.proof.Prices().Move(), States: 32, Points: 4, Work: s.meter.Left()}
}

func (s *search) between(low, high int) int { return low + s.random.Intn(high-low+1) }

// bestWays returns the ways of the lowest floors, depth of them for each of the incumbent's.
func (s *search) bestWays(depth int) []*proof.Way {
	core := s.proof.Core((len(s.incumbent)+usual.core)*depth, s.cutoff()).Ways
	s.meter.Charge(2 * work.Look * len(core))
	return core
}

// thin returns about count of some ways, drawn at random. A core takes in all the ways
// that are tied with its last, and on a regular board those are too many to pack.
func (s *search) thin(ways []*proof.Way, count int) []*proof.Way {
	if len(ways) <= count {
		return ways
	}
	var kept []*proof.Way
	for _, w := range ways {
		if s.random.Intn(len(ways)) < count {
			kept = append(kept, w)
		}
	}
	return kept
}

// A grid divides the board into square blocks.
type grid struct {
	field             *star.Field
	side, down, right int
}

func (g grid) block(t star.Tile) sim.Tile {
	p := g.field.Place(t)
	return sim.Tile{Row: (p.Row + g.down) / g.side, Col: (p.Col + g.right) / g.side}
}

func (g grid) within(block sim.Tile, tiles []star.Tile) bool {
	for _, t := range tiles {
		if g.block(t) != block {
			return false
		}
	}
	return true
}

// cut freezes the incumbent's ways that span blocks, and keeps of the core what fits between them.
func (g grid) cut(core, incumbent []*proof.Way) choice {
	ch := choice{frozen: map[star.Tile]bool{}, wander: true}
	for _, w := range incumbent {
		if !g.within(g.block(w.Covers[0]), w.Covers) {
			for _, t := range w.Covers {
				ch.frozen[t] = true
			}
		}
	}
	for _, w := range core {
		fits, block := true, g.block(w.Covers[0])
		for _, t := range w.Covers {
			fits = fits && g.block(t) == block && !ch.frozen[t]
		}
		for _, t := range w.Needs {
			fits = fits && (g.block(t) == block || ch.frozen[t])
		}
		if fits {
			ch.ways = append(ch.ways, w)
		}
	}
	return ch
}
