package review_test

import (
	"cmp"
	"slices"

	"trolls/sim"
	"trolls/sim/num"
)

// A student is a solver that has followed some of the lessons. The zero value lists stars, lowers them,
// and ranks them by profit at a price that it finds by bisection.
type student struct{ median, swaps, knapsack bool }

// An offer is a collapse that nothing on the starting board is in the way of.
type offer struct {
	towers []sim.Tile // the centre is last
	points int
	moves  []sim.Move
}

// A choice is offers that share no tower, by each of their towers.
type choice map[sim.Tile]*offer

func (s student) play(game sim.Game) *sim.Replay {
	offers := s.list(game)
	low, high := 1.0, 5000.0
	for range 20 {
		if price := (low + high) / 2; s.choose(offers, price).moves() > game.Budget {
			low = price
		} else {
			high = price
		}
	}
	chosen := s.choose(offers, high)
	if s.knapsack {
		chosen.fit(offers, high, game.Budget)
	}
	// The price fell short of the budget, so the rest is filled by points a move.
	slices.SortStableFunc(offers, func(a, b *offer) int { return b.points*len(a.moves) - a.points*len(b.moves) })
	var moves []sim.Move
	left := game.Budget - chosen.moves()
	for _, o := range offers {
		if len(o.moves) <= left && len(chosen.rivals(o)) == 0 {
			chosen.put(o)
			left -= len(o.moves)
		}
		if chosen[o.towers[0]] == o {
			moves = append(moves, o.moves...)
		}
	}
	board := must(sim.NewReplay(game, moves)).Board(len(moves))
	for _, t := range tiles(board) {
		for board.Height(t) > 0 && len(moves) < game.Budget {
			moves = append(moves, sim.Move{Action: sim.Take, Tile: t})
			board.Play(moves[len(moves)-1])
		}
	}
	return must(sim.NewReplay(game, moves))
}

func tiles(b *sim.Board) (all []sim.Tile) {
	for i := range b.Size() * b.Size() {
		all = append(all, sim.Tile{Row: i / b.Size(), Col: i % b.Size()})
	}
	return all
}

func neighbours(b *sim.Board, t sim.Tile) []sim.Tile {
	around := []sim.Tile{{Row: t.Row - 1, Col: t.Col}, {Row: t.Row, Col: t.Col - 1}, {Row: t.Row, Col: t.Col + 1}, {Row: t.Row + 1, Col: t.Col}}
	return slices.DeleteFunc(around, func(u sim.Tile) bool { return !b.Contains(u) || b.Height(u) == 0 })
}

func (s student) list(game sim.Game) (offers []*offer) {
	for _, centre := range tiles(game.Board) {
		around := neighbours(game.Board, centre)
		for subset := 1; subset < 1<<len(around); subset++ {
			var towers []sim.Tile
			for i, t := range around {
				if subset>>i&1 == 1 {
					towers = append(towers, t)
				}
			}
			if o := s.cheapest(game, append(towers, centre)); o != nil {
				offers = append(offers, o)
			}
		}
	}
	return offers
}

// cheapest tries each height at or beside a tower's own.
func (s student) cheapest(game sim.Game, towers []sim.Tile) (best *offer) {
	for _, t := range towers {
		for meet := max(1, game.Board.Height(t)-1); meet <= game.Board.Height(t)+1; meet++ {
			o := s.level(game.Board, towers, meet)
			if o != nil && len(o.moves) <= game.Budget && (best == nil || len(o.moves) < len(best.moves)) {
				best = o
			}
		}
	}
	return best
}

// level returns nil if a tower would come level with a neighbour too soon.
func (s student) level(b *sim.Board, towers []sim.Tile, meet int) *offer {
	o, centre := &offer{towers: towers}, towers[len(towers)-1]
	for _, t := range towers {
		h, move := b.Height(t), sim.Move{Action: sim.Take, Tile: t}
		if h < meet {
			move.Action = sim.Put
		}
		blocks := func(u sim.Tile) bool {
			passed := b.Height(u) != h && (b.Height(u)-h)*(b.Height(u)-meet) <= 0
			return passed && (t != centre || !slices.Contains(towers, u))
		}
		if h == 0 || h < meet && !s.median || t == centre && h == meet || slices.ContainsFunc(neighbours(b, t), blocks) {
			return nil
		}
		o.points += h
		o.moves = append(o.moves, slices.Repeat([]sim.Move{move}, num.Abs(h-meet))...)
	}
	return o
}

