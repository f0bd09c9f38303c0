package sim

import (
	"trolls/sim/list"
	"trolls/sim/num"
)

// A Comparison sets two plays of one board side by side. They share a collapse
// if the same towers earn the same points in as many moves, whenever and at
// whatever height they meet.
type Comparison struct {
	A, B *Replay
	// These are in their play's order. Both has A's version of each collapse.
	OnlyA, OnlyB, Both []Collapse
	// Differences groups OnlyA and OnlyB by place, the largest gap in points first.
	Differences []Difference
}

// A Difference is what two plays do in one place: collapses that only one of
// them has, linked by the towers that they share. One side may be empty.
type Difference struct {
	A, B []Collapse
}

// Points returns how much more B earns here than A. It may be negative.
func (d Difference) Points() int {
	a, _ := Sum(d.A)
	b, _ := Sum(d.B)
	return b - a
}

// Moves returns how many more moves B spends here than A. It may be negative.
func (d Difference) Moves() int {
	_, a := Sum(d.A)
	_, b := Sum(d.B)
	return b - a
}

// Place returns the place of the richest collapse.
func (d Difference) Place() Tile {
	return Richest(list.Concat(d.A, d.B), 1)[0].Place()
}

// Sum returns the points that some collapses earn, and the moves that they take.
func Sum(collapses []Collapse) (points, moves int) {
	for _, c := range collapses {
		points, moves = points+c.Points, moves+len(c.Moves)
	}
	return points, moves
}

// Without returns the towers of c that are not in other.
func (c Collapse) Without(other Collapse) []Tile {
	theirs := make(map[int32]bool, len(other.Towers))
	for _, t := range other.Towers {
		theirs[t.key()] = true
	}
	return list.Filter(c.Towers, func(t Tile) bool { return !theirs[t.key()] })
}

// key is a small name for a tile, since a flood can fill a map with them.
func (t Tile) key() int32 { return int32(t.Row*MaxSize + t.Col) }

// Spare returns how much more B earns than A with moves that serve no collapse.
// With the differences, it adds up to B's score less A's.
func (c *Comparison) Spare() int {
	return c.B.Score() - c.A.Score() - Difference{c.OnlyA, c.OnlyB}.Points()
}

// Places adds up the differences from one index to before another, as B against A.
func (c *Comparison) Places(from, to int) (points, moves int) {
	for _, d := range c.Differences[from:to] {
		points, moves = points+d.Points(), moves+d.Moves()
	}
	return points, moves
}

// Compare finds where two plays of one board differ. It drops the collapses that both make:
// the same towers, for the same points, in as many moves, at any time and height. It groups
// the rest by the towers that they share. Those gaps and Spare add up to the gap in score.
func Compare(a, b *Replay) *Comparison {
	c := &Comparison{A: a, B: b}
	c.OnlyA, c.Both = subtract(a.collapses, b.collapses)
	c.OnlyB, _ = subtract(b.collapses, a.collapses)
	c.Differences = list.SortedBy(groupByPlace(c.OnlyA, c.OnlyB), func(d Difference) int { return -num.Abs(d.Points()) })
	return c
}

// An identity is equal for collapses that two plays share. The towers are a
// checksum, because they come in any order and can be the whole board.
type identity struct {
	towers        uint64
	points, moves int
}

func (c Collapse) identity() identity {
	id := identity{points: c.Points, moves: len(c.Moves)}
	for _, t := range c.Towers {
		id.towers += num.Mix(uint64(t.key() + 1))
	}
	return id
}

// subtract splits ours into the collapses that theirs lacks and those that it has.
func subtract(ours, theirs []Collapse) (only, shared []Collapse) {
	unmatched := make(map[identity]int, len(theirs))
	for _, c := range theirs {
		unmatched[c.identity()]++
	}
	for _, c := range ours {
		if id := c.identity(); unmatched[id] > 0 {
			unmatched[id]--
			shared = append(shared, c)
		} else {
			only = append(only, c)
		}
	}
	return only, shared
}

// groupByPlace joins the collapses that share a tile, by union and find.
func groupByPlace(a, b []Collapse) []Difference {
	all := list.Concat(a, b)
	parent := make([]int, len(all))
	find := func(i int) int {
		for ; parent[i] != i; i = parent[i] {
			parent[i] = parent[parent[i]]
		}
		return i
	}
	owner := map[int32]int32{}
	var indices []int
	for i, c := range all {
		parent[i] = i
		indices = append(indices, i)
		for _, t := range c.Towers {
			if j, ok := owner[t.key()]; ok {
				parent[find(int(j))] = i
			}
			owner[t.key()] = int32(i)
		}
	}
	return list.Map(list.GroupBy(indices, find), func(linked []int) (d Difference) {
		for _, i := range linked {
			if i < len(a) {
				d.A = append(d.A, all[i])
			} else {
				d.B = append(d.B, all[i])
			}
		}
		return d
	})
}
