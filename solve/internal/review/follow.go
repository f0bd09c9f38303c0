package review

import (
	"context"

	"trolls/sim"
	"trolls/sim/list"
	"trolls/solve/internal/schedule"
	"trolls/solve/internal/work"
)

// followPlans saves most of the solver's work. A good play mostly makes the
// plan's own collapses, in another order. What is left of the plan after them
// still scores the same, which shows with no search that they lost nothing.
// The simulator scores every such plan, so a wrong guess here costs only time.
func (c *curve) followPlans(ctx context.Context, workers int) error {
	for spans := c.spans(c.unfollowed); len(spans) > 0; spans = c.spans(c.unfollowed) {
		found := make([][]continuation, len(spans))
		err := work.Each(ctx, workers, len(spans), func(i int) (err error) {
			found[i], err = c.follow(spans[i])
			return err
		})
		if err != nil {
			return err
		}
		for _, way := range list.Concat(found...) {
			c.offer(way)
		}
	}
	return c.tighten()
}

// unfollowed reports whether a span's first plan might raise its end, or show where to split it.
func (c *curve) unfollowed(s span) bool {
	settled := s.to.move == s.from.move+1 && s.to.best.Optimal()
	return !settled && s.from.move < c.play.Len() && s.from.followedTo != s.to.move && s.from.own.Score > s.to.best.Score
}

// A continuation is a way on from the position after a move.
type continuation struct {
	move, earns int
	plan        []sim.Run
}

// follow carries a span's first plan to its end, and as far as it loses nothing. It changes only that first position.
func (c *curve) follow(s span) (found []continuation, err error) {
	from, to := s.from.move, s.to.move
	plan, err := sim.NewReplay(c.game(from), sim.Expand(s.from.plan))
	if err != nil {
		return nil, err
	}
	whole := c.subtract(plan, from, to)
	if !s.to.best.Optimal() {
		found = append(found, c.finish(whole, to))
	}
	s.from.suspects, s.from.followedTo = whole.suspects, to
	if len(whole.suspects) == 0 || whole.suspects[0] == from+1 {
		return found, nil
	}
	k := whole.suspects[0] - 1
	if way := c.finish(c.subtract(plan, from, k), k); c.play.Tally(k).Score+way.earns >= s.from.own.Score {
		return append(found, way), nil
	}
	s.from.suspects = append(between(from+1, k), whole.suspects...)
	return found, nil
}

// A remainder is a plan, less what some played moves have done for it.
type remainder struct {
	plan     *sim.Replay
	done     []bool            // by the plan's move
	spare    []int             // the plan's moves after its last collapse
	suspects []int             // the played moves that it has no place for
	upset    map[sim.Tile]bool // the tiles that they changed
}

// subtract crosses the played moves from+1 to to off a plan.
func (c *curve) subtract(plan *sim.Replay, from, to int) *remainder {
	r := &remainder{plan: plan, done: make([]bool, plan.Len()+1), upset: map[sim.Tile]bool{}}
	for i := plan.Len(); i > 0 && plan.Step(i).FallsAt == 0; i-- {
		r.spare = append(r.spare, i)
	}
	planned := r.crossOffCollapses(c.play, from, to)
	same := map[sim.Move][]int{}
	for i := 1; i <= plan.Len(); i++ {
		if m := plan.Step(i).Move; !r.done[i] {
			same[m] = append(same[m], i)
		}
	}
	spare := len(r.spare) // finish drops as many of them as it must
	for k := from + 1; k <= to; k++ {
		switch step := c.play.Step(k); {
		case planned[step.FallsAt]:
		case len(same[step.Move]) > 0 && step.FallsAt != k: // The plan may make that move, but not that collapse.
			r.done[same[step.Move][0]], same[step.Move] = true, same[step.Move][1:]
		case step.Role == sim.Spare && step.Gain > 0 && spare > 0:
			spare--
		default:
			r.suspects, r.upset[step.Move.Tile] = append(r.suspects, k), true
		}
	}
	return r
}

// crossOffCollapses crosses off the collapses that were played at the planned
// cost, by whatever moves. It returns the played moves at which they fall.
func (r *remainder) crossOffCollapses(play *sim.Replay, from, to int) (planned map[int]bool) {
	byChecksum := map[int]sim.Collapse{}
	for _, c := range r.plan.Collapses() {
		byChecksum[checksum(c)] = c
	}
	planned = map[int]bool{}
	for _, c := range play.Collapses()[play.Tally(from).Collapses:play.Tally(to).Collapses] {
		c = since(play, c, from+1)
		if twin := byChecksum[checksum(c)]; len(twin.Moves) == len(c.Moves) && sameTowers(c, twin) {
			planned[c.At()] = true
			for _, i := range twin.Moves {
				r.done[i] = true
			}
		}
	}
	return planned
}

// finish makes a remainder fit the game that is left after k moves.
func (c *curve) finish(r *remainder, k int) continuation {
	var moves []sim.Move
	game, earns := c.game(k), 0
	r.shorten(game.Budget)
	for i, m := range r.plan.Moves() {
		if !r.done[i+1] && (m.Action == sim.Put || game.Board.Height(m.Tile) > 0) {
			moves = append(moves, m)
			earns += game.Board.Play(m).Gain
		}
	}
	game.Budget -= len(moves)
	takes, more := schedule.Finish(game, nil)
	return continuation{k, earns + more, compress(append(moves, takes...))}
}

// shorten crosses off what is worth least until the rest fits the budget: spare
// moves, then collapses that the play upset, then those that earn least a move.
func (r *remainder) shorten(budget int) {
	excess := len(list.Filter(r.done[1:], func(done bool) bool { return !done })) - budget
	crossOff := func(moves ...int) {
		for _, i := range moves {
			if !r.done[i] {
				r.done[i], excess = true, excess-1
			}
		}
	}
	for i := 0; i < len(r.spare) && excess > 0; i++ {
		crossOff(r.spare[i])
	}
	if excess <= 0 {
		return // which saves the sort
	}
	for _, c := range list.SortedBy(r.plan.Collapses(), r.rate) {
		if excess > 0 {
			crossOff(c.Moves...)
		}
	}
	for i := r.plan.Len(); excess > 0; i-- {
		crossOff(i)
	}
}

// rate returns what a collapse of the plan still earns a move.
func (r *remainder) rate(c sim.Collapse) float64 {
	for _, t := range c.Towers {
		if r.upset[t] {
			return 0
		}
	}
	return c.Rate()
}
