package solve

import (
	"context"
	"math/rand"

	"trolls/sim"
	"trolls/sim/num"
	"trolls/solve/internal/flood"
	"trolls/solve/internal/schedule"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const (
	stepsPerEffort = 500_000_000 // for the contest's budget or less
	overtimeSteps  = 400_000_000 // that a whole round may add, for splitting or a crowded board
	contestTiles   = 1000 * 1000
	stepsPerTile   = 130
	briefSteps     = 3_000_000
	contestBudget  = 1000
	maxEffort      = 1 << 20 // more would overflow, and never end
)

// allowance returns the steps that a game's search may take.
func allowance(game sim.Game, effort int) int64 {
	if game.Board == nil {
		return 0
	}
	steps := stepsPerEffort / contestBudget * int64(num.Max(game.Budget, contestBudget))
	return (steps - passes(game)) * num.Clamp(int64(effort), 1, maxEffort)
}

// passes returns the steps that are set aside for the passes over a board, which no search counts.
// Overtime gives up twice as many, since every step is slower in a large board's memory.
func passes(game sim.Game) int64 {
	n := int64(game.Board.Size())
	return stepsPerTile * num.Min(n*n, contestTiles)
}

// A solver works in rounds, one for each unit of effort. No round knows how many
// will follow, so a longer search passes through the result of every shorter one.
type solver struct {
	game   sim.Game
	search *search
	floods *floodSearch // only for a board with plateaus
	best   Plan         // without its ceiling
}

func newSolver(ctx context.Context, game sim.Game, t tuning) *solver {
	s := &solver{game: game, search: newSearch(ctx, game, t)}
	if s.search.field.LargestPlateau > 0 {
		s.floods = &floodSearch{meter: &work.Meter{Context: ctx}, random: rand.New(rand.NewSource(1))}
	}
	return s
}

// run plays rounds until the gap closes or the steps run out, and returns how many it took.
func (s *solver) run(steps, perRound int64) (plan Plan, used int64) {
	if s.search.proof.Small() {
		s.settleSmall(steps)
	}
	for s.best.Moves == nil || !s.closed() {
		round := num.Min(steps, perRound)
		if s.floods == nil {
			s.search.overtime = 0
			if round == perRound {
				s.search.overtime = overtimeSteps - 2*passes(s.game)
			}
			s.searchStars(round)
		} else {
			s.levelRound(round)
			if s.floodsClosed() {
				return s.finishFloods(), s.floods.meter.Used
			}
			s.keepFloods()
		}
		steps -= round
		if steps <= 0 || s.search.meter.Context.Err() != nil {
			break
		}
	}
	used = s.search.meter.Used
	if s.floods != nil {
		used = s.floods.meter.Used
	}
	return s.best.withProof(s.proven()), used
}

// settleSmall tries every play, unless a brief search for stars proves one, as it nearly always does.
func (s *solver) settleSmall(steps int64) {
	s.searchStars(num.Min(steps, briefSteps))
	if !s.closed() && steps >= briefSteps {
		s.keep(s.search.proof.Exhaust())
	}
}

// finishFloods lets the search go before it plays the floods out, since on a
// huge board its arrays are as large as the list of all that falls.
func (s *solver) finishFloods() Plan {
	ceiling, prices := s.proven()
	s.search = nil
	s.keepFloods()
	return s.best.withProof(ceiling, prices)
}

func (s *solver) proven() (ceiling int, prices *sim.Prices) {
	return s.search.proof.Ceiling(), s.search.proof.Certificate(s.best.Score == s.search.cubes)
}

func (s *solver) closed() bool { return s.best.Score >= s.search.proof.Ceiling() }

func (s *solver) searchStars(steps int64) {
	s.search.run(steps)
	moves := s.search.moves()
	s.keep(moves)
	if !s.closed() && len(moves) < s.game.Budget {
		s.keep(s.mopUp(moves))
	}
}

// mopUp adds the collapses that greedy play still finds for the spare moves. A
// packing misses those that only its own collapses have made possible.
func (s *solver) mopUp(moves []sim.Move) []sim.Move {
	rest := after(s.game, moves)
	floods := flood.Greedy(s.search.meter, star.NewField(rest.Board), rest.Budget, 0)
	return append(moves, movesOf(floods)...)
}

// after returns the game that is left after some moves.
func after(game sim.Game, moves []sim.Move) sim.Game {
	rest := sim.Game{Board: game.Board.Clone(), Budget: game.Budget - len(moves)}
	for _, m := range moves {
		rest.Board.Play(m)
	}
	return rest
}

// keep puts the moves in the order of a tour, fills them up with spare ones, and keeps them if they score most.
func (s *solver) keep(moves []sim.Move) {
	tour := schedule.Tour(s.game.Board, moves, sim.Tile{})
	all, score := schedule.Finish(s.game, tour)
	if s.best.Moves == nil || score > s.best.Score {
		s.best = Plan{Moves: all, Score: score}
	}
}
