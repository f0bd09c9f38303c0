package pack

import (
	"math/bits"
	"sort"

	"trolls/sim/num"
	"trolls/solve/internal/pick"
)

// Steps of work, each about a nanosecond.
const (
	linkWork  = 30
	joinWork  = 500
	pairWork  = 2
	matchWork = 35
	rowWork   = 200
	sumWork   = 3
	pointWork = 20
)

// A joiner is the state of one join, and scratch space for the next.
type joiner struct {
	towers, bans     uint64 // the variables that the join settles
	others           int64  // the least reduced cost of every other table together
	cutoff           int64  // rows are kept below this reduced cost
	incumbentReduced int64

	drafts  byReduced
	matches []match
	slots   []int32 // a hash table of drafts, counted from 1
	costs   []int64
	points  []point
	sums    []sum
	byCost  []sum
}

// A draft is a row of the joined table.
type draft struct {
	row
	match     int32 // the latest of its matches
	incumbent bool
}

// A match is a pair of rows that make up a draft.
type match struct {
	a, b int32
	next int32 // an earlier match of the same draft, or −1
}

// join returns the table of the choices that combine one from a and one from b.
func (s *solver) join(a, b *table, points int) *table {
	s.begin(a, b)
	s.matchIncumbent(a, b)
	for i := range a.rows {
		ra, j := &a.rows[i], 0
		for ; j < len(b.rows) && ra.reduced+b.rows[j].reduced < s.cutoff; j++ {
			if ra.covered&b.rows[j].covered == 0 && (i != a.incumbent || j != b.incumbent) {
				s.match(a, b, i, j, s.cutoff)
			}
		}
		s.result.Work += pairWork * int64(j)
		if len(s.drafts) > 2*s.States {
			s.thin()
		}
		if i%256 == 255 && s.exhausted() {
			break
		}
	}
	s.thin()
	t := &table{scope: (a.scope | b.scope) &^ (s.towers | s.bans), incumbent: -1, incumbentCost: a.incumbentCost + b.incumbentCost, incumbentReduced: s.incumbentReduced}
	s.finish(t, a, b, points)
	s.sum = num.Min(s.others+t.least(), never)
	return t
}

// matchIncumbent drafts the incumbent choice, whatever its reduced cost.
func (s *solver) matchIncumbent(a, b *table) {
	s.incumbentReduced = 0
	if a.incumbent < 0 || b.incumbent < 0 {
		return
	}
	ours, theirs := a.rows[a.incumbent].covered, b.rows[b.incumbent].covered
	if ours&theirs != 0 {
		return
	}
	if d := s.match(a, b, a.incumbent, b.incumbent, never); d != nil {
		d.incumbent, s.incumbentReduced = true, a.incumbentReduced+b.incumbentReduced+s.settle(ours|theirs)
	}
}

// window returns the reduced cost from which a draft's choices are dropped. It lies
// beyond the incumbent choice too, or small changes to a poor one would never be seen.
func (s *solver) window(d *draft) int64 {
	if s.incumbentReduced > d.reduced {
		return s.incumbentReduced + s.Window
	}
	return d.reduced + s.Window
}

// begin finds the variables that only a and b still mention.
func (s *solver) begin(a, b *table) {
	s.result.Work += joinWork
	s.towers, s.bans = 0, 0
	for m := a.scope | b.scope; m != 0; m &= m - 1 {
		bit, v := m&-m, s.atBit[bits.TrailingZeros64(m)]
		if a.scope&b.scope&bit != 0 {
			s.uses[v]--
		}
		if s.uses[v] == 1 && int(v) < len(s.Prices) {
			s.towers |= bit
		} else if s.uses[v] == 1 {
			s.bans |= bit
		}
	}
	s.others = never
	if s.sum < never {
		s.others = s.sum - a.least() - b.least()
	}
	s.cutoff = s.Cutoff - s.others
	s.drafts, s.matches = s.drafts[:0], s.matches[:0]
	s.rehash(len(a.rows) + len(b.rows))
}

// settle returns the reduced cost of the settled towers that are not covered.
func (s *solver) settle(covered uint64) (reduced int64) {
	for m := s.towers &^ covered; m != 0; m &= m - 1 {
		reduced += s.Prices[s.atBit[bits.TrailingZeros64(m)]]
	}
	return reduced
}

