package judge

import (
	"math"
	"math/rand"
	"testing"

	"trolls/sim/list"
)

// duelOf sets a program against one that scores so much less on each board. The boards have each heights so many times.
func duelOf(changes []int, sharing int) *Duel {
	run := recordOf(nil, list.Map(changes, func(change int) fixture {
		return fixture{best: 1e6, scores: []int{5e5 + change, 5e5}}
	})...)
	for i, round := range run.Rounds {
		round.heights = run.Rounds[i-i%sharing].heights
	}
	run.tally()
	return run.Standings[0].Versus(run.Standings)[0]
}

func differs(interval []float64) bool { return interval != nil && (interval[0] > 0 || interval[1] < 0) }

func TestOneLargeWinHidesNoSmallOnes(t *testing.T) {
	d := duelOf([]int{400_000, 9, 8, 7, 6, 5, 4, 3, 2, 1, 10, 11, 0, 0, 0, 0, 0, 0}, 1)
	if d.Wins != 12 || d.Ties != 6 || d.Interval[0] <= 0 {
		t.Errorf("got %+v", d)
	}
}

func TestTheIntervalLeavesOutNoChangeJustWhenThePermutationTestRejects(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 300 {
		samples := make([]float64, fewestSamples+random.Intn(mostExact-fewestSamples+1))
		for i := range samples {
			samples[i] = float64(random.Intn(12) - 3)
		}
		asExtreme := 0
		for signs := range 1 << len(samples) {
			sum, seen := 0.0, 0.0
			for i, x := range samples {
				sum += x * float64(1-2*(signs>>i&1))
				seen += x
			}
			if math.Abs(sum) >= math.Abs(seen) {
				asExtreme++
			}
		}
		if rejects := 20*asExtreme <= 1<<len(samples); differs(interval(samples)) != rejects {
			t.Fatalf("%v gives %v, and %d of the signs are as extreme", samples, interval(samples), asExtreme)
		}
	}
}

func TestEqualSolversAreCalledDifferentOneTimeInTwenty(t *testing.T) {
	const runs = 1000
	for _, c := range []struct{ seeds, budgets int }{{9, 1}, {20, 1}, {10, 8}} {
		random, different := rand.New(rand.NewSource(2)), 0
		for range runs {
			var changes []int
			for range c.seeds {
				luck := random.NormFloat64() * math.Exp(random.NormFloat64()) * 1000 // of the heights, with heavy tails
				for range c.budgets {
					changes = append(changes, int(luck+random.NormFloat64()*100))
				}
			}
			if differs(duelOf(changes, c.budgets).Interval) {
				different++
			}
		}
		if different < runs*3/100 || different > runs*7/100 {
			t.Errorf("with %+v, they differ in %d runs of %d", c, different, runs)
		}
	}
}

func TestFewSamplesGetNoInterval(t *testing.T) {
	if d := duelOf([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 2); d.Samples != 5 || d.Interval != nil {
		t.Errorf("with five sets of heights: %+v", d)
	}
	run := recordOf(nil, list.Map([]int{-4, -2, 0, 1, -3, -4}, func(c int) fixture {
		return fixture{best: 100, scores: []int{90 + c, 90}}
	})...)
	run.Rounds[5].Digest = run.Rounds[0].Digest
	run.tally()
	if d := run.Standings[0].Versus(run.Standings)[0]; d.Interval != nil || d.Losses != 3 || d.RivalTotal != 450 {
		t.Errorf("with a board twice: %+v", d)
	}
}

func TestAGeneratedBoardIsListedOnce(t *testing.T) {
	for _, size := range []int{1, 10, 40, 70} {
		boards, err := Grid{1, 150, []string{"ramp"}, []int{size}, []int{5}}.Boards()
		games := make(map[string]bool)
		for seed := int64(1); seed <= 150; seed++ {
			_, text, _ := Board{Kind: "ramp", Seed: &seed, Size: size, Budget: 5}.open()
			games[digest(text)] = true
		}
		if err != nil || len(boards) != len(games) {
			t.Errorf("size %d lists %d boards for %d games: %v", size, len(boards), len(games), err)
		}
	}
}
