package judge

import (
	"context"
	"strings"

	"trolls/cmd/internal/study"
	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
)

// notReviewed is the cause of the points that no verdict and no review explains.
const notReviewed sim.MistakeKind = "not-reviewed"

// A Cause is why a program lost some points: a verdict, a kind of mistake, a misreading of the rules, or not-reviewed.
type Cause struct {
	Kind   sim.MistakeKind `json:"cause"`
	Points int             `json:"points"`

	Total   sim.Total `json:"-"` // It counts no mistakes unless the cause is a kind of mistake.
	Title   string    `json:"-"`
	Advice  string    `json:"-"`
	Example *Play     `json:"-"` // where it cost most
}

// IsVerdict reports whether the program's fault is the cause, and not its choice of moves.
func (c Cause) IsVerdict() bool { return c.Kind == c.Example.Verdict }

// Main returns the costliest cause that is known, or nil. It is the main mistake in every view.
func (s *Standing) Main() *Cause { return costliest(s.knownCauses()) }

// MainFault returns the costliest cause that is a verdict, or nil.
func (s *Standing) MainFault() *Cause { return costliest(list.Filter(s.Causes, Cause.IsVerdict)) }

func costliest(causes []Cause) *Cause {
	if len(causes) == 0 {
		return nil
	}
	return &causes[0]
}

func (s *Standing) knownCauses() []Cause {
	return list.Filter(s.Causes, func(c Cause) bool { return c.Kind != notReviewed })
}

// account gives each point that the program lost its one cause.
func (s *Standing) account() {
	var all []sim.Total
	examples, most := make(map[sim.MistakeKind]*Play), make(map[sim.MistakeKind]int)
	for _, p := range s.Plays {
		losses := p.losses()
		all = append(all, losses...)
		for _, t := range losses {
			if t.Points > most[t.Kind] {
				examples[t.Kind], most[t.Kind] = p, t.Points
			}
		}
	}
	words := s.Run.Words
	s.Causes = list.Map(sim.AddTotals(all), func(t sim.Total) Cause {
		c := Cause{t.Kind, t.Points, t, words.Fault(t.Kind), words.Lesson(t).Remedy, examples[t.Kind]}
		if c.IsVerdict() {
			c.Title = words.Say("verdict." + string(c.Kind))
		} else if sim.Diagnosis(c.Kind) == c.Example.bug {
			c.Advice = words.Bug(c.Example.bug)
			c.Title, _, _ = strings.Cut(c.Advice, ":")
		}
		return c
	})
}

// CutShort reports whether the play's fault ended it before its last move.
func (p *Play) CutShort() bool {
	harmless := p.Verdict == fine || p.Played > 0 && (p.Verdict == unread || p.Verdict == leftChildren)
	return !harmless && p.Played < p.Round.Budget
}

// priceFault finds what the moves that a fault cut off could have earned. With none played, that is all that was lost.
func (p *Play) priceFault(ctx context.Context, game sim.Game, moves []sim.Move) {
	if !p.CutShort() || p.Played == 0 || p.lost() == 0 {
		return
	}
	rest := sim.Game{Board: game.Board.Clone(), Budget: game.Budget - len(moves)}
	for _, m := range moves {
		rest.Board.Play(m)
	}
	p.cutOff = study.Plan(ctx, rest, study.Options{}).Score
}

// losses shares out the points by which a play is below its board's best. They add up to exactly that,
// even if its review has found another best.
func (p *Play) losses() (losses []sim.Total) {
	left, fault := p.lost(), p.Verdict
	charge := func(t sim.Total) {
		t.Points = num.Min(t.Points, left)
		left -= t.Points
		if t.Points > 0 {
			losses = append(losses, t)
		}
	}
	switch {
	case p.CutShort() && p.Played == 0:
		charge(sim.Total{Kind: fault, Points: left, Proven: true})
	case !p.reviewed:
		charge(sim.Total{Kind: fault, Points: p.cutOff})
	}
	for _, t := range p.found {
		if t.Kind == sim.UnplayedMoves && p.CutShort() {
			t.Kind, t.Mistakes = fault, 0
		}
		charge(t)
	}
	charge(sim.Total{Kind: notReviewed, Points: left, Proven: true})
	return losses
}
