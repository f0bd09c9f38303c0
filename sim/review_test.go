package sim

import (
	"slices"
	"testing"
)

func TestAReviewFindsAMovesMistake(t *testing.T) {
	r := Review{
		Losses: []Loss{{3, 3, 5, true}, {6, 7, 9, false}, {9, 9, 2, true}},
		Mistakes: []Mistake{
			{Loss: Loss{2, 4, 5, true}, Kind: SpareMoves},
			{Loss: Loss{6, 7, 9, false}, Kind: SpareMoves},
			{Loss: Loss{9, 9, 2, true}, Kind: WastedMoves},
		},
	}
	for k, want := range map[int]struct {
		points, index int
		within        bool
	}{1: {0, 0, false}, 2: {0, 0, true}, 3: {5, 0, true}, 5: {0, 1, false}, 7: {9, 1, true}, 10: {0, 3, false}} {
		loss, lost := r.LossAt(k)
		if index, within := r.MistakeAt(k); loss.Points != want.points || lost != (want.points > 0) || index != want.index || within != want.within {
			t.Errorf("move %d: got %v, %d, %v", k, loss, index, within)
		}
	}
	if want := []Total{{SpareMoves, 2, 14, false, ""}, {WastedMoves, 1, 2, true, ""}}; !slices.Equal(r.Totals(), want) || r.Costliest()[0].Points != 9 {
		t.Errorf("got %v", r.Totals())
	}
}
