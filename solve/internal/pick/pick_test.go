package pick

import (
	"math/rand"
	"slices"
	"testing"
)

func TestAgainstSorting(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 2000 {
		list := make([]int64, 1+rng.Intn(40))
		for i := range list {
			list[i] = rng.Int63n(12)
		}
		sorted, n := slices.Sorted(slices.Values(list)), rng.Intn(len(list))
		if got := Nth(list, n); got != sorted[n] || slices.Max(list[:n+1]) != got {
			t.Fatalf("number %d of %v is %d, leaving %v", n, sorted, got, list)
		}
	}
}

func TestLowestKeepsTheEarliestAmongEquals(t *testing.T) {
	words := []string{"three", "to", "seven", "one", "a", "two", "six"}
	kept, cutoff := Lowest(words, 4, make([]int64, len(words)), func(word *string) int64 { return int64(len(*word)) })
	if want := []string{"to", "one", "a", "two"}; !slices.Equal(kept, want) || cutoff != 3 {
		t.Errorf("it kept %q below %d, want %q below 3", kept, cutoff, want)
	}
}
