package site

import (
	"trolls/draw/lang"
)

// A card says what is happening at a position: a collapse being built, a fall, a mistake.
type card struct {
	Kind               string // its class
	Title              string
	Kicker, Text, Note prose
	Sum                []term
	Why                *why
	Mistake            *mistake
	Inset, Traded      *inset
	Watch              *leap  // plays a variation
	Next               string // leads to the next mistake
}

// A term is a row of a sum, whose last row is the total. A zero count is left blank.
type term struct {
	Class, Label  string
	Towers, Moves int
	Points        string
}

func newCard(p *play, position int) card {
	i, inMistake := p.mistakeAt(position)
	switch {
	case inMistake:
		return mistakeCard(p, i, position)
	case position == 0:
		return card{Kind: "start", Title: p.Say("game", p.size(), p.Game().Budget), Text: plain(p.Say("rules.brief"))}
	case position == p.final:
		c := card{Kind: "final", Title: p.result.Outcome, Text: p.result.Cleared}
		if c.Text == nil {
			c.Text = plain(p.Say("words.board", p.Tally(p.Len()).CubesLeft, p.size()))
		}
		if p.result.Comparison != "" {
			c.Note = plain(p.result.Comparison)
		}
		return c
	}
	c := card{Kind: p.role(position), Title: p.Effect(p.Replay, position)}
	collapse, ok := p.CollapseOf(position)
	if !ok {
		if position <= p.stop {
			c.Text = append(plain(deed(p, position)+" "), whySpare(p, position)...)
		}
		return c
	}
	c.Kicker = movesBetween(p, collapse.Moves[0], collapse.At())
	c.Text = plain(p.Say("card.closing", collapse.Height))
	if position == collapse.At() {
		c.Text = partOfFall(p, position)
	}
	if p.opts.Prices != nil {
		c.Why = newWhy(p, collapse)
	} else {
		c.Sum = []term{{"all", p.Say("account"), len(collapse.Towers), len(collapse.Moves), p.Number(collapse.Points)}}
	}
	return c
}

// partOfFall links the gain of move k, which the picture shows, to the points of a longer collapse that it sets off.
func partOfFall(p *play, k int) prose {
	c, ok := p.CollapseOf(k)
	if !ok || c.At() != k || len(c.Moves) == 1 {
		return nil
	}
	return plain(p.Phrase("card.part", lang.Text(p.Signed(p.Step(k).Gain)), lang.Int(c.Points)) + " ")
}

// aboutMistake is what the cards of mistake i and of its better play share.
func aboutMistake(p *play, i int) card {
	m, rank := p.mistakes[i], p.Say("mistake.nth", i+1, len(p.mistakes))
	if m.First == p.worst.First && len(p.mistakes) > 1 {
		rank = p.Say("mistake.worst")
	}
	c := card{
		Kicker: append(movesBetween(p, m.First, m.Last), span{Text: " · " + rank}),
		Sum:    m.Sum, Mistake: m, Next: mistakeLink(p, i+1),
	}
	if m.Trade != "" {
		c.Note = plain(m.Trade + " ")
	}
	return c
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
	c.Note = append(c.Note, span{Text: p.Say("better.ends", m.BetterScore) + " "})
	if !p.isMove(position) {
		return c
	}
	c.Note = append(c.Note, partOfFall(p, position)...)
	loss, ok := p.review.LossAt(position)
	if ok && loss.Points != m.Points {
		text := p.Phrase("card.loss", lang.Text(p.Loss(loss)), lang.Int(m.Points))
		c.Note = append(c.Note, mentions(p, text, loss.First, loss.Last)...)
	}
	return c
}

func betterCard(p *play, i int) card {
	c, m := aboutMistake(p, i), p.mistakes[i]
	c.Kind, c.Title, c.Traded = "variation", p.Say("better.title"), m.TradedInset
	c.Text = plain(p.Say("better.from", m.BetterScore, m.First))
	return c
}
