package price

import (
	"context"
	"math"

	"trolls/sim/list"
	"trolls/sim/num"
)

const (
	coldest    = 1e-5       // the last temperature, in cubes
	precision  = 0.05       // cooling stops when it moves the ceiling by less
	cooling    = 0.5        // from one temperature to the next
	awake      = 14         // stars whose reduced cost is more temperatures than this sleep
	maxRounds  = 48         // at one temperature
	maxOverrun = 80_000_000 // steps past the allowance, to get cold enough to be of use
	minRounds  = 3
	workShare  = 6    // one temperature may take this fraction of the work that is left
	sweeps     = 4    // over the towers, in one round
	maxStep    = 4    // of priceMoves
	offBudget  = 50   // to miss the budget by this fraction of it is as good as to meet it
	settled    = 0.01 // changes below this, in temperatures, count as balance
)

// A market proposes prices by solving a smoothed linear programme. At
// temperature T the demand for a star is exp(surplus/T). The price of each
// tower rises until its stars want at most one of it, and the price of a move
// until they want at most the budget. As T falls, the prices near the best.
type market struct {
	ctx       context.Context
	work      int64 // in steps of about a nanosecond
	allowance int64
	budget    float64
	leastMove float64 // what a move earns on the dull ground, or as a spare one
	stock

	quote
	temperature float64
	safeMove    float64 // below this price of a move, a sleeping star would wake

	shares []Share
	missed float64 // the moves by which they miss the budget
	active []*column
	demand []float64 // for each active column
	first  []int32   // buyers[first[t]:first[t+1]] are the active columns that want tower t
	buyers []int32
	wanted []int32 // the towers that have buyers

	response            []float64 // by tower
	residual            []float64 // by active column
	room, start, widest []float64 // scratch for priceTowers
}

// A quote is a set of prices, in cubes.
type quote struct {
	move  float64
	tower []float64
}

func (q *quote) clone() quote { return quote{q.move, list.Clone(q.tower)} }

func (q *quote) surplus(o *column) float64 {
	s := o.gain - mul(q.move, o.cost)
	for _, t := range o.towers {
		s -= q.tower[t]
	}
	return s
}

// anneal cools the market, and returns the prices that gave the lowest ceiling.
func (m *market) anneal() quote {
	var before quote
	best, lowest := m.clone(), math.Inf(1)
	for ; m.temperature > coldest && m.ctx.Err() == nil; m.temperature = mul(m.temperature, cooling) {
		m.settle()
		if m.restock() {
			m.settle()
			if best.move < m.poorest {
				lowest = math.Inf(1) // those prices ignored the new stars
			}
		}
		now, ceiling := m.clone(), m.ceiling()
		last := m.finished(ceiling, lowest)
		if ceiling < lowest {
			best, lowest = now, ceiling
			m.noteShares()
		}
		if last {
			break
		}
		if len(before.tower) == len(m.tower) {
			m.extrapolate(&before)
			if m.ceiling() > ceiling+m.temperature {
				m.quote = now.clone()
			}
		}
		before = now
	}
	return best
}

// finished reports whether more cooling is not worth its work.
func (m *market) finished(ceiling, lowest float64) bool {
	converged := math.Abs(lowest-ceiling) < precision && m.temperature < 1
	lost := ceiling > mul(2, lowest) && m.work > m.allowance
	return converged || lost || m.work > m.allowance+maxOverrun || m.work > m.allowance && m.temperature < m.move/256
}

// extrapolate guesses the prices at the next temperature: near the end they are linear in T.
func (m *market) extrapolate(before *quote) {
	m.move = math.Max(m.leastMove, m.move+mul(cooling, m.move-before.move))
	for t, p := range m.tower {
		m.tower[t] = num.Max(p+mul(cooling, p-before.tower[t]), 0)
	}
}

// ceiling estimates the ceiling that the prices give.
func (m *market) ceiling() float64 {
	m.work += int64(10 * len(m.columns))
	q := m.clone()
	for i := range m.columns {
		if s := q.surplus(&m.columns[i]); s > 0 {
			q.tower[m.columns[i].towers[0]] += s
		}
	}
	sum := mul(q.move, m.budget)
	for _, p := range q.tower {
		sum += p
	}
	return sum
}

// settle brings the market near balance at its temperature.
func (m *market) settle() {
	enough := m.work + (m.allowance-m.work)/workShare
	m.wake()
	for round := 0; round < maxRounds && m.ctx.Err() == nil; round++ {
		for i, o := range m.active {
			m.demand[i] = exp(m.surplus(o) / m.temperature)
		}
		imbalance := m.priceTowers()
		m.work += int64(35*len(m.active) + (4+2*sweeps)*len(m.buyers) + (30+8*sweeps)*len(m.wanted))
		step := m.priceMoves()
		stopped := m.move == m.safeMove && m.move > m.leastMove // by a sleeping star
		balanced := math.Abs(step) < settled && imbalance < settled && !stopped
		if balanced || round >= minRounds && m.work > enough {
			return
		}
		if round%8 == 7 || stopped {
			m.wake()
		}
	}
}

// wake lists the columns that are in any demand, by tower.
func (m *market) wake() {
	m.work += int64(20 * len(m.columns))
	m.active, m.wanted, m.safeMove = m.active[:0], m.wanted[:0], m.leastMove
	m.first = append(m.first[:0], make([]int32, len(m.tower)+2)...)
	slack := list.Clone(m.tower) // how far a price can fall before a sleeping star makes a profit
	for i := range m.columns {
		o := &m.columns[i]
		if surplus := m.surplus(o); surplus < mul(-awake, m.temperature) {
			m.safeMove = num.Max(m.move+surplus/o.cost, m.safeMove)
			for _, t := range o.towers {
				slack[t] = math.Min(slack[t], -surplus/float64(len(o.towers)))
			}
			continue
		}
		m.active = append(m.active, o)
		for _, t := range o.towers {
			m.first[t+2]++
		}
	}
	for t := range m.tower {
		if m.first[t+2] > 0 {
			m.wanted = append(m.wanted, int32(t))
		} else {
			m.tower[t] = num.Max(m.tower[t]-math.Max(slack[t], mul(awake/2, m.temperature)), 0)
		}
		m.first[t+2] += m.first[t+1]
	}
	m.buyers = append(m.buyers[:0], make([]int32, m.first[len(m.first)-1])...)
	for i, o := range m.active {
		for _, t := range o.towers {
			m.buyers[m.first[t+1]] = int32(i)
			m.first[t+1]++
		}
	}
	m.demand = append(m.demand[:0], make([]float64, len(m.active))...)
}
