package proof

import (
	"context"
	"maps"
	"math/rand"
	"slices"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/pack"
	"trolls/solve/internal/star"
	"trolls/solve/internal/tiny"
	"trolls/solve/internal/work"
)

const (
	plenty = 1 << 40
	all    = 1 << 20 // stars or ways
)

var roomy = pack.Limits{Cutoff: plenty, Window: plenty, States: 1 << 16, Points: 100, Work: plenty}

func newProof(t *testing.T, game sim.Game) *Proof {
	return New(star.NewField(game.Board), int32(game.Budget), &work.Meter{Context: t.Context(), Allowed: plenty})
}

// anyPrices are drawn at random, since no step may depend on good ones.
func anyPrices(p *Proof, rng *rand.Rand) *Prices {
	prices := NewPrices(p.field, p.budget, rng.Int63n(12*star.Unit))
	for t, h := range p.field.Heights {
		if h > 0 && rng.Intn(2) == 0 {
			prices.Raise(star.Tile(t), rng.Int63n(int64(h)*star.Unit*3/2))
		}
	}
	return prices
}

// covered raises prices beforehand, as a proposal would. A survey that has to do so lists too few stars for an exact ceiling.
func covered(p *Proof, prices *Prices) *Prices {
	p.field.Scan(p.meter.Context, &star.Sieve{Budget: p.budget, Slack: 1}, func(s star.Star) { prices.Cover(s) })
	return prices
}

// banAll offers every knot of one or two ways, playable or not, and counts those that are taken.
func banAll(p *Proof, ways []*Way) (banned int) {
	for i, a := range ways {
		for _, b := range ways[:i+1] {
			knot := []*Way{a, b}
			if a == b {
				knot = knot[:1]
			}
			if (a == b || apart(a, b)) && p.Ban([][]*Way{knot}, 0) {
				banned++
			}
		}
	}
	return banned
}

func apart(a, b *Way) bool {
	for _, t := range a.Covers {
		if star.Has(b.Covers, t) {
			return false
		}
	}
	return true
}

// optima are by seed. Finding them takes most of these tests' time.
var optima []int

// eachTiny checks that a proof's ceiling holds after argue, on many tiny boards. It counts those on which it is exact.
func eachTiny(t *testing.T, boards int, argue func(p *Proof, rng *rand.Rand, optimum int)) (exact int) {
	for seed := range int64(boards) {
		game := tiny.Game(seed, seed%3 == 0)
		if seed == int64(len(optima)) {
			optima = append(optima, tiny.Optimum(game))
		}
		p, optimum := newProof(t, game), optima[seed]
		argue(p, rand.New(rand.NewSource(seed)), optimum)
		if p.Ceiling() < optimum {
			t.Fatalf("seed %d, %s: the ceiling is %d, but %d can be scored", seed, tiny.Describe(game), p.Ceiling(), optimum)
		}
		if p.Ceiling() == optimum {
			exact++
		}
	}
	return exact
}

// packBelow searches for plays of a score or more, with all the bans that can be had.
func packBelow(p *Proof, score, count int, limits pack.Limits) (Core, Packing) {
	limits.Cutoff = p.prices.Cutoff(score)
	core := p.Core(count, limits.Cutoff)
	banAll(p, core.Ways[:min(len(core.Ways), 40)])
	found := p.Pack(nil, core, limits)
	for next := found.Wasteful; next != nil; {
		next = p.Pack(nil, *next, limits).Wasteful
	}
	return core, found
}

func TestEveryPlayIsMatchedByAPacking(t *testing.T) {
	boards := tiny.Scaled(1000)
	exact := eachTiny(t, boards, func(p *Proof, rng *rand.Rand, optimum int) {
		p.Relax(covered(p, anyPrices(p, rng)), optimum, all)
		packBelow(p, optimum, all, roomy)
	})
	if exact < boards*9/10 {
		t.Errorf("only %d of %d ceilings are exact, so the test shows little", exact, boards)
	}
}

