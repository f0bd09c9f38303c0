package site

import (
	"sort"

	"trolls/draw/lang"
	"trolls/sim"
)

// A card says what is happening at a position: a collapse being built, a fall, a mistake.
type card struct {
	Kind               string // its class
	Title              string
	Kicker, Text, Note prose
	Sum                []term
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
	if collapse, ok := p.CollapseOf(position); ok {
		c.Kicker = movesBetween(p, collapse.Moves[0], collapse.At())
		c.Text = plain(p.Say("card.fall"))
		if position < collapse.At() {
			c.Text = plain(p.Say("card.closing", collapse.Height))
		}
		c.Sum = collapseSum(p, collapse, position)
	} else if position <= p.stop {
		c.Text = plain(deed(p, position))
	}
	return c
}

// collapseSum adds move k, whose gain the picture shows, to the other moves of its collapse.
func collapseSum(p *play, c sim.Collapse, k int) (sum []term) {
	add := func(label string, moves []int) {
		points := 0
		for _, move := range moves {
			points += p.Step(move).Gain
		}
		if len(moves) > 0 && len(c.Moves) > 1 {
			sum = append(sum, term{Label: p.Say(label), Moves: len(moves), Points: p.Signed(points)})
		}
	}
	made := sort.SearchInts(c.Moves, k)
	add("sum.earlier", c.Moves[:made])
	add("sum.this", c.Moves[made:made+1])
	add("sum.later", c.Moves[made+1:])
	return append(sum, term{"all", p.Say("account"), len(c.Towers), len(c.Moves), p.Signed(c.Points)})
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
	fall, ok := p.CollapseOf(position)
	if ok && fall.At() == position && len(fall.Moves) > 1 {
		gain := lang.Text(p.Signed(p.Step(position).Gain))
		c.Note = append(c.Note, span{Text: p.Phrase("card.part", gain, lang.Int(fall.Points)) + " "})
	}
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
