package sweep

import (
	"testing"

	"trolls/sim"
	"trolls/solve/internal/star"
	"trolls/solve/internal/tiny"
	"trolls/solve/internal/work"
)

func stockOf(t *testing.T, game sim.Game) (*Stock, *work.Meter) {
	f, meter := star.NewField(game.Board), &work.Meter{Context: t.Context()}
	var stars []star.Star
	f.Scan(t.Context(), &star.Sieve{Budget: 10, Price: star.Unit}, func(s star.Star) { stars = append(stars, s) })
	return NewStock(meter, f, stars), meter
}

// profit checks that ways are a packing whose needs are met in their order.
func profit(t *testing.T, f *star.Field, ways []*star.Way) (sum int32) {
	t.Helper()
	gone := map[star.Tile]bool{}
	for _, w := range ways {
		for _, tower := range w.Needs {
			if !gone[tower] {
				t.Fatalf("%+v comes before its blocker has gone", w)
			}
		}
		for _, tower := range f.Covers(w) {
			if gone[tower] {
				t.Fatalf("%+v fells a tower that has gone", w)
			}
			gone[tower] = true
		}
		sum += w.Profit()
	}
	return sum
}

// A beam that drops nothing is exact, so its prices for towers cannot matter.
func TestAWideSweepIsExact(t *testing.T) {
	for seed := range int64(300) {
		stock, meter := stockOf(t, tiny.Game(seed, seed%2 == 0))
		for _, order := range Orders() {
			route, free := stock.Route(meter, order), Prices{Move: star.Unit, Tower: make([]int64, len(stock.field.Heights))}
			exact := profit(t, stock.field, route.Sweep(meter, free, 1<<12))
			priced := profit(t, stock.field, route.Sweep(meter, stock.Shares(meter, star.Unit, 2), 1<<12))
			if narrow := profit(t, stock.field, route.Sweep(meter, free, 1)); priced != exact || narrow > exact {
				t.Fatalf("seed %d: profits of %d when free, %d when priced and %d when narrow", seed, exact, priced, narrow)
			}
		}
	}
}

func TestASpiralFindsTheTilingOfAChequerboard(t *testing.T) {
	game, err := sim.Random(sim.Recipe{Kind: "uniform", Size: 40, Budget: 1, Low: 99, High: 100, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	stock, meter := stockOf(t, game)
	ways := stock.Route(meter, spiral).Sweep(meter, stock.Shares(meter, 50*star.Unit, 0), 8)
	// Stars of five cover the board in 320, but for its edges.
	if got := int(profit(t, stock.field, ways)); len(ways) > 330 || got < game.Board.Cubes()*97/100 {
		t.Errorf("%d stars earn %d of %d", len(ways), got, game.Board.Cubes())
	}
}