func TestPlaysOnTheDullGroundHaveAFloor(t *testing.T) {
	focused := 0
	eachTiny(t, tiny.Scaled(1000), func(p *Proof, rng *rand.Rand, optimum int) {
		p.field.Focus(t.Context(), p.budget, 1)
		if p.field.Tiles() < p.field.Size()*p.field.Size() {
			focused++
			p.Relax(covered(p, anyPrices(p, rng)), optimum, all)
			packBelow(p, optimum, all, roomy)
		}
	})
	if focused < tiny.Scaled(300) {
		t.Errorf("only %d boards have dull ground", focused)
	}
}

func TestEveryLimitLeavesAFloor(t *testing.T) {
	reached := map[string]int{}
	eachTiny(t, tiny.Scaled(2000), func(p *Proof, rng *rand.Rand, optimum int) {
		score, depth, count, limits := optimum-rng.Intn(3), all, all, roomy
		switch rng.Intn(6) {
		case 0:
			depth = 1
		case 1:
			count = rng.Intn(12)
		case 2:
			limits.States = 1 + rng.Intn(4)
		case 3:
			limits.Points = 2
		case 4:
			limits.Window = 1 + rng.Int63n(3*star.Unit)
		case 5:
			limits.Work = rng.Int63n(30_000)
		}
		p.Relax(covered(p, anyPrices(p, rng)), score, depth)
		core, found := packBelow(p, score, count, limits)
		for limit, met := range map[string]bool{
			"a full survey": p.survey.unlisted < p.prices.Cutoff(score), "a small core": !core.Whole(p.prices.Cutoff(score)),
			"Crowded": found.Crowded, "Narrow": found.Narrow, "Failed": found.Failed,
			"the window": !found.Failed && !found.Crowded && !found.Narrow && found.Floor < min(found.Reduced, p.prices.Cutoff(score)),
			"a ban":      len(p.bans) > 0, "a wasted move": found.Wasteful != nil,
		} {
			reached[limit] += 0
			if met {
				reached[limit]++
			}
		}
	})
	for limit, boards := range reached {
		if boards < tiny.Scaled(10) {
			t.Errorf("only %d boards ran into %s", boards, limit)
		}
	}
}

func TestAFloodMaySpareATowerForAnotherStar(t *testing.T) {
	spared := 0
	for seed := range int64(tiny.Scaled(400)) {
		rng, rows := rand.New(rand.NewSource(seed)), make([][]int, 4)
		for i := range 4 * 4 {
			rows[i/4] = append(rows[i/4], []int{0, 5, 5, 5, 5, 5, 5, 5, 6, 6, 7, 4}[rng.Intn(12)])
		}
		game := tiny.New(2, rows)
		p, optimum := newProof(t, game), tiny.Optimum(game)
		p.Relax(covered(p, anyPrices(p, rng)), optimum, all)
		_, found := packBelow(p, optimum, all, roomy)
		if p.Ceiling() < optimum {
			t.Fatalf("%s: the ceiling is %d, but %d can be scored", tiny.Describe(game), p.Ceiling(), optimum)
		}
		if found.Ways == nil {
			spared++
		}
	}
	if spared == 0 {
		t.Error("no board needs a part of a flood that is too large to list")
	}
}

// These are the numbers of the worked example in solve/README.md.
func TestTheWorkedExample(t *testing.T) {
	p := newProof(t, tiny.New(2, [][]int{{0, 9, 0}, {10, 8, 10}, {0, 0, 0}}))
	prices := NewPrices(p.field, 2, 9*star.Unit)
	prices.Raise(p.field.Tile(sim.Tile{Row: 1, Col: 1}), 10*star.Unit)
	reduced := map[int32]int64{} // by gain
	p.field.Scan(t.Context(), &star.Sieve{Budget: 2, Slack: 1}, func(s star.Star) { reduced[s.Gain] = prices.Reduced(s) / star.Unit })
	if want := map[int32]int64{28: 0, 27: 1, 17: 2, 18: 10}; !maps.Equal(reduced, want) {
		t.Errorf("the reduced costs are %v, want %v", reduced, want)
	}
	p.Relax(prices, 18, all)
	if p.Ceiling() != 28 {
		t.Errorf("the Lagrangian bound is %d, want 28", p.Ceiling())
	}
	core, found := packBelow(p, 19, all, roomy)
	if len(found.Ways) != 1 || found.Ways[0].Gain != 27 || p.Ceiling() != 27 {
		t.Errorf("the packing is %+v, and the ceiling %d", found, p.Ceiling())
	}
	if slices.ContainsFunc(core.Ways, func(w *Way) bool { return w.Gain == 18 }) {
		t.Error("the core holds a way that cannot beat 18")
	}
}

