package star

import "trolls/sim/num"

// A Case is a part of all plays: those that hold a star of some kind, or those that hold none.
//
// Stars of the kind are left out of the second, and in the first each gains a bonus. That draws
// prices to the packings that hold one, whose scores are their gains less the bonus, at most.
// The first also leaves out the other stars that cost too much to be played beside one.
//
// With a Cost of 0, the question is whether the tower ever goes. So the first case also lists
// it alone. The second leaves out the stars that cannot get past it, and has one star pay to push it.
type Case struct {
	Tower Tile  // that the star fells, or the Token
	Cost  int32 // at least
	Bonus int32 // 0 for the plays that hold none
	// Pusher is the centre of the star that pays to push a tower which never goes, if that blocks it.
	Pusher Tile
}

func (c Case) stays() bool { return c.Cost == 0 && c.Bonus == 0 }

// Token is a tile of the border. In a case of it, each star of so high a cost holds it as a tower, so
// that prices see that only one can be played. That cost must be above half the budget.
const Token Tile = 1

// MaxBonus is so low that the bonuses of all a field's cases, maxCases at most, fit a gain.
const MaxBonus = 1 << 22
const maxCases = 32

// A narrowing is the cases that a field is for.
type narrowing struct {
	Cases     []Case // which must not be changed
	tokenFrom int32  // the cost from which a star holds the Token, or 0
}

// Matches reports whether a star is of a case's kind.
func (f *Field) Matches(c Case, s Star) bool {
	var towers [5]Tile
	return s.Cost >= c.Cost && (c.Cost == 0 || !s.Alone()) && (c.Tower == Token || Has(f.Body(towers[:0], s), c.Tower))
}

// CanSplit reports whether Within can narrow the field by a kind.
func (f *Field) CanSplit(kind Case) bool {
	for _, c := range f.Cases {
		if c.Tower == kind.Tower && c.Cost == kind.Cost {
			return false
		}
	}
	return f.LargestPlateau == 0 && len(f.Cases) < maxCases
}

// Within returns the field as it is for the plays of one more case.
func (f *Field) Within(c Case) *Field {
	narrowed := *f
	narrowed.focus = focus{} // a bonus can make any star rich
	narrowed.Cases = append([]Case{c}, f.Cases...)
	if c.Tower == Token {
		narrowed.tokenFrom = c.Cost
	}
	return &narrowed
}

// Blocked visits the towers that block a star where it is cheapest, each with the least that the star costs if that tower
// never goes. To push it aside, or to meet short of it, takes the moves that would bring it level too.
func (f *Field) Blocked(s Star, visit func(t Tile, cost int32, upwards bool)) {
	shape := f.shape(s)
	for _, b := range shape.blockers(nil, shape.cheapest()) {
		cost := shape.distance(b.height)
		for _, meet := range shape.heights[:shape.count] {
			cost = num.Min(cost, shape.distance(meet)+num.Abs(meet-b.height))
		}
		if b.side == 0 {
			cost = Hopeless
		}
		visit(b.tile, cost, b.side > 0)
	}
}

// mustPush reports whether a star's ways may not wait for a blocker, as they are the ones to pay for it.
func (f *Field) mustPush(s Star, t Tile) bool {
	for _, c := range f.Cases {
		if c.stays() && c.Tower == t && c.Pusher == s.Centre && !s.Rebuilt {
			return true
		}
	}
	return false
}

// inCases makes a scan see the stars of one centre as the cases have them. The sieve's budget must be the game's.
func (f *Field) inCases(centre Tile, sieve *Sieve, visit func(Star)) (*Sieve, func(Star)) {
	wide, near, place := *sieve, []Case(nil), f.Place(centre)
	for _, c := range f.Cases {
		if p := f.Place(c.Tower); c.Tower == Token || num.Abs(p.Row-place.Row)+num.Abs(p.Col-place.Col) <= 2 {
			near, wide.Slack = append(near, c), wide.Slack+Unit*int64(c.Bonus)
		} else if c.Bonus > 0 {
			wide.Budget = num.Min(wide.Budget, sieve.Budget-c.Cost)
		}
	}
	return &wide, func(s Star) {
		gain, cost := s.Gain, s.Cost
		for _, c := range near {
			switch matches := f.Matches(c, s); {
			case matches && c.Bonus > 0:
				s.Gain += c.Bonus
			case matches, c.Bonus > 0 && s.Cost > sieve.Budget-c.Cost:
				return
			case c.stays():
				f.Blocked(s, func(t Tile, blocked int32, upwards bool) {
					// A push downwards earns its moves back, so it cannot count as cost alone.
					if t == c.Tower && (blocked > sieve.Budget || upwards && f.mustPush(s, t)) {
						cost = num.Max(cost, blocked)
					}
				})
			}
		}
		if s.Cost = cost; sieve.passes(s.Gain, s.Cost) && (s.Gain > gain || !s.Alone()) {
			visit(s)
		}
	}
}
