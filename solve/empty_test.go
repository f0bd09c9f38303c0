package solve

import (
	"context"
	"testing"

	"trolls/sim"
)

func TestNothingToPlayGetsTheEmptyPlan(t *testing.T) {
	for _, rows := range [][][]int{{{1, 2}, {3, 4}}, {{2, 2}, {2, 2}}} {
		board, _ := sim.NewBoard(rows)
		for _, game := range []sim.Game{{Board: board}, {Board: board, Budget: -3}, {Budget: 5}, {}} {
			if plan := Solve(context.Background(), game, Options{}); len(plan.Moves) > 0 || plan.Score != 0 || !plan.Optimal() {
				t.Errorf("%+v: got %+v", game, plan)
			}
		}
	}
}
