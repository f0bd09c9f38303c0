package sim

import (
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"
)

func mustReplay(t *testing.T, board, list string) *Replay {
	t.Helper()
	game := mustRead(t, board)
	moves, _, err := ReadMoves(strings.NewReader(list), game)
	if err != nil {
		t.Fatal(err)
	}
	r, err := NewReplay(game, moves)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func Example() {
	game, _, _ := ReadGame(strings.NewReader("2 4 1 2 3 4 5 6 7 8 9 1 8 7 1 2 3 4"))
	moves, _, _ := ReadMoves(strings.NewReader("put 2 3\ntake 3 1\n"), game)
	replay, _ := NewReplay(game, moves)
	fmt.Println(replay.Step(1).Gain, replay.Step(2).Gain, replay.Score())
	// Output: 23 4 27
}

func TestStatementsSecondExample(t *testing.T) {
	r := mustReplay(t, clean, strings.Repeat("take 0 2\n", 4))
	if got, want := r.Tally(4), (Tally{Score: 5, CubesLeft: 37, Collapses: 1, Wasted: 3}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestRolesAreReadAhead(t *testing.T) {
	r := mustReplay(t, "9 2 1 9 5 12", "take 0 0\ntake 0 0\nput 1 1\ntake 1 1\nput 0 1\ntake 1 1\ntake 1 1\nput 0 0")
	want := []Role{Spare, Wasted, Spare, ClosingIn, ClosingIn, ClosingIn, Collapsing, Spare}
	for i, role := range want {
		s := r.Step(i + 1)
		if served := role == ClosingIn || role == Collapsing; s.Role != role || served != (s.FallsAt == 7) {
			t.Errorf("move %d: role %d, falls at %d; want role %d", i+1, s.Role, s.FallsAt, role)
		}
	}
}

func TestAStepAwayAndBackCountsWithItsCollapse(t *testing.T) {
	for _, moves := range []string{"put 0 0\ntake 0 0", "take 0 0\nput 0 0"} {
		c := mustReplay(t, "2 3  7 7 2  1 4 9  3 6 1", moves).Collapses()[0]
		if c.Points != 14 || len(c.Moves) != 2 {
			t.Errorf("%q earns %d in the moves %v, want 14 in two", moves, c.Points, c.Moves)
		}
	}
}

// slowPlay is the rules at their most obvious: grow the level set until it stops growing.
func slowPlay(rows [][]int, m Move) {
	h := &rows[m.Tile.Row][m.Tile.Col]
	if m.Action == Put {
		*h++
	} else if *h > 0 {
		*h--
	}
	level := []Tile{m.Tile}
	for range len(rows) * len(rows) {
		for r := range rows {
			for c := range rows {
				touches := func(t Tile) bool { return (t.Row-r)*(t.Row-r)+(t.Col-c)*(t.Col-c) == 1 }
				if rows[r][c] == *h && !slices.Contains(level, Tile{r, c}) && slices.ContainsFunc(level, touches) {
					level = append(level, Tile{r, c})
				}
			}
		}
	}
	if len(level) > 1 {
		for _, t := range level {
			rows[t.Row][t.Col] = 0
		}
	}
}

func TestReplayAgreesWithSlowReferee(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 1000 {
		n := 1 + rng.Intn(5)
		rows := make([][]int, n)
		heights := 2 + rng.Intn(4) // with few, towers fall by the dozen
		for r := range rows {
			for range n {
				rows[r] = append(rows[r], rng.Intn(heights))
			}
		}
		board, err := NewBoard(rows)
		if err != nil {
			t.Fatal(err)
		}
		moves := make([]Move, 30)
		for i := range moves {
			moves[i] = Move{Action(rng.Intn(2)), Tile{rng.Intn(n), rng.Intn(n)}}
		}
		replay, err := NewReplay(Game{board, len(moves)}, moves)
		if err != nil {
			t.Fatal(err)
		}
		for i, m := range moves {
			slowPlay(rows, m)
			after, left := replay.Board(i+1), 0
			for j := range n * n {
				tile := board.tile(j)
				want := rows[tile.Row][tile.Col]
				left += want
				if replay.Height(i+1, tile) != want || after.Height(tile) != want {
					t.Fatalf("%v after %v: tile %v should be %d", board, moves[:i+1], tile, want)
				}
			}
			if got := replay.Tally(i + 1); got.CubesLeft != left || got.Score != board.Cubes()-left {
				t.Fatalf("%v after %v: %+v, want %d left", board, moves[:i+1], got, left)
			}
		}
	}
}

func TestNewReplayRefusesIllegalMoves(t *testing.T) {
	game := mustRead(t, clean)
	for _, moves := range [][]Move{make([]Move, 5), {{Put, Tile{0, 3}}}} {
		if _, err := NewReplay(game, moves); err == nil {
			t.Errorf("accepted %v", moves)
		}
	}
}

func TestRandomBoardsAreLegalAndRepeatable(t *testing.T) {
	for _, kind := range Kinds() {
		for _, size := range []int{1, 2, 7, 40} {
			for _, span := range [][2]int{{1, 2}, {1, 3}, {1, 10}, {990, 1000}, {1, 1000}, {1, MaxHeight}} {
				recipe := Recipe{Size: size, Budget: 5, Kind: kind, Low: span[0], High: span[1], Seed: 3}
				g, err := Random(recipe)
				if err != nil {
					t.Fatal(err)
				}
				again, _ := Random(recipe)
				low, high := g.Board.Range()
				if low < span[0] || high > span[1] || len(g.Board.EqualNeighbours(1)) > 0 || text(t, g) != text(t, again) {
					t.Errorf("%+v gives\n%s", recipe, text(t, g))
				}
			}
		}
	}
	if _, err := Random(Recipe{Size: 2, Budget: 1, Kind: "uniform", Low: 4, High: 4}); err == nil {
		t.Error("made a board of one height")
	}
}

func TestAMoveOffTheBoardPanicsAndChangesNothing(t *testing.T) {
	game := mustRead(t, clean)
	for _, tile := range []Tile{{0, 3}, {1, -1}, {3, 0}, {-1, 4}} {
		func() {
			defer func() {
				if recover() == nil || text(t, game) != clean {
					t.Errorf("%v: no panic, or the board is now %q", tile, text(t, game))
				}
			}()
			game.Board.Play(Move{Put, tile})
		}()
	}
}

// A board of one height falls all at once, which is the most memory that a replay takes.
func BenchmarkReplayOfOneHeight(b *testing.B) {
	board := &Board{size: 1000, heights: slices.Repeat([]int32{7}, 1000*1000)}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := NewReplay(Game{board, 2}, []Move{{Action: Put}, {Action: Take}}); err != nil {
			b.Fatal(err)
		}
	}
}
