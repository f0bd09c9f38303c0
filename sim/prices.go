package sim

// Prices are a proof that can be checked without the solver. No collapse of the starting board earns more
// than its moves and towers cost, so no play earns more than all the moves and all the towers cost.
type Prices struct {
	Unit   int64        // the other numbers are in 1/Unit points
	Move   int64        // at least Unit, since a spare move earns a point
	Towers []TowerPrice // the towers that are left out are free
}

// A TowerPrice is the price of the tower that starts on a tile. It is positive.
type TowerPrice struct {
	Tile
	Price int64
}

// Worth returns the price of a move, in points.
func (p *Prices) Worth() float64 { return float64(p.Move) / float64(p.Unit) }

// Profit returns some points less the price of the moves that earn them.
func (p *Prices) Profit(points, moves int) float64 {
	return float64(int64(points)*p.Unit-int64(moves)*p.Move) / float64(p.Unit)
}

// Bound returns the score that the prices show no play of so many moves to beat.
func (p *Prices) Bound(moves int) int {
	sum := p.Move * int64(moves)
	for _, t := range p.Towers {
		sum += t.Price
	}
	return int(sum / p.Unit)
}
