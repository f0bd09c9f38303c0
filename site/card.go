package site

import (
	"sort"

	"trolls/draw/lang"
	"trolls/sim"
)

// A card says what is happening at a position: a collapse being built, a fall, a mistake.
type card struct {
	Kind         string // its class
	Kicker, Text prose
	Title        string
	Sum          []term
	Note         prose
	Mistake      *mistakeView
	Next         string // the page of the next mistake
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
	c := card{Kind: "final", Title: w.outcome, Text: w.summary.Cleared}
	if w.summary.Comparison != "" {
		c.Note = w.mentions(w.summary.Comparison)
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

func (w *writer) mistakeCard(i, position int) card {
	m := w.mistakes[i]
	view, rank := w.mistakeView(m), w.Lang.Say("mistake.nth", i+1, len(w.mistakes))
	if m.First == w.worst.First && len(w.mistakes) > 1 {
		rank = w.Lang.Say("mistake.worst")
	}
	c := card{
		Kind: "mistake", Kicker: append(w.movesBetween(m.First, m.Last), span{Text: " · " + rank}),
		Title: view.Fault, Text: view.Advice, Sum: w.mistakeSum(m), Mistake: view,
	}
	if i+1 < len(w.mistakes) {
		c.Next = w.pageOf(w.mistakes[i+1].First)
	}
	if !w.isMove(position) {
		return c
	}
	if fall, ok := w.replay.CollapseOf(position); ok && fall.At() == position && len(fall.Moves) > 1 {
		c.Note = w.mentions(w.Lang.Phrase("card.part", lang.Text(w.Lang.Signed(w.replay.Step(position).Gain)), lang.Int(fall.Points)) + " ")
	}
	if loss, ok := w.Review.LossAt(position); ok && loss.Points != m.Points {
		text := w.Lang.Phrase("card.loss", lang.Text(w.Lang.Loss(loss)), lang.Int(m.Points))
		c.Note = append(c.Note, w.mentions(text, loss.First, loss.Last)...)
	}
	return c
}

// mistakeSum sets what was better against what was played. A mixed mistake has only an example of those.
func (w *writer) mistakeSum(m sim.Mistake) []term {
	lost := term{Class: "all lost", Label: w.Lang.Say("sum.lost"), Points: w.Lang.Number(m.Points)}
	if m.Mixed || len(m.Better) == 0 {
		return []term{lost}
	}
	better, betterMoves := sim.Sum(m.Better)
	if m.ExtraPoints > 0 {
		better, betterMoves = m.ExtraPoints, m.ExtraMoves
	}
	played, playedMoves := sim.Sum(m.Played)
	sum := []term{{"better", w.Lang.Say("pair.better"), towersOf(m.Better), betterMoves, w.Lang.Number(better)}}
	if playedMoves > 0 {
		sum = append(sum, term{"played", w.Lang.Say("pair.played"), towersOf(m.Played), playedMoves, w.Lang.Number(-played)})
	}
	if elsewhere := better - played - m.Points; elsewhere != 0 {
		sum = append(sum, term{Label: w.Lang.Say("sum.elsewhere"), Moves: betterMoves - playedMoves, Points: w.Lang.Signed(-elsewhere)})
	}
	return append(sum, lost)
}

func towersOf(collapses []sim.Collapse) (towers int) {
	for _, c := range collapses {
		towers += len(c.Towers)
	}
	return towers
}
