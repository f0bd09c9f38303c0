package lang

import (
	"unicode"

	"trolls/sim"
	"trolls/sim/list"
)

// mostNamed is the number of towers that a sentence names one by one.
const mostNamed = 3

// Advice says in one sentence what was better than a mistake of the play.
func (l Lang) Advice(play *sim.Replay, m sim.Mistake) string {
	a := advice{l, m, play}
	switch {
	case len(m.Played) == 0 && m.Mixed:
		return l.Say("advice.among", a.onIdleMoves())
	case len(m.Played) == 0:
		return a.sentence(a.onIdleMoves())
	case m.Mixed:
		return l.Say("advice.example", m.Played[0].At(), a.onCollapse())
	}
	return a.sentence(a.onCollapse())
}

// Trade names the collapse that is most of what a mistake earns elsewhere. It says nothing if there is none.
func (l Lang) Trade(play *sim.Replay, m sim.Mistake) string {
	c, ok := m.TradedCollapse()
	if !ok {
		return ""
	}
	towers := advice{l, m, play}.towers(c.Towers, sim.Collapse{}, nil)
	if points := m.Traded.Points(); points > 0 {
		return l.Say("trade.gained", points, towers)
	}
	return l.Say("trade.given", -m.Traded.Points(), towers)
}

// An advice words one mistake. Its clauses start in lower case.
type advice struct {
	Lang
	sim.Mistake
	play *sim.Replay
}

// onCollapse says what should have changed, and why if the price of a move does not show it.
func (a advice) onCollapse() string {
	played := a.Played[0]
	switch {
	case a.Kind == sim.PoorFit && a.ExtraMoves > 0:
		left := a.play.Game().Budget - a.First + 1
		return a.Say("advice.fit", a.Mistake.Points, left, a.playedTowers(played.Towers), a.yield(played), a.missed())
	case a.Kind != a.Shape && a.ExtraPoints == 0:
		return a.Say("advice."+string(a.Kind), a.change(played))
	}
	return a.change(played)
}

func (a advice) change(played sim.Collapse) string {
	if len(a.Better) == 0 || a.ExtraPoints > 0 {
		return a.Say("advice.poor", a.playedTowers(played.Towers), a.rated(played.Points, len(played.Moves)), a.elsewhere())
	}
	better := a.Better[0]
	points, moves := better.Points-played.Points, len(better.Moves)-len(played.Moves)
	switch a.Shape {
	case sim.WrongPartner:
		return a.Say("advice.partner", a.yield(played), a.partners(played))
	case sim.TowerLeftOut:
		added := better.Without(played)
		return a.Say("advice.left.out", len(added), better.Height, a.betterTowers(added, better), a.rated(points, moves))
	case sim.PoorCollapse:
		dropped := played.Without(better)
		return a.Say("advice.too.many", len(dropped), better.Height, a.playedTowers(dropped), a.rated(-points, -moves))
	case sim.WrongHeight:
		return a.Say("advice.height", better.Height, len(better.Moves), played.Height, len(played.Moves))
	}
	return a.Say("advice.order", better.Height, better.At(), played.Height, played.At())
}

// partners says which collapses needed the played one's towers, or the two richest.
func (a advice) partners(played sim.Collapse) string {
	key := "advice.needed"
	clauses := list.Map(sim.Richest(a.Better, 2), func(c sim.Collapse) string {
		others, yield := c.Without(played), a.Say("yield.brief", c.Points, len(c.Moves))
		if len(others) == 0 {
			return a.Say("advice.apart", a.betterTowers(c.Towers, c), yield)
		}
		ours := c.Without(sim.Collapse{Towers: others})
		clause := a.Say(key, len(ours), a.betterTowers(ours, c), a.betterTowers(others, c), yield)
		key = "advice.needed.too"
		return clause
	})
	if len(clauses) == 1 {
		return clauses[0]
	}
	return a.Say("advice.also", clauses[0], clauses[1])
}

// onIdleMoves words moves that served no collapse, or were never made.
func (a advice) onIdleMoves() string {
	if a.Kind == sim.UnplayedMoves {
		return a.Say("advice.unplayed", a.Last-a.First+1, a.elsewhere())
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
		return a.Say("advice.spoilt", count, subject, a.betterTowers(moved.Towers, moved), a.betterTowers(c.Without(moved), c), a.yield(c))
	case puts == count:
		key = "advice.puts"
	}
	return a.Say(key, count, subject, a.elsewhere())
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
	case len(a.Better) == 0 && a.wasOnceClear():
		return a.Say("advice.take.back")
	case len(a.Better) == 0:
		return a.Say("advice.takes")
	case a.ExtraMoves <= 0:
		return a.Say("advice.richer", a.ExtraPoints, a.tile(a.Better[0].Place()))
	}
	return a.Say("advice.spend", a.missed())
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
func (a advice) missed() string {
	best, extra := a.Better[0], a.rated(a.ExtraPoints, a.ExtraMoves)
	switch {
	case a.ExtraPoints == best.Points && a.ExtraMoves == len(best.Moves):
		return a.Say("advice.new", a.betterTowers(best.Towers, best), extra)
	case len(a.Better) == 1:
		return a.Say("advice.larger", a.betterTowers(best.Towers, best), extra)
	}
	return a.Say("advice.several", a.tile(best.Place()), extra)
}

func (a advice) playedTowers(tiles []sim.Tile) string {
	return a.towers(tiles, a.Played[0], a.play.Moves())
}

func (a advice) betterTowers(tiles []sim.Tile, c sim.Collapse) string {
	return a.towers(tiles, c, (&sim.Review{Play: a.play}).BetterPlay(a.Mistake))
}

// towers names some towers of a collapse by their heights before the mistake, or
// only counts them. The collapse's moves are numbers in the given list.
func (a advice) towers(tiles []sim.Tile, c sim.Collapse, moves []sim.Move) string {
	if len(tiles) > mostNamed {
		return a.Say("towers.many", len(tiles), a.tile(tiles[0]))
	}
	tiles = list.SortedBy(tiles, func(t sim.Tile) int { return t.Row*sim.MaxSize + t.Col })
	puts := map[sim.Move]int{}
	for _, k := range c.Moves {
		puts[moves[k-1]]++
	}
	names := make([]any, len(tiles))
	for i, t := range tiles {
		height := a.play.Height(a.First-1, t)
		names[i] = a.Say("towers.one", height, a.tile(t))
		if built := puts[sim.Move{Action: sim.Put, Tile: t}]; height == 0 || built > 0 && built >= c.Height {
			names[i] = a.Say("towers.new", a.tile(t))
		}
	}
	switch len(names) {
	case 1:
		return names[0].(string)
	case 2:
		return a.Say("towers.two", names...)
	}
	return a.Say("towers.three", names...)
}

func (l Lang) tile(t sim.Tile) string { return l.Say("towers.tile", t.Row, t.Col) }

func (l Lang) yield(collapses ...sim.Collapse) string {
	points, moves := sim.Sum(collapses)
	return l.Say("yield", points, moves)
}

func (l Lang) rated(points, moves int) string {
	switch {
	case moves <= 0:
		return l.Say("yield.free", points)
	case moves == 1:
		return l.Say("yield", points, moves)
	}
	return l.Say("yield.rated", points, moves, l.Rate(float64(points)/float64(moves)))
}

// sentence makes a clause stand alone.
func (l Lang) sentence(clause string) string {
	letters := []rune(clause)
	letters[0] = unicode.ToUpper(letters[0])
	return l.Say("advice.alone", string(letters))
}