// match adds a pair of rows to the draft of their state, if they are below the cutoff.
func (s *solver) match(a, b *table, i, j int, cutoff int64) *draft {
	ra, rb := &a.rows[i], &b.rows[j]
	covered, cost := ra.covered|rb.covered, ra.cost+rb.cost
	needed := (ra.needed | rb.needed) &^ covered
	if needed&(s.towers|s.bans) != s.bans || cost > s.budget {
		return nil
	}
	s.result.Work += matchWork
	reduced := ra.reduced + rb.reduced + s.settle(covered)
	if reduced >= cutoff {
		return nil
	}
	d := s.draft(state{covered &^ s.towers, needed &^ s.bans})
	d.reduced = num.Min(d.reduced, reduced)
	d.cost = num.Min(d.cost, cost)
	if reduced < s.window(d) {
		s.matches = append(s.matches, match{int32(i), int32(j), d.match})
		d.match = int32(len(s.matches) - 1)
	}
	return d
}

// draft finds or starts the draft of a state.
func (s *solver) draft(st state) *draft {
	if 2*len(s.drafts) >= len(s.slots) {
		s.rehash(2 * len(s.drafts))
	}
	slot := s.slot(st)
	if *slot == 0 {
		s.drafts = append(s.drafts, draft{row: row{state: st, reduced: never, cost: s.budget}, match: -1})
		*slot = int32(len(s.drafts))
	}
	return &s.drafts[*slot-1]
}

func (s *solver) slot(st state) *int32 {
	hash := st.covered*0x9e3779b97f4a7c15 ^ st.needed*0xc2b2ae3d27d4eb4f
	hash = (hash ^ hash>>32) * 0x9e3779b97f4a7c15 >> 32
	for ; ; hash++ {
		slot := &s.slots[hash&uint64(len(s.slots)-1)]
		if *slot == 0 || s.drafts[*slot-1].state == st {
			return slot
		}
	}
}

func (s *solver) rehash(room int) {
	s.slots = append(s.slots[:0], make([]int32, 2<<bits.Len(uint(room)))...)
	for i := range s.drafts {
		*s.slot(s.drafts[i].state) = int32(i + 1)
	}
}

// thin keeps the States best drafts and the incumbent one. Anything that is as
// dear as those it drops is turned away from then on.
func (s *solver) thin() {
	if len(s.drafts) <= s.States {
		return
	}
	s.costs = s.costs[:0]
	for i := range s.drafts {
		s.costs = append(s.costs, s.drafts[i].reduced)
	}
	s.cutoff = num.Min(s.cutoff, pick.Nth(s.costs, s.States))
	s.dropped = num.Min(s.dropped, s.others+s.cutoff)
	s.result.Crowded = true
	s.result.Work += matchWork * int64(len(s.drafts))
	kept := s.drafts[:0]
	for _, d := range s.drafts {
		if d.reduced < s.cutoff || d.incumbent {
			kept = append(kept, d)
		}
	}
	s.drafts = kept
	s.rehash(2 * s.States)
}

// finish turns the drafts into the rows of t.
func (s *solver) finish(t, a, b *table, points int) {
	s.result.Work += rowWork * int64(len(s.drafts))
	sort.Sort(&s.drafts)
	t.rows = s.rowSlab.take(len(s.drafts))
	s.points = s.points[:0]
	for i := range s.drafts {
		d := &s.drafts[i]
		if d.incumbent {
			t.incumbent = i
		}
		d.start = int32(len(s.points))
		if i%256 == 255 && s.exhausted() {
			break
		}
		s.addPoints(d, a, b, t.incumbentCost, points)
		d.end = int32(len(s.points))
		t.rows[i] = d.row
	}
	t.points = s.pointSlab.copyOf(s.points)
}

type byReduced []draft

func (l *byReduced) Len() int      { return len(*l) }
func (l *byReduced) Swap(i, j int) { (*l)[i], (*l)[j] = (*l)[j], (*l)[i] }
func (l *byReduced) Less(i, j int) bool {
	a, b := &(*l)[i], &(*l)[j]
	if a.reduced != b.reduced {
		return a.reduced < b.reduced
	}
	return a.covered < b.covered || a.covered == b.covered && a.needed < b.needed
}
