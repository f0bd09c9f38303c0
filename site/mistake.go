package site

import (
	"io"

	"trolls/draw"
	"trolls/sim"
)

// A mistake is what the cards and the review say of one.
type mistake struct {
	sim.Mistake
	Advice                             prose
	Certainty, Fault, Reckoning, Trade string
	Sum                                []term
	Href                               string // of its first move, if that has a page
	Watch                              string // plays its better play, if a viewer has that
	BetterPlay                         file
	Inset                              *inset // shows what was better
	// TradedInset shows the one collapse that was traded for that, if any. Only the player paints it.
	TradedInset *inset
}

// An inset is a card's picture. It is laid out only when it is needed, since a poor play has hundreds of mistakes.
type inset struct {
	Name, Alt string
	picture   func() *draw.Picture
}

func (i *inset) file() file {
	return file{i.Name, func(out io.Writer) error { return i.picture().Write(out, draw.PNG, 1) }}
}

func newMistake(p *play, m sim.Mistake) *mistake {
	var named []int
	if len(m.Played) > 0 && (m.Mixed || m.Kind == sim.WrongOrder) {
		named = append(named, m.Played[0].At())
	}
	moves := func(out io.Writer) error { return sim.WriteMoves(out, p.review.BetterPlay(m)) }
	described := &mistake{
		Mistake: m, Advice: mentions(p, p.Advice(p.Replay, m), named...), Sum: mistakeSum(p, m),
		Certainty: p.Certainty(m.Proven), Fault: p.Fault(m.Kind), Reckoning: p.Reckoning(m), Trade: p.Trade(p.Replay, m),
		BetterPlay: file{mistakeName(m.First, "better.txt"), moves},
		Inset: &inset{
			Name: mistakeName(m.First, "better.png"), Alt: p.Say("pair.better") + ". " + p.Haul(m.Better),
			picture: func() *draw.Picture { return p.pictures.Mistake(m)[1] },
		},
	}
	if p.isMove(m.First) {
		described.Href = p.pageOf(m.First)
	}
	if c, ok := m.TradedCollapse(); ok {
		label := "pair.given"
		if m.Traded.Points() > 0 {
			label = "pair.gained"
		}
		described.TradedInset = &inset{
			Name: mistakeName(m.First, "traded"), Alt: p.Say(label) + ". " + p.Haul([]sim.Collapse{c}),
			picture: func() *draw.Picture { return p.pictures.Traded(m) },
		}
	}
	return described
}

// mistakeSum sets what was better against what was played.
func mistakeSum(p *play, m sim.Mistake) (sum []term) {
	better, betterMoves := sim.Sum(m.Better)
	played, playedMoves := sim.Sum(m.Played)
	if len(m.Better) > 0 {
		sum = append(sum, term{"better", p.Say("pair.better"), towersOf(m.Better), betterMoves, p.Number(better), ""})
	}
	if len(m.Played) > 0 {
		sum = append(sum, term{"played", p.Say("pair.played"), towersOf(m.Played), playedMoves, p.Number(-played), ""})
	}
	rest := term{Label: p.Say("sum.elsewhere"), Points: p.Signed(-m.Elsewhere())}
	extra := betterMoves - playedMoves
	switch {
	case m.Mixed: // The rest holds other faults too.
	case extra > 0 && m.Elsewhere() >= 0:
		rest.Label, rest.Moves = p.Say("sum.extra"), extra
	case extra < 0 && m.Elsewhere() <= 0:
		rest.Label, rest.Moves = p.Say("sum.saved"), -extra
	}
	if len(sum) > 0 && m.Elsewhere() != 0 {
		sum = append(sum, rest)
	}
	return append(sum, term{Class: "all lost", Label: p.Say("sum.lost"), Points: p.Number(m.Points)})
}

func towersOf(collapses []sim.Collapse) (towers int) {
	for _, c := range collapses {
		towers += len(c.Towers)
	}
	return towers
}
