package star

import (
	"context"

	"trolls/sim/num"
)

// Unit is one cube in the fixed-point numbers that hold prices and reduced costs.
const Unit = 1 << 20

// mostRebuilt is the most that a rebuilt star gains a move, unless it is a flood.
const mostRebuilt = 4 * Unit

// A Star is a set of towers that can fall together: a centre, which moves
// last, and one to four of its neighbours, none above it or none below it.
type Star struct {
	Centre Tile
	Gain   int32 // the starting heights of its towers
	Cost   int32 // the moves that bring them level, at the least
	Leaves uint8 // a bit for each tile around the centre
	// Rebuilt means that the centre is built up from an empty tile. It gains
	// nothing and is not one of the star's towers.
	Rebuilt bool
	// Flood has a bit for each leaf that stays at its height and brings its
	// plateau down with it. It is 0 unless that fells more than the leaves.
	Flood uint8
	// Spared has a bit for each tower of those plateaus that it leaves to other stars.
	Spared uint8
}

// Alone reports whether the star is one tower that is taken down by itself. Only a Case lists such a star.
func (s Star) Alone() bool { return s.Leaves == 0 }

// Towers appends to list all the towers that the star fells, its body first, and any Token.
func (f *Field) Towers(list []Tile, s Star) []Tile {
	list = f.Body(list, s)
	if s.Flood != 0 {
		return f.joined(list, s)
	}
	if f.tokenFrom > 0 && s.Cost >= f.tokenFrom {
		return append(list, Token)
	}
	return list
}

// Body appends to list the star's leaves, and then its centre unless that is rebuilt.
func (f *Field) Body(list []Tile, s Star) []Tile {
	for i, step := range &f.steps {
		if s.Leaves>>i&1 == 1 {
			list = append(list, s.Centre+step)
		}
	}
	if s.Rebuilt {
		return list
	}
	return append(list, s.Centre)
}

// A Sieve passes the stars that fit the budget and have
//
//	Price·Cost − Unit·Gain < Slack.
//
// A visitor may tighten it during a scan.
type Sieve struct {
	Budget       int32
	Price, Slack int64
	// Beaten, if set, also turns away a star that gains no more than Beaten[Cost]. It must not fall as costs rise.
	Beaten []int32
}

// passes is not inlined. The compiler would then find a caller's least cost with branches,
// since it is an index here, and a scan would take half as long again.
//
//go:noinline
func (v *Sieve) passes(gain, cost int32) bool {
	if cost > v.Budget || v.Price*int64(cost)-Unit*int64(gain) >= v.Slack {
		return false
	}
	return v.Beaten == nil || gain > v.Beaten[cost]
}

// Scan visits every star of the focus that passes the sieve, but for the parts of
// floods, and reports whether it finished before ctx did.
func (f *Field) Scan(ctx context.Context, sieve *Sieve, visit func(Star)) bool {
	return f.eachInFocus(ctx, func(t Tile) { f.ScanAt(t, sieve, visit) })
}

// ScanAt is Scan for the stars of one centre.
func (f *Field) ScanAt(t Tile, sieve *Sieve, visit func(Star)) {
	if f.Cases != nil {
		sieve, visit = f.inCases(t, sieve, visit)
		if h := f.Heights[t]; h > 0 && sieve.passes(h, h) {
			visit(Star{Centre: t, Gain: h, Cost: h})
		}
	}
	f.standingAt(t, sieve, visit)
	f.rebuiltAt(t, sieve, visit)
	if f.LargestPlateau > 0 {
		f.levelAt(t, sieve, visit)
	}
}

// levelAt visits the stars around t that only a board with plateaus has.
func (f *Field) levelAt(t Tile, sieve *Sieve, visit func(Star)) {
	row := f.steps[3]
	if f.number[t-row]|f.number[t-1]|f.number[t+1]|f.number[t+row] == 0 {
		return
	}
	h := f.Heights[t]
	if f.number[t] != 0 && sieve.passes(h+f.Heights[t-row]+f.Heights[t-1]+f.Heights[t+1]+f.Heights[t+row], sidestep) {
		f.levelStarsAt(t, sieve, visit)
	}
	if h > 0 {
		f.floodsAt(t, h, sieve, visit)
	}
	f.floodsAt(t, 0, sieve, visit)
}