func TestNoScoreLiftsTheCeiling(t *testing.T) {
	p := newProof(t, tiny.New(1, [][]int{{5, 6}, {30, 31}}))
	p.Relax(NewPrices(p.field, 1, 61*star.Unit), 70, all)
	packBelow(p, 70, all, roomy)
	if p.Ceiling() != 61 {
		t.Errorf("told that 70 was scored, the ceiling is %d, want 61", p.Ceiling())
	}
}

func TestFavouringTheIncumbentLowersNoCeiling(t *testing.T) {
	p := newProof(t, tiny.New(1, [][]int{{5, 6}, {30, 31}}))
	p.Relax(NewPrices(p.field, 1, 70*star.Unit), 0, all)
	core := p.Core(all, plenty)
	if p.Pack(core.Ways[:1], core, roomy); core.Ways[0].Gain != 61 || p.Ceiling() != 61 {
		t.Errorf("with the incumbent %+v, the ceiling is %d, want 61", core.Ways[0], p.Ceiling())
	}
}

// Heuristics choose among any ways that they like.
func TestAChoiceProvesNothing(t *testing.T) {
	p := newProof(t, tiny.New(1, [][]int{{5, 6}, {30, 31}}))
	p.Relax(NewPrices(p.field, 1, 61*star.Unit), 0, all)
	poor := slices.DeleteFunc(slices.Clone(p.Core(all, plenty).Ways), func(w *Way) bool { return w.Gain > 11 })
	if found := p.Choose(nil, poor, roomy); len(found.Ways) != 1 || found.Ways[0].Gain != 11 || p.Ceiling() != 61 {
		t.Errorf("the choice is %+v, and the ceiling %d", found, p.Ceiling())
	}
}

// anyKind draws one of each sort, and for a blocker one that is in some star's way.
func anyKind(p *Proof, rng *rand.Rand) star.Case {
	n := p.field.Size()
	kinds := []star.Case{
		{Tower: p.field.Tile(sim.Tile{Row: rng.Intn(n), Col: rng.Intn(n)}), Cost: rng.Int31n(4)},
		{Tower: star.Token, Cost: p.budget/2 + 1},
	}
	if rng.Intn(2) == 0 {
		p.field.Scan(p.meter.Context, &star.Sieve{Budget: p.budget, Slack: 1}, func(s star.Star) {
			p.field.Blocked(s, func(t star.Tile, _ int32, _ bool) { kinds = append(kinds, star.Case{Tower: t, Pusher: s.Centre}) })
		})
	}
	return kinds[rng.Intn(len(kinds))]
}

func TestCasesCoverEveryPlay(t *testing.T) {
	boards := tiny.Scaled(600)
	exact := eachTiny(t, boards, func(p *Proof, rng *rand.Rand, optimum int) {
		var argue func(p *Proof, splits int)
		argue = func(p *Proof, splits int) {
			kind := anyKind(p, rng)
			if splits == 0 || !p.field.CanSplit(kind) {
				p.Relax(covered(p, anyPrices(p, rng)), optimum, all)
				packBelow(p, optimum, all, roomy)
				return
			}
			for _, part := range p.Split(kind) {
				argue(part, splits-1)
			}
		}
		argue(p, 1+rng.Intn(3))
	})
	if exact < boards*9/10 {
		t.Errorf("only %d of %d ceilings are exact, so the test shows little", exact, boards)
	}
}

func TestExhaustFindsTheOptimum(t *testing.T) {
	for seed := range int64(tiny.Scaled(500)) {
		game := tiny.Game(seed, true)
		game.Budget = min(game.Budget, smallBudget)
		p, optimum, score := newProof(t, game), tiny.Optimum(game), 0
		for _, m := range p.Exhaust() {
			score += game.Board.Play(m).Gain
		}
		if !p.Small() || score != optimum || p.Ceiling() != optimum {
			t.Fatalf("seed %d: score %d and ceiling %d, want %d for both", seed, score, p.Ceiling(), optimum)
		}
	}
}

