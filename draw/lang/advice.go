package lang

import (
	"sort"
	"strings"

	"trolls/sim"
)

// mostNamed is the number of towers that a sentence names one by one.
const mostNamed = 3

// Advice says in one sentence what was better than a mistake of the play.
func (l Lang) Advice(play *sim.Replay, m sim.Mistake) string {
	a := advice{Lang: l, Mistake: m, play: play}
	switch {
	case len(m.Played) == 0 && m.Mixed:
		return weave(l.Say("advice.among"), a.onIdleMoves()) + "."
	case len(m.Played) == 0:
		return capital(a.onIdleMoves()) + "."
	case m.Mixed:
		return weave(l.Say("advice.example", m.Played[0].At()), a.onCollapse(m.Played[0])) + "."
	}
	return capital(a.onCollapse(m.Played[0])) + "."
}

// An advice words one mistake. Its clauses start in lower case.
type advice struct {
	Lang
	sim.Mistake
	play *sim.Replay
}

func (a advice) onCollapse(played sim.Collapse) string {
	ours := func(tiles []sim.Tile) string { return a.towers(tiles, played, a.play.Moves()) }
	switch {
	case a.Kind == sim.WrongPartner:
		return weave(a.Say("advice.partner"), a.yield(played), a.partners(played))
	case a.Kind == sim.PoorFit:
		return weave(a.Say("advice.fit", a.Mistake.Points, a.play.Game().Budget-a.First+1), ours(played.Towers), a.yield(played), a.missed())
	case len(a.Better) == 0 || a.ExtraPoints > 0:
		return weave(a.Say("advice.poor"), ours(played.Towers), a.rated(played.Points, len(played.Moves)), a.elsewhere())
	}
	better := a.Better[0]
	switch a.Kind {
	case sim.TowerLeftOut:
		added := better.Without(played)
		return weave(a.Say("advice.left.out", len(added), better.Height), a.betterTowers(added, better), a.beyond(better, played))
	case sim.PoorCollapse:
		dropped := played.Without(better)
		return weave(a.Say("advice.too.many", len(dropped), better.Height), ours(dropped), a.beyond(played, better))
	case sim.WrongHeight:
		return a.Say("advice.height", better.Height, len(better.Moves), played.Height, len(played.Moves))
	}
	return a.Say("advice.order", better.Height, better.At(), played.Height, played.At())
}

// partners says which collapses needed the played one's towers, or the two richest.
func (a advice) partners(played sim.Collapse) string {
	var clauses []string
	key := "advice.needed"
	for _, c := range sim.Richest(a.Better, 2) {
		others := c.Without(played)
		if len(others) == 0 {
			clauses = append(clauses, weave(a.Say("advice.apart"), a.betterTowers(c.Towers, c), a.brief(c)))
			continue
		}
		ours := c.Without(sim.Collapse{Towers: others})
		clauses = append(clauses, weave(a.Say(key, len(ours)), a.betterTowers(ours, c), a.betterTowers(others, c), a.brief(c)))
		key = "advice.needed.too"
	}
	return strings.Join(clauses, a.Say("advice.also"))
}

// onIdleMoves words moves that served no collapse, or were never made.
func (a advice) onIdleMoves() string {
	if a.Kind == sim.UnplayedMoves {
		return weave(a.Say("advice.unplayed", a.Last-a.First+1), a.elsewhere())
	}
	count, puts, oneTile := a.countIdleMoves()
	subject := a.Say("idle.these", count)
	switch {
	case a.Mixed:
		subject = a.Say("idle.some", count)
	case count == 1:
		subject = a.Say("idle.this")
	}
	key, moved := "advice.spare", sim.Collapse{Towers: []sim.Tile{a.Place}}
	switch {
	case a.Kind == sim.WastedMoves:
		key = "advice.wasted"
	case oneTile && len(a.Better) > 0 && a.play.Height(a.First-1, a.Place) > 0 && len(moved.Without(a.Better[0])) == 0:
		c := a.Better[0]
		return weave(a.Say("advice.spoilt", count), subject, a.betterTowers(moved.Towers, moved), a.betterTowers(c.Without(moved), c), a.yield(c))
	case puts == count:
		key = "advice.puts"
	}
	return weave(a.Say(key, count), subject, a.elsewhere())
}

