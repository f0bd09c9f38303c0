package pack

import (
	"context"
	"math"
	"math/rand"
	"slices"
	"testing"

	"trolls/solve/internal/tiny"
)

func randomProblem(rng *rand.Rand) *Problem {
	towers, budget := 5+rng.Intn(10), 1+rng.Intn(20)
	p := &Problem{Spare: rng.Int63n(6), Floors: make([]int64, budget+1)}
	for range towers {
		p.Prices = append(p.Prices, rng.Int63n(12))
	}
	for range 1 + rng.Intn(11) {
		var some []int32
		for _, t := range rng.Perm(towers)[:5] {
			some = append(some, int32(t))
		}
		n := 1 + rng.Intn(3)
		p.Ways = append(p.Ways, Way{
			Covers: some[:n], Needs: some[n : n+rng.Intn(4)/2],
			Cost: 1 + rng.Int31n(6), Reduced: rng.Int63n(9) - 1, Incumbent: rng.Intn(8) == 0,
		})
	}
	for range rng.Intn(3) {
		var ban []int32
		for _, i := range rng.Perm(len(p.Ways))[:min(len(p.Ways), 1+rng.Intn(3))] {
			ban = append(ban, int32(i))
		}
		p.Bans = append(p.Bans, ban)
	}
	for c := range p.Floors {
		p.Floors[c] = -int64(len(p.Ways))
	}
	return p
}

// reducedCostOf is the obvious reading of a Problem. It returns the reduced cost of a choice
// with and without its spare moves, or math.MaxInt64 if it is not allowed.
func reducedCostOf(p *Problem, chosen []int32) (reduced, relaxed int64) {
	covered, left, allowed := make([]bool, len(p.Prices)), len(p.Floors)-1, true
	for _, i := range chosen {
		relaxed, left = relaxed+p.Ways[i].Reduced, left-int(p.Ways[i].Cost)
		for _, t := range p.Ways[i].Covers {
			allowed, covered[t] = allowed && !covered[t], true
		}
	}
	for _, i := range chosen {
		for _, t := range p.Ways[i].Needs {
			allowed = allowed && covered[t]
		}
	}
	for _, ban := range p.Bans {
		allowed = allowed && slices.ContainsFunc(ban, func(i int32) bool { return !slices.Contains(chosen, i) })
	}
	for t, price := range p.Prices {
		if !covered[t] {
			relaxed += price
		}
	}
	if !allowed || left < 0 {
		return math.MaxInt64, math.MaxInt64
	}
	return relaxed + p.Spare*int64(left), relaxed
}

func bruteForce(p *Problem) (least, leastRelaxed int64) {
	least, leastRelaxed = math.MaxInt64, math.MaxInt64
	for subset := range 1 << len(p.Ways) {
		var chosen []int32
		for i := range p.Ways {
			if subset>>i&1 == 1 {
				chosen = append(chosen, int32(i))
			}
		}
		reduced, relaxed := reducedCostOf(p, chosen)
		least, leastRelaxed = min(least, reduced), min(leastRelaxed, relaxed)
	}
	return least, leastRelaxed
}

func TestAgainstBruteForce(t *testing.T) {
	for seed := range int64(tiny.Scaled(4000)) {
		rng := rand.New(rand.NewSource(seed))
		p := randomProblem(rng)
		least, leastRelaxed := bruteForce(p)

		loose := Limits{Cutoff: 1e6, Window: 1e6, States: 1e4, Points: 1e3, Work: 1e9}
		r := Solve(context.Background(), p, loose)
		if reduced, _ := reducedCostOf(p, r.Chosen); r.Reduced != least || r.Floor != least || reduced != least {
			t.Fatalf("seed %d: %+v, but the least reduced is %d", seed, r, least)
		}

		tight := Limits{
			Cutoff: 1 + rng.Int63n(150), Window: 1 + rng.Int63n(12), States: 1 + rng.Intn(8), Points: 2 + rng.Intn(3), Work: 1e9,
		}
		r = Solve(context.Background(), p, tight)
		if r.Floor > least || r.Relaxed > leastRelaxed {
			t.Fatalf("seed %d: %+v, but choices cost %d and %d", seed, r, least, leastRelaxed)
		}
		if reduced, _ := reducedCostOf(p, r.Chosen); r.Reduced != math.MaxInt64 && r.Reduced != reduced {
			t.Fatalf("seed %d: %+v, but it costs %d", seed, r, reduced)
		}
	}
}

func TestGivesUp(t *testing.T) {
	limits := Limits{Cutoff: 1e6, Window: 1e6, States: 100, Points: 100, Work: 1e9}
	wide := Way{Cost: 1}
	for tower := range int32(maskBits + 1) {
		wide.Covers = append(wide.Covers, tower)
	}
	tangled := &Problem{Ways: []Way{wide}, Prices: make([]int64, maskBits+1), Floors: make([]int64, 2)}
	if r := Solve(context.Background(), tangled, limits); !r.Failed || r.Floor != 0 {
		t.Errorf("with too many towers in a table: %+v", r)
	}
	limits.Work = 1
	if r := Solve(context.Background(), randomProblem(rand.New(rand.NewSource(1))), limits); !r.Failed || r.Floor != 0 {
		t.Errorf("with no work allowed: %+v", r)
	}
}
