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
		return l.Phrase("advice.among", a.onIdleMoves())
	case len(m.Played) == 0:
		return l.Phrase("advice.alone", capital(a.onIdleMoves()))
	case m.Mixed:
		return l.Phrase("advice.example", Int(m.Played[0].At()), a.onCollapse(m.Played[0]))
	}
	return l.Phrase("advice.alone", capital(a.onCollapse(m.Played[0])))
}

// Trade names the collapse that is most of what a mistake earns elsewhere. It says nothing if there is none.
func (l Lang) Trade(play *sim.Replay, m sim.Mistake) string {
	c, ok := m.TradedCollapse()
	if !ok {
		return ""
	}
	towers := advice{l, m, play}.towers(c.Towers, sim.Collapse{}, nil)
	if points := m.Traded.Points(); points > 0 {
		return l.Phrase("trade.gained", Int(points), towers)
	}
	return l.Phrase("trade.given", Int(-m.Traded.Points()), towers)
}

// An advice words one mistake. Its clauses start in lower case.
type advice struct {
	Lang
	sim.Mistake
	play *sim.Replay
}

func (a advice) onCollapse(played sim.Collapse) Value {
	ours := func(tiles []sim.Tile) Value { return a.towers(tiles, played, a.play.Moves()) }
	switch {
	case a.Kind == sim.WrongPartner:
		return a.clause("advice.partner", a.yield(played), a.partners(played))
	case a.Kind == sim.PoorFit:
		return a.clause("advice.fit", Int(a.Mistake.Points), Int(a.play.Game().Budget-a.First+1), ours(played.Towers), a.yield(played), a.missed())
	case len(a.Better) == 0 || a.ExtraPoints > 0:
		return a.clause("advice.poor", ours(played.Towers), a.rated(played.Points, len(played.Moves)), a.elsewhere())
	}
	better := a.Better[0]
	switch a.Kind {
	case sim.TowerLeftOut:
		added := better.Without(played)
		return a.clause("advice.left.out", Int(len(added)), Int(better.Height), a.betterTowers(added, better), a.beyond(better, played))
	case sim.PoorCollapse:
		dropped := played.Without(better)
		return a.clause("advice.too.many", Int(len(dropped)), Int(better.Height), ours(dropped), a.beyond(played, better))
	case sim.WrongHeight:
		return a.clause("advice.height", Int(better.Height), Int(len(better.Moves)), Int(played.Height), Int(len(played.Moves)))
	}
	return a.clause("advice.order", Int(better.Height), Int(better.At()), Int(played.Height), Int(played.At()))
}

// partners says which collapses needed the played one's towers, or the two richest.
func (a advice) partners(played sim.Collapse) Value {
	var clauses []Value
	key := "advice.needed"
	for _, c := range sim.Richest(a.Better, 2) {
		others := c.Without(played)
		if len(others) == 0 {
			clauses = append(clauses, a.clause("advice.apart", a.betterTowers(c.Towers, c), a.brief(c)))
			continue
		}
		ours := c.Without(sim.Collapse{Towers: others})
		clauses = append(clauses, a.clause(key, Int(len(ours)), a.betterTowers(ours, c), a.betterTowers(others, c), a.brief(c)))
		key = "advice.needed.too"
	}
	switch len(clauses) {
	case 0:
		return Text("")
	case 1:
		return clauses[0]
	}
	return a.clause("advice.also", clauses...)
}

