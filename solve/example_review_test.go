package solve_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/solve"
)

func ExampleReview() {
	board, _ := sim.NewBoard([][]int{
		{9, 6, 8},
		{0, 0, 0},
		{0, 0, 0},
	})
	play, _, err := sim.ReadReplay(strings.NewReader("take 0 2\ntake 0 2\ntake 0 0\n"), sim.Game{Board: board, Budget: 3})
	if err != nil {
		log.Fatal(err)
	}
	review, err := solve.Review(context.Background(), play, solve.ReviewOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(play.Score(), "of", review.Best.Score())
	for _, m := range review.Costliest() {
		fmt.Println(lang.English.Loss(m.Loss))
		fmt.Println(lang.English.Advice(play, m))
		fmt.Println(review.BetterPlay(m))
	}
	// Output:
	// 15 of 23
	// Moves 1 to 2 lose 8 points
	// The 9 at (0, 0) could have fallen too, meeting at height 8, to add 9 points in 1 move.
	// [take 0 0 put 0 1 put 0 1]
}
