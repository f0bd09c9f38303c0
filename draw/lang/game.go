package lang

import "trolls/sim"

// Quality says how a score stands against its ceiling. It rounds against the
// score, so that it never claims more than is true.
func (l Lang) Quality(b sim.Bounds) string {
	switch {
	case !b.HasCeiling || b.Check() != nil:
		return l.Say("verdict.none")
	case b.Optimal():
		return l.Say("verdict.optimal")
	}
	score, ceiling := b.Score, b.Ceiling
	if ceiling == 0 {
		return l.Say("verdict.below", -score)
	}
	const whole = 100_000 // thousandths of a per cent
	switch gap := ((ceiling-score)*whole + ceiling - 1) / ceiling; {
	case gap < whole/1000:
		return l.Say("verdict.within", l.percent(gap, 3))
	case gap <= whole/4:
		return l.Say("verdict.within", l.percent((gap+9)/10, 2))
	}
	return l.Say("verdict.below", ceiling-score)
}

// Effect says in a few words what move k of a replay achieved.
func (l Lang) Effect(r *sim.Replay, k int) string {
	victory, cleared := r.Cleared()
	switch s := r.Step(k); {
	case cleared && k > victory:
		return l.Say("effect.none")
	case s.Role == sim.Collapsing:
		return l.Say("effect.collapse", len(s.Fallen), s.After)
	case s.Role == sim.ClosingIn:
		return l.Say("effect.closing", len(r.Step(s.FallsAt).Fallen), s.FallsAt)
	case s.Role == sim.Wasted:
		return l.Say("effect.wasted")
	case s.Move.Action == sim.Put:
		return l.Say("effect.put")
	}
	return l.Say("effect.take")
}

// Problem words a reader's error or warning. The English is the problem's own, since sim cannot import
// this package. Another language has a phrase "problem.KIND" with the same values for each of the
// wordings in sim/problem.go, and "problem.line" for "line {1}: {2}".
func (l Lang) Problem(p *sim.Problem) string {
	key := "problem." + string(p.Kind)
	if _, ok := catalogues[l].phrases[key]; !ok {
		return p.Error()
	}
	var tiles [2]sim.Tile
	copy(tiles[:], p.Tiles)
	said := l.Say(key, p.Found, p.Expected, tiles[0].Row, tiles[0].Col, tiles[1].Row, tiles[1].Col)
	if p.Cause != "" {
		said += "; " + l.Say("problem."+string(p.Cause))
	}
	if p.Line > 0 {
		return l.Say("problem.line", p.Line, said)
	}
	return said
}
