package solve

import (
	"context"
	"fmt"
	"math/rand"
	"os"

	"trolls/sim"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/price"
	"trolls/solve/internal/schedule"
	"trolls/solve/internal/star"
)

var dbg = os.Getenv("DBG") != ""   //DBG
var side = os.Getenv("SIDE") != "" //DBG

const (
	richestDepth = 12 // stars that are priced at first, per move
	surveyDepth  = 32 // times that the surveyed stars of each cost could spend the budget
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

func (s *search) moves() []sim.Move { return schedule.Moves(s.field, s.best) }

func (s *search) done() bool { return s.score() >= s.ceiling || s.meter.spent() }

// reach returns the least loss that cannot beat the best plan.
func (s *search) reach() int64 { return s.prices.Bound() - star.Unit*int64(s.score()+1) + 1 }

// prove lowers the ceiling, given that no better plan loses less than floor.
func (s *search) prove(floor int64) {
	s.ceiling = int(lower(int64(s.ceiling), (s.prices.Bound()-lower(floor, s.reach()))/star.Unit))
}

func (s *search) run() {
	ctx := s.meter.ctx
	richest := price.Richest(ctx, s.field, s.budget, richestDepth*int(s.budget)+2000)
	if s.playGreedily(richest); s.done() {
		return
	}
	prices, steps := price.Propose(ctx, s.field, s.budget, richest, s.meter.left/3)
	b := prices.Bound() //DBG
	survey := prices.Survey(ctx, s.score(), surveyDepth)
	if survey == nil {
		return
	}
	s.meter.left -= steps
	s.prices = prices
	s.pool = &pool{field: s.field, prices: prices, survey: survey, meter: s.meter, budget: s.budget, emptied: map[star.Tile]bool{}}
	s.prove(survey.Rest[s.budget])
	if dbg { //DBG
		fmt.Fprintf(os.Stderr, "greedy %d λ %.3f bound %.2f %.2f ceil %d pool %d horizon %.2f work %d\n", s.score(), float64(s.prices.Move)/star.Unit, float64(b)/star.Unit, float64(s.prices.Bound())/star.Unit, s.ceiling, len(survey.Stars), float64(survey.Horizon)/star.Unit, steps/1e6) //DBG
	} //DBG
	if !s.done() {
		s.widen()
	}
}

func (s *search) playGreedily(stars []star.Star) {
	ways := make([]*star.Way, len(stars))
	for i, st := range stars {
		w := s.field.Plain(st)
		ways[i] = &w
	}
	s.best, _ = s.stage.Rehearse(nil, ways)
}

// play rehearses a choice, bans its knots, fills what is left of the budget
// from extra, and keeps the outcome if it is no worse than the best.
func (s *search) play(chosen, extra []*candidate) (played []*candidate, knotted bool) {
	all := append(chosen[:len(chosen):len(chosen)], extra...)
	ways := make([]*star.Way, len(all))
	for i, c := range all {
		ways[i] = &c.Way
	}
	script, knots := s.stage.Rehearse(ways[:len(chosen)], ways[len(chosen):])
	s.meter.charge(stepsPerRehearsal*len(chosen) + stepsPerLook*len(extra))
	if dbg { //DBG
		fmt.Fprint(os.Stderr, "   played ", script.Profit()+int(s.budget), " knots ", len(knots), ":") //DBG
		defer fmt.Fprintln(os.Stderr)                                                                  //DBG
	} //DBG
	for _, knot := range knots {
		b := ban{firm: true}
		for i, way := range knot {
			b.candidates = append(b.candidates, all[way])
			b.firm = b.firm && s.field.Waits(ways[way], ways[knot[(i+1)%len(knot)]])
		}
		s.bans = append(s.bans, b)
		if dbg { //DBG
			fmt.Fprint(os.Stderr, " ", len(knot), map[bool]string{false: "s"}[b.firm]) //DBG
		} //DBG
	}
	for _, i := range script.Played {
		played = append(played, all[i])
	}
	if script.Profit() >= s.best.Profit() {
		s.best = script
	}
	if script.Profit() >= s.heldProfit {
		s.hold(played, script.Profit())
	}
	return played, len(knots) > 0
}

func (s *search) hold(plan []*candidate, profit int) {
	for _, c := range s.held {
		c.held = false
	}
	s.held, s.heldProfit = plan, profit
	for _, c := range s.held {
		c.held = true
	}
}

// An answer is what package pack made of a choice.
type answer struct {
	pack.Result
	chosen []*candidate // nil unless they promise to beat the held plan
	bans   strictness
}

// choose looks for a choice that beats the held plan.
func (s *search) choose(ch choice, limits pack.Limits) answer {
	ch.core = s.withHeld(ch.core)
	st := s.state(ch)
	limits.Reach = s.prices.Bound() - star.Unit*int64(s.heldProfit+int(s.budget)+1) + 1
	if ch.frozen != nil && side {
		limits.Reach += star.Unit
	}
	limits.Work = lower(limits.Work, s.meter.left)
	a := answer{Result: pack.Solve(s.meter.ctx, &st.Problem, limits), bans: st.bans}
	s.meter.left -= a.Work
	s.meter.charge(stepsPerProblem + stepsPerItem*len(ch.core))
	if a.Loss < limits.Reach {
		a.chosen = make([]*candidate, len(a.Chosen))
		for i, item := range a.Chosen {
			a.chosen[i] = ch.core[item]
		}
	}
	if dbg { //DBG
		u := func(x int64) float64 { return float64(s.prices.Bound()-x) / star.Unit }                                                                                                                                                                                                                                                                                                                                                                                             //DBG
		fmt.Fprintf(os.Stderr, "core %d fr %d win %.2f st %d bans %d/%d: found %.1f floor %.1f relaxed %.1f %s%s%s work %dM left %d best %d\n", len(ch.core), len(ch.frozen), float64(limits.Window)/star.Unit, limits.States, a.bans, len(st.Bans), u(lower(a.Loss, s.prices.Bound())), u(a.Floor), u(a.Relaxed), map[bool]string{true: "C"}[a.Crowded], map[bool]string{true: "N"}[a.Narrow], map[bool]string{true: "FAIL"}[a.Failed], a.Work/1e6, s.meter.left/1e6, s.score()) //DBG
	} //DBG
	return a
}

// improve chooses and plays, again and again while knots spoil the choice. It
// returns the last answer.
func (s *search) improve(ch choice, limits pack.Limits, tries int) answer {
	for {
		a := s.choose(ch, limits)
		if a.chosen == nil {
			return a
		}
		played, knotted := s.play(a.chosen, ch.core)
		if !knotted || s.done() {
			return a
		}
		// Keep the parts that gained, and go back to the held plan for the rest.
		if merged := s.choose(choice{core: played, bans: allBans}, limits); merged.chosen != nil {
			s.play(merged.chosen, ch.core)
		}
		if tries--; tries == 0 || a.Crowded || s.done() {
			return a
		}
	}
}
