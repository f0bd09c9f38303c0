package solve

import (
	"math/rand"

	"trolls/sim"
	"trolls/sim/num"
	"trolls/solve/internal/flood"
	"trolls/solve/internal/schedule"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const (
	// What a search costs beyond the steps that it counts.
	stepsPerLevelTower = 550
	stepsPerMove       = 25_000

	// A packing copes with a crowded board if its plateaus are this small, or its level towers this few.
	smallPlateau   = 24
	fewLevelTowers = 300
)

// A floodSearch is the rival of the packing on a board with plateaus. It plays
// floods greedily, many times over, and packs what the best of them leave.
type floodSearch struct {
	meter  *work.Meter // of all the work on the board, the packing's too
	random *rand.Rand

	greedy       []flood.Flood // the best greedy play
	greedyProfit int
	runSteps     int64 // what the last one took
	runs, packs  int

	moves  []sim.Move // the best play, without its spare moves
	profit int
	fresh  bool // it is new in this round
}

// setUp returns the steps that any search of a board takes and does not count.
func setUp(f *star.Field, budget int) int64 {
	return stepsPerTile*int64(len(f.Heights)) + stepsPerLevelTower*int64(f.LevelTowers()) + stepsPerMove*int64(budget)
}

// levelRound shares a round between the packing and the floods. Where plateaus
// are small the packing goes first, since it may well prove its plan.
func (s *solver) levelRound(steps int64) {
	f := s.floods
	f.meter.Allowed += steps
	share := s.packingShare(steps)
	if f.runs == 0 && (share <= steps/2 || s.search.field.LargestPlateau > smallPlateau) {
		s.flood()
	}
	if share > 0 && !s.floodsClosed() {
		s.packAll(share)
	}
	if f.runs > 0 && s.search.proof.Prices() == nil && !s.floodsClosed() {
		s.pricePlateaus(steps / 32)
	}
	for s.canFlood() {
		// Greedy plays soon stop improving, so most of the work goes to packing.
		for until := f.meter.Used + 1 + steps/int64(16+16*f.packs); f.meter.Used < until && s.canFlood(); {
			s.flood()
		}
		if left := f.meter.Left() - setUp(s.search.field, s.game.Budget); left > 0 && !s.floodsClosed() {
			s.packAfter(s.drawOpening(), steps, left/4*3) // a search can overrun
		}
	}
}

// keepFloods keeps the floods' best play, if it is new.
func (s *solver) keepFloods() {
	if f := s.floods; f.fresh || s.best.Moves == nil {
		f.fresh = false
		s.keep(f.moves)
	}
}

// packingShare returns the part of a round that is to go to packing the whole game.
func (s *solver) packingShare(steps int64) int64 {
	field, allowed := s.search.field, s.floods.meter.Allowed
	roomy := field.Size()*field.Size() > 4*crowdedTiles*s.game.Budget
	switch {
	case field.LargestPlateau > star.MaxPlateau:
		return 0
	case stepsPerLevelTower*int64(field.LevelTowers()) > allowed/8*5:
		return 0 // its scans would take too long for the work so far
	case field.LargestPlateau <= smallPlateau || field.LevelTowers() <= fewLevelTowers || roomy:
		return steps / 4 * 3
	case allowed > steps:
		return steps / 4 // seldom good, so not in the first round
	}
	return 0
}

// packAll gives the packing of the whole game a round.
func (s *solver) packAll(steps int64) {
	f, meter := s.floods, s.search.meter
	if s.search.rounds == 0 {
		f.meter.Charge(stepsPerLevelTower * s.search.field.LevelTowers())
	}
	start := meter.Used
	meter.Allowed = start // the floods' meter keeps the accounts of both
	s.searchStars(num.Min(steps, f.meter.Left()))
	f.meter.Used += meter.Used - start
	if profit := s.search.best.Profit(); profit > f.profit {
		f.moves, f.profit = s.search.moves(), profit
	}
}

// canFlood reports whether a gap remains, and the work for another greedy play.
func (s *solver) canFlood() bool {
	return !s.floodsClosed() && !s.floods.meter.Spent() && s.floods.meter.Left() > s.floods.runSteps
}

// floodsClosed reports whether the best plan, or the floods' own, has met the ceiling.
func (s *solver) floodsClosed() bool {
	score := num.Min(s.floods.profit+s.game.Budget, s.search.cubes)
	return s.floods.runs > 0 && score >= s.search.proof.Ceiling() || s.best.Moves != nil && s.closed()
}

// pricePlateaus asks for ceilings at about what the greedy play earns a move, at
// least once, and then while they have taken less than so many steps.
func (s *solver) pricePlateaus(steps int64) {
	f, meter := s.floods, s.search.meter
	start := meter.Used
	for _, percent := range []int{85, 65, 90, 70, 45, 99, 30} {
		s.search.proof.PricePlateaus(f.rateAt(percent - f.random.Intn(10)))
		if meter.Used-start >= steps {
			break
		}
	}
	f.meter.Used += meter.Used - start
}

// flood plays the whole game greedily.
func (s *solver) flood() {
	f, start := s.floods, s.floods.meter.Used
	floods, profit := flood.Greedy(f.meter, s.search.field, s.game.Budget, uint64(f.runs)), 0
	for _, fl := range floods {
		profit += fl.Gain - len(fl.Moves)
	}
	f.runSteps = f.meter.Used - start
	f.runs++
	if profit > f.greedyProfit {
		f.greedy, f.greedyProfit = floods, profit
	}
	f.keep(movesOf(floods), profit)
}

// keep keeps a play if it is the best so far.
func (f *floodSearch) keep(moves []sim.Move, profit int) {
	if profit > f.profit {
		f.moves, f.profit, f.fresh = moves, profit, true
	}
}

// drawOpening returns the moves to keep before the rest is packed. At first they are
// the greedy floods that a packing would find hard. After that they are most of the
// best play, toured from somewhere new, so that what is left out lies together.
func (s *solver) drawOpening() []sim.Move {
	f := s.floods
	f.packs++
	if f.packs == 1 && s.search.rounds == 0 {
		return movesOf(f.largeFloods())
	}
	n := s.game.Board.Size()
	tour := schedule.Tour(s.game.Board, f.moves, sim.Tile{Row: f.random.Intn(n), Col: f.random.Intn(n)})
	return tour[:len(tour)-len(tour)*(8+f.random.Intn(25))/100]
}

// largeFloods returns the greedy play up to its last large flood, but leaves the packing a third of the game.
func (f *floodSearch) largeFloods() []flood.Flood {
	count := 0
	for i, fl := range f.greedy[:len(f.greedy)*2/3] {
		if fl.Towers > smallPlateau {
			count = i + 1
		}
	}
	return f.greedy[:count]
}

// rateAt returns what the greedy play earns a move, some per cent of the way through its floods.
func (f *floodSearch) rateAt(percent int) int64 {
	if len(f.greedy) == 0 {
		return star.Unit
	}
	fl := f.greedy[(len(f.greedy)-1)*percent/100]
	return star.Unit * int64(fl.Gain) / int64(len(fl.Moves))
}

func movesOf(floods []flood.Flood) (moves []sim.Move) {
	for _, fl := range floods {
		moves = append(moves, fl.Moves...)
	}
	return moves
}

// packAfter plays an opening, and searches the rest of the game. That gets its
// moves' share of a round's steps, but no more than are left.
func (s *solver) packAfter(opening []sim.Move, steps, left int64) {
	if len(opening) == s.game.Budget {
		return
	}
	f := s.floods
	search := newSearch(f.meter.Context, after(s.game, opening), s.search.tuning)
	search.run(num.Min(steps/int64(s.game.Budget)*int64(search.budget), left))
	f.meter.Used += search.meter.Used + setUp(search.field, int(search.budget))
	f.keep(append(opening, search.moves()...), s.search.cubes-search.cubes-len(opening)+search.best.Profit())
}
