package sim

import (
	"trolls/sim/list"
	"trolls/sim/num"
)

// SampledSize is the largest board whose offers are all visited.
const SampledSize = 100

// An Offer is a collapse that a starting board offers: a centre, and some neighbours that are all
// taller or all shorter. Its moves are the fewest that bring them level, if no other tower is in the way.
type Offer struct {
	Towers        []Tile // the shortest first
	Moves, Points int
}

// Offers visits the collapses that a game offers within its moves. Above SampledSize it visits all that make
// a profit, and an even sample of the rest. It leaves out those at towers that start level with a neighbour.
// The visitor must not keep Towers.
func (p *Prices) Offers(game Game, visit func(Offer)) {
	// Every collapse that makes a profit has a tower with a price.
	tiles := list.Map(p.Towers, func(t TowerPrice) Tile { return t.Tile })
	n := game.Board.size
	stride := 1 + (n-1)/SampledSize
	for row := 0; row < n; row += stride {
		for col := 0; col < n; col += stride {
			tiles = append(tiles, Tile{row, col})
		}
	}
	game.OffersNear(tiles, visit)
}

// OffersNear visits the offers whose centres are on or beside some tiles. It reports whether
// it left none out. The visitor must not keep Towers.
func (g Game) OffersNear(tiles []Tile, visit func(Offer)) (all bool) {
	all = true
	seen := map[Tile]bool{}
	for _, t := range tiles {
		for _, centre := range t.Cross() {
			if g.Board.Contains(centre) && !seen[centre] {
				seen[centre] = true
				all = g.offersAt(centre, visit) && all
			}
		}
	}
	return all
}

// offersAt visits the offers of one centre. It reports false instead if level towers could fall with them.
func (g Game) offersAt(centre Tile, visit func(Offer)) bool {
	b := g.Board
	cross := list.Filter(centre.Cross(), func(t Tile) bool { return t == centre || b.heightOr0(t) > 0 })
	if list.Index(cross, b.startsLevel) >= 0 {
		return false
	}
	cross = list.SortedBy(cross, b.Height)
	var o Offer
	for subset := 1; subset < 1<<len(cross); subset++ {
		o = Offer{Towers: o.Towers[:0]}
		for i, t := range cross {
			if subset>>i&1 == 1 {
				o.Towers = append(o.Towers, t)
			}
		}
		n := len(o.Towers)
		for _, t := range o.Towers {
			o.Points += b.Height(t)
			o.Moves += num.Abs(b.Height(t) - b.Height(o.Towers[n/2])) // They meet at the median.
		}
		// A pair is visited once, from its shorter tower.
		isStar := n > 1 && o.Towers[0] == centre || n > 2 && o.Towers[n-1] == centre
		if isStar && o.Moves <= g.Budget {
			visit(o)
		}
	}
	return true
}

// Blocker returns a tower that keeps an offer from being played in its moves, if the towers that stay
// hold one. A tower can never pass a standing neighbour, since they would come level first.
func (b *Board) Blocker(o Offer, stays func(Tile) bool) (blocker Tile, ok bool) {
	// Every height between the two middle towers takes the same moves.
	n := len(o.Towers)
	low, high := b.Height(o.Towers[(n-1)/2]), b.Height(o.Towers[n/2])
	for _, t := range o.Towers {
		for _, u := range t.neighbours() {
			switch h := b.heightOr0(u); {
			case h == 0 || list.Contains(o.Towers, u) || !stays(u):
			case h > b.Height(t):
				high = num.Min(high, h-1)
			default:
				low = num.Max(low, h+1)
			}
			if low > high {
				return u, true
			}
		}
	}
	return blocker, false
}

// CanLevel reports whether any two neighbours stand within some moves of one height.
func (b *Board) CanLevel(moves int) bool {
	for i, h := range b.heights {
		for _, u := range b.tile(i).neighbours() {
			if other := b.heightOr0(u); h > 0 && other > 0 && num.Abs(other-int(h)) <= moves {
				return true
			}
		}
	}
	return false
}

// Cross returns t and its neighbours.
func (t Tile) Cross() []Tile {
	n := t.neighbours()
	return []Tile{n[0], n[1], n[2], n[3], t}
}

// heightOr0 is like Height, but takes any tile off the board as empty.
func (b *Board) heightOr0(t Tile) int {
	if !b.Contains(t) {
		return 0
	}
	return b.Height(t)
}

func (b *Board) startsLevel(t Tile) bool { return b.Height(t) > 0 && b.hasNeighbourAt(t, b.Height(t)) }
