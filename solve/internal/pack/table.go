package pack

import (
	"math"
	"sort"
)

// A state is what some ways mean to the rest, as masks of variables.
type state struct {
	covered uint64
	// needed holds towers that are needed and not yet covered, and bans that
	// are met because one of their ways is left.
	needed uint64
}

// A table holds the useful choices among some of the ways.
type table struct {
	scope  uint64 // the variables that other tables mention too
	rows   []row  // by rising reduced cost
	points []point

	incumbent        int   // the row of the incumbent ways, or −1
	incumbentCost    int32 // their cost
	incumbentReduced int64 // and their reduced cost
}

// A row stands for the choices that have one state.
type row struct {
	state
	reduced    int64 // the least among them
	cost       int32 // the least among them
	start, end int32 // of its points, by rising cost
}

// A point is the best choice of a row at one cost.
type point struct {
	reduced int64
	cost    int32
	trail   int32
}

// A trail names a set of ways: 0 is none, ^i is way i, and a positive number
// is an index into solver.trails, the union of two others.
type trail [2]int32

// never is a reduced cost too high to matter that still adds up without overflow.
const never = math.MaxInt64 / 4

func (t *table) least() int64 {
	if len(t.rows) == 0 {
		return never
	}
	return t.rows[0].reduced
}

func unitTable(reduced int64) *table {
	return &table{rows: []row{{reduced: reduced, end: 1}}, points: []point{{reduced: reduced}}, incumbentReduced: reduced}
}

func (s *solver) wayTable(i int32) *table {
	way := &s.Ways[i]
	bans := s.scopes[i][len(way.Covers)+len(way.Needs):]
	left := row{state: state{needed: s.mask(bans...)}, end: 1}
	taken := row{state{s.mask(way.Covers...), s.mask(way.Needs...)}, way.Reduced, way.Cost, 1, 2}
	t := &s.tableSlab.take(1)[0]
	t.scope = s.mask(s.scopes[i]...)
	t.rows = s.rowSlab.copyOf([]row{left, taken})
	t.points = s.pointSlab.copyOf([]point{{}, {way.Reduced, way.Cost, ^i}})
	if way.Incumbent {
		t.incumbent, t.incumbentCost, t.incumbentReduced = 1, way.Cost, way.Reduced
	}
	if way.Reduced < 0 {
		t.rows[0], t.rows[1], t.incumbent = taken, left, 1-t.incumbent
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

func (s *solver) waysOn(t int32) []int32 {
	var ways []int32
	for todo := []int32{t}; len(todo) > 0; {
		t, todo = todo[len(todo)-1], todo[:len(todo)-1]
		if t < 0 {
			ways = append(ways, ^t)
		} else if t > 0 {
			todo = append(todo, s.trails[t][:]...)
		}
	}
	sort.Slice(ways, func(i, j int) bool { return ways[i] < ways[j] })
	return ways
}
