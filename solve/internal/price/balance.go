package price

import "math"

// priceTowers scales the demand at each tower in turn towards 1, and returns
// the largest change that the last sweep made.
func (m *market) priceTowers() (imbalance float64) {
	// room is the factor by which demand may grow before the price reaches 0.
	room, start := m.room[:0], m.start[:0]
	for _, t := range m.wanted {
		r := 1.0
		if m.tower[t] > 0 {
			r = exp(m.tower[t] / m.temperature)
		}
		room, start = append(room, r), append(start, r)
	}
	for sweep := 0; sweep < sweeps; sweep++ {
		imbalance = 0
		for i, t := range m.wanted {
			factor := m.balance(m.buyers[m.first[t]:m.first[t+1]], room[i])
			room[i] /= factor
			if d := math.Abs(factor - 1); d > imbalance {
				imbalance = d
			}
		}
	}
	for i, t := range m.wanted {
		if room[i] != start[i] {
			m.tower[t] = clamp(m.tower[t]+mul(m.temperature, log(room[i]/start[i])), 0, math.MaxFloat64)
		}
	}
	m.room, m.start = room, start
	return imbalance
}

// balance scales the demand of one tower's buyers, and returns the factor.
func (m *market) balance(buyers []int32, room float64) float64 {
	sum := 0.0
	for _, b := range buyers {
		sum += m.demand[b]
	}
	if sum <= 1 && room == 1 {
		return 1
	}
	factor := 1 / sum
	if 0.5 < factor && factor < 2 {
		factor = mul(factor, math.Sqrt(factor)) // overshooting converges sooner
	}
	if factor > room {
		factor = room
	}
	for _, b := range buyers {
		m.demand[b] = mul(m.demand[b], factor)
	}
	return factor
}

// priceMoves changes the price of a move towards the one that spends the
// budget, and returns how far from it the demand is, in stars.
//
// Newton's step is far too short when the towers' prices absorb most of it. So
// the step grows while it keeps its direction, and halves when it turns.
func (m *market) priceMoves() float64 {
	moves, squares := 1e-9, 1e-9
	for i, o := range m.active {
		moves += mul(m.demand[i], o.cost)
		squares += mul(m.demand[i], mul(o.cost, o.cost))
	}
	if moves < m.budget && m.move == 1 {
		return 0
	}
	cost := squares / moves
	newton := mul(m.temperature/cost, log(moves/m.budget))
	limit := mul(2, m.temperature/cost)
	switch {
	case mul(m.step, newton) > 0:
		m.step = clamp(mul(m.step, 1.5), -limit, limit)
	case m.step != 0:
		m.step = mul(m.step, -0.4)
	default:
		m.step = clamp(mul(newton, 4), -limit, limit)
	}
	if math.Abs(newton) > math.Abs(m.step) {
		m.step = clamp(newton, mul(-2, limit), mul(2, limit))
	}
	m.move = math.Max(1, m.move+m.step)
	return math.Abs(moves-m.budget) / cost
}
