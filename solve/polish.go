package solve

import (
	"trolls/sim"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/star"
)

// Each round of polish draws its settings between these, since no one setting
// suits every board.
const (
	minBlock, maxBlock = 6, 19 // tiles along a side
	minDepth, maxDepth = 2, 11 // candidates for each that is held
)

// polish replans parts of the held plan at random, until the meter is down to
// the given reading. It proves nothing.
//
// gap is the loss that it takes to fit the budget. Where it is many moves'
// worth, a few costly stars decide, and some rounds try swapping them.
func (s *search) polish(until, gap int64) {
	for s.meter.left > until && !s.done() {
		switch kind := s.random.Intn(3); {
		case gap <= 4*s.prices.Move || kind == 0:
			s.replanBlocks(pack.Limits{Window: s.prices.Move, States: 32, Points: 4})
		case kind == 1:
			s.replanBlocks(pack.Limits{Window: gap, States: 16, Points: 32})
		default:
			s.swapCostly(gap)
		}
	}
}

func (s *search) between(low, high int) int { return low + s.random.Intn(high-low+1) }

// some returns the best candidates, depth of them for each that is held.
func (s *search) some(depth int) []*candidate {
	core, _ := s.pool.best((len(s.held)+fewestInCore)*depth, s.reachOf(s.score()))
	s.meter.charge(2 * stepsPerLook * len(core))
	return core
}

// replanBlocks cuts the board into blocks, and searches the inside of each.
func (s *search) replanBlocks(limits pack.Limits) {
	core, side := s.some(s.between(minDepth, maxDepth)), s.between(minBlock, maxBlock)
	g := grid{field: s.field, side: side, down: s.random.Intn(side), right: s.random.Intn(side)}
	limits.Work = s.meter.left
	s.improve(g.cut(core, s.held), limits, 2)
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

// cut freezes the held candidates that span blocks, and keeps of the core what fits between them.
func (g grid) cut(core, held []*candidate) choice {
	ch := choice{frozen: map[star.Tile]bool{}, bans: allBans, wander: true}
	for _, c := range held {
		if !g.within(g.block(c.covers[0]), c.covers) {
			for _, t := range c.covers {
				ch.frozen[t] = true
			}
		}
	}
	for _, c := range core {
		fits, block := true, g.block(c.covers[0])
		for _, t := range c.covers {
			fits = fits && g.block(t) == block && !ch.frozen[t]
		}
		for _, t := range c.Needs {
			fits = fits && (g.block(t) == block || ch.frozen[t])
		}
		if fits {
			ch.core = append(ch.core, c)
		}
	}
	return ch
}