func TestNoBoundThatWasCutShortCounts(t *testing.T) {
	for name, bound := range map[string]func(*Proof){
		"Exhaust":       func(p *Proof) { p.Exhaust() },
		"PricePlateaus": func(p *Proof) { p.PricePlateaus(star.Unit) },
		"Relax":         func(p *Proof) { p.Relax(NewPrices(p.field, p.budget, star.Unit), 0, all) },
	} {
		p := newProof(t, tiny.New(2, [][]int{{5, 6}, {30, 31}}))
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		p.meter.Context = ctx
		if bound(p); p.Ceiling() != 72 {
			t.Errorf("%s gives the ceiling %d, but 72 can be scored", name, p.Ceiling())
		}
	}
}

func TestKnapsack(t *testing.T) {
	eachTiny(t, tiny.Scaled(1500), func(p *Proof, rng *rand.Rand, _ int) {
		p.Relax(anyPrices(p, rng), 0, 1)
		p.Knapsack()
	})
	// A star of five gains 41 for 9 moves, and two more moves fell four 1s at best.
	rows := make([][]int, 7)
	for i := range 7 * 7 {
		rows[i/7] = append(rows[i/7], 1+9*(i%2))
	}
	p := newProof(t, tiny.New(11, rows))
	p.Relax(NewPrices(p.field, 11, 5*star.Unit), 0, 1)
	p.Knapsack()
	if p.Ceiling() < 41+6 || p.Ceiling() > 41+2+4*3 {
		t.Errorf("the ceiling is %d", p.Ceiling())
	}
}

func TestARebuiltStarIsCreditedOrKeepsItsProfit(t *testing.T) {
	f := star.NewField(tiny.New(1, [][]int{{0, 8, 0}, {8, 10, 40}, {0, 4, 0}}).Board)
	centre := f.Tile(sim.Tile{Row: 1, Col: 1})
	if credit := rebuildingCredit(f, centre); credit != 15 {
		t.Errorf("the credit is %d, want three quarters of the shorter neighbours", credit)
	}
	for cost, want := range map[int32]int32{9: 0, 10: 6} {
		k := knapsack{field: f, profit: make([]int32, 11)}
		k.add(star.Star{Centre: centre, Rebuilt: true, Gain: 16, Cost: cost})
		if k.profit[10] != want {
			t.Errorf("a star of cost %d keeps %d, want %d", cost, k.profit[10], want)
		}
	}
}

func TestKnapsackSkipsOnlyTilesThatAddNothing(t *testing.T) {
	for _, kind := range sim.Kinds() {
		game, err := sim.Random(sim.Recipe{Kind: kind, Size: 15, Budget: 60, Low: 1, High: 50, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		f := star.NewField(game.Board)
		k := knapsack{field: f, profit: make([]int32, 61)}
		k.credit()
		f.Each(t.Context(), func(centre star.Tile) {
			skipped, before := k.beatsAllAt(centre), append([]int32(nil), k.profit...)
			f.ScanAt(centre, &star.Sieve{Budget: 60, Slack: 1}, k.add)
			for cost := range before {
				if skipped && k.profit[cost] > before[cost] {
					t.Fatalf("%s: %v is skipped, but adds to the profit of %d moves", kind, f.Place(centre), cost)
				}
			}
		})
	}
}

func TestPricePlateaus(t *testing.T) {
	const boards = 1500
	exact := eachTiny(t, boards, func(p *Proof, _ *rand.Rand, _ int) {
		for move := int64(0); move < 60; move += 1 + move/8 {
			p.PricePlateaus(move * star.Unit)
		}
	})
	if exact < boards/3 {
		t.Errorf("only %d of %d ceilings are exact, so the test shows little", exact, boards)
	}
}

func TestPricesProveNothingOfAPlateauTooLargeToList(t *testing.T) {
	rows := make([][]int, 9)
	for i := range 9 * 9 {
		rows[i/9] = append(rows[i/9], 5)
	}
	p := newProof(t, tiny.New(2, rows))
	p.Relax(NewPrices(p.field, 2, 20*star.Unit), 0, all)
	packBelow(p, 0, 10, roomy)
	if p.Ceiling() != 5*9*9 {
		t.Errorf("the ceiling is %d, but two moves clear the board", p.Ceiling())
	}
}
