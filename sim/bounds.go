package sim

import "fmt"

// Bounds say where the best score lies: some play reaches Score, and no play beats Ceiling.
type Bounds struct {
	Score      int
	Ceiling    int // known only if HasCeiling
	HasCeiling bool
}

// Optimal reports whether it is proven that no play beats Score.
func (b Bounds) Optimal() bool { return b.HasCeiling && b.Score == b.Ceiling }

// Check returns an error if Score is above the ceiling, which shows that the ceiling's proof is at fault.
func (b Bounds) Check() error {
	if b.HasCeiling && b.Score > b.Ceiling {
		return fmt.Errorf("a play scores %d, which is above the ceiling of %d", b.Score, b.Ceiling)
	}
	return nil
}
