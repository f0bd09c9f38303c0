package star

import (
	"math/bits"

	"trolls/sim/num"
)

// maxParted is the most towers beyond its body that a flood may have, if its parts are to be listed.
const maxParted = 5

// joined appends to list the towers that a flood fells beyond its body.
func (f *Field) joined(list []Tile, s Star) []Tile {
	around, spared := f.Around(s.Centre), s.Spared
	done := make([]Tile, 0, 4)
	for i, leaf := range around {
		if s.Flood>>i&1 == 0 || f.sharesPlateau(leaf, done) {
			continue
		}
		done = append(done, leaf)
		for _, t := range f.Plateau(leaf) {
			if t == s.Centre || Has(around[:], t) {
				continue
			}
			if spared&1 == 0 {
				list = append(list, t)
			}
			spared >>= 1
		}
	}
	return list
}

func (f *Field) sharesPlateau(t Tile, others []Tile) bool {
	for _, u := range others {
		if f.number[u] == f.number[t] {
			return true
		}
	}
	return false
}

// floodsAt visits the floods of a centre that starts from a height, which is 0 if it is rebuilt.
func (f *Field) floodsAt(centre Tile, from int32, sieve *Sieve, visit func(Star)) {
	around := f.Around(centre)
	most := from
	for _, leaf := range around {
		most += f.Heights[leaf] + f.cubes[f.number[leaf]]
	}
	var seen uint8
	for i, leaf := range around {
		if f.number[leaf] == 0 || seen>>i&1 == 1 || !sieve.passes(most, centreCost(from, f.Heights[leaf])) {
			continue
		}
		s, ok := f.bareFlood(centre, from, f.Heights[leaf])
		seen |= s.Flood
		if ok {
			f.addLeaves(s, from, f.Heights[leaf], sieve, visit)
		}
	}
}

// Partable reports whether a whole flood is small enough for Parts.
func (f *Field) Partable(whole Star) bool {
	var buffer [5]Tile
	joined := whole.Gain
	for _, t := range f.Body(buffer[:0], whole) {
		joined -= f.Heights[t]
	}
	return joined <= maxParted*f.floodHeight(whole)
}

// Parts visits what can be left of a whole flood when other collapses have taken
// some of its level towers. It visits nothing for any other star.
func (f *Field) Parts(whole Star, visit func(Star)) {
	if whole.Flood == 0 || !f.Partable(whole) {
		return
	}
	var buffer [maxParted]Tile
	joined := len(f.joined(buffer[:0], whole))
	meet := f.floodHeight(whole)
	others := whole.Gain - meet*int32(bits.OnesCount8(whole.Flood)+joined)
	for leaves := whole.Flood; leaves != 0; leaves = (leaves - 1) & whole.Flood {
		s := whole
		s.Leaves, s.Flood = whole.Leaves&^whole.Flood|leaves, leaves
		count := len(f.joined(buffer[:0], s))
		// With every joined tower spared, it would be no flood.
		for s.Spared = 0; s.Spared < 1<<count-1; s.Spared++ {
			s.Gain = others + meet*int32(bits.OnesCount8(leaves)+count-bits.OnesCount8(s.Spared))
			if s.Gain < whole.Gain && f.connected(s) {
				visit(s)
			}
		}
	}
}

// floodHeight returns the height of a flood's plateaus.
func (f *Field) floodHeight(s Star) int32 {
	return f.Heights[s.Centre+f.steps[bits.TrailingZeros8(s.Flood)]]
}

// connected reports whether each joined tower of a flood can be reached from its leaves.
func (f *Field) connected(s Star) bool {
	var buffer [4 + maxParted]Tile
	s.Leaves, s.Rebuilt = s.Flood, true // only level leaves lead to joined towers
	towers, reached := f.Towers(buffer[:0], s), bits.OnesCount8(s.Leaves)
	for next := 0; next < reached; next++ {
		around := f.Around(towers[next])
		for i := reached; i < len(towers); i++ {
			if Has(around[:], towers[i]) {
				towers[i], towers[reached] = towers[reached], towers[i]
				reached++
			}
		}
	}
	return reached == len(towers)
}

func centreCost(from, meet int32) int32 {
	if from == meet {
		return sidestep
	}
	return num.Abs(meet - from)
}

// bareFlood returns the flood in which only the centre moves. It is not ok if
// it reaches no further than its leaves, or if a plateau is too large to list.
func (f *Field) bareFlood(centre Tile, from, meet int32) (s Star, ok bool) {
	s = Star{Centre: centre, Rebuilt: from == 0, Cost: centreCost(from, meet)}
	around := f.Around(centre)
	towers, smallPlateaus := 0, true
	for i, leaf := range around {
		if f.Heights[leaf] != meet {
			continue
		}
		s.Flood |= 1 << i
		if size := len(f.Plateau(leaf)); size == 0 {
			towers++
		} else if !f.sharesPlateau(leaf, around[:i]) {
			towers += size
			smallPlateaus = smallPlateaus && size <= MaxPlateau
		}
	}
	if f.Heights[centre] == meet {
		towers-- // it is in their plateau
	}
	if !smallPlateaus || towers == bits.OnesCount8(s.Flood) {
		return s, false
	}
	s.Leaves, s.Gain = s.Flood, from+int32(towers)*meet
	return s, true
}

// addLeaves visits a flood with each set of further leaves that can come to its height.
func (f *Field) addLeaves(bare Star, from, meet int32, sieve *Sieve, visit func(Star)) {
	around := f.Around(bare.Centre)
	standing, above, below := f.sides(bare.Centre, from)
	others := standing &^ bare.Flood
	for extra := uint8(0); ; extra = (extra - others) & others {
		s := bare
		s.Leaves |= extra
		for i, leaf := range around {
			if extra>>i&1 == 1 {
				s.Gain, s.Cost = s.Gain+f.Heights[leaf], s.Cost+num.Abs(f.Heights[leaf]-meet)
			}
		}
		if (s.Leaves&above == 0 || s.Leaves&below == 0) && sieve.passes(s.Gain, s.Cost) {
			visit(s)
		}
		if extra == others {
			return
		}
	}
}

// sides returns, as bits of leaves, the towers around t and those above and below a height.
func (f *Field) sides(t Tile, height int32) (standing, above, below uint8) {
	for i, leaf := range f.Around(t) {
		switch h := f.Heights[leaf]; {
		case h == 0:
			continue
		case h > height:
			above |= 1 << i
		case h < height:
			below |= 1 << i
		}
		standing |= 1 << i
	}
	return standing, above, below
}

// levelStarsAt visits the stars that have a leaf level with their centre, and
// are no floods. Such a leaf can go with those above or with those below.
func (f *Field) levelStarsAt(t Tile, sieve *Sieve, visit func(Star)) {
	const up, left = 1, 2
	standing, above, below := f.sides(t, f.Heights[t])
	level := standing &^ (above | below)
	for leaves := uint8(1); leaves < 16; leaves++ {
		if leaves&^standing != 0 || leaves&level == 0 || leaves&above != 0 && leaves&below != 0 {
			continue
		}
		if leaves == up || leaves == left {
			continue // a pair is listed once, around its first tower
		}
		shape := f.shape(Star{Centre: t, Leaves: leaves})
		s := shape.star
		for _, h := range shape.heights[:shape.count] {
			s.Gain += h
		}
		if !sieve.passes(s.Gain, sidestep) {
			continue
		}
		s.Cost = shape.cost(shape.cheapest())
		if sieve.passes(s.Gain, s.Cost) {
			visit(s)
		}
	}
}
