package proof

import "trolls/solve/internal/star"

// A hold is a tower and a direction, +1 or −1, in which it does not give way.
type hold struct {
	tile star.Tile
	side int32
}

// holds returns the holds that would stop w, and those that its own towers
// keep. If a is stopped by a hold that b keeps, then a waits for b.
func holds(f *star.Field, w *star.Way) (stopped, kept []hold) {
	if len(w.Needs) == 0 || !simple(f, w) {
		return nil, nil
	}
	for _, u := range w.Needs {
		switch below, above := sidesOf(f, w.Star, u); {
		case u == w.Star.Centre:
			stopped = append(stopped, hold{u, 1}, hold{u, -1})
		case below && !above:
			stopped = append(stopped, hold{u, 1})
		case above && !below:
			stopped = append(stopped, hold{u, -1})
		}
	}
	low, high := f.Meetings(w)
	var towers [5]star.Tile
	for _, t := range f.Body(towers[:0], w.Star) {
		if high <= f.Heights[t] {
			kept = append(kept, hold{t, 1})
		}
		if low >= f.Heights[t] {
			kept = append(kept, hold{t, -1})
		}
	}
	return stopped, kept
}

// A deadlock is two holds. One side keeps the first and is stopped by the
// second, and the other side the reverse, so each waits for the other.
type deadlock [2]hold

// addDeadlocks bans the commonest knot in advance. The ways on one side of a
// deadlock all cover the same tower, so at most one of both sides can be
// played: they are given an imaginary tower to share.
func (problem *Problem) addDeadlocks() {
	stopping := map[hold]bool{}
	for _, w := range problem.Of {
		for _, h := range w.stopped {
			stopping[h] = true
		}
	}
	sides := map[deadlock][]int32{}
	var order []deadlock
	for i, w := range problem.Of {
		for _, kept := range w.kept {
			if !stopping[kept] {
				continue
			}
			for _, stopped := range w.stopped {
				key := deadlock{kept, stopped}
				sides[key] = append(sides[key], int32(i))
				if len(sides[key]) == 1 && kept.tile < stopped.tile {
					order = append(order, key)
				}
			}
		}
	}
	for _, key := range order {
		if ours, theirs := sides[key], sides[deadlock{key[1], key[0]}]; problem.anyApart(ours, theirs) {
			for _, i := range append(ours, theirs...) {
				problem.Ways[i].Covers = append(problem.Ways[i].Covers, int32(len(problem.Prices)))
			}
			problem.Prices = append(problem.Prices, 0)
		}
	}
}

// anyApart reports whether a way of each list could be chosen together.
func (problem *Problem) anyApart(ours, theirs []int32) bool {
	for _, i := range ours {
		for _, j := range theirs {
			apart := true
			for _, t := range problem.Ways[i].Covers {
				apart = apart && !star.Has(problem.Ways[j].Covers, t)
			}
			if apart {
				return true
			}
		}
	}
	return false
}
