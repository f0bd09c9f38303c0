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

// A statement is a choice in the terms of package pack.
type statement struct {
	pack.Problem
	bans strictness // the strictest kind that it does contain
}

// mustCover is the loss of leaving out a frozen candidate.
const mustCover = 1 << 46

// state numbers the towers and the candidates of a choice.
func (s *search) state(ch choice) *statement {
	st := &statement{}
	// Tower 0 stands for all those that the core does not mention.
	st.Idle, st.Spare, st.Rest = []int64{s.prices.TowerTotal()}, s.prices.Spare(), s.pool.survey.Rest
	if ch.waste {
		st.Idle[0], st.Rest = st.Idle[0]+s.prices.Move, st.Rest[:s.budget]
	}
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
		st.Items[i] = s.item(c, ch, number)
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

func (s *search) item(c *candidate, ch choice, number func(star.Tile) int32) pack.Item {
	towers := make([]int32, 0, len(c.covers)+len(c.Needs))
	for _, t := range c.covers {
		towers = append(towers, number(t))
	}
	for _, t := range c.Needs {
		if !ch.frozen[t] {
			towers = append(towers, number(t))
		}
	}
	n := len(c.covers)
	item := pack.Item{Covers: towers[:n:n], Needs: towers[n:], Cost: c.Cost, Loss: c.loss, Held: c.held}
	if ch.wander {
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
