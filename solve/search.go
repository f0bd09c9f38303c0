package solve

import (
	"context"
	"math/rand"

	"trolls/sim"
	"trolls/solve/internal/price"
	"trolls/solve/internal/schedule"
	"trolls/solve/internal/star"
)

const (
	richestDepth = 12   // stars that are priced at first, per move
	richestExtra = 2000 // and for any budget
	surveyDepth  = 32   // times that the surveyed stars of each cost could spend the budget
)

// A search holds the best plan so far and the lowest ceiling, and works to make them meet.
type search struct {
	meter  *meter
	field  *star.Field
	stage  *schedule.Stage
	budget int32
	cubes  int
	random *rand.Rand

	prices *price.Prices
	pool   *pool
	bans   []ban
	number []int32 // scratch by tile, all zero between uses

	best    schedule.Script
	ceiling int
	// held is the best plan that is made of candidates, which every choice starts from.
	held       []*candidate
	heldProfit int
}

func newSearch(ctx context.Context, game sim.Game, steps int64) *search {
	f := star.NewField(game.Board)
	s := &search{
		meter: &meter{ctx: ctx, left: steps},
		field: f, stage: schedule.NewStage(f, game.Budget), number: make([]int32, len(f.Heights)),
		budget: int32(game.Budget), cubes: game.Board.Cubes(), random: rand.New(rand.NewSource(1)),
	}
	s.ceiling = s.cubes
	return s
}

// score returns what the best plan scores at least, once spare moves are added.
func (s *search) score() int {
	return int(lower(int64(s.cubes), int64(s.best.Profit())+int64(s.budget)))
}

func (s *search) moves() []sim.Move { return schedule.Moves(s.field, s.stage.Tidy(s.best)) }

func (s *search) done() bool { return s.score() >= s.ceiling || s.meter.spent() }

// reachOf returns the least loss that falls short of a score.
func (s *search) reachOf(score int) int64 { return s.prices.Bound() - star.Unit*int64(score) + 1 }

// reach returns the least loss that cannot beat the best plan.
func (s *search) reach() int64 { return s.reachOf(s.score() + 1) }

// prove lowers the ceiling, given that no better plan loses less than floor.
func (s *search) prove(floor int64) {
	s.ceiling = int(lower(int64(s.ceiling), (s.prices.Bound()-lower(floor, s.reach()))/star.Unit))
}

func (s *search) run() {
	richest := price.Richest(s.meter.ctx, s.field, s.budget, richestDepth*int(s.budget)+richestExtra)
	greedy := s.playGreedily(richest)
	if s.done() || !s.setPrices(richest) || s.done() {
		return
	}
	s.play(nil, s.pool.adopt(greedy))
	s.widen()
}

// setPrices finds prices, and with them the first ceiling and the pool. It
// reports whether it finished.
func (s *search) setPrices(richest []star.Star) bool {
	prices, steps := price.Propose(s.meter.ctx, s.field, s.budget, richest, s.meter.left/4)
	depth := surveyDepth
	if s.budget < contestBudget {
		depth = depth * contestBudget / int(s.budget) // as many stars as the contest's budget gets
	}
	survey := prices.Survey(s.meter.ctx, s.score(), depth)
	if survey == nil {
		return false
	}
	// However costly the prices were, the search must get to use them.
	s.meter.left -= lower(steps+survey.Steps, s.meter.left/6*5)
	s.prices = prices
	s.pool = &pool{
		field: s.field, prices: prices, survey: survey, meter: s.meter, budget: s.budget,
		emptied: map[star.Tile]bool{},
	}
	s.prove(survey.Rest[s.budget])
	return true
}

// playGreedily makes the first plan, of the stars that fit in their order.
func (s *search) playGreedily(stars []star.Star) (played []star.Star) {
	ways := make([]*star.Way, len(stars))
	for i, st := range stars {
		w := s.field.Plain(st)
		ways[i] = &w
	}
	s.best, _ = s.stage.Rehearse(nil, ways)
	for _, w := range s.best.Ways {
		played = append(played, w.Star)
	}
	return played
}
