package price

import (
	"math"

	"trolls/sim/num"
)

// priceTowers scales the demand at each tower in turn towards 1, and returns
// the largest change that the last sweep made.
func (m *market) priceTowers() (imbalance float64) {
	// room is the factor by which demand may grow before the price reaches 0,
	// and widest is that room when the price is as high as it may go.
	room, start, widest := m.room[:0], m.start[:0], m.widest[:0]
	for _, t := range m.wanted {
		r := 1.0
		if m.tower[t] > 0 {
			r = exp(m.tower[t] / m.temperature)
		}
		w := math.Inf(1)
		if m.floodable[t] {
			w = mul(r, exp((m.most(t)-m.tower[t])/m.temperature))
		}
		room, start, widest = append(room, r), append(start, r), append(widest, w)
	}
	for sweep := 0; sweep < sweeps; sweep++ {
		imbalance = 0
		for i, t := range m.wanted {
			factor := m.balance(m.buyers[m.first[t]:m.first[t+1]], room[i], widest[i])
			room[i] /= factor
			imbalance = num.Max(math.Abs(factor-1), imbalance)
		}
	}
	for i, t := range m.wanted {
		if room[i] != start[i] {
			m.tower[t] = num.Max(m.tower[t]+mul(m.temperature, log(room[i]/start[i])), 0)
		}
	}
	m.room, m.start, m.widest = room, start, widest
	return imbalance
}

// balance scales the demand of one tower's buyers, and returns the factor.
func (m *market) balance(buyers []int32, room, widest float64) float64 {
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
	if mul(factor, widest) < room {
		factor = room / widest
	}
	if factor > room {
		factor = room
	}
	for _, b := range buyers {
		m.demand[b] = mul(m.demand[b], factor)
	}
	return factor
}

// priceMoves takes a Newton step in the price of a move, and returns its effect
// on a typical star, in temperatures.
//
// When a move gets dearer the towers get cheaper, which cancels most of the
// effect. A step that ignored this would be hundreds of times too short, so it
// goes along the towers' response.
func (m *market) priceMoves() float64 {
	m.respond()
	excess, curvature, stars := -m.budget, 1e-40, 1e-40
	for _, t := range m.wanted {
		excess += m.response[t]
	}
	for i, r := range m.residual {
		excess += mul(m.demand[i], r)
		stars += m.demand[i]
		curvature += mul(m.demand[i], mul(r, r))
	}
	effect := math.Max(1, math.Sqrt(curvature/stars)) // of a step, on a typical star's surplus
	step := m.restrain(num.Clamp(excess/curvature, -maxStep/effect, maxStep/effect))
	move := num.Max(m.move+mul(step, m.temperature), m.safeMove)
	for _, t := range m.wanted {
		m.tower[t] = num.Max(m.tower[t]-mul(move-m.move, m.response[t]), 0)
	}
	step, m.move = (move-m.move)/m.temperature, move
	return mul(step, effect)
}

// respond refines, by a sweep of least squares, how much each tower's price
// falls as a move's rises. The residual is the part of a star's cost that this does not offset.
func (m *market) respond() {
	for _, t := range m.wanted {
		if m.tower[t] == 0 {
			m.response[t] = 0
		}
	}
	m.residual = m.residual[:0]
	for _, o := range m.active {
		r := o.cost
		for _, t := range o.towers {
			r -= m.response[t]
		}
		m.residual = append(m.residual, r)
	}
	for _, t := range m.wanted {
		if m.tower[t] == 0 {
			continue
		}
		buyers := m.buyers[m.first[t]:m.first[t+1]]
		sum, weight := 0.0, 1e-40
		for _, b := range buyers {
			sum += mul(m.demand[b], m.residual[b])
			weight += m.demand[b]
		}
		change := sum / weight
		m.response[t] += change
		for _, b := range buyers {
			m.residual[b] -= change
		}
	}
}

// restrain shortens a step until no star's demand grows far beyond 1.
func (m *market) restrain(step float64) float64 {
	for i, r := range m.residual {
		if growth := -mul(step, r); growth > 1 {
			if room := 1 - log(math.Min(m.demand[i], 1)); growth > room {
				step = mul(step, room/growth)
			}
		}
	}
	return step
}
