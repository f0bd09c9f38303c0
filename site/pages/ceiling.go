package pages

// looseShare is the fraction of the ceiling from which the prices' bound counts as loose.
const looseShare = 100

// ceilingCard says why no play scores more than the ceiling, if one is known. With prices that is a sum.
func ceilingCard(p *play) (c card) {
	prices, ceiling, moves := p.opts.Prices, p.bounds.Ceiling, p.Game().Budget
	switch {
	case !p.bounds.HasCeiling:
		return c
	case ceiling == p.Tally(0).CubesLeft:
		return card{Text: p.sentence("ceiling.cubes", ceiling)}
	case prices == nil:
		return card{Text: p.sentence("ceiling.other", ceiling)}
	}
	add := func(class string, points int, key string, values ...any) {
		c.Sum = append(c.Sum, term{Class: class, Label: p.Say(key, values...), Points: p.Number(points)})
	}
	bound, ofMoves := prices.Bound(moves), int(prices.Worth()*float64(moves))
	add("", ofMoves, "ceiling.moves", moves, p.worth())
	add("", bound-ofMoves, "ceiling.towers", len(prices.Towers))
	if bound > ceiling {
		add("all", bound, "ceiling.bound")
		add("", ceiling-bound, "ceiling.search")
	}
	add("all", ceiling, "ceiling.total")
	c.Text, c.Note = p.sentence("ceiling.prices", moves), p.sentence("ceiling.check")
	if bound-ceiling > ceiling/looseShare {
		c.Note = p.sentence("ceiling.loose") + c.Note
	}
	return c
}
