package pages

import (
	"math"

	"trolls/sim"
)

// A result says how good a play is. The summary and the review start with it.
type result struct {
	Game    string // its size, and its moves
	Bounds  sim.Bounds
	Verdict string
	Cleared prose // at which move the board is cleared, if it is

	Outcome    string // how the play ends, in a few words
	Comparison string // with the best play, or with our solver's
	Diagnosis  string // of a beginner's bug
}

func newResult(p *play) result {
	r := result{
		Game: p.Say("game", p.size(), p.Game().Budget), Bounds: p.bounds, Verdict: p.Quality(p.bounds),
		Outcome: outcome(p), Comparison: standing(p),
	}
	if p.Len() < p.Game().Budget {
		r.Game = p.Say("game.played", p.size(), p.Game().Budget, p.Len())
	}
	if victory, _ := p.Cleared(); victory > 0 {
		r.Cleared = mentions(p, p.Say("cleared.at", victory), victory)
	}
	if p.review != nil {
		r.Diagnosis = p.Diagnosis(p.review.Misreading())
	}
	return r
}

// barWidth is in per cent. It rounds up, so that a small part can be seen.
func barWidth(part, whole int) float64 {
	if part <= 0 || whole <= 0 {
		return 0
	}
	return math.Ceil(float64(part)*1000/float64(whole)) / 10
}

// outcome says how a play ends, and whether that is proven best.
func outcome(p *play) string {
	score, best, solver := p.Score(), p.bounds, p.opts.Solver
	if p.opts.Review != nil {
		best = p.opts.Review.Bounds()
	} else if solver != nil && solver.Score() > score {
		best.Score = solver.Score()
	}
	switch {
	case p.bounds.Optimal():
		return p.Say("outcome.best", score)
	case best.Optimal():
		return p.Say("outcome.behind", score, best.Score)
	case best.Score > score:
		return p.Say("outcome.behind.found", score, best.Score)
	case best.HasCeiling:
		return p.Say("outcome.unproven", score, best.Ceiling)
	}
	return p.Say("outcome.unknown", score)
}

// standing sets a play against our solver's, where there is no review to say more.
func standing(p *play) string {
	switch {
	case p.opts.Review != nil:
		return p.Standing(p.opts.Review)
	case p.opts.Solver == nil:
		return ""
	}
	ours, theirs := p.opts.Solver.Score(), p.Score()
	switch {
	case ours > theirs:
		return p.Say("rival.ahead", ours, ours-theirs)
	case ours < theirs:
		return p.Say("rival.behind", ours, theirs-ours)
	}
	return p.Say("rival.level", ours)
}
