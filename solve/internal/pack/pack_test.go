package pack

import (
	"context"
	"math"
	"math/rand"
	"slices"
	"testing"
)

func randomProblem(rng *rand.Rand) *Problem {
	towers, budget := 5+rng.Intn(10), 1+rng.Intn(20)
	p := &Problem{Spare: rng.Int63n(6), Rest: make([]int64, budget+1)}
	for range towers {
		p.Idle = append(p.Idle, rng.Int63n(12))
	}
	for range 1 + rng.Intn(11) {
		var some []int32
		for _, t := range rng.Perm(towers)[:5] {
			some = append(some, int32(t))
		}
		n := 1 + rng.Intn(3)
		p.Items = append(p.Items, Item{
			Covers: some[:n], Needs: some[n : n+rng.Intn(4)/2],
			Cost: 1 + rng.Int31n(6), Loss: rng.Int63n(9) - 1, Held: rng.Intn(8) == 0,
		})
	}
	for range rng.Intn(3) {
		var ban []int32
		for _, i := range rng.Perm(len(p.Items))[:min(len(p.Items), 1+rng.Intn(3))] {
			ban = append(ban, int32(i))
		}
		p.Bans = append(p.Bans, ban)
	}
	for c := range p.Rest {
		p.Rest[c] = -int64(len(p.Items))
	}
	return p
}

// lossOf is the obvious reading of a Problem. It returns the loss of a choice
// with and without its spare moves, or math.MaxInt64 if it is not allowed.
func lossOf(p *Problem, chosen []int32) (loss, relaxed int64) {
	covered, left, allowed := make([]bool, len(p.Idle)), len(p.Rest)-1, true
	for _, i := range chosen {
		relaxed, left = relaxed+p.Items[i].Loss, left-int(p.Items[i].Cost)
		for _, t := range p.Items[i].Covers {
			allowed, covered[t] = allowed && !covered[t], true
		}
	}
	for _, i := range chosen {
		for _, t := range p.Items[i].Needs {
			allowed = allowed && covered[t]
		}
	}
	for _, ban := range p.Bans {
		allowed = allowed && slices.ContainsFunc(ban, func(i int32) bool { return !slices.Contains(chosen, i) })
	}
	for t, idle := range p.Idle {
		if !covered[t] {
			relaxed += idle
		}
	}
	if !allowed || left < 0 {
		return math.MaxInt64, math.MaxInt64
	}
	return relaxed + p.Spare*int64(left), relaxed
}

func bruteForce(p *Problem) (least, leastRelaxed int64) {
	least, leastRelaxed = math.MaxInt64, math.MaxInt64
	for subset := range 1 << len(p.Items) {
		var chosen []int32
		for i := range p.Items {
			if subset>>i&1 == 1 {
				chosen = append(chosen, int32(i))
			}
		}
		loss, relaxed := lossOf(p, chosen)
		least, leastRelaxed = min(least, loss), min(leastRelaxed, relaxed)
	}
	return least, leastRelaxed
}

func TestAgainstBruteForce(t *testing.T) {
	for seed := range int64(4000) {
		rng := rand.New(rand.NewSource(seed))
		p := randomProblem(rng)
		least, leastRelaxed := bruteForce(p)

		loose := Limits{Reach: 1e6, Window: 1e6, States: 1e4, Points: 1e3, Work: 1e9}
		r := Solve(context.Background(), p, loose)
		if loss, _ := lossOf(p, r.Chosen); r.Loss != least || r.Floor != least || loss != least {
			t.Fatalf("seed %d: %+v, but the least loss is %d", seed, r, least)
		}

		tight := Limits{
			Reach: 1 + rng.Int63n(150), Window: 1 + rng.Int63n(12), States: 1 + rng.Intn(8), Points: 2 + rng.Intn(3), Work: 1e9,
		}
		r = Solve(context.Background(), p, tight)
		if r.Floor > least || r.Relaxed > leastRelaxed {
			t.Fatalf("seed %d: %+v, but choices lose %d and %d", seed, r, least, leastRelaxed)
		}
		if loss, _ := lossOf(p, r.Chosen); r.Loss != math.MaxInt64 && r.Loss != loss {
			t.Fatalf("seed %d: %+v, but it loses %d", seed, r, loss)
		}
	}
}

func TestGivesUp(t *testing.T) {
	limits := Limits{Reach: 1e6, Window: 1e6, States: 100, Points: 100, Work: 1e9}
	wide := Item{Cost: 1}
	for tower := range int32(maskBits + 1) {
		wide.Covers = append(wide.Covers, tower)
	}
	tangled := &Problem{Items: []Item{wide}, Idle: make([]int64, maskBits+1), Rest: make([]int64, 2)}
	if r := Solve(context.Background(), tangled, limits); !r.Failed || r.Floor != 0 {
		t.Errorf("with too many towers in a table: %+v", r)
	}
	limits.Work = 1
	if r := Solve(context.Background(), randomProblem(rand.New(rand.NewSource(1))), limits); !r.Failed || r.Floor != 0 {
		t.Errorf("with no work allowed: %+v", r)
	}
}
