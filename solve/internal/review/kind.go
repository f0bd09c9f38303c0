package review

import (
	"trolls/sim"
	"trolls/sim/num"
)

// tie is the difference in points a move that is too small to show. Without it, the
// noise in the price would decide about the very collapses that set the price.
const tie = 0.05

// shapeOf says how the best play's collapses differ from a played one, whose towers they share.
func shapeOf(played sim.Collapse, linked []sim.Collapse) sim.MistakeKind {
	if len(linked) == 0 {
		return sim.PoorCollapse
	}
	better := linked[0]
	added, dropped := len(better.Without(played)), len(played.Without(better))
	shorter := len(better.Moves) < len(played.Moves)
	switch {
	case len(linked) > 1:
	case added > 0 && dropped == 0 && better.Points > played.Points:
		return sim.TowerLeftOut
	case added == 0 && dropped > 0 && shorter:
		return sim.PoorCollapse
	case added+dropped > 0:
	case shorter && better.Height != played.Height:
		return sim.WrongHeight
	default:
		return sim.WrongOrder
	}
	return sim.WrongPartner
}

// kindOf holds a change's shape to its numbers. A change that gains nothing at the price
// of a move is better only because of the moves that are left: they are too few for
// the richer collapses, as in missed, or they divide badly. The prices may be nil.
func kindOf(shape sim.MistakeKind, change, missed sim.Difference, prices *sim.Prices) sim.MistakeKind {
	points, moves := change.Points(), change.Moves()
	richer := missed.Points() > 0 && missed.Points()*moves < points*missed.Moves()
	switch {
	case shape == sim.WrongHeight || shape == sim.WrongOrder || points <= 0 && moves >= 0:
		return shape // It is no trade of points for moves.
	case len(change.B) == 0 && missed.Points() > 0 && !richer:
		return sim.PoorFit
	case prices == nil || prices.Profit(points, moves) > tie*float64(num.Abs(moves)):
		return shape
	case moves < 0 && richer:
		return sim.RicherMissed
	}
	return sim.PoorFit
}
