package game

import (
	"strings"
	"testing"

	"trolls/sim"
)

func TestAHintCountsWhatFollowingItDoes(t *testing.T) {
	level, _ := Look(t.Context(), resume(t, Saved{Board: "2 3  7 7 2  1 4 9  3 6 1"}).Rest(), 0)
	if hint := level.Near(sim.Tile{}); hint.Points != 14 || len(hint.Moves) != 2 {
		t.Errorf("equal neighbours: %d points in %v", hint.Points, hint.Moves)
	}
	// The 5 at (1, 0) is pushed out of the way, or it would fall with the 6.
	game := resume(t, Saved{Board: "4 2  6 4  5 0"}).Rest()
	pushing, _, _ := sim.ReadReplay(strings.NewReader("take 1 0\ntake 1 0\ntake 0 0\ntake 0 0"), game)
	if hint := newOutlook(sim.Bounds{}, pushing); hint.Points != 12 || len(hint.Moves) != 4 {
		t.Errorf("a tower in the way: %d points in %v", hint.Points, hint.Moves)
	}
}
