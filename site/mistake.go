package site

import (
	"fmt"
	"io"

	"trolls/draw/lang"
	"trolls/sim"
)

// A mistakeView is what the cards and the review say of a mistake.
type mistakeView struct {
	sim.Mistake
	Title, Advice                      prose
	Certainty, Fault, Reckoning, Trade string
	Sum                                []term
	Played                             bool // it starts at a move that has a page
	Watch                              string
	BetterPlay                         file
	Picture                            *figure // of what was better
}

func (w *writer) mistakeView(i int) *mistakeView {
	m := w.mistakes[i]
	var named []int
	if len(m.Played) > 0 && (m.Mixed || m.Kind == sim.WrongOrder) {
		named = append(named, m.Played[0].At())
	}
	return &mistakeView{
		Mistake: m, Title: w.mentions(w.Lang.Loss(m.Loss), m.First, m.Last), Advice: w.mentions(w.Lang.Advice(w.replay, m), named...),
		Certainty: w.Lang.Certainty(m.Proven), Fault: w.Lang.Fault(m.Kind), Reckoning: w.Lang.Reckoning(m), Trade: w.Lang.Trade(w.replay, m),
		Sum: w.mistakeSum(m), Played: m.First <= w.replay.Len(), Watch: w.watchLink(i), Picture: w.betterInset(m),
		BetterPlay: file{mistakeName(m.First, "better.txt"), func(out io.Writer) error { return sim.WriteMoves(out, w.Review.BetterPlay(m)) }},
	}
}

// betterInset is laid out only when it is written, since a poor play has hundreds of mistakes.
func (w *writer) betterInset(m sim.Mistake) *figure {
	return &figure{Alt: w.Lang.Say("pair.better") + ". " + w.Lang.Haul(m.Better), Light: file{mistakeName(m.First, "better.png"), func(out io.Writer) error {
		return forPage(w.pictures.Mistake(m)[1]).WritePNG(out, 1)
	}}}
}

// tradedInset has no file, as only the player shows it. It is nil if no one collapse was traded.
func (w *writer) tradedInset(m sim.Mistake) *figure {
	c, ok := m.TradedCollapse()
	if !ok {
		return nil
	}
	name := w.Lang.Say("pair.given")
	if m.Traded.Points() > 0 {
		name = w.Lang.Say("pair.gained")
	}
	return &figure{Alt: name + ". " + w.Lang.Haul([]sim.Collapse{c}), Light: file{name: mistakeName(m.First, "traded")}}
}

// mistakePair shows what was played, what was better, and what that trades for it.
func (w *writer) mistakePair(m *mistakeView) pair {
	captions := [2]string{w.Lang.Say("pair.played") + ". " + w.Lang.Haul(m.Mistake.Played), m.Picture.Alt}
	p := newPair(mistakeName(m.First, "pair"), captions, w.pictures.Mistake(m.Mistake))
	if traded := w.tradedInset(m.Mistake); traded != nil {
		p.Figures = append(p.Figures, newFigure(mistakeName(m.First, "pair-3.png"), traded.Alt, w.pictures.Traded(m.Mistake)))
	}
	p.Title, p.Command, p.Mistake = m.Title, w.command("image", fmt.Sprintf("--view mistake --move %d", m.First), "mistake.png"), m
	return p
}

// aboutMistake is what the cards of a mistake and of its better play share.
func (w *writer) aboutMistake(i int) card {
	m, rank := w.mistakeView(i), w.Lang.Say("mistake.nth", i+1, len(w.mistakes))
	if m.First == w.worst.First && len(w.mistakes) > 1 {
		rank = w.Lang.Say("mistake.worst")
	}
	c := card{Kicker: append(w.movesBetween(m.First, m.Last), span{Text: " · " + rank}), Sum: m.Sum, Mistake: m}
	if i+1 < len(w.mistakes) {
		c.Next = w.pageOf(w.mistakes[i+1].First)
	}
	if m.Trade != "" {
		c.Note = prose{{Text: m.Trade + " "}}
	}
	return c
}

func (w *writer) mistakeCard(i, position int) card {
	c := w.aboutMistake(i)
	m := c.Mistake
	c.Kind, c.Title, c.Text, c.Inset = "mistake", m.Fault, m.Advice, m.Picture
	c.Watch = &leap{Label: w.Lang.Say("better.watch"), Href: m.Watch}
	c.Note = append(c.Note, span{Text: w.Lang.Say("better.ends", m.BetterScore) + " "})
	if !w.isMove(position) {
		return c
	}
	if fall, ok := w.replay.CollapseOf(position); ok && fall.At() == position && len(fall.Moves) > 1 {
		c.Note = append(c.Note, span{Text: w.Lang.Phrase("card.part", lang.Text(w.Lang.Signed(w.replay.Step(position).Gain)), lang.Int(fall.Points)) + " "})
	}
	if loss, ok := w.Review.LossAt(position); ok && loss.Points != m.Points {
		text := w.Lang.Phrase("card.loss", lang.Text(w.Lang.Loss(loss)), lang.Int(m.Points))
		c.Note = append(c.Note, w.mentions(text, loss.First, loss.Last)...)
	}
	return c
}

func (w *writer) betterCard(i int) card {
	c := w.aboutMistake(i)
	m := c.Mistake
	c.Kind, c.Title, c.Traded = "variation", w.Lang.Say("better.title"), w.tradedInset(m.Mistake)
	c.Text = prose{{Text: w.Lang.Say("better.from", m.BetterScore, m.First)}}
	return c
}

// mistakeSum sets what was better against what was played.
func (w *writer) mistakeSum(m sim.Mistake) (sum []term) {
	better, betterMoves := sim.Sum(m.Better)
	played, playedMoves := sim.Sum(m.Played)
	if len(m.Better) > 0 {
		sum = append(sum, term{"better", w.Lang.Say("pair.better"), towersOf(m.Better), betterMoves, w.Lang.Number(better)})
	}
	if len(m.Played) > 0 {
		sum = append(sum, term{"played", w.Lang.Say("pair.played"), towersOf(m.Played), playedMoves, w.Lang.Number(-played)})
	}
	rest := term{Label: w.Lang.Say("sum.elsewhere"), Points: w.Lang.Signed(-m.Elsewhere())}
	switch extra := betterMoves - playedMoves; {
	case m.Mixed: // the rest holds other faults too
	case extra > 0 && m.Elsewhere() >= 0:
		rest.Label, rest.Moves = w.Lang.Say("sum.extra"), extra
	case extra < 0 && m.Elsewhere() <= 0:
		rest.Label, rest.Moves = w.Lang.Say("sum.saved"), -extra
	}
	if len(sum) > 0 && m.Elsewhere() != 0 {
		sum = append(sum, rest)
	}
	return append(sum, term{Class: "all lost", Label: w.Lang.Say("sum.lost"), Points: w.Lang.Number(m.Points)})
}

func towersOf(collapses []sim.Collapse) (towers int) {
	for _, c := range collapses {
		towers += len(c.Towers)
	}
	return towers
}
