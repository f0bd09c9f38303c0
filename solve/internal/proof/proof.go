// Package proof owns the ceiling: a score that no play can beat.
//
// A play is relaxed to a set packing: ways to play stars that share no tower,
// and whose costs fit the budget. The steps of the argument, which
// solve/README.md gives in full, are:
//
//	Ways (package star)  every play is matched by a packing of ways
//	Prices.Bound         prices give a Lagrangian bound
//	Prices.Cover         no star has a negative reduced cost
//	Prices.survey        a star left unlisted has a floor
//	Proof.Core           so has a way left out of the core
//	Proof.Pack           and so has the best packing of the core
//	Proof.Ban            a ban holds unless the play wastes moves
//	Packing.Wasteful     plays that waste them have a floor too
//
// Proof.Split makes that argument for each of two cases. Proof.Knapsack,
// Proof.PricePlateaus and Proof.Exhaust are more bounds, each complete in itself.
//
// Two words name limits on a reduced cost. A cutoff is a choice: what costs that
// much is not looked at. A floor is a fact: no packing of some kind costs less.
//
// Callers steer, by proposing prices, cutoffs and limits. A poor proposal gives a
// high ceiling, never a false one. No score is used to lift the ceiling, so a
// fault here shows as a ceiling below a score.
package proof

import (
	"trolls/sim/num"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

// A Proof holds the lowest ceiling that has been shown for one game.
type Proof struct {
	field         *star.Field
	budget        int32
	meter         *work.Meter
	ceiling       *ceiling
	knapsackTried bool    // it does not depend on the prices
	number        []int32 // scratch by tile, all zero between uses

	// These start afresh with each call of Relax.
	prices *Prices
	survey *survey
	bans   []ban
	pool
}

// New starts from the cubes on the board.
func New(f *star.Field, budget int32, meter *work.Meter) *Proof {
	p := &Proof{field: f, budget: budget, meter: meter, ceiling: &ceiling{}}
	for _, h := range f.Heights {
		p.ceiling.score += int(h)
	}
	return p
}

// Ceiling returns a score that no play can beat.
func (p *Proof) Ceiling() int { return p.ceiling.score }

// Field returns the board, as it is for this proof's case.
func (p *Proof) Field() *star.Field { return p.field }

// Prices returns the prices of the last call of Relax that finished, or nil.
func (p *Proof) Prices() *Prices { return p.prices }

// Relax takes over some prices, raises them until they hold for every star, and
// lowers the ceiling to their bound. It lists the stars that could be in a play
// of the given score: of each cost, enough to spend the budget depth times.
//
// It reports whether it finished. If so, earlier ways and bans are void.
func (p *Proof) Relax(prices *Prices, score, depth int) bool {
	found := prices.survey(p.meter, score, depth)
	if found == nil {
		return false
	}
	p.prices, p.survey, p.bans = prices, found, nil
	// Past the floor of the unlisted stars, a core would lack their ways.
	p.pool = pool{cutoff: found.unlisted, emptied: map[star.Tile]bool{}}
	p.conclude(found.byMoves[p.budget])
	return true
}

// Stars returns the stars that Relax listed, each ranked by its floor.
func (p *Proof) Stars() []star.Ranked { return p.survey.stars }

// Split returns a proof for the plays that hold no star of some kind, and one for those that do. From then
// on the ceiling falls with the higher of theirs. The field must allow the split.
func (p *Proof) Split(kind star.Case) (parts [2]*Proof) {
	var both [2]ceiling
	for i, bonus := range [2]int{0, num.Clamp(p.Ceiling(), 1, star.MaxBonus)} {
		kind.Bonus, both[i] = int32(bonus), ceiling{score: p.Ceiling(), whole: p.ceiling, other: &both[1-i]}
		parts[i] = &Proof{field: p.field.Within(kind), budget: p.budget, meter: p.meter, ceiling: &both[i], knapsackTried: true}
	}
	return parts
}

// conclude lowers the ceiling, given a floor under the reduced cost of every play.
func (p *Proof) conclude(floor int64) {
	if p.field.LargestPlateau > star.MaxPlateau {
		return // the prices have not seen that plateau's floods
	}
	p.ceiling.lowerTo(int((p.prices.Bound() - floor) / star.Unit))
}

// A ceiling is that of a game, or of one of the two cases of a whole.
type ceiling struct {
	score        int
	whole, other *ceiling
}

func (c *ceiling) lowerTo(score int) {
	if c.score = num.Min(c.score, score); c.whole != nil {
		c.whole.lowerTo(num.Max(c.score, c.other.score))
	}
}
