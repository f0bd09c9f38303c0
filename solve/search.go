package solve

import (
	"context"
	"fmt"
	"os"

	"trolls/sim"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/price"
	"trolls/solve/internal/schedule"
	"trolls/solve/internal/star"
)

var dbg = os.Getenv("DBG") != ""

type search struct {
	ctx    context.Context
	field  *star.Field
	stage  *schedule.Stage
	budget int32
	cubes  int
	work   int64
	depth  int

	prices    *price.Prices
	survey    *price.Survey
	catalogue map[star.Star]listing
	number    []int32
	bans      [][]*candidate

	best    schedule.Script
	held    []*candidate
	ceiling int
}

func newSearch(ctx context.Context, game sim.Game, effort int) *search {
	f := star.NewField(game.Board)
	if effort < 1 {
		effort = 1
	}
	s := &search{ctx: ctx, field: f, stage: schedule.NewStage(f, game.Budget), budget: int32(game.Budget), cubes: game.Board.Cubes(),
		work: 600e6 * int64(effort), depth: 12, catalogue: map[star.Star]listing{}, number: make([]int32, len(f.Heights))}
	s.ceiling = s.cubes
	return s
}

func (s *search) score() int {
	return int(lower(int64(s.cubes), int64(s.best.Profit())+int64(s.budget)))
}

func (s *search) done() bool { return s.score() >= s.ceiling || s.work < 0 || s.ctx.Err() != nil }

func (s *search) reach() int64 { return s.prices.Bound() - star.Unit*int64(s.score()+1) + 1 }

func (s *search) prove(floor int64) {
	s.ceiling = int(lower(int64(s.ceiling), (s.prices.Bound()-lower(floor, s.reach()))/star.Unit))
}

func (s *search) greedy(stars []star.Star) {
	ways := make([]*star.Way, len(stars))
	for i, st := range stars {
		w := s.field.Plain(st)
		ways[i] = &w
	}
	if script, _ := s.stage.Rehearse(nil, ways); script.Profit() > s.best.Profit() {
		s.best = script
	}
}

func (s *search) play(chosen, extra []*candidate) int {
	all := append(chosen[:len(chosen):len(chosen)], extra...)
	ways := make([]*star.Way, len(all))
	for i, c := range all {
		ways[i] = &c.Way
	}
	script, knots := s.stage.Rehearse(ways[:len(chosen)], ways[len(chosen):])
	for _, k := range knots {
		var ban []*candidate
		for _, i := range k {
			ban = append(ban, all[i])
		}
		s.bans = append(s.bans, ban)
	}
	if dbg {
		fmt.Fprint(os.Stderr, "   played ", script.Profit()+int(s.budget), " knots")
		for i, k := range knots {
			if i < 20 {
				fmt.Fprint(os.Stderr, " ", len(k))
			}
		}
		fmt.Fprintln(os.Stderr)
	}
	if script.Profit() >= s.best.Profit() || s.held == nil {
		if script.Profit() >= s.best.Profit() {
			s.best = script
		}
		for _, c := range s.held {
			c.held = false
		}
		s.held = nil
		for _, i := range script.Played {
			all[i].held = true
			s.held = append(s.held, all[i])
		}
	}
	return len(knots)
}

func (s *search) run() {
	stars := price.Richest(s.ctx, s.field, s.budget, s.depth*int(s.budget)+2000)
	s.greedy(stars)
	for round := 0; round < 4; round++ {
		if s.done() {
			return
		}
		s.prices = price.Propose(s.ctx, s.field, s.budget, stars)
		b := s.prices.Bound()
		if s.survey = s.prices.Survey(s.ctx, s.score(), s.depth); s.survey == nil {
			return
		}
		s.prove(s.survey.Rest[s.budget])
		if dbg {
			fmt.Fprintf(os.Stderr, "greedy %d λ %.3f bound %.2f %.2f ceil %d pool %d horizon %.2f\n", s.score(), float64(s.prices.Move)/star.Unit, float64(b)/star.Unit, float64(s.prices.Bound())/star.Unit, s.ceiling, len(s.survey.Stars), float64(s.survey.Horizon)/star.Unit)
		}
		if s.prices.Bound()-b < star.Unit/4 {
			break
		}
		stars = append(stars, s.survey.Uncovered...)
	}
	if s.done() {
		return
	}
	limits := pack.Limits{Window: s.prices.Move / 8, States: 200, Points: 16}
	first := true
	for k := len(s.best.Played) + 20; !s.done(); k += k / 2 {
		horizon := lower(s.reach(), s.survey.Horizon)
		if k < len(s.survey.Stars) {
			horizon = lower(horizon, s.survey.Stars[k].Rank+star.Unit/50)
		} else {
			k = len(s.survey.Stars)
			limits.States *= 2
			limits.Points *= 2
			limits.Window = s.reach()
		}
		core := s.core(horizon)
		for k < len(s.survey.Stars) && s.survey.Stars[k].Rank < horizon {
			k++
		}
		if first {
			s.play(nil, core)
			first = false
		}
		for _, c := range s.held {
			if c.rank >= horizon {
				core = append(core, c)
			}
		}
		core = s.supported(core)
		var bans [][]*candidate
		for round := 0; round < 8 && !s.done(); round++ {
			limits.Reach, limits.Work = s.reach(), s.work
			r := pack.Solve(s.ctx, s.problem(core, bans), limits)
			s.work -= r.Work + 10000
			u := func(x int64) float64 { return float64(s.prices.Bound()-x) / star.Unit }
			if dbg {
				fmt.Fprintf(os.Stderr, "k %d core %d hor %.2f win %.2f bans %d: found %.1f floor %.1f relaxed %.1f crowded %v narrow %v failed %v work %dM\n", k, len(core), float64(horizon)/star.Unit, float64(limits.Window)/star.Unit, len(bans), u(lower(r.Loss, s.prices.Bound())), u(r.Floor), u(r.Relaxed), r.Crowded, r.Narrow, r.Failed, r.Work/1e6)
			}
			if r.Failed {
				return
			}
			if len(bans) == 0 {
				s.prove(lower(r.Floor, horizon))
			}
			if !r.Crowded {
				limits.Window = lower(r.Loss, s.reach()) - r.Relaxed + star.Unit/8
			}
			if r.Loss >= s.reach() {
				break
			}
			var chosen []*candidate
			for _, i := range r.Chosen {
				chosen = append(chosen, core[i])
			}
			if s.play(chosen, core) == 0 {
				break
			}
			bans = s.bans
		}
	}
}
