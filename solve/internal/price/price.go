// Package price proposes a price for a move and for each tower, such that the
// Lagrangian bound is low. It works in floating point and proves nothing:
// package proof checks its proposal against every star, in integers.
package price

import (
	"math"

	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

// Propose returns prices for a board, found in about so many steps. It starts from
// the richest stars, and looks for others if a move turns out cheaper than the last of them earns.
func Propose(meter *work.Meter, f *star.Field, budget int32, richest []star.Star, steps int64) (*proof.Prices, []Share) {
	m := newMarket(f, budget, richest)
	m.ctx, m.allowance = meter.Context, steps
	prices := m.prices(m.anneal())
	for _, o := range m.columns {
		prices.Cover(o.Star)
	}
	meter.Used += m.work
	return prices, m.shares
}

// noteShares records the demand for each star, unless an earlier one was nearer the budget. At
// low temperatures that is common: the demand for a costly star swings at the least change of price.
func (m *market) noteShares() {
	var shares []Share
	left := m.budget
	for _, o := range m.active {
		share := exp(m.surplus(o) / m.temperature)
		if left -= mul(share, o.cost); mul(share, Whole) >= 1 {
			shares = append(shares, Share{o.Star, int(mul(math.Min(1, share), Whole))})
		}
	}
	if m.move == m.leastMove {
		left = math.Min(left, 0) // the others are spare
	}
	if math.Abs(left) < m.missed {
		m.shares, m.missed = shares, math.Max(math.Abs(left), m.budget/offBudget)
	}
}

// A Share is how much of a star the linear programme plays, out of Whole.
type Share struct {
	star.Star
	Played int
}

// Whole is all of a star.
const Whole = 1000

// A stock is the stars that a market trades.
type stock struct {
	field     *star.Field
	columns   []column    // one for each star
	tiles     []star.Tile // of each tower
	floodable []bool      // by tower
	number    []int32     // of each tile's tower, counted from 1
	lists     []int32     // the columns' towers, one after another

	stocked map[star.Star]bool // made at the first restock
	// poorest is the gain per move of the last of the richest stars. While a
	// move costs more, no other star makes a profit.
	poorest float64
	batch   int // the most stars that one restock adds
}

// A column is a star in the linear programme, with its towers numbered from 0.
type column struct {
	star.Star
	gain, cost float64
	towers     []int32
}

func newMarket(f *star.Field, budget int32, richest []star.Star) *market {
	m := &market{budget: float64(budget), temperature: 1, missed: math.Inf(1)}
	m.leastMove = math.Max(1, float64(f.Dull)/star.Unit)
	m.stock = stock{field: f, number: make([]int32, len(f.Heights)), poorest: 1, batch: len(richest) / 2}
	m.columns = make([]column, 0, len(richest))
	m.lists = make([]int32, 0, 3*len(richest))
	for _, s := range richest {
		m.add(s)
		m.poorest = float64(s.Gain) / float64(s.Cost)
	}
	for _, c := range f.Cases { // a bonus ends up in its tower's price
		if t := m.number[c.Tower]; t > 0 {
			m.tower[t-1] += float64(c.Bonus)
		}
	}
	for i := range m.columns {
		m.temperature = math.Max(m.temperature, m.surplus(&m.columns[i])/16)
	}
	m.move = math.Max(m.poorest, m.leastMove)
	return m
}

func (m *market) add(s star.Star) {
	start := len(m.lists)
	m.lists = m.field.Towers(m.lists, s)
	towers := m.lists[start:]
	for k, t := range towers {
		if m.number[t] == 0 {
			m.tiles, m.tower, m.response = append(m.tiles, t), append(m.tower, 0), append(m.response, 0)
			m.number[t], m.floodable = int32(len(m.tiles)), append(m.floodable, m.field.Floodable(t))
		}
		towers[k] = m.number[t] - 1
	}
	m.columns = append(m.columns, column{s, float64(s.Gain), float64(s.Cost), towers})
}

// restock adds the stars that would make most profit, and reports whether there were any.
func (m *market) restock() bool {
	if m.move >= mul(m.poorest, 0.999) {
		return false
	}
	if m.stocked == nil {
		m.stocked = make(map[star.Star]bool, 2*len(m.columns))
		for _, o := range m.columns {
			m.stocked[o.Star] = true
		}
	}
	prices := m.prices(m.quote)
	shortlist := star.Shortlist{Size: m.batch + 1}
	m.work += int64(20 * m.field.Tiles())
	m.field.Scan(m.ctx, &star.Sieve{Budget: int32(m.budget), Price: prices.Move()}, func(s star.Star) {
		m.work += 20
		if s.Flood != 0 {
			m.work += 200
		}
		if reduced := prices.Reduced(s); reduced < shortlist.Cutoff && !m.stocked[s] {
			shortlist.Add(s, reduced)
		}
	})
	found := shortlist.Trim()
	m.allowFor(found)
	for _, s := range found {
		m.stocked[s.Star] = true
		m.add(s.Star)
	}
	return len(found) > 0
}

// overdemand is how many times new stars may ask for the budget.
const overdemand = 32

// allowFor raises the price of a move at once, if costly stars would each make a
// profit of many temperatures. Their towers' prices would soak that up, and take
// hundreds of rounds to give it back. Each star's rank is its reduced cost.
func (m *market) allowFor(stars []star.Ranked) {
	perMove := list.Map(stars, func(s star.Ranked) star.Ranked {
		s.Rank /= int64(s.Cost)
		return s
	})
	demand := 0.0
	for _, s := range star.Sort(perMove) {
		demand += float64(s.Cost)
		if demand > mul(overdemand, m.budget) {
			m.move -= float64(s.Rank) / star.Unit
			return
		}
	}
}

// dearest is the most that a star can gain, so no price need be higher.
const dearest = (4*star.MaxPlateau + 1) * sim.MaxHeight

// most returns the highest price for a tower that a flood can fell. It is a little
// below its height, so that the flood is the worse for sparing it.
func (m *market) most(tower int32) float64 {
	t := m.tiles[tower]
	return math.Max(0, float64(m.field.Heights[t])-m.move/float64(8+8*len(m.field.Plateau(t))))
}

// prices rounds a quote.
func (m *market) prices(q quote) *proof.Prices {
	p := proof.NewPrices(m.field, int32(m.budget), int64(mul(num.Clamp(q.move, m.leastMove, dearest), star.Unit)))
	for t, price := range q.tower {
		p.Raise(m.tiles[t], int64(mul(num.Clamp(price, 0, dearest), star.Unit)))
	}
	return p
}
