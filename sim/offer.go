package sim

import (
	"sort"

	"trolls/sim/num"
)

// SampledSize is the largest board whose offers are all visited.
const SampledSize = 100

// An Offer is a collapse that a starting board offers: a centre, and some neighbours that are all
// taller or all shorter. Its moves are the fewest that bring them level, if no other tower is in the way.
type Offer struct {
	Towers        []Tile // the centre, and then the others by their distance from its height
	Moves, Points int
}

// Offers visits the collapses that a game offers within its moves. Above SampledSize it visits all that make
// a profit, and an even sample of the rest. It leaves out those at towers that start level with a neighbour.
// The visitor must not keep Towers.
func (p *Prices) Offers(game Game, visit func(Offer)) {
	var tiles []Tile
	for _, t := range p.Towers { // Every collapse that makes a profit has a tower with a price.
		tiles = append(tiles, t.Tile)
	}
	n := game.Board.size
	stride := 1 + (n-1)/SampledSize
	for row := 0; row < n; row += stride {
		for col := 0; col < n; col += stride {
			tiles = append(tiles, Tile{row, col})
		}
	}
	game.offersNear(tiles, visit)
}

// offersNear visits the offers whose centres are on or beside some tiles. It reports whether it left none out.
func (g Game) offersNear(tiles []Tile, visit func(Offer)) (all bool) {
	all = true
	seen := map[Tile]bool{}
	for _, t := range tiles {
		for _, centre := range t.cross() {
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
	var above, below []Tile
	for _, t := range centre.neighbours() {
		switch h := b.heightOr0(t); {
		case h == 0:
		case b.startsLevel(t):
			return false
		case h > b.Height(centre):
			above = append(above, t)
		default:
			below = append(below, t)
		}
	}
	distance := func(from, to Tile) int { return num.Abs(b.Height(from) - b.Height(to)) }
	towers := make([]Tile, 0, mostFalling)
	for _, fan := range [][]Tile{above, below} {
		sort.SliceStable(fan, func(i, j int) bool { return distance(centre, fan[i]) < distance(centre, fan[j]) })
		for subset := 1; subset < 1<<len(fan); subset++ {
			o := Offer{Towers: append(towers, centre)}
			for i, t := range fan {
				if subset>>i&1 == 1 {
					o.Towers = append(o.Towers, t)
				}
			}
			for _, t := range o.Towers {
				o.Points += b.Height(t)
				o.Moves += distance(t, o.Towers[len(o.Towers)/2]) // They meet at the median.
			}
			// A pair is visited once, from its shorter tower.
			repeated := len(o.Towers) == 2 && o.Points < 2*b.Height(centre)
			if o.Moves <= g.Budget && !repeated {
				visit(o)
			}
		}
	}
	return true
}

// cross returns t and its neighbours.
func (t Tile) cross() []Tile {
	around := t.neighbours()
	return append(around[:], t)
}

// heightOr0 is like Height, but takes any tile off the board as empty.
func (b *Board) heightOr0(t Tile) int {
	if !b.Contains(t) {
		return 0
	}
	return b.Height(t)
}

func (b *Board) startsLevel(t Tile) bool {
	for _, u := range t.neighbours() {
		if b.heightOr0(u) == b.Height(t) {
			return true
		}
	}
	return false
}