func profit(price float64, offers ...*offer) (sum float64) {
	for _, o := range offers {
		sum += float64(o.points) - price*float64(len(o.moves))
	}
	return sum
}

func (s student) choose(offers []*offer, price float64) choice {
	offers = slices.DeleteFunc(slices.Clone(offers), func(o *offer) bool { return profit(price, o) <= 0 })
	slices.SortStableFunc(offers, func(a, b *offer) int { return cmp.Compare(profit(price, b), profit(price, a)) })
	chosen, users := choice{}, map[sim.Tile][]*offer{}
	chosen.fill(offers)
	for _, o := range offers {
		for _, t := range o.towers {
			users[t] = append(users[t], o)
		}
	}
	for swapping := s.swaps; swapping; {
		swapping = false
		for _, o := range offers {
			out := chosen.rivals(o)
			var freed []*offer
			for _, rival := range out {
				for _, t := range rival.towers {
					freed = append(freed, users[t]...)
				}
			}
			slices.SortStableFunc(freed, func(a, b *offer) int { return cmp.Compare(profit(price, b), profit(price, a)) })
			chosen.drop(out...)
			in := chosen.fill(append([]*offer{o}, freed...))
			if profit(price, in...) > profit(price, out...)+1e-6 {
				swapping = true
			} else {
				chosen.drop(in...)
				chosen.fill(out)
			}
		}
	}
	return chosen
}

// fit picks among the changes that lose least profit, by dynamic programming over the change in moves.
func (c choice) fit(offers []*offer, price float64, budget int) {
	type change struct{ in, out []*offer }
	var changes []change
	for _, o := range offers {
		if c[o.towers[0]] == o {
			changes = append(changes, change{nil, []*offer{o}})
		} else {
			changes = append(changes, change{[]*offer{o}, c.rivals(o)})
		}
	}
	gain := func(ch change, price float64) float64 { return profit(price, ch.in...) - profit(price, ch.out...) }
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(gain(b, price), gain(a, price)) })
	type set struct {
		points  float64
		changes []change
	}
	sets, touched := make([]*set, 2*budget+1), choice{} // by the moves in all
	sets[c.moves()] = &set{}
	for _, ch := range changes[:min(200, len(changes))] {
		all := slices.Concat(ch.in, ch.out)
		if slices.ContainsFunc(all, func(o *offer) bool { return len(touched.rivals(o)) > 0 }) {
			continue
		}
		for _, o := range all {
			touched.put(o)
		}
		points, moves := gain(ch, 0), int(gain(ch, 0)-gain(ch, 1))
		for from, s := range slices.Clone(sets) {
			if to := from + moves; s != nil && 0 <= to && to < len(sets) && (sets[to] == nil || s.points+points > sets[to].points) {
				sets[to] = &set{s.points + points, append(slices.Clip(s.changes), ch)}
			}
		}
	}
	best := &set{}
	for _, s := range sets[:budget+1] {
		if s != nil && s.points > best.points {
			best = s
		}
	}
	for _, ch := range best.changes {
		c.drop(ch.out...)
		c.fill(ch.in)
	}
}

func (c choice) rivals(o *offer) (rivals []*offer) {
	for _, t := range o.towers {
		if c[t] != nil && !slices.Contains(rivals, c[t]) {
			rivals = append(rivals, c[t])
		}
	}
	return rivals
}

func (c choice) fill(offers []*offer) (added []*offer) {
	for _, o := range offers {
		if len(c.rivals(o)) == 0 {
			c.put(o)
			added = append(added, o)
		}
	}
	return added
}

func (c choice) put(o *offer) {
	for _, t := range o.towers {
		c[t] = o
	}
}

func (c choice) drop(offers ...*offer) {
	for _, o := range offers {
		for _, t := range o.towers {
			delete(c, t)
		}
	}
}

func (c choice) moves() (moves int) {
	for t, o := range c {
		if t == o.towers[0] {
			moves += len(o.moves)
		}
	}
	return moves
}
