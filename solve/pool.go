package solve

import (
	"sort"

	"trolls/solve/internal/price"
	"trolls/solve/internal/star"
)

// A candidate is a way to play a star, priced.
type candidate struct {
	star.Way
	covers []star.Tile
	loss   int64
	rank   int64 // no plan that plays it loses less

	stopped, kept []star.Hold

	held  bool  // it is in the best plan
	index int32 // in the problem being stated, counted from 1
}

// A pool lists candidates by rank. It is filled only as deep as the search
// goes, since a star can have hundreds of ways.
type pool struct {
	field  *star.Field
	prices *price.Prices
	survey *price.Survey
	meter  *meter
	budget int32

	// list holds every candidate that a plan can play if it loses less than horizon.
	list    []*candidate
	horizon int64

	costly   []*candidate // see beyond
	stars    []listing
	surveyed int                // how many of the survey's stars are listed
	emptied  map[star.Tile]bool // the tiles whose rebuilt stars are listed
}

// A listing is a star whose ways are in the pool up to some rank.
type listing struct {
	price.Ranked
	horizon int64
	waiting []*candidate // found, but beyond the pool's horizon
}

// best returns about count candidates of the lowest ranks, and the rank below
// which it left none out. It returns none that rank at reach or above.
func (p *pool) best(count int, reach int64) (core []*candidate, horizon int64) {
	limit := lower(reach, p.survey.Horizon)
	for len(p.list) <= count && p.horizon < limit && !p.meter.spent() {
		p.deepen(lower(p.nextHorizon(count), limit), limit)
	}
	horizon = lower(p.horizon, limit)
	if count < len(p.list) {
		horizon = lower(horizon, p.list[count].rank+tie)
	}
	n := sort.Search(len(p.list), func(i int) bool { return p.list[i].rank >= horizon })
	return p.list[:n:n], horizon
}

// tie is the difference in rank that inexact prices make between equal stars.
const tie = star.Unit / 50

// nextHorizon aims at count stars, but grows slowly enough to see a flood of ways coming.
func (p *pool) nextHorizon(count int) int64 {
	base := p.survey.Rest[p.budget]
	horizon := base + 2*(p.horizon-base) + p.prices.Move/4
	if p.horizon < base {
		horizon = base + p.prices.Move/4
	}
	if count < p.surveyed {
		count = p.surveyed
	}
	if count < len(p.survey.Stars) {
		horizon = lower(horizon, p.survey.Stars[count].Rank+tie)
	}
	return horizon
}

// deepen raises the horizon.
func (p *pool) deepen(horizon, limit int64) {
	for ; p.surveyed < len(p.survey.Stars) && p.survey.Stars[p.surveyed].Rank < horizon; p.surveyed++ {
		if s := p.survey.Stars[p.surveyed]; s.Rebuilt {
			p.empty(s.Centre, limit)
		} else {
			p.stars = append(p.stars, listing{Ranked: s})
		}
	}
	for i := 0; i < len(p.stars); i++ {
		if p.stars[i].Rank >= horizon {
			continue
		}
		if p.meter.spent() {
			horizon = p.horizon
			break
		}
		for _, c := range p.release(&p.stars[i], horizon, limit) {
			p.list = append(p.list, c)
			for _, t := range c.covers {
				p.empty(t, limit)
			}
		}
	}
	sort.SliceStable(p.list, func(i, j int) bool { return p.list[i].rank < p.list[j].rank })
	p.meter.charge(stepsPerLook * (len(p.stars) + len(p.list)))
	p.horizon = horizon
}

// empty lists the stars that can be rebuilt on a tile, now that a plan may empty it.
func (p *pool) empty(t star.Tile, limit int64) {
	if p.emptied[t] {
		return
	}
	p.emptied[t] = true
	p.meter.charge(2 * stepsPerCandidate)
	p.field.RebuiltAt(t, &star.Sieve{Budget: p.budget, Price: p.prices.Move, Slack: limit}, func(s star.Star) {
		if rank := p.prices.StarLoss(s) + p.survey.Rest[p.budget-s.Cost]; rank < limit {
			p.stars = append(p.stars, listing{Ranked: price.Ranked{Star: s, Rank: rank}})
		}
	})
}

// release returns the ways of a star that rank below the horizon and are not yet in the pool.
func (p *pool) release(l *listing, horizon, limit int64) []*candidate {
	if l.horizon < horizon {
		// Looking ahead saves listing the same ways at every step.
		p.find(l, lower(2*horizon-p.survey.Rest[p.budget]+p.prices.Move/4, limit))
	}
	n := 0
	for n < len(l.waiting) && l.waiting[n].rank < horizon {
		n++
	}
	released := l.waiting[:n]
	l.waiting = l.waiting[n:]
	return released
}

func (p *pool) find(l *listing, horizon int64) {
	towers := p.prices.StarLoss(l.Star) - p.prices.Loss(l.Gain, l.Cost, nil)
	ways, steps := p.field.Ways(l.Star, star.Sieve{Budget: p.budget, Price: p.prices.Move, Slack: horizon - towers})
	p.meter.charge(steps)
	for i := range ways {
		if c := p.candidate(ways[i]); l.horizon <= c.rank && c.rank < horizon {
			l.waiting = append(l.waiting, c)
		}
	}
	if list := l.waiting; len(list) > 1 {
		sort.SliceStable(list, func(i, j int) bool { return list[i].rank < list[j].rank })
	}
	l.horizon = horizon
}

func (p *pool) candidate(w star.Way) *candidate {
	c := &candidate{Way: w}
	c.covers = p.field.Covers(&c.Way)
	c.loss = p.prices.Loss(w.Gain, w.Cost, c.covers)
	c.rank = c.loss + p.survey.Rest[p.budget-w.Cost]
	c.stopped, c.kept = p.field.Holds(&c.Way)
	p.meter.charge(stepsPerCandidate)
	return c
}

// adopt returns candidates for stars that were played in this order, at their
// least cost. They stay out of the pool, whatever their rank.
func (p *pool) adopt(stars []star.Star) (plan []*candidate) {
	gone := map[star.Tile]bool{}
	for _, s := range stars {
		ways, steps := p.field.Ways(s, star.Sieve{Budget: s.Cost, Slack: 1})
		p.meter.charge(steps)
		for _, w := range ways {
			free := true
			for _, t := range w.Needs {
				free = free && gone[t]
			}
			if free {
				plan = append(plan, p.candidate(w))
				break
			}
		}
		for _, t := range p.field.Towers(nil, s) {
			gone[t] = true
		}
	}
	return plan
}
