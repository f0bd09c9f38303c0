package price

import (
	"context"

	"trolls/solve/internal/star"
)

// A Survey is what a pass over every star shows. The rank of a star is a lower
// bound on the loss of any plan that plays it.
type Survey struct {
	// Stars are sorted by rank. They leave out the rebuilt stars that wait for
	// another star to empty their centre.
	Stars []Ranked
	// Horizon is the lowest rank of any other star that was left out.
	Horizon int64
	// Rest[c] is a lower bound on the loss of spending exactly c moves.
	Rest []int64
	// Steps is the work that it took, beyond a look at each tile.
	Steps int64
}

// Survey makes the prices cover every star of the board, and lists the stars
// that could be in a plan that scores more than the given score. Of each cost it
// keeps enough to spend the budget depth times. It returns nil if ctx ends.
func (p *Prices) Survey(ctx context.Context, score, depth int) *Survey {
	reach := p.Bound() - star.Unit*int64(score) + 1
	if reach < 1 {
		reach = 1
	}
	lists, least := make([]shortlist, p.budget+1), make([]int64, p.budget+1)
	for cost := range lists[1:] {
		lists[cost+1] = shortlist{size: depth * (int(p.budget)/(cost+1) + 2), bar: reach}
		least[cost+1] = reach
	}
	sieve := star.Sieve{Budget: p.budget, Price: p.Move, Slack: reach, TooTall: p.tooTall(reach, least)}
	var steps int64
	finished := p.field.Scan(ctx, &sieve, func(s star.Star) {
		steps += 25
		// Towers only add to a loss, so most stars can be dismissed without looking them up.
		dig, atLeast := p.dig(s), p.Loss(s.Gain, s.Cost, nil)
		pooled := s.Cost+dig <= p.budget && atLeast+p.Spare()*int64(dig) < lists[s.Cost+dig].bar
		if !pooled && atLeast >= least[s.Cost] {
			return
		}
		loss := p.cover(s)
		if loss < least[s.Cost] {
			least[s.Cost] = loss
		}
		if pooled {
			lists[s.Cost+dig].offer(s, loss+p.Spare()*int64(dig))
		}
	})
	if !finished {
		return nil
	}
	survey := &Survey{Steps: steps, Horizon: reach, Rest: p.rest(least)}
	for cost := range lists[1:] {
		p.rank(survey, &lists[cost+1], int32(cost+1))
	}
	sortRanked(survey.Stars)
	survey.Steps += 250 * int64(len(survey.Stars))
	return survey
}

// largeBoard is the number of tiles from which a scan takes a noticeable time.
const largeBoard = 100_000

// tooTall returns the height from which a tower is not worth digging out, or 0
// if every rebuilt star must be seen. None gains more than 4 a move, so while a
// move costs more they are all covered, and least can allow for them unseen.
func (p *Prices) tooTall(reach int64, least []int64) int64 {
	margin := p.Move - 4*star.Unit
	if margin < 0 || len(p.Tower) < largeBoard {
		return 0
	}
	for cost := range least {
		if loss := margin * int64(cost); loss < least[cost] {
			least[cost] = loss
		}
	}
	return reach/p.Spare() + 1
}

// dig returns the moves that it takes to empty a rebuilt star's centre alone.
func (p *Prices) dig(s star.Star) int32 {
	if s.Rebuilt {
		return p.field.Heights[s.Centre]
	}
	return 0
}

// rank adds the stars of one cost to the survey.
func (p *Prices) rank(survey *Survey, list *shortlist, cost int32) {
	list.trim()
	rest := survey.Rest[p.budget-cost]
	if list.bar+rest < survey.Horizon {
		survey.Horizon = list.bar + rest
	}
	for _, s := range list.stars {
		s.Rank = p.StarLoss(s.Star) + p.Spare()*int64(p.dig(s.Star)) + rest
		survey.Stars = append(survey.Stars, s)
	}
}

// rest solves a knapsack in which the best star of each cost, and the spare
// move, can be played any number of times. It matters when few stars fit.
func (p *Prices) rest(least []int64) []int64 {
	rest := make([]int64, len(least))
	for c := range rest {
		rest[c] = p.Spare() * int64(c)
	}
	for cost := 1; cost < len(rest); cost++ {
		if least[cost] >= rest[cost] {
			continue
		}
		for c := cost; c < len(rest); c++ {
			if loss := rest[c-cost] + least[cost]; loss < rest[c] {
				rest[c] = loss
			}
		}
	}
	return rest
}
