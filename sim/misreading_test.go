package sim

import (
	"math/rand"
	"os"
	"testing"
)

// reviewOf sets some moves against the town's best play.
func reviewOf(t *testing.T, alter func(Move) Move) *Review {
	t.Helper()
	board, err := os.Open("../testdata/town.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = board.Close() }()
	list, err := os.Open("../testdata/town.moves.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = list.Close() }()
	town, _, _ := ReadGame(board)
	roomy := make([][]int, town.Board.Size()+1) // so that a list that counts from 1 stays on it
	for r := range roomy {
		roomy[r] = make([]int, len(roomy))
		for c := 0; r < town.Board.Size() && c < town.Board.Size(); c++ {
			roomy[r][c] = town.Board.Height(Tile{r, c})
		}
	}
	town.Board, _ = NewBoard(roomy)
	best, _, err := ReadReplay(list, town)
	if err != nil {
		t.Fatal(err)
	}
	moves := best.Moves()
	for i, m := range moves {
		moves[i] = alter(m)
	}
	play, err := NewReplay(town, moves)
	if err != nil {
		t.Fatal(err)
	}
	return &Review{Play: play, Best: best}
}

func TestEachBeginnersBugIsDiagnosed(t *testing.T) {
	for want, bug := range map[Diagnosis]func(Move) Move{
		Swapped:  func(m Move) Move { m.Tile.Row, m.Tile.Col = m.Tile.Col, m.Tile.Row; return m },
		OneBased: func(m Move) Move { m.Tile.Row++; m.Tile.Col++; return m },
		Inverted: func(m Move) Move { m.Action = 1 - m.Action; return m },
	} {
		r := reviewOf(t, bug)
		if got := r.Misreading(); got != (Misreading{want, r.Best.Score()}) {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
}

func TestAGoodOrRandomListGetsNoDiagnosis(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for i := range 300 {
		r := reviewOf(t, func(m Move) Move {
			if rng.Intn(20) < i%21 {
				m = Move{Action(rng.Intn(2)), Tile{1 + rng.Intn(8), 1 + rng.Intn(8)}}
			}
			return m
		})
		if got := r.Misreading(); got.Diagnosis != "" {
			t.Fatalf("%+v for %v", got, r.Play.Moves())
		}
	}
}
