package review_test

import (
	"context"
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
			"Moves 1 to 4 lose 15 points. The 2 at (0, 2) adds 2 points in 3 moves (0.7 a move), and the others should have met without it, at height 6.",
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
			"3 2  0 0  0 0", "put 0 0", sim.UnplayedMoves,
			"Moves 2 to 3 lose 1 point. The list ends 2 moves early; the board holds only what this play put on it, which should have been taken back.",
		},
		{
			"3 2  1 0  0 0", "take 0 0,put 0 0,take 1 1", sim.WastedMoves,
			"Move 3 loses 1 point. This move takes from an empty tile; the board holds only what this play put on it, which should have been taken back.",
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
		play := readPlay(t, c.board, c.moves)
		r := must(review.Job{Play: play, Solve: oracle{}.solve, Work: plenty, Workers: 1}.Run(t.Context()))
		check(t, r)
		m := r.Mistakes[0]
		if advice := lang.English.Loss(m.Loss) + ". " + lang.English.Advice(play, m); m.Kind != c.kind || advice != c.advice {
			t.Errorf("%s: got %s: %s", c.board, m.Kind, advice)
		}
	}
}

// The 4 at (0, 1) fells both 7s in the best play too. But that play first has (1, 0) and (1, 1) meet at 5,
// which would take with them a 5 at (0, 1).
func TestACollapseBegunTooSoonIsInTheWrongOrder(t *testing.T) {
	const board = "6 3  7 4 7  4 6 5  7 8 10"
	play := readPlay(t, board, "put 0 1,put 1 2,put 0 1,put 0 1,take 2 2,take 2 2")
	best := readPlay(t, board, "put 1 0,take 1 1,put 0 1,put 0 1,put 0 1,take 2 1")
	exact := oracle{}
	// Of several best plays, this is the one that has the played collapse.
	solver := func(ctx context.Context, game sim.Game, steps int64) review.Solution {
		s := exact.solve(ctx, game, steps)
		if len(s.Moves) == best.Len() {
			s.Moves = best.Moves()
		}
		return s
	}
	r := must(review.Job{Play: play, Solve: solver, Work: plenty, Workers: 1}.Run(t.Context()))
	check(t, r)
	m := r.Mistakes[0]
	if m.Kind != sim.WrongOrder || m.Loss != (sim.Loss{First: 1, Last: 1, Points: 1, Proven: true}) {
		t.Fatalf("got %s for %+v", m.Kind, m.Loss)
	}
	if got, want := lang.English.Advice(play, m), lang.English.Say("advice.order", 7, 5, 7, 4); !strings.EqualFold(got, want+".") {
		t.Errorf("got %q, want %q", got, want)
	}
}

// readPlay reads a board, and moves with commas between them.
func readPlay(t *testing.T, board, moves string) *sim.Replay {
	t.Helper()
	game, _, err := sim.ReadGame(strings.NewReader(board))
	if err != nil {
		t.Fatal(err)
	}
	play, _, err := sim.ReadReplay(strings.NewReader(strings.ReplaceAll(moves, ",", "\n")), game)
	if err != nil {
		t.Fatal(err)
	}
	return play
}
