package site

import "trolls/draw/lang"

// looseShare is the fraction of the ceiling from which the prices' bound counts as loose.
const looseShare = 100

// A ceiling says why no play scores more. It is a sum of prices where the board has them.
type ceiling struct {
	Text, Note string
	Sum        []term
}

// newCeiling returns nil if no ceiling is known.
func newCeiling(p *play) *ceiling {
	prices, most, moves := p.opts.Prices, p.bounds.Ceiling, p.Game().Budget
	switch {
	case !p.bounds.HasCeiling:
		return nil
	case most == p.Tally(0).CubesLeft:
		return &ceiling{Text: p.Say("ceiling.cubes", most)}
	case prices == nil:
		return &ceiling{Text: p.Say("ceiling.other", most)}
	}
	c := &ceiling{Text: p.Say("ceiling.prices", moves)}
	add := func(class, label string, points int) {
		c.Sum = append(c.Sum, term{Class: class, Label: label, Points: p.Number(points)})
	}
	bound, ofMoves := prices.Bound(moves), int(prices.Worth()*float64(moves))
	add("", p.Phrase("ceiling.moves", lang.Int(moves), worth(p)), ofMoves)
	add("", p.Say("ceiling.towers", len(prices.Towers)), bound-ofMoves)
	if bound > most {
		add("part", p.Say("ceiling.bound"), bound)
		add("", p.Say("ceiling.search"), most-bound)
	}
	total := "ceiling.total"
	if p.bounds.Optimal() {
		total = "ceiling.reached"
	}
	add("all", p.Say(total), most)
	c.Note = p.Say("ceiling.check")
	if bound-most > most/looseShare {
		c.Note = p.Say("ceiling.loose") + " " + c.Note
	}
	return c
}
