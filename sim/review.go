package sim

import (
	"sort"

	"trolls/sim/list"
)

// A Review says where a play lost its points. solve.Review makes one.
//
// The best still possible after k moves is the score so far, plus the most that
// the other moves can earn. It never rises, and each fall is a loss.
type Review struct {
	Play *Replay
	// Best is the best play that was found from the start. It is Play if none is better.
	Best *Replay
	// Prices are the solver's for the whole game, or nil. The kinds of mistake are judged at their price of a move.
	Prices *Prices
	// Curve is the best still possible, in move order, from move 0 to the budget.
	// It is level between points of equal Score, and any others are the ends of a loss.
	Curve []Outlook
	// Losses are in move order. They add up to Best's score less Play's.
	Losses []Loss
	// Mistakes are in move order. Each loss is within one of them.
	Mistakes []Mistake
}

// An Outlook is the best final score that is still possible after a move.
type Outlook struct {
	Move int
	Bounds
}

// A Loss is a fall in the best still possible, somewhere in a range of moves.
type Loss struct {
	First  int `json:"first"`
	Last   int `json:"last"`   // equals First once the loss is pinned to one move
	Points int `json:"points"` // always positive
	// Proven means that the best is proven both before the range and after it.
	// Otherwise Points is only measured against the best plays found.
	Proven bool `json:"proven"`
}

// A MistakeKind says what was wrong with some moves.
type MistakeKind string

// The kinds of mistake.
const (
	TowerLeftOut  MistakeKind = "tower-left-out" // more towers could have fallen with these, and were worth their moves
	WrongPartner  MistakeKind = "wrong-partner"  // a tower was needed in another collapse
	PoorCollapse  MistakeKind = "poor-collapse"  // the collapse, or a tower of it, earned less than its moves are worth
	RicherMissed  MistakeKind = "richer-missed"  // it earned enough, but its moves were needed for a richer one
	PoorFit       MistakeKind = "poor-fit"       // nothing was more profitable, but the moves left then divided badly
	WrongHeight   MistakeKind = "wrong-height"   // the same towers could have met in fewer moves
	WrongOrder    MistakeKind = "wrong-order"    // the same collapse was better made at another time
	SpareMoves    MistakeKind = "spare-moves"    // the moves served no collapse
	WastedMoves   MistakeKind = "wasted-moves"   // they took from empty tiles
	UnplayedMoves MistakeKind = "unplayed-moves" // the list ended before the game did
)

// A Mistake is the losses that a person sees as one: those of the moves that
// served one collapse, or of a run of spare, wasted or unplayed moves. Its
// range takes in the whole of that collapse's run of moves, losing or not.
type Mistake struct {
	Loss
	Kind MistakeKind
	// Shape is the kind that the towers alone suggest. Kind differs where the price of a move does not bear that out.
	Shape MistakeKind
	// Mixed means that the work ran out while the range still held moves for
	// several ends. Kind, Place, Played and Better then describe an example of
	// the commonest fault among them.
	Mixed bool
	Place Tile
	// Played is the collapse that the moves served, if any, and Better is what
	// the best play does instead, the most telling collapse first. Better is
	// empty if that play only takes cubes instead. Both count only moves from
	// First on, so they are as seen from the position after move First − 1.
	Played, Better []Collapse
	// If Better shares no tower with Played, it is where the moves should have
	// gone. It earns and takes this much more than the best play there after the mistake.
	ExtraPoints, ExtraMoves int
	// Instead is the best play from move First on. It makes the Better collapses
	// first, as far as the rules allow. See Review.BetterPlay.
	Instead []Run
	// BetterScore is what that play ends on.
	BetterScore int
	// Traded is the place that is most of Elsewhere, if one collapse there is. A is what the
	// best play after the mistake does there, and B what the better play does.
	Traded Difference
}

// Elsewhere returns what the rest of the game earns more after the mistake than in the better play,
// mostly with the difference in moves. Better's points, less Played's, less this, are the loss.
func (m Mistake) Elsewhere() int { return Difference{m.Played, m.Better}.Points() - m.Points }

// TradedCollapse returns the collapse that is most of Elsewhere, if one is.
func (m Mistake) TradedCollapse() (c Collapse, ok bool) {
	switch points := m.Traded.Points(); {
	case points < 0:
		return m.Traded.A[0], true
	case points > 0:
		return m.Traded.B[0], true
	}
	return c, false
}

// A Run is one move, made several times in a row.
type Run struct {
	Move  Move
	Times int
}

// Expand returns the moves of some runs.
func Expand(runs []Run) (moves []Move) {
	for _, run := range runs {
		for i := 0; i < run.Times; i++ {
			moves = append(moves, run.Move)
		}
	}
	return moves
}

// A Total is all of a play's mistakes of one kind.
type Total struct {
	Kind     MistakeKind `json:"kind"`
	Mistakes int         `json:"mistakes"`
	Points   int         `json:"points"`
	Proven   bool        `json:"proven"` // every one of them is, and none is mixed
	// Next is the lesson to learn next, if the play plainly follows this kind's own.
	Next MistakeKind `json:"-"`
}

// Bounds returns what is known of the best score from the start.
func (r *Review) Bounds() Bounds { return r.Curve[0].Bounds }

// Lost returns the points by which the play falls short of the best found.
func (r *Review) Lost() int { return r.Best.Score() - r.Play.Score() }

// LossAt returns the loss whose range holds move k, if there is one.
func (r *Review) LossAt(k int) (Loss, bool) {
	i := sort.Search(len(r.Losses), func(i int) bool { return r.Losses[i].Last >= k })
	if i == len(r.Losses) || r.Losses[i].First > k {
		return Loss{}, false
	}
	return r.Losses[i], true
}

// MistakeAt returns the index of the mistake whose range holds move k, and true.
// If there is none it returns the number of mistakes before move k, and false.
func (r *Review) MistakeAt(k int) (index int, ok bool) {
	i := sort.Search(len(r.Mistakes), func(i int) bool { return r.Mistakes[i].Last >= k })
	return i, i < len(r.Mistakes) && r.Mistakes[i].First <= k
}

// Costliest returns the mistakes by points, the earliest first among equals.
func (r *Review) Costliest() []Mistake {
	return list.SortedBy(r.Mistakes, func(m Mistake) int { return -m.Points })
}

// Totals adds up the mistakes by kind, the costliest kind first.
func (r *Review) Totals() []Total {
	learnt := r.learnt()
	return AddTotals(list.Map(r.Mistakes, func(m Mistake) Total {
		return Total{m.Kind, 1, m.Points, m.Proven && !m.Mixed, nextCure(m.Kind, learnt)}
	}))
}

// AddTotals adds up totals by kind, the costliest kind first. A sum has the next lesson of its costliest term.
func AddTotals(terms []Total) []Total {
	cost := func(t Total) int { return -t.Points }
	kinds := list.GroupBy(terms, func(t Total) MistakeKind { return t.Kind })
	return list.SortedBy(list.Map(kinds, func(same []Total) Total {
		same = list.SortedBy(same, cost)
		sum := same[0]
		for _, t := range same[1:] {
			sum.Mistakes += t.Mistakes
			sum.Points += t.Points
			sum.Proven = sum.Proven && t.Proven
		}
		return sum
	}), cost)
}

// BetterPlay returns the play's moves up to a mistake, and then the best ones.
// They score the best that was still possible there.
func (r *Review) BetterPlay(m Mistake) []Move {
	return append(r.Play.Moves()[:m.First-1], Expand(m.Instead)...)
}
