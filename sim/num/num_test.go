package num

import (
	"math"
	"testing"
)

func TestAgreesWithTheBuiltIns(t *testing.T) {
	for a := -2; a <= 2; a++ {
		for b := -2; b <= 2; b++ {
			got := [4]int{Min(a, b), Max(a, b), Clamp(a, b, 1), Abs(a)}
			if want := [4]int{min(a, b), max(a, b), max(min(a, 1), b), max(a, -a)}; got != want {
				t.Errorf("%d and %d: got %v, want %v", a, b, got, want)
			}
		}
	}
}

// The solver's prices rely on this to recover from a step that overflowed.
func TestClampTakesNaNToLow(t *testing.T) {
	if got := Clamp(math.NaN(), 1, 2); got != 1 {
		t.Errorf("got %v", got)
	}
}
