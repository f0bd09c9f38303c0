package lang

import (
	"trolls/sim"
	"trolls/sim/num"
)

// Standing says in a sentence how a play stands against the best.
func (l Lang) Standing(r *sim.Review) string {
	key := "review.unbeaten"
	switch proven := r.Bounds().Optimal(); {
	case r.Lost() > 0 && proven:
		key = "review.behind"
	case r.Lost() > 0:
		key = "review.behind.found"
	case proven:
		key = "review.optimal"
	}
	return l.Say(key, r.Lost())
}

// Worth says in a sentence what a move is worth in a game, which is the bar for every choice in it.
func (l Lang) Worth(r *sim.Review) string {
	if r.Prices == nil {
		return l.Say("review.worth.none")
	}
	return l.Say("review.worth", l.Rate(r.Prices.Worth()))
}

// Loss is the title of a loss or a mistake, such as "Moves 212 to 295 lose 468 points".
func (l Lang) Loss(loss sim.Loss) string {
	points := l.Points(loss.Points, loss.Proven)
	if loss.First == loss.Last {
		return l.Say("loss.move", loss.First, points)
	}
	return l.Say("loss.moves", loss.First, loss.Last, points)
}

// Points writes a number of points, with "about" unless it is proven.
func (l Lang) Points(points int, proven bool) string {
	if proven {
		return l.Say("loss.points", points)
	}
	return l.Say("loss.about", points)
}

// Certainty is "proven", or else "against the best found".
func (l Lang) Certainty(proven bool) string {
	if proven {
		return l.Say("loss.proven")
	}
	return l.Say("loss.unproven")
}

// Fault names a kind of mistake, such as "A tower left out".
func (l Lang) Fault(kind sim.MistakeKind) string { return l.Say("mistake." + string(kind)) }

// Others sums up the mistakes that a list leaves out.
func (l Lang) Others(mistakes []sim.Mistake) string {
	points, proven := 0, true
	for _, m := range mistakes {
		points, proven = points+m.Points, proven && m.Proven
	}
	return l.Say("mistakes.others", len(mistakes), l.Points(points, proven))
}

// A Lesson says in a line what a solver should do about some mistakes, then why it makes them, and the method that cures them.
type Lesson struct{ Remedy, Cause, Cure string }

// Lesson returns the one on a play's mistakes of one kind.
func (l Lang) Lesson(t sim.Total) Lesson {
	if t.Next != "" {
		next := l.Lesson(sim.Total{Kind: t.Next})
		return Lesson{l.Say("remedy.next", next.Remedy), l.Say("cause.next", next.Cause), next.Cure}
	}
	kind := string(t.Kind)
	return Lesson{l.Say("remedy." + kind), l.Say("cause." + kind), l.Say("cure." + kind)}
}

// Reckoning writes a mistake's sum on one line, as in "Better 128 − played 54 − elsewhere 28 = 46 lost."
func (l Lang) Reckoning(m sim.Mistake) string {
	better, _ := sim.Sum(m.Better)
	played, _ := sim.Sum(m.Played)
	return l.Say("sum.line", better, Less(played), num.Abs(played), Less(m.Elsewhere()), num.Abs(m.Elsewhere()), m.Points)
}

// Less returns the operator that takes a number away, when it is written without its sign.
func Less(n int) string {
	if n < 0 {
		return "+"
	}
	return "−"
}

// Diagnosis says what bug a list of moves seems to have. It says nothing if there is none.
func (l Lang) Diagnosis(m sim.Misreading) string {
	if m.Diagnosis == "" {
		return ""
	}
	return l.Bug(m.Diagnosis) + " " + l.Say("diagnosis", m.Score)
}

// Bug is the first sentence of Diagnosis.
func (l Lang) Bug(d sim.Diagnosis) string { return l.Say("diagnosis." + string(d)) }

// Account splits the gap between two plays, as B against A: so many places, the others, and the moves for no collapse.
func (l Lang) Account(c *sim.Comparison, shown int) (terms []Term) {
	add := func(key string, from, to int) {
		if points, moves := c.Places(from, to); to > from {
			terms = append(terms, Term{l.Say(key, to-from), points, moves})
		}
	}
	add("gap.shown", 0, shown)
	add("gap.others", shown, len(c.Differences))
	_, moves := c.Places(0, len(c.Differences))
	longer := c.B.Len() - c.A.Len()
	return append(terms, Term{l.Say("gap.spare"), c.Spare(), longer - moves}, Term{l.Say("gap.all"), c.B.Score() - c.A.Score(), longer})
}

// A Term is a row of an account, whose last row is the total.
type Term struct {
	Label         string
	Points, Moves int
}

// Haul sums up collapses, as in "3 towers: 1,466 points in 84 moves".
func (l Lang) Haul(collapses []sim.Collapse) string {
	towers := 0
	for _, c := range collapses {
		towers += len(c.Towers)
	}
	switch len(collapses) {
	case 0:
		return l.Say("haul.none")
	case 1:
		return l.Say("haul.one", towers, l.yield(collapses...))
	}
	return l.Say("haul.many", towers, len(collapses), l.yield(collapses...))
}

// Lead says in a sentence which of two plays is ahead.
func (l Lang) Lead(c *sim.Comparison) string {
	switch gap := c.B.Score() - c.A.Score(); {
	case gap != 0:
		return l.Say("compare.lead", num.Abs(gap), leader(gap))
	case len(c.Differences) > 0:
		return l.Say("compare.level", len(c.Differences))
	}
	return l.Say("compare.same")
}

// Difference is the title of a difference, such as "At (5, 4), B earns 468 points more, in 12 moves fewer".
func (l Lang) Difference(d sim.Difference) string {
	points, moves := d.Points(), d.Moves()
	if points < 0 || points == 0 && moves > 0 {
		moves = -moves // as the leader sees it
	}
	cost := l.Say("compare.as.many")
	switch {
	case moves > 0:
		cost = l.Say("compare.more", moves)
	case moves < 0:
		cost = l.Say("compare.fewer", -moves)
	}
	if points == 0 {
		return l.Say("compare.even", l.tile(d.Place()), leader(-d.Moves()), cost)
	}
	return l.Say("compare.ahead", num.Abs(points), l.tile(d.Place()), leader(points), cost)
}

// leader names the play that is ahead, given B's lead.
func leader(gap int) string {
	if gap < 0 {
		return "A"
	}
	return "B"
}
