package review_test

import (
	"strings"
	"testing"

	"trolls/draw/lang"
	"trolls/sim"
	"trolls/solve/internal/review"
)

// The oracle is the solver here, so that a change in how ties are broken changes no sentence.
func TestEachKindOfMistakeGetsItsAdvice(t *testing.T) {
	for _, c := range []struct {
		board, moves string
		kind         sim.MistakeKind
		advice       string
	}{
		{
			"3 3  9 6 8  0 0 0  0 0 0", "take 0 2,take 0 2,take 0 0", sim.TowerLeftOut,
			"Moves 1 to 2 lose 8 points. The 9 at (0, 0) could have fallen too, meeting at height 8, to add 9 points in 1 move.",
		},
		{
			"4 3  9 7 6  0 0 4  0 0 0", "take 0 1,take 0 0,take 0 0,take 0 0", sim.WrongPartner,
			"Move 1 loses 10 points. This collapse earns 13 points in 1 move, but the 7 at (0, 1) was needed with the 9 at (0, 0), for 16 in 2, and the 6 at (0, 2) with the 4 at (1, 2), for 10 in 2.",
		},
		{
			"2 3  2 4 0  0 0 0  0 7 9", "take 0 1,take 0 1", sim.PoorCollapse,
			"Moves 1 to 2 lose 10 points. The 2 at (0, 0) and the 4 at (0, 1) earn 6 points in 2 moves (3.0 a move); the best play spends moves on the 7 at (2, 1) and the 9 at (2, 2), which earn 16 points in 2 moves (8.0 a move).",
		},
		{
			"3 3  3 4 1  0 0 0  0 7 9", "take 0 0,take 0 0,take 0 1", sim.SpareMoves,
			"Moves 1 to 2 lose 20 points. These 2 moves serve no collapse; the best play spends moves on the 7 at (2, 1) and the 9 at (2, 2), which earn 16 points in 2 moves (8.0 a move).",
		},
		{
			"4 3  5 6 2  0 0 0  0 7 9", "put 0 2,put 0 2,put 0 2,take 0 1", sim.PoorCollapse,
			"Moves 1 to 4 lose 15 points. The 2 at (0, 2) adds 2 points in 3 moves (0.7 a move), but the moves earn more elsewhere; the others should have met without it, at height 6.",
		},
		{
			"3 3  3 2 0  0 0 0  0 5 8", "take 0 0,take 2 2,take 2 2", sim.PoorFit,
			"Move 1 loses 6 points. The 3 at (0, 0) and the 2 at (0, 1) earn 5 points in 1 move, but the moves left then divide badly; the best play leaves them, to have just enough for the 5 at (2, 1) and the 8 at (2, 2), which earn 13 points in 3 moves (4.3 a move), and ends 6 ahead over the last 3 moves.",
		},
		{
			"3 3  6 4 6  0 0 0  0 0 1", "take 0 0,take 0 2,put 0 1", sim.WrongHeight,
			"Moves 1 to 3 lose 1 point. The same towers could have met at height 6 in 2 moves, not at 5 in 3.",
		},
		{
			"2 2  5 7  0 0", "put 0 1,take 0 1", sim.SpareMoves,
			"Move 1 loses 12 points. This move changes the 7 at (0, 1) for no collapse, but it was needed with the 5 at (0, 0), for 12 points in 2 moves.",
		},
		{
			"2 1  1", "take 0 0,put 0 0", sim.SpareMoves,
			"Move 2 loses 1 point. This move adds a cube for no collapse; the board was already clear, so a take would have cost nothing.",
		},
		{
			"2 2  9 0  0 0", "take 1 1,take 1 1", sim.WastedMoves,
			"Moves 1 to 2 lose 2 points. These 2 moves take from an empty tile; plain takes from standing towers would have earned more.",
		},
		{
			"3 2  0 3  3 0", "", sim.UnplayedMoves,
			"Moves 1 to 3 lose 6 points. The list ends 3 moves early; the best play spends moves on a new tower at (0, 0), the 3 at (0, 1) and the 3 at (1, 0), which earn 6 points in 3 moves (2.0 a move).",
		},
	} {
		game, _, err := sim.ReadGame(strings.NewReader(c.board))
		if err != nil {
			t.Fatal(err)
		}
		play, _, err := sim.ReadReplay(strings.NewReader(strings.ReplaceAll(c.moves, ",", "\n")), game)
		if err != nil {
			t.Fatal(err)
		}
		r := must(review.Job{Play: play, Solve: oracle{}.solve, Work: plenty, Workers: 1}.Run(t.Context()))
		check(t, r)
		m := r.Mistakes[0]
		if advice := lang.English.Loss(m.Loss) + ". " + lang.English.Advice(play, m); m.Kind != c.kind || advice != c.advice {
			t.Errorf("%s: got %s: %s", c.board, m.Kind, advice)
		}
	}
}
