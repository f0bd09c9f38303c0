package solve

import (
	"trolls/sim/list"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/schedule"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const stepsPerChosen = 400 // to rehearse one way

// polish repacks a random few of the best ways. Those are less tangled than a core, and may be free of its knots.
func (s *search) polish() {
	var ways []*proof.Way
	size := len(s.incumbent) + usual.core
	// No one depth or share suits every board.
	core := s.proof.Core(size*(2+s.random.Intn(10)), s.cutoff()).Ways
	count := 4 * size >> s.random.Intn(5)
	for _, w := range core {
		if s.random.Intn(len(core)+count) < count {
			ways = append(ways, w)
		}
	}
	s.meter.Charge(work.Look * len(core))
	s.repack(ways)
}

// repack looks among some ways for a packing that differs from the incumbent here and there. It proves nothing.
func (s *search) repack(ways []*proof.Way) {
	limits := pack.Limits{Window: s.proof.Prices().Move(), States: 32, Points: 4, Work: s.meter.Left()}
	found := s.proof.Choose(s.incumbent, ways, s.aim(limits))
	s.playPacking(found, ways)
}

// playPacking plays what was found, and reports whether that banned a knot.
// If not, it spends the moves set aside on undoing them.
func (s *search) playPacking(found proof.Packing, extra []*proof.Way) (banned bool) {
	if found.Ways == nil {
		return false
	}
	places := s.play(found.Ways, extra)
	knots := list.Map(places, func(k schedule.Knot) []*proof.Way { return pickWays(found.Ways, k) })
	banned = s.proof.Ban(knots, found.Waste)
	if !banned && found.Waste > 0 {
		ways := proof.Unpriced(found.Ways)
		for k, knot := range knots {
			_, untied := s.field.Untie(proof.Unpriced(knot))
			for i, w := range untied {
				ways[places[k][i]] = w
			}
		}
		s.rehearse(ways, extra)
	}
	return banned
}

// play rehearses the chosen ways, which become the incumbent if they are no worse. It returns their knots.
func (s *search) play(chosen, extra []*proof.Way) []schedule.Knot {
	script, knots := s.rehearse(proof.Unpriced(chosen), extra)
	if script.Profit() >= s.incumbentProfit {
		s.incumbent = pickWays(list.Concat(chosen, extra), script.Played)
		s.incumbentProfit = script.Profit()
	}
	return knots
}

// rehearse fills from extra what the chosen ways leave of the budget.
// It keeps the outcome if it is no worse than the best.
func (s *search) rehearse(chosen []*star.Way, extra []*proof.Way) (schedule.Script, []schedule.Knot) {
	script, knots := s.scheduler.Rehearse(chosen, proof.Unpriced(extra))
	s.meter.Charge(stepsPerChosen*len(chosen) + work.Look/2*len(extra))
	if script.Profit() >= s.best.Profit() {
		s.best = script
	}
	return script, knots
}

func pickWays(all []*proof.Way, indices []int) []*proof.Way {
	return list.Map(indices, func(i int) *proof.Way { return all[i] })
}
