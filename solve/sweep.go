package solve

import (
	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/solve/internal/proof"
	"trolls/solve/internal/star"
	"trolls/solve/internal/sweep"
	"trolls/solve/internal/work"
)

const (
	firstWidth = 6
	maxWidth   = 1 << 10 // bounds the memory of a sweep's trails
	contending = 200     // sweeps go on while they are within this fraction of the best plan

	bandsWidth       = 96
	minBand, maxBand = 6, 12 // rows
	closeEnough      = 1000  // a gap below this fraction of the score gets no bands

	crowdedTiles      = 16      // for each move: up to this size, a board's stars are all looked at again
	maxSwept          = 150_000 // stars
	stepsPerSwept     = 1200    // for each star, up to the end of a first heat
	stepsPerRanked    = 400     // for each centre, to find the filler
	stepsPerSweepable = 40      // to look at one
)

// A tournamentSeries sets sweeps against each other, since the right order and prices
// differ from board to board. In each heat a third go on, to a wider beam.
type tournamentSeries struct {
	stock  *sweep.Stock
	routes []*sweep.Route
	filler []*star.Way  // for the moves that a sweep leaves
	winner sweep.Prices // of the last heat
	swept  []*proof.Way // the ways that were last crossed in
	played int          // tournaments
	rest   int64        // the meter's reading until which bands make way for open cases
	resume int64        // the meter's reading from which the next may start
}

// An entrant is the settings of a sweep, and what they last earned.
type entrant struct {
	route  *sweep.Route
	prices sweep.Prices
	ways   []*star.Way
	swept  int // how many of them are the sweep's own, and no filler
	profit int
}

// canSweep leaves out boards far beyond the contest's, since each sweep needs memory for every tile.
func (s *search) canSweep() bool { return len(s.richest) > 0 && len(s.field.Heights) < 2*contestTiles }

// sweep plays a tournament, and then leaves the others four times as much work, or eight if it lost.
func (s *search) sweep() {
	t, start := &s.tournaments, s.meter.Used
	entrants, pause := s.entrants(), int64(4)
	for width := firstWidth << num.Min(t.played, 4); len(entrants) > 0 && width <= maxWidth && !s.done(); width *= 4 {
		before := s.meter.Used
		entrants = s.heat(entrants, width)
		if entrants[0].swept > 0 {
			t.winner = entrants[0].prices
		}
		s.cross(entrants[0].ways)
		if entrants[0].profit < s.best.Profit()-s.score()/contending {
			pause = 8
			break
		}
		if 3*(s.meter.Used-before) > s.meter.Left() {
			break // the next heat would not fit
		}
		entrants = entrants[:(len(entrants)+1)/3]
	}
	t.played++
	t.resume = s.meter.Used + pause*(s.meter.Used-start)
	if s.worthBands() {
		s.extend()
	}
}

// entrants pairs each route with each of some prices. Later tournaments try other ones.
func (s *search) entrants() []entrant {
	t, prices := &s.tournaments, s.proof.Prices()
	if t.stock == nil {
		t.stock = sweep.NewStock(s.meter, s.field, s.sweepable())
		t.routes = s.routes(sweep.Orders())
		t.filler = list.Map(s.field.Apart(s.meter.Context, s.budget, 2*int(s.budget)), s.field.Plain)
		s.meter.Charge(stepsPerRanked * s.field.Tiles())
	}
	// A move is worth between 1 and what the richest star earns.
	span := star.Unit*int64(s.richest[0].Gain)/int64(s.richest[0].Cost) - star.Unit
	shares := func(percent int64) sweep.Prices {
		if t.played > 0 {
			percent += s.random.Int63n(15)
		}
		return t.stock.Shares(s.meter, star.Unit+span/100*percent, 0)
	}
	// A low price finds a tiling of the whole board, whose poorest stars can then be left out.
	all := []sweep.Prices{{Move: prices.Move(), Tower: prices.Towers()}, shares(15)}
	if fitted := 100 * (prices.Move() - star.Unit) / (span + 1); fitted < 25 {
		all = append(all, shares(1), shares(30))
	} else {
		all = append(all, shares(fitted-8), shares(fitted+8))
	}
	if s.proof.Ceiling() == s.cubes && s.best.Cost < int(s.budget) {
		all = append(all, t.stock.Shares(s.meter, star.Unit, 2))
	}
	return pairUp(t.routes, all...)
}

