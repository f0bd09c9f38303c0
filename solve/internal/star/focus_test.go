package star

import (
	"math/rand"
	"testing"

	"trolls/sim"
	"trolls/solve/internal/tiny"
)

func drawnField(size int, height func(r, c int) int) *Field {
	rows := make([][]int, size)
	for i := range size * size {
		rows[i/size] = append(rows[i/size], height(i/size, i%size))
	}
	return NewField(tiny.New(1, rows).Board)
}

func TestFocusKeepsAPatchWholeAndAFewTiesApart(t *testing.T) {
	inPatch := func(r, c int) bool { return r/10 == 3 && c/10 == 2 }
	f := drawnField(60, func(r, c int) int {
		if inPatch(r, c) {
			return 999 + (r+c)%2
		}
		return 1 + (r+c)%2
	})
	f.Focus(t.Context(), 10, 30)
	var patch, field []sim.Tile
	for _, centre := range f.centres {
		if at := f.Place(centre); inPatch(at.Row, at.Col) {
			patch = append(patch, at)
		} else {
			field = append(field, at)
		}
	}
	if len(patch) != 100 || len(field) < 5 || len(field) >= 30 || f.Dull != 9*Unit {
		t.Fatalf("%d centres of the patch and %d of the field, which pays %d", len(patch), len(field), f.Dull)
	}
	for i, a := range field {
		for _, b := range field[:i] {
			if max(a.Row-b.Row, b.Row-a.Row)+max(a.Col-b.Col, b.Col-a.Col) <= 2 {
				t.Errorf("the stars on %v and %v share a tower", a, b)
			}
		}
	}
}

func TestTheFocusAndTheDullGroundShareOutEveryStar(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for _, heights := range []int{3, 12, 400} {
		f := drawnField(40, func(_, _ int) int { return 1 + rng.Intn(heights) })
		every := &Sieve{Budget: 50, Slack: 1}
		left := map[Star]bool{}
		f.Scan(t.Context(), every, func(s Star) { left[s] = true })
		f.Focus(t.Context(), 50, 20)
		seen, dull := len(left), 0
		f.Scan(t.Context(), every, func(s Star) { delete(left, s) })
		seen -= len(left)
		f.ScanDull(t.Context(), every, func(s Star) {
			if !left[s] || Unit*int64(s.Gain) > f.Dull*int64(s.Cost) {
				t.Fatalf("%+v is in the focus too, or gains more than %d a move", s, f.Dull)
			}
			dull++
		})
		if dull != len(left) || dull < seen {
			t.Errorf("heights to %d: %d stars in the focus, and %d dull ones of %d others", heights, seen, dull, len(left))
		}
	}
}
