package star

// A Case is a part of all packings: those that hold a star of some kind, or those that hold none.
//
// Stars of the kind are left out of the second, and in the first each gains a bonus. That draws
// prices to the packings that hold one, whose scores are their gains less the bonus, at most.
// The first also leaves out the other stars that cost too much to be played beside one.
type Case struct {
	Tower Tile  // that the star fells, or the Token
	Cost  int32 // at least
	Bonus int32 // 0 for the packings that hold none
}

// Token is a tile of the border. In a case of it, each star of so high a cost holds it as a tower, so
// that prices see that only one can be played. That cost must be above half the budget.
const Token Tile = 1

// A narrowing is the cases that a field is for.
type narrowing struct {
	cases     []Case
	bonus     int32 // their sum
	tokenFrom int32 // the cost from which a star holds the Token, or 0
}

// Matches reports whether a star is of a case's kind.
func (f *Field) Matches(c Case, s Star) bool {
	var towers [5]Tile
	return s.Cost >= c.Cost && (c.Tower == Token || Has(f.Body(towers[:0], s), c.Tower))
}

// Within returns the field as it is for the packings of one more case. It must have no plateaus.
func (f *Field) Within(c Case) *Field {
	narrowed := *f
	narrowed.cases = append([]Case{c}, f.cases...)
	narrowed.bonus += c.Bonus
	if c.Tower == Token {
		narrowed.tokenFrom = c.Cost
	}
	return &narrowed
}

// Assumes reports whether the field is for packings that hold this star, or one much like it.
func (f *Field) Assumes(s Star) bool {
	for _, c := range f.cases {
		if c.Tower != Token && f.Matches(c, s) {
			return true
		}
	}
	return false
}

// Bonus returns the least that its cases add to the gain of any of their packings.
func (f *Field) Bonus() int32 { return f.bonus }

// inCases makes a scan see the stars as the cases have them.
func (f *Field) inCases(sieve *Sieve, visit func(Star)) (*Sieve, func(Star)) {
	wide := &Sieve{Budget: sieve.Budget, Price: sieve.Price, Slack: sieve.Slack + Unit*int64(f.bonus)}
	return wide, func(s Star) {
		for _, c := range f.cases {
			switch matches := f.Matches(c, s); {
			case matches && c.Bonus > 0:
				s.Gain += c.Bonus
			case matches, c.Bonus > 0 && s.Cost > sieve.Budget-c.Cost:
				return
			}
		}
		if sieve.passes(s.Gain, s.Cost) {
			visit(s)
		}
	}
}
