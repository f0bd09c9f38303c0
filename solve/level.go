package solve

import (
	"context"
	"math/rand"

	"trolls/sim"
	"trolls/solve/internal/flood"
	"trolls/solve/internal/schedule"
	"trolls/solve/internal/star"
	"trolls/solve/internal/work"
)

const (
	// What a search costs beyond the steps that it counts.
	stepsPerLevelTower = 500

	// A packing copes with a crowded board if its plateaus are this small, or its level towers this few.
	smallPlateau   = 20
	fewLevelTowers = 300
)

// A floodSearch is the rival of the packing on a board with plateaus. It plays
// floods greedily, in many styles, and packs what the best of them leave.
type floodSearch struct {
	meter  *work.Meter
	random *rand.Rand

	greedy       []flood.Flood // the best greedy play
	greedyProfit int
	runSteps     int64 // what the last one took
	runs, packs  int

	moves  []sim.Move // the best play, without its spare moves
	profit int
	fresh  bool // it is new in this round
}

func newFloodSearch(ctx context.Context) *floodSearch {
	return &floodSearch{meter: &work.Meter{Context: ctx}, random: rand.New(rand.NewSource(1))}
}

// setUp returns the steps that any search of a board takes and does not count.
func setUp(f *star.Field) int64 {
	return stepsPerTile*int64(len(f.Heights)) + stepsPerLevelTower*int64(f.LevelTowers())
}

// levelRound shares a round between the packing and the floods. Where plateaus
// are small the packing goes first, since it may well prove its plan.
func (s *solver) levelRound(steps int64) {
	f, field := s.floods, s.search.field
	f.meter.Allowed += steps
	share := s.packingShare(steps)
	if f.runs == 0 && share <= steps/2 {
		s.flood(flood.Style{Care: 1})
	}
	if share > 0 && !s.floodsClosed() {
		before := s.search.meter.Used
		if s.search.rounds == 0 {
			f.meter.Charge(stepsPerLevelTower * field.LevelTowers())
		}
		s.searchStars(lower(share, f.meter.Left()))
		f.meter.Allowed -= s.search.meter.Used - before
	}
	if f.runs > 0 && s.search.proof.Prices() == nil && !s.floodsClosed() {
		s.pricePlateaus()
	}
	for !s.floodsClosed() && f.affordsRun() {
		// A quarter of the work goes to finding floods, and the rest to packing what they leave.
		for until := f.meter.Used + steps/16; f.meter.Used < until && !s.floodsClosed() && f.affordsRun(); {
			s.flood(f.drawStyle())
		}
		if left := f.meter.Left() - setUp(field); left > 0 && !s.floodsClosed() {
			s.packAfter(f.drawOpening(), lower(steps/16*3, left))
		}
	}
	if f.fresh {
		f.fresh = false
		s.keep(schedule.Tour(s.game.Board, f.moves))
	}
}

// packingShare returns the part of a round that is to go to packing the whole game.
func (s *solver) packingShare(steps int64) int64 {
	field := s.search.field
	size := int64(field.Size())
	switch {
	case field.LargestPlateau() > star.MaxPlateau:
		return 0
	case stepsPerLevelTower*int64(field.LevelTowers()) > s.floods.meter.Allowed/2+s.floods.meter.Left()/8:
		return 0 // its scans would take too long at this effort
	case field.LargestPlateau() <= smallPlateau || field.LevelTowers() <= fewLevelTowers || size*size > 4*crowdedTiles*int64(s.game.Budget):
		return steps / 4 * 3
	case s.floods.meter.Allowed > steps:
		return steps / 4 // seldom good, so not in the first round
	}
	return 0
}

// floodsClosed reports whether the best plan, or the floods' own, has met the ceiling.
func (s *solver) floodsClosed() bool {
	score := lower(int64(s.floods.profit+s.game.Budget), int64(s.search.cubes))
	return s.floods.runs > 0 && score >= int64(s.search.proof.Ceiling()) || s.best.Moves != nil && s.closed()
}

// pricePlateaus asks for a ceiling at about what the last greedy flood earned a move.
func (s *solver) pricePlateaus() {
	f, before := s.floods, s.search.meter.Used
	move := int64(star.Unit)
	if n := len(f.greedy); n > 0 {
		last := f.greedy[(n-1)*(70+f.random.Intn(20))/100]
		move = star.Unit * int64(last.Gain) / int64(len(last.Moves))
	}
	s.search.proof.PricePlateaus(move)
	f.meter.Allowed -= s.search.meter.Used - before
}

func (f *floodSearch) affordsRun() bool { return !f.meter.Spent() && f.meter.Left() > f.runSteps }

func (f *floodSearch) drawStyle() flood.Style {
	draw := func(values ...int64) int64 { return values[f.random.Intn(len(values))] }
	return flood.Style{
		Patience: draw(0, 0, 64, 256, 1024), Care: draw(1, 64, 256, 4096), Noise: draw(0, 4, 16, 64), Seed: f.random.Uint64(),
	}
}

// flood plays the whole game greedily.
func (s *solver) flood(style flood.Style) {
	f, start := s.floods, s.floods.meter.Used
	floods, profit := flood.Greedy(f.meter, s.search.field, s.game.Budget, style), 0
	for _, fl := range floods {
		profit += fl.Gain - len(fl.Moves)
	}
	f.runSteps = f.meter.Used - start
	if f.runs++; profit > f.greedyProfit {
		f.greedy, f.greedyProfit = floods, profit
	}
	f.offer(movesOf(floods), profit)
}

func (f *floodSearch) offer(moves []sim.Move, profit int) {
	if profit > f.profit || f.runs == 1 && f.packs == 0 {
		f.moves, f.profit, f.fresh = moves, profit, true
	}
}

// drawOpening returns the first floods of the best greedy play. They include all
// those that a packing cannot list, and at first all that it would find hard.
func (f *floodSearch) drawOpening() []sim.Move {
	f.packs++
	count, small := 0, star.MaxPlateau
	if f.packs == 1 {
		small = smallPlateau
	}
	for i, fl := range f.greedy {
		if fl.Towers > small {
			count = i + 1
		}
	}
	if f.packs > 1 || count == 0 {
		count += f.random.Intn(len(f.greedy) - count + 1)
	}
	return movesOf(f.greedy[:count])
}

func movesOf(floods []flood.Flood) (moves []sim.Move) {
	for _, fl := range floods {
		moves = append(moves, fl.Moves...)
	}
	return moves
}

// packAfter plays an opening, and searches the rest of the game.
func (s *solver) packAfter(opening []sim.Move, steps int64) {
	if len(opening) == s.game.Budget {
		return
	}
	f := s.floods
	search := newSearch(f.meter.Context, after(s.game, opening), s.search.tuning)
	search.run(steps)
	f.meter.Used += search.meter.Used + setUp(search.field)
	f.offer(append(opening, search.moves()...), s.search.cubes-search.cubes-len(opening)+search.best.Profit())
}
