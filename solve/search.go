package solve

import (
	"context"
	"math/rand"

	"trolls/sim"
	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/price"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/schedule"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

// A tuning holds the sizes that a search starts from. Tests shrink them, so
// that tiny boards run into every limit.
type tuning struct {
	apart                   int  // stars that the focus holds, beyond two for each move
	richest, richestPerMove int  // stars that are priced at first
	surveyed                int  // stars of cost 1 that the survey keeps, and fewer of higher costs
	core                    int  // ways in the first core, beyond those of the greedy plan
	states, points          int  // of the first packing
	hasty                   bool // the first prices get few steps: a gap that they leave costs less to close
}

var usual = tuning{
	apart: 500, richest: 2000, richestPerMove: 12, surveyed: 31_000,
	core: 20, states: 128, points: 16,
}

// maxScale bounds how much later rounds add to the pricing's work and the survey's memory.
const maxScale = 6

const hastyStepsPerStar = 1000

// A search packs stars. It holds the best plan so far and the proof, and works to make them meet.
type search struct {
	tuning
	meter     *work.Meter
	field     *star.Field
	scheduler *schedule.Scheduler
	proof     *proof.Proof
	budget    int32
	cubes     int
	random    *rand.Rand

	rounds   int
	overtime int64 // steps that this round may still add
	restart  int   // the round that next finds prices
	richest  []star.Star
	shares   []price.Share // of the last prices
	cases    []*search     // those that are still open, after a split
	best     schedule.Script

	// incumbent is the best plan that is made of priced ways, which every packing starts from.
	incumbent       []*proof.Way
	incumbentProfit int

	widening    widening
	tournaments tournamentSeries
}

func newSearch(ctx context.Context, game sim.Game, t tuning) *search {
	f, meter := star.NewField(game.Board), &work.Meter{Context: ctx}
	return &search{
		tuning: t, meter: meter, field: f, scheduler: schedule.NewScheduler(meter, f, game.Budget),
		proof:  proof.New(f, int32(game.Budget), meter),
		budget: int32(game.Budget), cubes: game.Board.Cubes(), random: rand.New(rand.NewSource(1)),
	}
}

// score returns what the best plan scores at least, once spare moves are added.
func (s *search) score() int {
	return num.Min(s.cubes, s.best.Profit()+int(s.budget))
}

func (s *search) moves() []sim.Move { return schedule.Moves(s.field, s.best) }

// gap returns how far the best plan is below the ceiling.
func (s *search) gap() int { return s.proof.Ceiling() - s.score() }

func (s *search) done() bool { return s.gap() <= 0 || s.meter.Spent() }

// cutoff returns the least reduced cost that cannot beat the best plan.
func (s *search) cutoff() int64 { return s.proof.Prices().Cutoff(s.score() + 1) }

// run searches for one more round. In rounds 3, 11, 43 and so on it starts
// again from better prices, with only its best plan and its ceiling.
func (s *search) run(steps int64) {
	s.meter.Allowed += steps
	s.rounds++
	if s.rounds == 1 {
		s.start()
	}
	s.widening.credit = steps * int64(s.rounds-1)
	if s.rounds >= s.restart && s.gap() > 0 {
		s.restart = 4*s.rounds - 1
		start := s.meter.Used
		s.relax(steps)
		// However costly the prices were, the search must get to use them.
		s.meter.Allowed += num.Max(0, s.meter.Used-start-steps/6*5*s.scale())
	}
	for s.proof.Prices() != nil && !s.done() {
		switch {
		case s.meter.Used >= s.widening.resume:
			s.widen()
			if s.meter.Used < s.widening.resume && s.gap() > 0 {
				s.cases = s.split(leastDoubt)
			}
		case s.meter.Used >= s.tournaments.resume && s.canSweep():
			s.sweep()
		case len(s.cases) > 0 && (s.meter.Used < s.tournaments.rest || !s.worthBands()):
			s.branch()
		case s.worthBands():
			s.sweepBands()
		default:
			s.polish()
		}
	}
}

// scale returns how many times the first round's work and memory this one may give to its prices.
func (s *search) scale() int64 { return num.Min(int64(s.rounds), maxScale) }

// extend allows the round its overtime.
func (s *search) extend() {
	s.meter.Allowed += s.overtime
	s.overtime = 0
}

// start leaves the dull ground out of the search, and makes the first plan.
func (s *search) start() {
	count := s.apart + 2*int(s.budget)
	roomy := 5*count <= s.field.Tiles() // for so many stars of five
	if s.hasty || !roomy {
		s.playGreedily()
	}
	// A hasty search saves the pass, unless its few richest stars lie too close to spend the budget.
	if roomy && 10*s.best.Cost < 9*int(s.budget) {
		s.field.Focus(s.meter.Context, s.budget, count)
		s.playGreedily()
	}
}

// playGreedily plays the richest stars that fit, in their order.
func (s *search) playGreedily() {
	s.listRichest()
	s.best, _ = s.scheduler.Rehearse(nil, list.Map(s.richest, s.field.Plain))
}

func (s *search) listRichest() {
	s.richest = s.field.Richest(s.meter.Context, s.budget, s.richestPerMove*int(s.budget)+s.tuning.richest)
}

// relax finds prices, and starts the widening from them.
func (s *search) relax(steps int64) {
	pricing := steps / 4 * s.scale()
	if s.hasty && s.rounds == 1 {
		pricing = num.Min(pricing, hastyStepsPerStar*int64(len(s.richest)))
	}
	prices, shares := price.Propose(s.meter, s.field, s.budget, s.richest, pricing)
	s.shares, s.cases = shares, nil
	// A small budget gets as many stars as the contest's.
	depth := 1 + s.surveyed*int(s.scale())/num.Min(int(s.budget), contestBudget)
	if s.crowdedWithFloods() {
		depth = (depth + 2) / 3
	}
	if !s.proof.Relax(prices, s.score(), depth) {
		return
	}
	ways := s.proof.Price(proof.Unpriced(s.incumbent))
	s.incumbent, s.tournaments = ways, tournamentSeries{}
	s.widening.count, s.widening.resume = len(s.best.Played)+s.core, 0
	s.widening.limits = pack.Limits{Window: prices.Move() / 8, States: s.states, Points: s.points}
	if s.gap() > 0 {
		s.play(nil, ways)
		s.play(nil, s.proof.Core(4*s.widening.count, s.cutoff()).Ways) // greedy again, now by reduced cost
	}
}

// crowdedWithFloods reports whether so many towers are level that stars are mostly
// floods. Those are many, and each takes longer to look up.
func (s *search) crowdedWithFloods() bool {
	return 4*s.field.LevelTowers() > s.field.Size()*s.field.Size()
}
