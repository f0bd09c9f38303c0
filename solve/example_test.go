package solve_test

import (
	"context"
	"fmt"

	"trolls/sim"
	"trolls/solve"
)

func ExampleSolve() {
	board, _ := sim.NewBoard([][]int{
		{0, 7, 0},
		{6, 4, 6},
		{0, 2, 0},
	})
	plan := solve.Solve(context.Background(), sim.Game{Board: board, Budget: 3}, solve.Options{})
	fmt.Println(plan.Moves, plan.Score, plan.Optimal())
	// Output: [take 0 1 put 1 1 put 1 1] 23 true
}