func pairUp(routes []*sweep.Route, prices ...sweep.Prices) (entrants []entrant) {
	for _, route := range routes {
		for _, p := range prices {
			entrants = append(entrants, entrant{route: route, prices: p})
		}
	}
	return entrants
}

func (s *search) routes(orders []sweep.Order) []*sweep.Route {
	routes := make([]*sweep.Route, len(orders))
	s.meter.Together(len(orders), func(i int, meter *work.Meter) { routes[i] = s.tournaments.stock.Route(meter, orders[i]) })
	return routes
}

// sweepable returns the stars of least reduced cost, but for those so costly
// that no price for a move can keep them to the budget.
func (s *search) sweepable() (stars []star.Star) {
	prices, ranked := s.proof.Prices(), s.proof.Stars()
	// A first heat must fit the work that is left, and floods have many towers each.
	each := int64(stepsPerSwept)
	if s.crowdedWithFloods() {
		each *= 3
	}
	most := int(num.Min(maxSwept, 1+s.meter.Left()/each))
	sieve := star.Sieve{Budget: s.budget/8 + 2, Price: num.Max((prices.Move()+star.Unit)/2, s.field.Dull)}
	if s.field.Dull > 0 || s.field.Tiles() <= crowdedTiles*(int(s.budget)+contestBudget/4) {
		// The survey keeps too few for a crowded board, and only the first of those that are tied.
		shortlist := star.Shortlist{Size: most, Cutoff: s.cutoff()}
		seen := 0
		add := func(st star.Star) {
			seen++
			shortlist.Add(st, prices.Reduced(st))
		}
		s.field.Scan(s.meter.Context, &sieve, func(st star.Star) {
			add(st)
			if st.Flood != 0 && seen < 4*most && prices.Reduced(st) < num.Min(shortlist.Cutoff, prices.Move()) {
				s.field.Parts(st, add)
			}
		})
		s.meter.Charge(stepsPerSweepable * seen)
		ranked = shortlist.Trim()
	}
	for _, st := range ranked {
		if st.Cost <= sieve.Budget && st.Cost <= s.budget && len(stars) < most {
			stars = append(stars, st.Star)
		}
	}
	return stars
}

// heat runs the entrants, and returns them in the order of what they earn.
func (s *search) heat(entrants []entrant, width int) []entrant {
	s.meter.Together(len(entrants), func(i int, meter *work.Meter) {
		e := &entrants[i]
		// A sweep may overspend, and then its poorest ways are to be left out.
		e.ways = list.SortedBy(e.route.Sweep(meter, e.prices, width), func(w *star.Way) float64 {
			return -float64(w.Gain) / float64(w.Cost)
		})
	})
	for i := range entrants {
		e := &entrants[i]
		e.swept = len(e.ways)
		script, _ := s.scheduler.Rehearse(nil, append(e.ways, s.tournaments.filler...))
		e.profit = script.Profit()
		for _, played := range script.Played {
			if played >= e.swept {
				e.ways = append(e.ways, s.tournaments.filler[played-e.swept])
			}
		}
	}
	return list.SortedBy(entrants, func(e entrant) int { return -e.profit })
}

// cross plays a sweep's ways, and then packs the best parts of them, of the sweep before and of the incumbent.
func (s *search) cross(swept []*star.Way) {
	ways := s.proof.Price(swept)
	all := list.Concat(ways, s.incumbent, s.tournaments.swept)
	s.tournaments.swept = ways
	if s.play(nil, ways); !s.done() {
		s.repack(all)
	}
}

// worthBands reports whether the board is crowded and its gap wide, after a tournament has found prices.
func (s *search) worthBands() bool {
	return s.tournaments.winner.Tower != nil && s.field.Size() > 2*maxBand && s.gap() > s.score()/closeEnough
}

// sweepBands crosses in two sweeps along random bands. Those go wrong in
// different places, so each has some parts that are better than the incumbent's.
func (s *search) sweepBands() {
	start := s.meter.Used
	bands := func() sweep.Order {
		return sweep.Bands(minBand+s.random.Intn(maxBand-minBand+1), s.random.Intn(maxBand), s.random.Intn(sweep.Symmetries))
	}
	routes := s.routes([]sweep.Order{bands(), bands()})
	for _, e := range s.heat(pairUp(routes, s.tournaments.winner), bandsWidth) {
		s.cross(e.ways)
	}
	s.tournaments.rest = 2*s.meter.Used - start
}