// standingAt visits the stars around the tower on t whose leaves differ from it.
func (f *Field) standingAt(t Tile, sieve *Sieve, visit func(Star)) {
	h, row := f.Heights[t], f.steps[3]
	a, b, c, d := f.Heights[t-row], f.Heights[t-1], f.Heights[t+1], f.Heights[t+row]
	nearest := num.Min(num.Min(num.Abs(a-h), num.Abs(b-h)), num.Min(num.Abs(c-h), num.Abs(d-h)))
	if h == 0 || !sieve.passes(h+a+b+c+d, nearest) {
		return // as nearly every tile of a large board does
	}
	above, below := fan{height: h, sign: 1}, fan{height: h, sign: -1}
	for i, leaf := range [4]int32{a, b, c, d} {
		if leaf > h {
			above.add(i, leaf-h)
		} else if 0 < leaf && leaf < h {
			below.add(i, h-leaf)
		}
	}
	// A pair is listed once, around its lower tower.
	above.visit(Star{Centre: t}, 1, sieve, visit)
	below.visit(Star{Centre: t}, 2, sieve, visit)
}

// RebuiltAt visits the stars that could form around t once it is empty.
func (f *Field) RebuiltAt(t Tile, sieve *Sieve, visit func(Star)) {
	if f.Cases != nil {
		sieve, visit = f.inCases(t, sieve, visit)
	}
	f.rebuiltAt(t, sieve, visit)
	if f.LargestPlateau > 0 {
		f.floodsAt(t, 0, sieve, visit)
	}
}

// rebuiltAt is RebuiltAt without the floods.
func (f *Field) rebuiltAt(t Tile, sieve *Sieve, visit func(Star)) {
	if sieve.Price-mostRebuilt >= num.Max(sieve.Slack, 0) {
		return
	}
	above := fan{sign: 1}
	for i, step := range &f.steps {
		if leaf := f.Heights[t+step]; leaf > 0 {
			above.add(i, leaf)
		}
	}
	// A single leaf would gain no more than spare moves do.
	above.visit(Star{Centre: t, Rebuilt: true}, 2, sieve, visit)
}

// A fan is the neighbours on one side of a centre's height, nearest first.
type fan struct {
	height, sign int32
	count        int
	distance     [4]int32
	bit          [4]uint8
}

func (n *fan) add(direction int, distance int32) {
	i := n.count
	for ; i > 0 && n.distance[i-1] > distance; i-- {
		n.distance[i], n.bit[i] = n.distance[i-1], n.bit[i-1]
	}
	n.distance[i], n.bit[i] = distance, 1<<direction
	n.count++
}

// visit visits each subset of the fan that has at least fewest leaves.
func (n *fan) visit(s Star, fewest int, sieve *Sieve, visit func(Star)) {
	most := n.height
	for last := 0; last < n.count; last++ {
		// No star costs less than the distance to its furthest leaf.
		most += n.height + n.sign*n.distance[last]
		if !sieve.passes(most, n.distance[last]) {
			continue
		}
		for subset := 1 << last; subset < 2<<last; subset++ {
			if leaves := n.fill(&s, subset); leaves >= fewest && sieve.passes(s.Gain, s.Cost) {
				visit(s)
			}
		}
	}
}

// fill gives s a subset of the fan as its leaves, and counts them.
func (n *fan) fill(s *Star, subset int) int {
	var sorted [5]int32 // the centre is at distance 0
	leaves := 0
	s.Gain, s.Leaves = n.height, 0
	for i := 0; subset != 0; i, subset = i+1, subset>>1 {
		if subset&1 == 1 {
			leaves++
			sorted[leaves] = n.distance[i]
			s.Gain += n.height + n.sign*n.distance[i]
			s.Leaves |= n.bit[i]
		}
	}
	// Meeting at the median costs the outer span plus the inner one.
	s.Cost = sorted[leaves]
	if leaves > 2 {
		s.Cost += sorted[leaves-1] - sorted[1]
	}
	return leaves
}
