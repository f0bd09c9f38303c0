package solve

import (
	"sort"

	"trolls/solve/internal/pack"
	"trolls/solve/internal/star"
)

// A candidate is a way to play a star, priced.
type candidate struct {
	star.Way
	covers []star.Tile
	loss   int64
	rank   int64 // no plan that plays it loses less

	held  bool  // it is in the best plan
	index int32 // in the latest problem, counted from 1
}

// A listing holds the candidates of a star that rank below a horizon.
type listing struct {
	candidates []*candidate // by rank
	horizon    int64
}

// candidates returns the ways to play a star that rank below the horizon. The
// same way is always the same pointer, so that bans can name it.
func (s *search) candidates(st star.Star, horizon int64) []*candidate {
	l := s.catalogue[st]
	if l.horizon < horizon {
		l = s.extend(l, st, lower(2*horizon+s.prices.Move, s.reach()))
		s.catalogue[st] = l
	}
	n := 0
	for n < len(l.candidates) && l.candidates[n].rank < horizon {
		n++
	}
	return l.candidates[:n]
}

func (s *search) extend(l listing, st star.Star, horizon int64) listing {
	towerPrices := s.prices.StarLoss(st) - s.prices.Loss(st.Gain, st.Cost, nil)
	sieve := star.Sieve{Budget: s.budget, Price: s.prices.Move, Slack: horizon - towerPrices}
	for _, w := range s.field.Ways(st, sieve) {
		c := &candidate{Way: w}
		c.covers = s.field.Covers(&c.Way)
		c.loss = s.prices.Loss(w.Gain, w.Cost, c.covers)
		c.rank = c.loss + s.survey.Rest[s.budget-w.Cost]
		if l.horizon <= c.rank && c.rank < horizon {
			l.candidates = append(l.candidates, c)
		}
		s.work -= 300
	}
	s.work -= 1000
	if list := l.candidates; len(list) > 1 {
		sort.SliceStable(list, func(i, j int) bool { return list[i].rank < list[j].rank })
	}
	if horizon > l.horizon {
		l.horizon = horizon
	}
	return l
}

// core returns, by rank, every candidate that a plan can play if it loses less
// than the horizon.
func (s *search) core(horizon int64) []*candidate {
	var core []*candidate
	for _, st := range s.survey.Stars {
		if st.Rank >= horizon {
			break
		}
		if !st.Rebuilt || s.field.Heights[st.Centre] == 0 {
			core = append(core, s.candidates(st.Star, horizon)...)
		}
	}
	core = s.withRebuilt(core, horizon)
	sort.SliceStable(core, func(i, j int) bool { return core[i].rank < core[j].rank })
	return core
}

// withRebuilt adds the stars that rebuild a tile which starts with a tower: where
// the core can empty it, and where the survey found that digging it out may pay.
func (s *search) withRebuilt(core []*candidate, horizon int64) []*candidate {
	seen := map[star.Tile]bool{}
	sieve := star.Sieve{Budget: s.budget, Price: s.prices.Move, Slack: horizon}
	rebuild := func(t star.Tile) {
		if seen[t] || s.field.Heights[t] == 0 {
			return
		}
		seen[t] = true
		s.field.RebuiltAt(t, &sieve, func(st star.Star) {
			if s.prices.StarLoss(st)+s.survey.Rest[s.budget-st.Cost] < horizon {
				core = append(core, s.candidates(st, horizon)...)
			}
		})
	}
	for _, st := range s.survey.Stars {
		if st.Rebuilt && st.Rank < horizon {
			rebuild(st.Centre)
		}
	}
	for i := 0; i < len(core); i++ {
		for _, t := range core[i].covers {
			rebuild(t)
		}
	}
	return core
}

// supported drops the candidates that need a tower which no other covers.
func (s *search) supported(core []*candidate) []*candidate {
	for {
		for _, c := range core {
			for _, t := range c.covers {
				s.number[t] = 1
			}
		}
		kept := make([]*candidate, 0, len(core))
		for _, c := range core {
			met := true
			for _, t := range c.Needs {
				met = met && s.number[t] == 1
			}
			if met || c.held {
				kept = append(kept, c)
			}
		}
		for _, c := range core {
			for _, t := range c.covers {
				s.number[t] = 0
			}
		}
		if 20*len(kept) >= 19*len(core) {
			return kept
		}
		core = kept
	}
}

// problem states the choice among a core for package pack.
func (s *search) problem(core []*candidate, bans [][]*candidate) *pack.Problem {
	// Tower 0 stands for all those that the core does not mention.
	p := &pack.Problem{Idle: []int64{s.prices.TowerTotal()}, Spare: s.prices.Spare(), Rest: s.survey.Rest}
	var tiles []star.Tile
	number := func(list []star.Tile) []int32 {
		numbers := make([]int32, len(list))
		for i, t := range list {
			if s.number[t] == 0 {
				s.number[t], tiles = int32(len(p.Idle)), append(tiles, t)
				p.Idle = append(p.Idle, s.prices.Tower[t])
				p.Idle[0] -= s.prices.Tower[t]
			}
			numbers[i] = s.number[t]
		}
		return numbers
	}
	p.Items = make([]pack.Item, len(core))
	for i, c := range core {
		c.index = int32(i + 1)
		p.Items[i] = pack.Item{Covers: number(c.covers), Needs: number(c.Needs), Cost: c.Cost, Loss: c.loss, Held: c.held}
		if c.held {
			p.Items[i].Loss-- // settles ties in favour of what is known to be playable
		}
	}
	for _, ban := range bans {
		var items []int32
		for _, c := range ban {
			if c.index > 0 {
				items = append(items, c.index-1)
			}
		}
		if len(items) == len(ban) {
			p.Bans = append(p.Bans, items)
		}
	}
	for _, t := range tiles {
		s.number[t] = 0
	}
	for _, c := range core {
		c.index = 0
	}
	return p
}

func lower(a, b int64) int64 {
	if a < b {
		return a
	}
	return b
}
