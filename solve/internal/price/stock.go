package price

import (
	"context"
	"math"

	"trolls/sim"
	"trolls/solve/internal/star"
)

// A stock is the stars that a market trades.
type stock struct {
	field  *star.Field
	stars  []star.Star
	offers []offer     // one for each star
	tiles  []star.Tile // of each tower
	number map[star.Tile]int32

	listed map[star.Star]bool // made at the first restock
	// poorest is the gain per move of the last of the richest stars. While a
	// move costs more, no other star makes a profit.
	poorest float64
	batch   int // the most stars that one restock adds
}

// An offer is a star, with its towers numbered from 0.
type offer struct {
	gain, cost float64
	count      int32
	towers     [5]int32
}

func newMarket(f *star.Field, budget int32, richest []star.Star) *market {
	m := &market{budget: float64(budget), temperature: 1}
	m.stock = stock{field: f, number: make(map[star.Tile]int32, len(richest)), poorest: 1, batch: len(richest) / 2}
	for _, s := range richest {
		m.add(s)
		m.temperature = math.Max(m.temperature, float64(s.Gain)/16)
		m.poorest = float64(s.Gain) / float64(s.Cost)
	}
	m.move = m.poorest
	return m
}

func (m *market) add(s star.Star) {
	o := offer{gain: float64(s.Gain), cost: float64(s.Cost)}
	o.count = int32(len(m.field.Towers(o.towers[:0], s)))
	for k, t := range o.towers[:o.count] {
		n, ok := m.number[t]
		if !ok {
			n = int32(len(m.tiles))
			m.number[t], m.tiles, m.tower = n, append(m.tiles, t), append(m.tower, 0)
			m.response = append(m.response, 0)
		}
		o.towers[k] = n
	}
	m.stars, m.offers = append(m.stars, s), append(m.offers, o)
}

// restock adds the stars that would make most profit, and reports whether there were any.
func (m *market) restock(ctx context.Context) bool {
	if m.move >= mul(m.poorest, 0.999) {
		return false
	}
	if m.listed == nil {
		m.listed = make(map[star.Star]bool, 2*len(m.stars))
		for _, s := range m.stars {
			m.listed[s] = true
		}
	}
	prices := m.prices(m.quote)
	list := shortlist{size: m.batch + 1}
	m.work += int64(20 * len(m.field.Heights))
	m.field.Scan(ctx, &star.Sieve{Budget: int32(m.budget), Price: prices.Move}, func(s star.Star) {
		m.work += 20
		if loss := prices.StarLoss(s); loss < list.bar && !m.listed[s] {
			list.offer(s, loss)
		}
	})
	list.trim()
	for _, s := range list.stars {
		m.listed[s.Star] = true
		m.add(s.Star)
	}
	return len(list.stars) > 0
}

// dearest is the most that a star can gain, so no price need be higher.
const dearest = 5 * sim.MaxHeight

// prices rounds a quote, and holds it to the range in which the ceiling is valid.
func (m *market) prices(q quote) *Prices {
	p := &Prices{
		Move: int64(mul(clamp(q.move, 1, dearest), star.Unit)), Tower: make([]int64, len(m.field.Heights)),
		field: m.field, budget: int32(m.budget),
	}
	for t, price := range q.tower {
		p.raise(m.tiles[t], int64(mul(clamp(price, 0, dearest), star.Unit)))
	}
	return p
}
