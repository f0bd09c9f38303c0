package proof

import (
	"sort"

	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const stepsPerWay = 600

// A Way is a way to play a star, with its prices.
type Way struct {
	star.Way
	Covers  []star.Tile // the towers that it uses up
	Reduced int64
	Floor   int64 // for the packings that hold it

	index int32 // in the last problem that held it
}

func floorOf(w *Way) int64 { return w.Floor }

// Unpriced returns some ways as package star has them.
func Unpriced(priced []*Way) []*star.Way {
	return list.Map(priced, func(w *Way) *star.Way { return &w.Way })
}

// A Core is the ways of the lowest floors.
type Core struct {
	Ways []*Way
	// last is the floor at which the pool ends.
	last int64
	// waste is the moves that its plays waste, at the least.
	waste int32
	// outside is a floor for the other plays: those that hold any other way, or may waste less.
	outside int64
}

// Whole reports whether no larger core is to be had below a cutoff.
func (c Core) Whole(cutoff int64) bool { return c.outside >= num.Min(cutoff, c.last) }

// Price returns some ways with their prices. They may be any, whatever their floors.
func (p *Proof) Price(ways []*star.Way) []*Way {
	return list.Map(ways, func(w *star.Way) *Way { return p.price(*w) })
}

// A pool lists ways by their floors. It is filled only as deep as the search
// goes, since a star can have hundreds of ways.
type pool struct {
	// ways holds every way that a packing can hold at a reduced cost below filled.
	ways   []*Way
	filled int64
	// cutoff is the lowest that was asked for. What lay past it is forgotten, so it never rises.
	cutoff int64

	stars    []expansion
	surveyed int                // how many of the survey's stars are among them
	emptied  map[star.Tile]bool // the tiles whose rebuilt stars are too
}

// An expansion is a star whose ways have been found up to some floor.
type expansion struct {
	star.Ranked
	found   int64
	waiting []*Way // found, but not yet in the pool
}

// tie is the difference in floor that inexact prices make between equal stars.
const tie = star.Unit / 50

// Core returns about count ways, and none whose floor is at the cutoff or above.
func (p *Proof) Core(count int, cutoff int64) Core {
	cutoff = num.Min(cutoff, p.cutoff)
	p.cutoff = cutoff
	for len(p.ways) <= count && p.filled < cutoff && !p.meter.Spent() {
		p.fill(num.Min(p.nextDepth(count), cutoff))
	}
	outside := num.Min(p.filled, cutoff)
	if count < len(p.ways) {
		outside = num.Min(outside, p.ways[count].Floor+tie)
	}
	n := sort.Search(len(p.ways), func(i int) bool { return p.ways[i].Floor >= outside })
	return Core{Ways: p.ways[:n:n], last: cutoff, outside: outside}
}

// nextDepth aims at count stars, but grows slowly enough to see a rush of ways coming.
func (p *Proof) nextDepth(count int) int64 {
	base := p.survey.byMoves[p.budget]
	depth := base + 2*num.Max(0, p.filled-base) + p.prices.move/4
	if count = num.Max(count, p.surveyed); count < len(p.survey.stars) {
		depth = num.Min(depth, p.survey.stars[count].Rank+tie)
	}
	return depth
}

// fill adds the ways whose floors are below depth.
func (p *Proof) fill(depth int64) {
	for ; p.surveyed < len(p.survey.stars) && p.survey.stars[p.surveyed].Rank < depth; p.surveyed++ {
		if s := p.survey.stars[p.surveyed]; s.Rebuilt {
			p.empty(s.Centre)
		} else {
			p.stars = append(p.stars, expansion{Ranked: s})
		}
	}
	for i := 0; i < len(p.stars); i++ {
		if p.stars[i].Rank >= depth {
			continue
		}
		if p.meter.Spent() {
			depth = p.filled
			break
		}
		for _, w := range p.release(&p.stars[i], depth) {
			p.ways = append(p.ways, w)
			for _, t := range w.Covers {
				p.empty(t)
			}
		}
	}
	p.ways = list.SortedBy(p.ways, floorOf)
	p.meter.Charge(work.Look * (len(p.stars) + len(p.ways)))
	p.filled = depth
}

// empty adds the stars that can be rebuilt on a tile, now that a packing may empty it.
func (p *Proof) empty(t star.Tile) {
	if p.emptied[t] || t == star.Token {
		return
	}
	p.emptied[t] = true
	p.meter.Charge(2 * stepsPerWay)
	add := func(s star.Star) {
		if floor := p.prices.Reduced(s) + p.survey.byMoves[p.budget-s.Cost]; floor < p.cutoff {
			p.stars = append(p.stars, expansion{Ranked: star.Ranked{Star: s, Rank: floor}})
		}
	}
	p.field.RebuiltAt(t, &star.Sieve{Budget: p.budget, Price: p.prices.move, Slack: p.cutoff}, func(s star.Star) {
		known := len(p.stars)
		add(s)
		if len(p.stars) > known && s.Flood != 0 {
			p.field.Parts(s, add)
			p.meter.Charge(2 * stepsPerFlood * (len(p.stars) - known))
		}
	})
}

// release returns the ways of a star whose floors are below depth, and that are not yet in the pool.
func (p *Proof) release(e *expansion, depth int64) []*Way {
	if e.found < depth {
		// Looking ahead saves finding the same ways at every step.
		p.find(e, num.Min(2*depth-p.survey.byMoves[p.budget]+p.prices.move/4, p.cutoff))
	}
	n := 0
	for n < len(e.waiting) && e.waiting[n].Floor < depth {
		n++
	}
	released := e.waiting[:n]
	e.waiting = e.waiting[n:]
	return released
}

func (p *Proof) find(e *expansion, depth int64) {
	towers := p.prices.Reduced(e.Star) - p.prices.reduced(e.Gain, e.Cost, nil)
	ways, steps := p.field.Ways(e.Star, star.Sieve{Budget: p.budget, Price: p.prices.move, Slack: depth - towers})
	p.meter.Charge(steps)
	for i := range ways {
		if w := p.price(ways[i]); e.found <= w.Floor && w.Floor < depth {
			e.waiting = append(e.waiting, w)
		}
	}
	if len(e.waiting) > 1 {
		e.waiting = list.SortedBy(e.waiting, floorOf)
	}
	e.found = depth
}

func (p *Proof) price(way star.Way) *Way {
	w := &Way{Way: way}
	w.Covers = p.field.Covers(&w.Way)
	w.Reduced = p.prices.reduced(w.Gain, w.Cost, w.Covers)
	w.Floor = w.Reduced + p.survey.byMoves[p.budget-w.Cost]
	p.meter.Charge(stepsPerWay)
	return w
}