// countIdleMoves counts the mistake's moves of its own kind, spare or wasted.
func (a advice) countIdleMoves() (count, puts int, oneTile bool) {
	oneTile = true
	for k := a.First; k <= a.Last; k++ {
		s := a.play.Step(k)
		if s.FallsAt > 0 || (s.Role == sim.Wasted) != (a.Kind == sim.WastedMoves) {
			continue
		}
		count, oneTile = count+1, oneTile && s.Move.Tile == a.Place
		if s.Move.Action == sim.Put {
			puts++
		}
	}
	return count, puts, oneTile
}

// elsewhere says what the best play does with the moves instead.
func (a advice) elsewhere() string {
	switch {
	case a.play.Tally(a.First-1).CubesLeft == 0:
		return a.Say("advice.cleared")
	case len(a.Better) == 0:
		return a.Say("advice.takes")
	case a.ExtraMoves <= 0:
		return weave(a.Say("advice.richer", a.ExtraPoints), a.tile(a.Better[0].Place()))
	}
	return weave(a.Say("advice.spend"), a.missed())
}

// missed names the collapses that the moves should have gone to, and what they add.
func (a advice) missed() string {
	best, extra := a.Better[0], a.rated(a.ExtraPoints, a.ExtraMoves)
	switch {
	case a.ExtraPoints == best.Points && a.ExtraMoves == len(best.Moves):
		return weave(a.Say("advice.new"), a.betterTowers(best.Towers, best), extra)
	case len(a.Better) == 1:
		return weave(a.Say("advice.larger"), a.betterTowers(best.Towers, best), extra)
	}
	return weave(a.Say("advice.several"), a.tile(best.Place()), extra)
}

func (a advice) betterTowers(tiles []sim.Tile, c sim.Collapse) string {
	return a.towers(tiles, c, (&sim.Review{Play: a.play}).BetterPlay(a.Mistake))
}

// towers names some towers of a collapse by their heights before the mistake, or
// only counts them. The collapse's moves are numbers in the given list.
func (a advice) towers(tiles []sim.Tile, c sim.Collapse, moves []sim.Move) string {
	if len(tiles) > mostNamed {
		return weave(a.Say("towers.many", len(tiles)), a.tile(tiles[0]))
	}
	tiles = append([]sim.Tile(nil), tiles...)
	sort.Slice(tiles, func(i, j int) bool {
		return tiles[i].Row < tiles[j].Row || tiles[i].Row == tiles[j].Row && tiles[i].Col < tiles[j].Col
	})
	puts := map[sim.Move]int{}
	for _, k := range c.Moves {
		puts[moves[k-1]]++
	}
	names := make([]string, len(tiles))
	for i, t := range tiles {
		height := a.play.Height(a.First-1, t)
		name := a.Say("towers.one", height)
		if built := puts[sim.Move{Action: sim.Put, Tile: t}]; height == 0 || built > 0 && built >= c.Height {
			name = a.Say("towers.new")
		}
		names[i] = weave(name, a.tile(t))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + a.Say("towers.and") + names[last]
	}
	return names[0]
}

func (l Lang) tile(t sim.Tile) string { return l.Say("towers.tile", t.Row, t.Col) }

func (l Lang) yield(collapses ...sim.Collapse) string {
	points, moves := sim.Sum(collapses)
	return l.Say("yield", points, moves)
}

func (l Lang) brief(c sim.Collapse) string { return l.Say("yield.brief", c.Points, len(c.Moves)) }

// beyond says what a collapse adds to a smaller one.
func (l Lang) beyond(larger, smaller sim.Collapse) string {
	return l.rated(larger.Points-smaller.Points, len(larger.Moves)-len(smaller.Moves))
}

func (l Lang) rated(points, moves int) string {
	switch {
	case moves <= 0:
		return l.Say("yield.free", points)
	case moves == 1:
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
