package solve

import (
	"context"
	"testing"

	"trolls/sim"
)

func newGame(t testing.TB, budget int, rows [][]int) sim.Game {
	t.Helper()
	board, err := sim.NewBoard(rows)
	if err != nil {
		t.Fatal(err)
	}
	return sim.Game{Board: board, Budget: budget}
}

// check replays a plan, and holds it to what every plan promises.
func check(t testing.TB, game sim.Game, plan Plan) *sim.Replay {
	t.Helper()
	replay, err := sim.NewReplay(game, plan.Moves)
	switch {
	case err != nil:
		t.Fatal(err)
	case len(plan.Moves) != game.Budget:
		t.Fatalf("%d moves in a game of %d", len(plan.Moves), game.Budget)
	case plan.Score != replay.Score():
		t.Fatalf("the plan claims %d and scores %d", plan.Score, replay.Score())
	case plan.HasCeiling && plan.Score > plan.Ceiling:
		t.Fatalf("the score %d is above the ceiling %d", plan.Score, plan.Ceiling)
	}
	for k := 1; k <= replay.Len(); k++ {
		if replay.Step(k).Role == sim.Wasted && replay.Tally(k).CubesLeft > 0 {
			t.Fatalf("move %d is wasted while cubes remain", k)
		}
	}
	return replay
}

func solveAndCheck(t testing.TB, game sim.Game) Plan {
	t.Helper()
	plan := Solve(context.Background(), game, Options{})
	check(t, game, plan)
	return plan
}
