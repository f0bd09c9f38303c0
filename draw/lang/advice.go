package lang

import (
	"strings"

	"trolls/sim"
)

// Advice says in one sentence what was better than a mistake of the play.
func (l Lang) Advice(play *sim.Replay, m sim.Mistake) string {
	a := advice{l, play, m}
	if len(m.Played) == 0 {
		return capital(a.onIdleMoves()) + "."
	}
	if m.Mixed {
		return weave(l.Say("advice.example", m.Played[0].At()), a.onCollapse(m.Played[0])) + "."
	}
	return capital(a.onCollapse(m.Played[0])) + "."
}

// An advice words one mistake. Its clauses start in lower case.
type advice struct {
	Lang
	play *sim.Replay
	sim.Mistake
}

func (a advice) onCollapse(played sim.Collapse) string {
	switch {
	case a.Kind == sim.WrongPartner:
		return weave(a.Say("advice.partner"), a.yield(played), a.partners(played))
	case len(a.Better) == 0 || a.ExtraPoints > 0:
		return weave(a.Say("advice.poor"), a.towers(played.Towers), a.rated(played.Points, len(played.Moves)), a.elsewhere(played.Rate()))
	}
	better := a.Better[0]
	switch a.Kind {
	case sim.TowerLeftOut:
		added := better.Without(played)
		return weave(a.Say("advice.left.out", len(added), better.Height), a.towers(added), a.yield(better), a.brief(played))
	case sim.PoorCollapse:
		dropped := played.Without(better)
		return weave(a.Say("advice.too.many", len(dropped)), a.towers(dropped), a.yield(better), a.brief(played))
	case sim.WrongHeight:
		return a.Say("advice.height", better.Height, len(better.Moves), played.Height, len(played.Moves))
	}
	return weave(a.Say("advice.order"), a.Instead[0].Move.String())
}

// partners names who needed the played collapse's towers, for the two richest of them.
func (a advice) partners(played sim.Collapse) string {
	var clauses []string
	for i, c := range sim.Richest(a.Better, 2) {
		others := c.Without(played)
		ours, key := c.Without(sim.Collapse{Towers: others}), "advice.needed"
		switch {
		case len(others) == 0:
			key = "advice.apart"
		case i > 0:
			key = "advice.needed.too"
		}
		clauses = append(clauses, weave(a.Say(key, len(ours)), a.towers(ours), a.towers(others), a.brief(c)))
	}
	return strings.Join(clauses, a.Say("advice.also"))
}

// onIdleMoves words moves that served no collapse, or were never made.
func (a advice) onIdleMoves() string {
	if a.Kind == sim.UnplayedMoves {
		return weave(a.Say("advice.unplayed", a.Last-a.First+1), a.elsewhere(0))
	}
	count, puts := 0, 0
	for k := a.First; k <= a.Last; k++ {
		if s := a.play.Step(k); s.FallsAt == 0 && (s.Role == sim.Wasted) == (a.Kind == sim.WastedMoves) {
			if count++; s.Move.Action == sim.Put {
				puts++
			}
		}
	}
	key := "advice.spare"
	switch {
	case a.Kind == sim.WastedMoves:
		key = "advice.wasted"
	case puts == count:
		key = "advice.puts"
	case count == 1 && a.isInBetter(a.Place):
		return weave(a.Say("advice.spoilt"), a.towers([]sim.Tile{a.Place}), a.towers(a.Better[0].Without(sim.Collapse{Towers: []sim.Tile{a.Place}})), a.yield(a.Better[0]))
	}
	return weave(a.Say(key, count), a.elsewhere(0))
}

func (a advice) isInBetter(t sim.Tile) bool {
	return len(a.Better) > 0 && len(sim.Collapse{Towers: []sim.Tile{t}}.Without(a.Better[0])) == 0
}

// elsewhere says where the best play spends moves that earned so much each.
func (a advice) elsewhere(rate float64) string {
	if len(a.Better) == 0 {
		return weave(a.Say("advice.takes"), a.Instead[0].Move.String())
	}
	best := a.Better[0]
	gain := weave(a.Say("advice.new"), a.towers(best.Towers), a.rated(best.Points, len(best.Moves)))
	switch {
	case a.ExtraMoves <= 0:
		return weave(a.Say("advice.richer", a.ExtraPoints), a.tile(best.Place()))
	case a.ExtraPoints != best.Points || a.ExtraMoves != len(best.Moves):
		gain = weave(a.Say("advice.larger", a.ExtraPoints, a.ExtraMoves), a.tile(best.Place()), a.Rate(float64(a.ExtraPoints)/float64(a.ExtraMoves)))
	}
	if float64(a.ExtraPoints) <= rate*float64(a.ExtraMoves) {
		return weave(a.Say("advice.afford"), gain) // it is the fit to the budget that is better, not the rate
	}
	return weave(a.Say("advice.spend"), gain)
}

// towers names towers by their heights before the mistake, or only counts them.
func (a advice) towers(tiles []sim.Tile) string {
	const mostNamed = 3
	if len(tiles) > mostNamed {
		return weave(a.Say("towers.many", len(tiles)), a.tile(tiles[0]))
	}
	list := ""
	for i, t := range tiles {
		name := a.Say("towers.new")
		if height := a.play.Height(a.First-1, t); height > 0 {
			name = a.Say("towers.one", height)
		}
		switch {
		case i == 0:
		case i == len(tiles)-1:
			list += a.Say("towers.and")
		default:
			list += ", "
		}
		list += weave(name, a.tile(t))
	}
	return list
}

func (l Lang) tile(t sim.Tile) string { return l.Say("towers.tile", t.Row, t.Col) }

func (l Lang) yield(collapses ...sim.Collapse) string {
	points, moves := sim.Sum(collapses)
	return l.Say("yield", points, moves)
}

func (l Lang) brief(c sim.Collapse) string { return l.Say("yield.brief", c.Points, len(c.Moves)) }

func (l Lang) rated(points, moves int) string {
	if moves == 1 {
		return l.Say("yield", points, moves)
	}
	return weave(l.Say("yield.rated", points, moves), l.Rate(float64(points)/float64(moves)))
}

// weave fills {a}, {b} and so on with words, as Say fills {1} and {2} with numbers.
func weave(said string, parts ...string) string {
	for i, part := range parts {
		said = strings.Replace(said, "{"+string(rune('a'+i))+"}", part, 1)
	}
	return said
}

func capital(clause string) string {
	letters := []rune(clause)
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}
