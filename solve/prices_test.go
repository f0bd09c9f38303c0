package solve

import (
	"context"
	"fmt"
	"math/bits"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/tiny"
)

// checkPrices is the check that a stranger would write. It shares no code with the solver or with sim's
// offers: it tries each centre, standing or rebuilt, with each set of its neighbours, at each of their heights.
func checkPrices(game sim.Game, prices *sim.Prices) error {
	if prices == nil || prices.Move < prices.Unit {
		return fmt.Errorf("the prices are %v", prices)
	}
	priceOf := map[sim.Tile]int64{}
	for _, t := range prices.Towers {
		if t.Price <= 0 || priceOf[t.Tile] != 0 || !game.Board.Contains(t.Tile) {
			return fmt.Errorf("a tower's price is %v", t)
		}
		priceOf[t.Tile] = t.Price
	}
	n := game.Board.Size()
	for i := range n * n {
		centre := sim.Tile{Row: i / n, Col: i % n}
		var around []sim.Tile
		for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			if t := (sim.Tile{Row: centre.Row + step[0], Col: centre.Col + step[1]}); game.Board.Contains(t) {
				around = append(around, t)
			}
		}
		for _, start := range [][2]int64{{int64(game.Board.Height(centre)), priceOf[centre]}, {0, 0}} {
			for subset := uint(1); subset < 1<<len(around); subset++ {
				points, cost, above := start[0], start[1], 0
				var heights []int64
				for j, t := range around {
					if h := int64(game.Board.Height(t)); subset>>j&1 == 1 {
						points, cost, heights = points+h, cost+priceOf[t], append(heights, h)
						if h > start[0] {
							above++
						}
					}
				}
				if above != 0 && above != bits.OnesCount(subset) {
					continue // The centre cannot pass any of them.
				}
				for _, meet := range heights {
					moves := max(meet-start[0], start[0]-meet)
					for _, h := range heights {
						moves += max(meet-h, h-meet)
					}
					if moves <= int64(game.Budget) && points*prices.Unit > moves*prices.Move+cost {
						return fmt.Errorf("%v at %v earn %d in %d moves, which is more than their price", heights, centre, points, moves)
					}
				}
			}
		}
	}
	return nil
}

func randomGame(t *testing.T, recipe sim.Recipe) sim.Game {
	game, err := sim.Random(recipe)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAStrangerCanCheckThePrices(t *testing.T) {
	var games []sim.Game
	for seed := range int64(tiny.Scaled(200)) {
		games = append(games, tiny.Game(seed, false))
	}
	// These are cleared, split into cases, and left partly outside the focus.
	for _, kind := range []string{"uniform", "hills", "spikes", "checker", "ramp", "pyramid"} {
		for _, shape := range [][2]int{{2, 1000}, {9, 400}, {20, 1}, {70, 30}} {
			games = append(games, randomGame(t, sim.Recipe{Kind: kind, Size: shape[0], Budget: shape[1], Low: 1, High: 200, Seed: 1}))
		}
	}
	for _, game := range games {
		plan := solveBriefly(t, game, 10_000_000)
		if err := checkPrices(game, plan.Prices); err != nil {
			t.Fatalf("%v, in %.200s", err, tiny.Describe(game))
		}
		if bound := plan.Prices.Bound(game.Budget); bound < plan.Ceiling {
			t.Fatalf("the prices give %d, under the ceiling of %d, in %.200s", bound, plan.Ceiling, tiny.Describe(game))
		}
	}
}

func TestPricesAreTightOnRandomBoards(t *testing.T) {
	for _, budget := range []int{1, 100, 1000} {
		game := randomGame(t, sim.Recipe{Kind: "uniform", Size: 50, Budget: budget, Low: 1, High: 1000, Seed: 2})
		plan := solveAndCheck(t, game)
		if bound := plan.Prices.Bound(budget); 100*bound > 101*plan.Score {
			t.Errorf("C = %d: the prices give %d for a score of %d", budget, bound, plan.Score)
		}
		plan.Prices.Move -= plan.Prices.Move / 50
		if checkPrices(game, plan.Prices) == nil {
			t.Errorf("C = %d: the check accepts a cheaper move", budget)
		}
	}
}

func TestUnfinishedPricesAreNotHandedOut(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game := randomGame(t, sim.Recipe{Kind: "uniform", Size: 30, Budget: 50, Low: 1, High: 1000, Seed: 1})
	if plan := Solve(ctx, game, Options{}); plan.Prices != nil {
		t.Errorf("a search that never ran has the prices %v", plan.Prices)
	}
}

// A chart of a large board must hold every collapse that makes a profit, at a cost that does not grow with the board.
func TestOffersOfALargeBoardHoldEveryProfit(t *testing.T) {
	game := randomGame(t, sim.Recipe{Kind: "uniform", Size: 320, Budget: 100, Low: 1, High: 1000, Seed: 1})
	prices := solveAndCheck(t, game).Prices
	var visits, profits int
	count := func(o sim.Offer) {
		visits++
		if prices.Profit(o.Points, o.Moves) > 0 {
			profits++
		}
	}
	prices.Offers(game, count)
	sampled, found := visits, profits
	var tiles []sim.Tile
	for i := range 320 * 320 {
		tiles = append(tiles, sim.Tile{Row: i / 320, Col: i % 320})
	}
	visits, profits = 0, 0
	game.OffersNear(tiles, count)
	if found != profits || found == 0 || 2*sampled > visits {
		t.Errorf("%d offers of %d hold %d profits of %d", sampled, visits, found, profits)
	}
}
