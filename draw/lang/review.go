package lang

import (
	"trolls/sim"
	"trolls/sim/num"
)

// Standing says in a sentence how a play stands against the best.
func (l Lang) Standing(r *sim.Review) string {
	switch best := r.Bounds(); {
	case r.Lost() > 0 && best.Optimal():
		return l.Say("review.behind", r.Lost())
	case r.Lost() > 0:
		return l.Say("review.behind.found", r.Lost())
	case best.Optimal():
		return l.Say("review.optimal")
	}
	return l.Say("review.unbeaten")
}

// Worth says in a sentence what a move is worth in a game, which is the bar for every choice in it.
// It says nothing where moves are to spare.
func (l Lang) Worth(r *sim.Review) string {
	if r.Worth() < 1 {
		return ""
	}
	return l.Phrase("review.worth", Text(l.Rate(r.Worth())))
}

// Loss is the title of a loss or a mistake, such as "Moves 212 to 295 lose 468 points".
func (l Lang) Loss(loss sim.Loss) string {
	points := Text(l.Points(loss.Points, loss.Proven))
	if loss.First == loss.Last {
		return l.Phrase("loss.move", Int(loss.First), points)
	}
	return l.Phrase("loss.moves", Int(loss.First), Int(loss.Last), points)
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

// Remedy says what a solver should do about a kind of mistake.
func (l Lang) Remedy(kind sim.MistakeKind) string { return l.Say("remedy." + string(kind)) }

// Others sums up the mistakes that a list leaves out.
func (l Lang) Others(mistakes []sim.Mistake) string {
	points, proven := 0, true
	for _, m := range mistakes {
		points, proven = points+m.Points, proven && m.Proven
	}
	return l.Phrase("mistakes.others", Int(len(mistakes)), Text(l.Points(points, proven)))
}

// Lesson says why a simple solver makes a kind of mistake, and the method that cures it.
func (l Lang) Lesson(kind sim.MistakeKind) (cause, cure string) {
	return l.Say("cause." + string(kind)), l.Say("cure." + string(kind))
}

// Reckoning writes a mistake's sum on one line, as in "Better 128 − played 54 − elsewhere 28 = 46 lost."
func (l Lang) Reckoning(m sim.Mistake) string {
	better, _ := sim.Sum(m.Better)
	played, _ := sim.Sum(m.Played)
	sign := func(less int) Value {
		if less < 0 {
			return Text("+")
		}
		return Text("−")
	}
	return l.Phrase("sum.line", Int(better), sign(played), Int(num.Abs(played)), sign(m.Elsewhere()), Int(num.Abs(m.Elsewhere())), Int(m.Points))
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
		return l.Phrase("haul.one", Int(towers), l.yield(collapses...))
	}
	return l.Phrase("haul.many", Int(towers), Int(len(collapses)), l.yield(collapses...))
}

// Lead says in a sentence which of two plays is ahead.
func (l Lang) Lead(c *sim.Comparison) string {
	switch gap := c.B.Score() - c.A.Score(); {
	case gap != 0:
		return l.Phrase("compare.lead", Int(num.Abs(gap)), leader(gap))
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
	cost := l.clause("compare.as.many")
	switch {
	case moves > 0:
		cost = l.clause("compare.more", Int(moves))
	case moves < 0:
		cost = l.clause("compare.fewer", Int(-moves))
	}
	if points == 0 {
		return l.Phrase("compare.even", l.tile(d.Place()), leader(-d.Moves()), cost)
	}
	return l.Phrase("compare.ahead", Int(num.Abs(points)), l.tile(d.Place()), leader(points), cost)
}

// leader names the play that is ahead, given B's lead.
func leader(gap int) Value {
	if gap < 0 {
		return Text("A")
	}
	return Text("B")
}
