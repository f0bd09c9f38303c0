package review

import (
	"context"
	"sync"

	"trolls/sim/list"
	"trolls/sim/num"
	"trolls/solve/internal/work"
)

// A round's positions are chosen before any is solved, and their number never
// depends on the cores. That is why any number of cores gives the same review.
const (
	widestRound   = 32
	deepening     = 4 // times the work of the last look at a position
	progressTotal = 1000
)

// A search solves positions until each loss is pinned and proven, or the work is spent.
type search struct {
	Job
	*curve

	mutex    sync.Mutex // during a round, guards these and the calls of Progress
	used     int64
	progress int
}

// A probe is a position to solve, and the steps that it is allowed.
type probe struct {
	move  int
	steps int64
}

func (s *search) run(ctx context.Context) error {
	round := []probe{{0, s.Work.Start}}
	if played := s.play.Len(); 0 < played && played < s.play.Game().Budget {
		round = append(round, probe{played, s.Work.Position})
	}
	for len(round) > 0 {
		if err := s.solve(ctx, round); err != nil {
			return err
		}
		if err := s.followPlans(ctx, s.Workers); err != nil {
			return err
		}
		s.report(s.settled())
		round = s.affordable(s.splits(), s.Work.Split)
		if len(round) == 0 {
			round = s.affordable(s.secondLooks(), s.Work.Prove)
		}
	}
	return nil
}

// solve solves a round. No two of its probes are of one position, so they need no lock.
func (s *search) solve(ctx context.Context, round []probe) error {
	err := work.Each(ctx, s.Workers, len(round), func(i int) error {
		k, steps := round[i].move, round[i].steps
		found := s.Solve(ctx, s.game(k), steps)
		p := s.offer(continuation{k, found.Score, compress(found.Moves)})
		p.steps = steps
		if found.HasCeiling {
			p.own = capped(p.own, s.play.Tally(k).Score+found.Ceiling)
		}
		if k == 0 {
			s.prices = found.Prices
		} else {
			s.charge(found.Used + s.Work.Overhead)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.tighten()
}

func (s *search) charge(steps int64) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.used += steps
	s.report(int(s.used / (s.Work.Split/progressTotal + 1)))
}

// report keeps the progress at the further of two measures: the work spent, and the losses settled.
func (s *search) report(done int) {
	if done > s.progress && done <= progressTotal && s.Progress != nil {
		s.progress = done
		s.Progress(done, progressTotal)
	}
}

// settled returns the mean of two shares: of the moves that need no more search, and of the points that those lose.
func (s *search) settled() int {
	open, unplaced := 0, 0
	for _, fall := range s.costliest() {
		if moves := fall.to.move - fall.from.move; moves > 1 && fall.to.move <= s.play.Len() {
			open, unplaced = open+moves, unplaced+fall.points()
		}
	}
	if open == 0 {
		return progressTotal
	}
	lost := s.at[0].best.Score - s.play.Score()
	return int(progressTotal * (1 - float64(open)/float64(2*s.play.Len()) - float64(unplaced)/float64(2*lost)))
}

// affordable returns the first probes, as many as fit half of the work that is
// left. The other half goes to what they show to be most urgent.
func (s *search) affordable(probes []probe, limit int64) []probe {
	left := limit - s.used
	var cost int64
	for i, pr := range probes {
		cost += pr.steps + s.Work.Overhead
		// An even number keeps two cores busy to the end of the round.
		if i == widestRound || cost > left || cost > left/2 && i > 0 && i%2 == 0 {
			return probes[:i]
		}
	}
	return probes
}

// splits returns the positions that would narrow the losses, the most urgent first.
func (s *search) splits() (probes []probe) {
	var mixed, plain []span
	for _, fall := range s.costliest() {
		switch {
		case fall.to.move > s.play.Len(): // unplayed moves are one loss
		case fall.to.steps == 0 && !fall.to.best.Optimal():
			probes = append(probes, probe{fall.to.move, s.Work.Position})
		case s.isMixed(fall.loss()):
			mixed = append(mixed, fall)
		case fall.to.move-fall.from.move > 1:
			plain = append(plain, fall)
		}
	}
	// Telling mistakes apart matters more than finding the move within one.
	for _, fall := range append(mixed, plain...) {
		cuts := s.cuts(fall)
		probes = append(probes, probe{cuts[(len(cuts)-1)/2], s.Work.Position})
	}
	return probes
}

// costliest returns the spans that lose points, those that lose most first.
func (c *curve) costliest() []span {
	return list.SortedBy(c.spans(span.falls), func(s span) int { return -s.points() })
}

// cuts returns the moves after which a span is best split: the suspects, and in
// a mixed span the ends of their runs.
func (c *curve) cuts(s span) (cuts []int) {
	mixed := c.isMixed(s.loss())
	for _, k := range s.from.suspects {
		for mixed && k < s.to.move && c.purpose(k+1) == c.purpose(k) {
			k++
		}
		if k < s.to.move {
			cuts = append(cuts, k)
		}
	}
	if len(cuts) == 0 {
		return between(s.from.move+1, s.to.move-1)
	}
	return list.Unique(cuts)
}

func between(first, last int) (numbers []int) {
	for k := first; k <= last; k++ {
		numbers = append(numbers, k)
	}
	return numbers
}

// secondLooks returns the unproven ends of losses that more work might prove,
// those of the greatest losses first. The start has had all the work that it gets.
func (s *search) secondLooks() (probes []probe) {
	for _, fall := range s.costliest() {
		for _, p := range [2]*position{fall.from, fall.to} {
			steps := num.Max(deepening*p.steps, s.Work.Position)
			if p.move > 0 && p.best.HasCeiling && !p.best.Optimal() && steps <= s.Work.Prove/deepening {
				probes = append(probes, probe{p.move, steps})
			}
		}
	}
	return list.Unique(probes)
}
