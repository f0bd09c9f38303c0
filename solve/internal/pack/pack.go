// Package pack solves a weighted set packing: it chooses ways that share no tower
// and fit a budget, at the least reduced cost.
//
// It is dynamic programming over the ways' conflict graph. Each way starts
// as a table of two rows, taken or not. Tables that share a tower are joined,
// and a tower that no other table mentions is settled and forgotten. What is
// left of separate groups of ways is joined last, which is a knapsack.
//
// Limits keep the tables small. The result says how low a reduced cost they may have hidden.
package pack

import (
	"context"
	"math"
	"sort"

	"trolls/sim/list"
	"trolls/sim/num"
)

// A Way is something to take or leave. Towers are numbered from 0.
type Way struct {
	Covers  []int32 // towers that no other chosen way may cover
	Needs   []int32 // towers that another chosen way must cover
	Cost    int32
	Reduced int64
	// Incumbent ways are a known choice, which the limits never cut off.
	Incumbent bool
}

// A Problem asks for the choice with the least reduced cost: that of its ways, of the
// towers that it leaves uncovered, and of the moves that it leaves spare.
type Problem struct {
	Ways   []Way
	Prices []int64   // the reduced cost of each tower if uncovered, never negative
	Bans   [][]int32 // sets of ways that may not all be chosen
	Spare  int64     // the reduced cost of one spare move
	// Floors[c] is a lower bound on the reduced cost of spending c moves, for c up to the budget.
	Floors []int64
}

// Limits bound a search.
type Limits struct {
	Cutoff int64 // only reduced costs below this are of interest
	Window int64 // a part may exceed its least reduced cost by this, to spend other moves
	States int   // rows in a table
	Points int   // costs in a row
	Work   int64 // give up after this many steps
}

// A Result is the best choice found, and what is proven.
type Result struct {
	Chosen  []int32 // indices of ways, in rising order
	Reduced int64   // of Chosen, or math.MaxInt64 if nothing was found
	Floor   int64   // no choice has a lower reduced cost
	// Relaxed is a lower bound on the reduced cost before spare moves. The budget hardly affects it.
	Relaxed int64
	// Crowded and Narrow say that States and Points cut something off.
	Crowded, Narrow bool
	Failed          bool // the graph was too tangled, or the work or the context ran out
	Work            int64
}

// A solver holds the state of one search.
type solver struct {
	ctx context.Context
	*Problem
	Limits
	*graph
	budget int32

	buckets  [][]*table      // the tables waiting at each variable
	uses     []int32         // how many live tables mention each variable
	atBit    [maskBits]int32 // the variables of the bucket at hand
	sum      int64           // of the least reduced cost of each live table
	constant int64           // the reduced cost of the towers that no way mentions
	dropped  int64           // a lower bound on the reduced cost of what States cut off
	result   Result

	trails    []trail
	tableSlab slab[table]
	rowSlab   slab[row]
	pointSlab slab[point]
	joiner
}

// Solve searches within the limits.
func Solve(ctx context.Context, p *Problem, limits Limits) Result {
	s := &solver{ctx: ctx, Problem: p, Limits: limits, budget: int32(len(p.Floors) - 1), dropped: limits.Cutoff}
	s.result = Result{Reduced: math.MaxInt64, Failed: true}
	s.graph = newGraph(p)
	if !s.eliminate(&s.result.Work) {
		return s.result
	}
	s.fillBuckets()
	var parts []*table
	for _, v := range s.order {
		if t := s.joinBucket(v); t != nil && t.scope == 0 {
			parts = append(parts, t)
		} else if t != nil {
			s.place(t, s.later[v])
		}
		if s.exhausted() {
			return s.result
		}
	}
	// What is left is a knapsack. Parts with few costs go first, while the table is short.
	parts = list.SortedBy(parts, func(t *table) int { return len(t.points) })
	if whole := s.joinAll(unitTable(s.constant), parts, rootPoints+8*s.Points); whole != nil {
		s.conclude(whole)
	}
	return s.result
}

// maxTrails bounds the memory that a long search can take.
const maxTrails = 1 << 23

// exhausted never turns false again, so a table that it cut short is never read.
func (s *solver) exhausted() bool {
	return s.result.Work > s.Work || len(s.trails) > maxTrails || s.ctx.Err() != nil
}

func (s *solver) fillBuckets() {
	s.buckets, s.uses = make([][]*table, len(s.later)), make([]int32, len(s.later))
	s.trails, s.byCost = make([]trail, 1), make([]sum, s.budget+1)
	for cost := range s.byCost {
		s.byCost[cost].reduced = never
	}
	for i, scope := range s.scopes {
		t := s.wayTable(int32(i))
		for _, v := range scope {
			s.uses[v]++
		}
		s.sum += t.least()
		s.place(t, scope)
	}
	for tower, price := range s.Prices {
		if s.uses[tower] == 0 {
			s.sum += price
			s.constant += price
		}
	}
}

// place makes a table wait at the first to be eliminated of the variables that are in its scope.
func (s *solver) place(t *table, variables []int32) {
	first := int32(-1)
	for _, v := range variables {
		if t.scope&s.mask(v) != 0 && (first < 0 || s.turn[v] < s.turn[first]) {
			first = v
		}
	}
	s.buckets[first] = append(s.buckets[first], t)
}

// joinBucket joins the tables that wait at v, smallest first.
func (s *solver) joinBucket(v int32) *table {
	tables := s.buckets[v]
	if len(tables) == 0 {
		return nil
	}
	s.buckets[v], s.atBit[s.bit[v]] = nil, v
	for _, u := range s.later[v] {
		s.atBit[s.bit[u]] = u
	}
	if len(tables) == 1 {
		return s.join(unitTable(0), tables[0], s.Points)
	}
	if len(tables) > 2 {
		sort.SliceStable(tables, func(i, j int) bool { return len(tables[i].rows) < len(tables[j].rows) })
	}
	return s.joinAll(tables[0], tables[1:], s.Points)
}

// rootPoints is the least number of costs that the final knapsack keeps. Its
// table has one row, so they are cheap.
const rootPoints = 256

// joinAll joins some tables to a first one, in their order. It returns nil if the work runs out.
func (s *solver) joinAll(whole *table, tables []*table, points int) *table {
	for _, t := range tables {
		whole = s.join(whole, t, points)
		if s.exhausted() {
			return nil
		}
	}
	return whole
}

// conclude reads the result from the last table.
func (s *solver) conclude(whole *table) {
	r := &s.result
	r.Failed = false
	var best int32
	for _, p := range whole.points {
		if reduced := p.reduced + s.Spare*int64(s.budget-p.cost); reduced < r.Reduced {
			r.Reduced, best = reduced, p.trail
		}
	}
	r.Chosen = s.waysOn(best)
	r.Relaxed = num.Min(whole.least(), s.dropped)
	// A choice that the window cut off could swap one part for a better one.
	r.Floor = num.Min(r.Reduced, num.Min(s.dropped, whole.least()+s.Window))
	if r.Narrow {
		r.Floor = r.Relaxed
	}
}
