package solve

import (
	"trolls/solve/internal/pack"
	"trolls/solve/internal/star"
)

// A ban is a set of candidates that could not be played together.
type ban struct {
	candidates []*candidate
	// firm says that no order of play avoids an extra move. Other bans only
	// steer the search, and spoil any proof.
	firm bool
}

// A strictness says which sets of candidates a choice must avoid.
type strictness uint8

const (
	noBans   strictness = iota
	firmBans            // with the pairs that are in each other's way
	allBans
)

// A choice is a question for package pack: which of these candidates to play.
type choice struct {
	core   []*candidate       // the held ones first
	frozen map[star.Tile]bool // the towers of held candidates that must stay
	bans   strictness
}

// A statement is a choice in the terms of package pack.
type statement struct {
	pack.Problem
	bans strictness // the strictest kind that it does contain
}

// mustCover is the loss of leaving out a frozen candidate.
const mustCover = 1 << 50

// state numbers the towers and the candidates of a choice.
func (s *search) state(ch choice) *statement {
	st := &statement{}
	// Tower 0 stands for all those that the core does not mention.
	st.Idle, st.Spare, st.Rest = []int64{s.prices.TowerTotal()}, s.prices.Spare(), s.pool.survey.Rest
	var tiles []star.Tile
	number := func(t star.Tile) int32 {
		if s.number[t] == 0 {
			s.number[t], tiles = int32(len(st.Idle)), append(tiles, t)
			st.Idle = append(st.Idle, s.prices.Tower[t])
			st.Idle[0] -= s.prices.Tower[t]
		}
		return s.number[t]
	}
	st.Items = make([]pack.Item, len(ch.core))
	for i, c := range ch.core {
		st.Items[i] = s.item(c, ch.frozen, number)
		if ch.frozen[c.covers[0]] {
			st.Idle[number(c.covers[0])] = mustCover
		}
	}
	for _, t := range tiles {
		s.number[t] = 0
	}
	if ch.bans > noBans {
		st.addStandoffs(ch.core)
		st.addBans(ch, s.bans)
	}
	return st
}

func (s *search) item(c *candidate, frozen map[star.Tile]bool, number func(star.Tile) int32) pack.Item {
	towers := make([]int32, 0, len(c.covers)+len(c.Needs))
	for _, t := range c.covers {
		towers = append(towers, number(t))
	}
	for _, t := range c.Needs {
		if !frozen[t] {
			towers = append(towers, number(t))
		}
	}
	n := len(c.covers)
	item := pack.Item{Covers: towers[:n:n], Needs: towers[n:], Cost: c.Cost, Loss: c.loss, Held: c.held}
	if frozen != nil && side {
		item.Loss -= int64(s.random.Intn(16))
	} else if c.held {
		item.Loss-- // settles ties in favour of what is known to be playable
	}
	return item
}

func (st *statement) addBans(ch choice, bans []ban) {
	for i, c := range ch.core {
		c.index = int32(i + 1)
	}
	for _, b := range bans {
		kind := allBans
		if b.firm {
			kind = firmBans
		}
		var items []int32
		for _, c := range b.candidates {
			if c.index > 0 {
				items = append(items, c.index-1)
			}
		}
		if kind <= ch.bans && len(items) == len(b.candidates) {
			st.Bans = append(st.Bans, items)
			st.note(kind)
		}
	}
	for _, c := range ch.core {
		c.index = 0
	}
}

func (st *statement) note(kind strictness) {
	if kind > st.bans {
		st.bans = kind
	}
}

// A standoff is two holds. One side keeps the first and is stopped by the
// second, and the other side the reverse, so each waits for the other.
type standoff [2]star.Hold

// addStandoffs rules out the commonest knot in advance. The candidates on one
// side of a standoff all cover the same tower, so at most one of both sides can
// be played: they are given an imaginary tower to share.
func (st *statement) addStandoffs(core []*candidate) {
	stopping := map[star.Hold]bool{}
	for _, c := range core {
		for _, h := range c.stopped {
			stopping[h] = true
		}
	}
	sides := map[standoff][]int32{}
	var order []standoff
	for i, c := range core {
		for _, kept := range c.kept {
			if !stopping[kept] {
				continue
			}
			for _, stopped := range c.stopped {
				key := standoff{kept, stopped}
				if sides[key] = append(sides[key], int32(i)); len(sides[key]) == 1 && kept.Tile < stopped.Tile {
					order = append(order, key)
				}
			}
		}
	}
	for _, key := range order {
		if ours, theirs := sides[key], sides[standoff{key[1], key[0]}]; st.anyApart(ours, theirs) {
			for _, i := range append(ours, theirs...) {
				st.Items[i].Covers = append(st.Items[i].Covers, int32(len(st.Idle)))
			}
			st.Idle = append(st.Idle, 0)
			st.note(firmBans)
		}
	}
}

// anyApart reports whether an item of each list could be chosen together.
func (st *statement) anyApart(ours, theirs []int32) bool {
	for _, i := range ours {
		for _, j := range theirs {
			apart := true
			for _, t := range st.Items[i].Covers {
				apart = apart && !star.Has(st.Items[j].Covers, t)
			}
			if apart {
				return true
			}
		}
	}
	return false
}

// withHeld returns the held candidates and those of the core whose needs can be met.
func (s *search) withHeld(core []*candidate) []*candidate {
	all := append(make([]*candidate, 0, len(s.held)+len(core)), s.held...)
	for _, c := range core {
		if !c.held {
			all = append(all, c)
		}
	}
	for {
		kept := s.supported(all)
		if 20*len(kept) >= 19*len(all) {
			return kept
		}
		all = kept
	}
}

// supported drops the candidates that need a tower which no other covers.
func (s *search) supported(core []*candidate) []*candidate {
	mark := func(covered int32) {
		for _, c := range core {
			for _, t := range c.covers {
				s.number[t] = covered
			}
		}
	}
	mark(1)
	defer mark(0)
	kept := make([]*candidate, 0, len(core))
	for _, c := range core {
		met := true
		for _, t := range c.Needs {
			met = met && s.number[t] == 1
		}
		if met {
			kept = append(kept, c)
		}
	}
	s.meter.charge(stepsPerLook * len(core))
	return kept
}
