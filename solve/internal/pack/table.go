package pack

import (
	"math"
	"sort"
)

// A state is what some items mean to the rest, as masks of variables.
type state struct {
	covered uint64
	// needed holds towers that are needed and not yet covered, and bans that
	// are met because one of their items is left.
	needed uint64
}

// A table holds the useful choices among some of the items.
type table struct {
	scope  uint64 // the variables that other tables mention too
	rows   []row  // by rising loss
	points []point

	held     int   // the row of the held items, or −1
	heldCost int32 // their cost
	heldLoss int64 // and their loss
}

// A row stands for the choices that have one state.
type row struct {
	state
	loss       int64 // the least among them
	cost       int32 // the least among them
	start, end int32 // of its points, by rising cost
}

// A point is the best choice of a row at one cost.
type point struct {
	loss  int64
	cost  int32
	trail int32
}

// A trail names a set of items: 0 is none, ^i is item i, and a positive number
// is an index into solver.trails, the union of two others.
type trail [2]int32

// never is a loss too high to matter that still adds up without overflow.
const never = math.MaxInt64 / 4

func (t *table) least() int64 {
	if len(t.rows) == 0 {
		return never
	}
	return t.rows[0].loss
}

func unitTable(loss int64) *table {
	return &table{rows: []row{{loss: loss, end: 1}}, points: []point{{loss: loss}}, heldLoss: loss}
}

func (s *solver) itemTable(i int32) *table {
	item := &s.Items[i]
	bans := s.scopes[i][len(item.Covers)+len(item.Needs):]
	left := row{state: state{needed: s.mask(bans...)}, end: 1}
	taken := row{state{s.mask(item.Covers...), s.mask(item.Needs...)}, item.Loss, item.Cost, 1, 2}
	t := &s.tableSlab.take(1)[0]
	t.scope = s.mask(s.scopes[i]...)
	t.rows = s.rowSlab.copyOf([]row{left, taken})
	t.points = s.pointSlab.copyOf([]point{{}, {item.Loss, item.Cost, ^i}})
	if item.Held {
		t.held, t.heldCost, t.heldLoss = 1, item.Cost, item.Loss
	}
	if item.Loss < 0 {
		t.rows[0], t.rows[1], t.held = taken, left, 1-t.held
	}
	return t
}

func (s *solver) unite(t trail) int32 {
	if t[0] == 0 || t[1] == 0 {
		return t[0] + t[1]
	}
	s.trails = append(s.trails, t)
	return int32(len(s.trails) - 1)
}

func (s *solver) itemsOn(t int32) []int32 {
	var items []int32
	for todo := []int32{t}; len(todo) > 0; {
		t, todo = todo[len(todo)-1], todo[:len(todo)-1]
		if t < 0 {
			items = append(items, ^t)
		} else if t > 0 {
			todo = append(todo, s.trails[t][:]...)
		}
	}
	sort.Slice(items, func(i, j int) bool { return items[i] < items[j] })
	return items
}
