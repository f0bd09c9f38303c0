package site

import (
	"sort"

	"trolls/sim"
)

// A card says what is happening at a position: a collapse being built, a fall, a mistake.
type card struct {
	Kind          string // its class
	Kicker, Text  prose
	Title         string
	Sum           []term
	Note          prose
	Mistake       *mistakeView
	Inset, Traded *figure
	Watch         *leap  // plays a variation
	Next          string // the page of the next mistake
}

// A term is a row of a sum, whose last row is the total. A zero count is left blank.
type term struct {
	Class, Label  string
	Towers, Moves int
	Points        string
}

func (w *writer) card(position int) card {
	switch before, upTo := w.mistakesRound(position); {
	case upTo > before:
		return w.mistakeCard(before, position)
	case position == 0:
		game := w.replay.Game()
		return card{Kind: "start", Title: w.Lang.Say("game", game.Board.Size(), game.Budget), Text: w.mentions(w.Lang.Say("rules.brief"))}
	case position == w.finalPosition():
		return w.finalCard()
	}
	if c, ok := w.replay.CollapseOf(position); ok {
		return w.collapseCard(c, position)
	}
	c := card{Kind: w.role(position), Title: w.Lang.Effect(w.replay, position)}
	if position <= w.stop {
		c.Text = w.mentions(w.deed(position))
	}
	return c
}

func (w *writer) finalCard() card {
	c := card{Kind: "final", Title: w.outcome, Text: w.cleared()}
	if comparison := w.comparison(); comparison != "" {
		c.Note = w.mentions(comparison)
	}
	if c.Text == nil {
		c.Text = w.mentions(w.Lang.Say("words.board", w.replay.Tally(w.replay.Len()).CubesLeft, w.replay.Game().Board.Size()))
	}
	return c
}

// collapseCard adds move k, whose gain the picture shows, to the other moves of its collapse.
func (w *writer) collapseCard(c sim.Collapse, k int) card {
	made, earlier := sort.SearchInts(c.Moves, k), 0
	for _, m := range c.Moves[:made] {
		earlier += w.replay.Step(m).Gain
	}
	gain, toCome := w.replay.Step(k).Gain, len(c.Moves)-made-1
	result := card{
		Kind: w.role(k), Kicker: w.movesBetween(c.Moves[0], c.At()), Title: w.Lang.Effect(w.replay, k),
		Text: w.mentions(w.Lang.Say("card.fall")),
	}
	if toCome > 0 {
		result.Text = w.mentions(w.Lang.Say("card.closing", c.Height))
	}
	for _, t := range []term{
		{Label: w.Lang.Say("sum.earlier"), Moves: made, Points: w.Lang.Signed(earlier)},
		{Label: w.Lang.Say("sum.this"), Moves: 1, Points: w.Lang.Signed(gain)},
		{Label: w.Lang.Say("sum.later"), Moves: toCome, Points: w.Lang.Signed(c.Points - earlier - gain)},
	} {
		if t.Moves > 0 && len(c.Moves) > 1 {
			result.Sum = append(result.Sum, t)
		}
	}
	result.Sum = append(result.Sum, term{"all", w.Lang.Say("account"), len(c.Towers), len(c.Moves), w.Lang.Signed(c.Points)})
	return result
}

func (w *writer) movesBetween(first, last int) prose {
	if first == last {
		return w.mentions(w.Lang.Say("move.number", first), first)
	}
	return w.mentions(w.Lang.Say("moves.between", first, last), first, last)
}
