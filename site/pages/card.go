package pages

// A card says what is happening at a position: a collapse being built, a fall, a mistake.
type card struct {
	Kind               string // its class
	Title              string
	Kicker, Text, Note prose
	Sum                []term
	Rival              string // the towers of the next best collapse, for the map, as row × N + column
	Mistake            *mistake
	Inset, Traded      *inset
	Watch              *leap  // plays a variation
	Next               string // leads to the next mistake
}

// A term is a row of a sum, whose last row is the total. A zero count is left blank.
type term struct {
	Class, Label   string
	Towers, Moves  int
	Points, Profit string
}

func newCard(p *play, position int) card {
	i, inMistake := p.mistakeAt(position)
	switch {
	case inMistake:
		return mistakeCard(p, i, position)
	case position == 0:
		return card{Kind: "start", Title: p.Say("game", p.size(), p.Game().Budget), Text: p.sentence("rules.brief")}
	case position == p.final:
		c := card{Kind: "final", Title: p.result.Outcome, Text: p.result.Cleared, Note: plain(p.result.Comparison)}
		if c.Text == "" {
			c.Text = p.sentence("words.board", p.Tally(p.Len()).CubesLeft, p.size())
		}
		return c
	}
	c := card{Kind: p.role(position), Title: p.Effect(p.Replay, position)}
	collapse, ok := p.CollapseOf(position)
	if !ok {
		if position <= p.stop {
			c.Text = plain(deed(p, position)+" ") + whySpare(p, position)
		}
		return c
	}
	c.Kicker, c.Text = movesBetween(p, collapse.Moves[0], collapse.At()), partOfFall(p, position)
	if position < collapse.At() {
		c.Text = p.sentence("card.closing", collapse.Height)
	}
	if p.opts.Prices != nil {
		c.explain(p, collapse)
	} else {
		c.Sum = []term{{Label: p.Say("account"), Moves: len(collapse.Moves), Points: p.Number(collapse.Points)}}
	}
	return c
}

// partOfFall links the gain of move k, which the picture shows, to the points of a longer collapse that it sets off.
func partOfFall(p *play, k int) prose {
	c, ok := p.CollapseOf(k)
	if !ok || c.At() != k || len(c.Moves) == 1 {
		return ""
	}
	return p.sentence("card.part", p.Signed(p.Step(k).Gain), c.Points)
}

// aboutMistake is what the cards of mistake i and of its better play share.
func aboutMistake(p *play, i int) card {
	m, rank := p.mistakes[i], p.Say("mistake.nth", i+1, len(p.mistakes))
	if m.First == p.worst.First && len(p.mistakes) > 1 {
		rank = p.Say("mistake.worst")
	}
	return card{
		Kicker: movesBetween(p, m.First, m.Last) + plain(" · "+rank), Note: plain(m.Trade),
		Sum: m.Sum, Mistake: m, Next: mistakeLink(p, i+1),
	}
}

// mistakeLink leads to mistake i, if there is one: to its first move or, where that is not shown, to its better play.
func mistakeLink(p *play, i int) string {
	switch {
	case i < 0 || i >= len(p.mistakes):
		return ""
	case p.pageless:
		return p.mistakes[i].Watch
	}
	return p.pageOf(p.mistakes[i].First)
}

func mistakeCard(p *play, i, position int) card {
	c, m := aboutMistake(p, i), p.mistakes[i]
	c.Kind, c.Title, c.Text, c.Inset = "mistake", m.Fault, m.Advice, m.Inset
	c.Watch = &leap{Label: p.Say("better.watch"), Href: m.Watch}
	c.Note += " " + p.sentence("better.ends", m.BetterScore)
	if !p.isMove(position) {
		return c
	}
	c.Note += partOfFall(p, position)
	loss, ok := p.review.LossAt(position)
	if ok && loss.Points != m.Points {
		c.Note += mentions(p, p.Say("card.loss", p.Loss(loss), m.Points), loss.First, loss.Last)
	}
	return c
}

func betterCard(p *play, i int) card {
	c, m := aboutMistake(p, i), p.mistakes[i]
	c.Kind, c.Title, c.Traded = "variation", p.Say("better.title"), m.TradedInset
	c.Text = p.sentence("better.from", m.BetterScore, m.First)
	return c
}
