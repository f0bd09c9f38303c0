package pages

import (
	"io"

	"trolls/draw"
	"trolls/draw/lang"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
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

// mistakeSum sets what was better against what was played. Each row's label says whether it is added or
// taken away, so that its points are those that the picture shows.
func mistakeSum(p *play, m sim.Mistake) (sum []term) {
	add := func(class, label string, collapses []sim.Collapse) {
		if points, moves := sim.Sum(collapses); moves > 0 {
			towers := list.Sum(collapses, func(c sim.Collapse) int { return len(c.Towers) })
			sum = append(sum, term{class, label, towers, moves, p.Number(points), ""})
		}
	}
	add("better", p.Say("pair.better"), m.Better)
	add("played", "− "+p.Say("pair.played"), m.Played)
	elsewhere, extra := m.Elsewhere(), sim.Difference{A: m.Played, B: m.Better}.Moves()
	label := "sum.elsewhere"
	switch {
	case m.Mixed || extra*elsewhere <= 0: // The rest holds other faults too, or is not what the moves earn.
		extra = 0
	case extra > 0:
		label = "sum.extra"
	default:
		label = "sum.saved"
	}
	if len(sum) > 0 && elsewhere != 0 {
		label = lang.Less(elsewhere) + " " + p.Say(label)
		sum = append(sum, term{Label: label, Moves: num.Abs(extra), Points: p.Number(num.Abs(elsewhere))})
	}
	return append(sum, term{Class: "all lost", Label: p.Say("sum.lost"), Points: p.Number(m.Points)})
}
