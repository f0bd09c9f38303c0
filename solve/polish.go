package solve

import (
	"trolls/sim"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/star"
)

// polish cuts the board into random blocks and replans the inside of each,
// until the meter is down to the given reading. It proves nothing.
func (s *search) polish(until int64) {
	for s.meter.left > until && !s.done() {
		core, _ := s.pool.best((len(s.held)+20)*(2+s.random.Intn(envi("DEEP", 10))), s.reach()+star.Unit)
		side := envi("S0", 4) + s.random.Intn(envi("S1", 8))
		g := grid{field: s.field, side: side, down: s.random.Intn(side), right: s.random.Intn(side)}
		limits := pack.Limits{Window: s.prices.Move, States: envi("ST", 64), Points: envi("PT", 4), Work: s.meter.left}
		s.meter.charge(2 * stepsPerLook * len(core))
		s.improve(g.cut(core, s.held), limits, 2)
	}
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

// cut freezes the held candidates that span blocks, and keeps of the core what fits between them.
func (g grid) cut(core, held []*candidate) choice {
	ch := choice{frozen: map[star.Tile]bool{}, bans: allBans}
	for _, c := range held {
		for _, t := range c.covers {
			if g.block(t) != g.block(c.covers[0]) {
				for _, t := range c.covers {
					ch.frozen[t] = true
				}
				break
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