// onIdleMoves words moves that served no collapse, or were never made.
func (a advice) onIdleMoves() Value {
	if a.Kind == sim.UnplayedMoves {
		return a.clause("advice.unplayed", Int(a.Last-a.First+1), a.elsewhere())
	}
	count, puts, oneTile := a.countIdleMoves()
	subject := a.clause("idle.these", Int(count))
	switch {
	case a.Mixed:
		subject = a.clause("idle.some", Int(count))
	case count == 1:
		subject = a.clause("idle.this")
	}
	key, moved := "advice.spare", sim.Collapse{Towers: []sim.Tile{a.Place}}
	switch {
	case a.Kind == sim.WastedMoves:
		key = "advice.wasted"
	case oneTile && len(a.Better) > 0 && a.play.Height(a.First-1, a.Place) > 0 && len(moved.Without(a.Better[0])) == 0:
		c := a.Better[0]
		return a.clause("advice.spoilt", Int(count), subject, a.betterTowers(moved.Towers, moved), a.betterTowers(c.Without(moved), c), a.yield(c))
	case puts == count:
		key = "advice.puts"
	}
	return a.clause(key, Int(count), subject, a.elsewhere())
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
func (a advice) elsewhere() Value {
	switch {
	case a.play.Tally(a.First-1).CubesLeft == 0:
		return a.clause("advice.cleared")
	case len(a.Better) == 0 && a.wasOnceClear():
		return a.clause("advice.take.back")
	case len(a.Better) == 0:
		return a.clause("advice.takes")
	case a.ExtraMoves <= 0:
		return a.clause("advice.richer", Int(a.ExtraPoints), a.tile(a.Better[0].Place()))
	}
	return a.clause("advice.spend", a.missed())
}

// wasOnceClear reports whether the board was empty at any time before the mistake, the start included.
// Then it has no tower left to earn from, and a take can only undo a put.
func (a advice) wasOnceClear() bool {
	for k := 0; k < a.First; k++ {
		if a.play.Tally(k).CubesLeft == 0 {
			return true
		}
	}
	return false
}

// missed names the collapses that the moves should have gone to, and what they add.
func (a advice) missed() Value {
	best, extra := a.Better[0], a.rated(a.ExtraPoints, a.ExtraMoves)
	switch {
	case a.ExtraPoints == best.Points && a.ExtraMoves == len(best.Moves):
		return a.clause("advice.new", a.betterTowers(best.Towers, best), extra)
	case len(a.Better) == 1:
		return a.clause("advice.larger", a.betterTowers(best.Towers, best), extra)
	}
	return a.clause("advice.several", a.tile(best.Place()), extra)
}

func (a advice) betterTowers(tiles []sim.Tile, c sim.Collapse) Value {
	return a.towers(tiles, c, (&sim.Review{Play: a.play}).BetterPlay(a.Mistake))
}

// towers names some towers of a collapse by their heights before the mistake, or
// only counts them. The collapse's moves are numbers in the given list.
func (a advice) towers(tiles []sim.Tile, c sim.Collapse, moves []sim.Move) Value {
	if len(tiles) > mostNamed {
		return a.clause("towers.many", Int(len(tiles)), a.tile(tiles[0]))
	}
	tiles = append([]sim.Tile(nil), tiles...)
	sort.Slice(tiles, func(i, j int) bool {
		return tiles[i].Row < tiles[j].Row || tiles[i].Row == tiles[j].Row && tiles[i].Col < tiles[j].Col
	})
	puts := map[sim.Move]int{}
	for _, k := range c.Moves {
		puts[moves[k-1]]++
	}
	names := make([]Value, len(tiles))
	for i, t := range tiles {
		height := a.play.Height(a.First-1, t)
		names[i] = a.clause("towers.one", Int(height), a.tile(t))
		if built := puts[sim.Move{Action: sim.Put, Tile: t}]; height == 0 || built > 0 && built >= c.Height {
			names[i] = a.clause("towers.new", a.tile(t))
		}
	}
	switch len(names) {
	case 1:
		return names[0]
	case 2:
		return a.clause("towers.two", names...)
	}
	return a.clause("towers.three", names...)
}

func (l Lang) tile(t sim.Tile) Value { return l.clause("towers.tile", Int(t.Row), Int(t.Col)) }

func (l Lang) yield(collapses ...sim.Collapse) Value {
	points, moves := sim.Sum(collapses)
	return l.clause("yield", Int(points), Int(moves))
}

func (l Lang) brief(c sim.Collapse) Value {
	return l.clause("yield.brief", Int(c.Points), Int(len(c.Moves)))
}

// beyond says what a collapse adds to a smaller one.
func (l Lang) beyond(larger, smaller sim.Collapse) Value {
	return l.rated(larger.Points-smaller.Points, len(larger.Moves)-len(smaller.Moves))
}

func (l Lang) rated(points, moves int) Value {
	switch {
	case moves <= 0:
		return l.clause("yield.free", Int(points))
	case moves == 1:
		return l.clause("yield", Int(points), Int(moves))
	}
	return l.clause("yield.rated", Int(points), Int(moves), Text(l.Rate(float64(points)/float64(moves))))
}

// clause says a phrase that is to be a value of another.
func (l Lang) clause(key string, values ...Value) Value { return Text(l.Phrase(key, values...)) }

func capital(clause Value) Value {
	letters := []rune(clause)
	return Text(strings.ToUpper(string(letters[:1])) + string(letters[1:]))
}
